#include "measurements/import_dialog.h"

#include "controls/controls.h"
#include "fitting/fit_model.h"
#include "run/moving_edits.h"
#include "run/variation.h"
#include "storage/step_table.h"
#include "text/units.h"
#include "theme/look.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace ui {

namespace {

/// A lesson may start with a poor method on purpose, but a measurement calls for a good one.
void useDefaultMethod(Run& run) {
    const simcore::Script& script = run.recording.script();
    simcore::Changes defaults;
    for (const simcore::Parameter& parameter : run.scenario().parameters) {
        if ((isTimeStep(parameter) || parameter.name == "integrator") &&
            script.start().value(parameter.name) != parameter.defaultValue) {
            defaults.emplace_back(parameter.name, parameter.defaultValue);
        }
    }
    if (!defaults.empty()) {
        goToBranchWith(run, holdingThroughout(script, defaults));
        run.step = 0;
    }
}

/// The run, with its first entity selected if none was.
Run withSelection(Run run) {
    run.viewState.selected = std::max(0, run.viewState.selected);
    return run;
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, Document& document, QString name, QByteArray bytes)
    : FormDialog(parent, simcore::symbols("%1 – %2").with(TR("measurements", "Import measurements"),
                                                          name.toStdString())),
      document_(&document), name_(std::move(name)),
      preview_(new TablePreview(name_, std::move(bytes))),
      fromZero_(new QCheckBox(say(TR("measurements", "Count the time from the first row")))) {
    setMinimumWidth(std::min(qRound(640 * textScale()), parent->width()));
    addWide(preview_);
    time_ = addSource("time", TR("table", "Time"));
    addSampling();
    value_ = addSource("value", TR("measurements", "Measured values"));
    const Run run = withSelection(document.run());
    QStringList names;
    for (const Channel& each : channelsOf(run)) {
        names << sayWithUnit(nameOf(each, run), each.in(document.scenario()).unit);
    }
    quantity_ = addChoice("quantity", TR("measurements", "Compare with"), names);
    fromZero_->setObjectName("fromZero");
    addRow({}, fromZero_);

    const auto listValueUnits = [this] {
        listUnits(value_, channel().in(document_->scenario()).unit);
    };
    connect(time_.column, &QComboBox::currentIndexChanged, this, &ImportDialog::showTimeControls);
    connect(value_.column, &QComboBox::currentIndexChanged, this, [this, listValueUnits] {
        guessQuantity();
        listValueUnits();
    });
    connect(quantity_, &QComboBox::currentIndexChanged, this, listValueUnits);
    connect(preview_, &TablePreview::tableChanged, this, &ImportDialog::listColumns);
    preview_->read();
    ask([this] { take(); });
}

std::optional<std::size_t> ImportDialog::Source::index() const {
    const QVariant data = column->currentData();
    return data.isValid() ? std::optional<std::size_t>(data.toULongLong()) : std::nullopt;
}

ImportDialog::Source ImportDialog::addSource(const QString& name, const Text& label) {
    const Source source{makeComboBox("", label), makeComboBox("", {})};
    source.column->setObjectName(name + "Column");
    identify(source.unit, name + "Unit", TR("measurements", "Unit of “%1”").with(label));
    source.unit->setPlaceholderText(say(TR("measurements", "Choose the unit")));
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(source.column, 3);
    row->addWidget(source.unit, 2);
    addRow(label, both);
    return source;
}

// These fields take the place of the time's unit.
void ImportDialog::addSampling() {
    samplingFields_ = new QWidget;
    auto* row = new QHBoxLayout(samplingFields_);
    row->setContentsMargins({});
    const auto addNumber = [&](const char* name, const Text& purpose, const QString& text) {
        auto* field = new QLineEdit(text);
        identify(field, name, purpose);
        QLabel* label = makeLabel(
            simcore::symbols("%1 (%2)").with(purpose, timeIn(document_->scenario()).unit));
        label->setWordWrap(false);
        row->addWidget(label);
        row->addWidget(field);
        return field;
    };
    interval_ = addNumber("interval", TR("measurements", "Interval"), {});
    start_ = addNumber("start", TR("measurements", "First time"), "0");
    qobject_cast<QBoxLayout*>(time_.unit->parentWidget()->layout())->addWidget(samplingFields_, 5);
}

void ImportDialog::listColumns() {
    const std::optional<DataTable>& table = preview_->table();
    allowAccepting(table.has_value());
    time_.column->clear();
    value_.column->clear();
    if (!table) {
        showTimeControls();
        return;
    }
    for (std::size_t column = 0; column < table->headings.size(); ++column) {
        if (table->isNumeric[column]) {
            time_.column->addItem(preview_->titleOf(column), qulonglong{column});
            value_.column->addItem(preview_->titleOf(column), qulonglong{column});
        }
    }
    time_.column->addItem(say(TR("measurements", "Equal intervals")));
    // A header that gives settings, as an oscilloscope's does, has them in place of the times.
    const std::optional<std::size_t> time = timeColumnOf(*table);
    const bool hasTimes = time && value_.column->count() > 1 &&
                          (table->settings.isEmpty() || isUnitOfTime(table->headings[*time].unit));
    const int timeEntry =
        hasTimes ? time_.column->findData(qulonglong{*time}) : time_.column->count() - 1;
    time_.column->setCurrentIndex(timeEntry);
    value_.column->setCurrentIndex(hasTimes ? (timeEntry + 1) % value_.column->count() : 0);
}

void ImportDialog::showTimeControls() {
    const bool hasIntervals = time_.column->count() > 0 && !time_.index();
    samplingFields_->setVisible(hasIntervals);
    time_.unit->setHidden(hasIntervals);
    listUnits(time_, timeIn(document_->scenario()).unit);
}

std::optional<Sampling> ImportDialog::sampling() const {
    if (time_.index()) {
        return {};
    }
    if (interval_->text().trimmed().isEmpty()) {
        interval_->setFocus();
        throw simcore::BadInput(TR("measurements", "Give the time between two rows, such as 0.02 "
                                                   "or 1/30, or choose a column for the time."));
    }
    const Text unit = timeIn(document_->scenario()).unit;
    return Sampling(realIn(*start_, unit), realIn(*interval_, unit));
}

Channel ImportDialog::channel() const {
    return channelsOf(withSelection(document_->run()))
        .at(static_cast<std::size_t>(quantity_->currentIndex()));
}

// Preselects the quantity that has the column's name, or else the first one that is plotted.
void ImportDialog::guessQuantity() {
    const std::optional<DataTable>& table = preview_->table();
    const std::optional<std::size_t> column = value_.index();
    if (!table || !column) {
        return;
    }
    const QString name = table->headings[*column].name.toLower();
    const std::vector<Channel> channels = channelsOf(withSelection(document_->run()));
    auto found = std::ranges::find_if(channels, [&](const Channel& each) {
        const simcore::Quantity& quantity = each.in(document_->scenario());
        return name == quantity.name.c_str() || name == say(quantity.label).toLower();
    });
    if (found == channels.end() && !document_->viewState().plot.curves.empty()) {
        found = std::ranges::find(channels, document_->viewState().plot.curves.front());
    }
    quantity_->setCurrentIndex(
        found == channels.end() ? 0 : static_cast<int>(found - channels.begin()));
}

// Lists the units to choose from. If the header has none, or one that can't be converted, none
// is preselected: the user has to choose.
void ImportDialog::listUnits(Source source, const Text& wanted) const {
    source.unit->clear();
    const std::optional<DataTable>& table = preview_->table();
    const std::optional<std::size_t> column = source.index();
    if (!table || !column) {
        return;
    }
    source.unit->addItem(wanted.empty() ? say(TR("measurements", "no unit")) : say(wanted), 1.0);
    for (const Conversion& conversion : conversionsTo(wanted)) {
        source.unit->addItem(conversion.typed, conversion.scale());
    }
    const QString& unit = table->headings[*column].unit;
    const auto given =
        unit.isEmpty() && !wanted.empty() ? std::nullopt : conversionFrom(unit, wanted);
    source.unit->setCurrentIndex(given ? source.unit->findData(given->scale()) : -1);
}

QPolygonF ImportDialog::points() const {
    const auto numberIn = [](const std::vector<simcore::Value>& row, Source source) {
        const auto* number = std::get_if<double>(&row[source.column->currentData().toULongLong()]);
        return number != nullptr ? *number * source.unit->currentData().toDouble() : qQNaN();
    };
    QPolygonF all;
    const std::optional<Sampling> intervals = sampling();
    const std::optional<DataTable>& table = preview_->table();
    for (std::size_t i = 0; table && i < table->rows.size(); ++i) {
        const std::vector<simcore::Value>& row = table->rows[i];
        const QPointF point(intervals ? intervals->timeOf(i) : numberIn(row, time_),
                            numberIn(row, value_));
        if (!std::isnan(point.x() + point.y())) {
            all << point;
        }
    }
    std::ranges::stable_sort(all, {}, &QPointF::x);
    return fromZero_->isChecked() && !all.isEmpty() ? all.translated(-all.first().x(), 0) : all;
}

void ImportDialog::take() {
    if (time_.index() == value_.index()) {
        throw simcore::BadInput(TR("measurements", "The time and the values need a column each."));
    }
    for (const Source source : {time_, value_}) {
        const std::optional<std::size_t> column = source.index();
        if (column && source.unit->currentIndex() < 0) {
            source.unit->setFocus();
            const std::optional<DataTable>& table = preview_->table();
            const Text complaint =
                table && table->headings[*column].unit.isEmpty()
                    ? TR("measurements",
                         "The file gives no unit for “%1”. Choose the one that is meant.")
                    : TR("measurements",
                         "Passo can't convert the unit of “%1” to the one it is compared "
                         "with. Choose another quantity, or say which unit is meant.");
            throw simcore::BadInput(complaint.with(source.column->currentText().toStdString()));
        }
    }
    const Channel shown = channel();
    const Entity entity = withSelection(document_->run()).viewState.selected;
    const auto measurement = std::make_shared<const Measurement>(Measurement{
        name_, shown.probe(entity), shown.index, points(), shown.in(document_->scenario()).name});
    if (measurement->points.isEmpty()) {
        throw simcore::BadInput(TR("measurements", "No row has both a time and a value."));
    }
    const bool wasSetUpByUser = document_->showsOwnRun();
    // Measurements are the user's own work, so they don't stay behind in a lesson's run.
    if (document_->showsLessonRun()) {
        document_->keepRun();
    }
    const auto isReplaced = [&](const MeasurementPtr& old) {
        return old->probe == measurement->probe && old->column == measurement->column;
    };
    const std::vector<MeasurementPtr> before = document_->run().measurements;
    document_->edit(TR("undo", "Import of measurements"), [&](Run& run) {
        if (!wasSetUpByUser) {
            useDefaultMethod(run);
        }
        // The first import clears the plot, because curves of other sizes would
        // squash the comparison.
        if (run.measurements.empty()) {
            run.viewState.plot = {};
        }
        std::erase_if(run.measurements, isReplaced);
        run.measurements.push_back(measurement);
        run.viewState.selected = shown.ofEntity ? entity : run.viewState.selected;
        if (std::ranges::count(run.viewState.plot.curves, shown) == 0) {
            run.viewState.plot.curves.push_back(shown);
        }
    });
    emit document_->measured();
    if (const auto old = std::ranges::find_if(before, isReplaced); old != before.end()) {
        document_->notices().post(
            TR("measurements",
               "A quantity has one measurement, so “%1” has replaced “%2”. Undo brings it back.")
                .with(name_.toStdString(), (*old)->name.toStdString()));
    }
}

} // namespace ui
