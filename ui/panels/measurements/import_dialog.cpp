#include "measurements/import_dialog.h"

#include "controls/controls.h"
#include "storage/step_table.h"
#include "text/units.h"
#include "theme/look.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace ui {

namespace {

Text labelOf(Convention convention) {
    const std::array labels{TR("measurements", "Encoding"), TR("measurements", "Separator"),
                            TR("measurements", "Decimal mark")};
    return labels.at(static_cast<std::size_t>(convention));
}

QString labelOfChoice(const QString& name) {
    const std::map<QString, Text> labels{
        {"tab", TR("measurements", "Tab")},     {"semicolon", TR("measurements", "Semicolon")},
        {"comma", TR("measurements", "Comma")}, {"bar", TR("measurements", "Vertical bar")},
        {"space", TR("measurements", "Space")}, {"point", TR("measurements", "Point")}};
    return labels.contains(name) ? say(labels.at(name)) : name.toUpper();
}

/// The run, with its first entity selected if none was.
Run withSelection(Run run) {
    run.viewState.selected = std::max(0, run.viewState.selected);
    return run;
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, Document& document, QString name, QByteArray bytes)
    : FormDialog(parent, TR("measurements", "Import measurements")), document_(&document),
      name_(std::move(name)), bytes_(std::move(bytes)), status_(makeLabel()),
      preview_(new QTableWidget),
      fromZero_(new QCheckBox(say(TR("measurements", "Count the time from the first row")))) {
    setMinimumWidth(std::min(qRound(640 * textScale()), parent->width()));
    addConventions();
    status_->setObjectName("status");
    identify(preview_, "preview", TR("measurements", "Preview"));
    preview_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    preview_->setSelectionMode(QAbstractItemView::NoSelection);
    preview_->setTabKeyNavigation(false);
    preview_->setMinimumHeight(190);
    preview_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    addWide(preview_);
    addWide(status_);
    time_ = addSource("time", TR("table", "Time"));
    value_ = addSource("value", TR("measurements", "Measured values"));
    const Run run = withSelection(document.run());
    QStringList names;
    for (const Channel each : channelsOf(run)) {
        names << sayWithUnit(nameOf(each, run), each.in(document.scenario()).unit);
    }
    quantity_ = addChoice("quantity", TR("measurements", "Compare with"), names);
    fromZero_->setObjectName("fromZero");
    addRow({}, fromZero_);

    const auto listValueUnits = [this] {
        listUnits(value_, channel().in(document_->scenario()).unit);
    };
    connect(time_.column, &QComboBox::currentIndexChanged, this,
            [this] { listUnits(time_, timeIn(document_->scenario()).unit); });
    connect(value_.column, &QComboBox::currentIndexChanged, this, [this, listValueUnits] {
        guessQuantity();
        listValueUnits();
    });
    connect(quantity_, &QComboBox::currentIndexChanged, this, listValueUnits);
    read();
    ask([this] { take(); });
}

void ImportDialog::addConventions() {
    auto* bar = new QWidget;
    auto* grid = new QGridLayout(bar);
    grid->setContentsMargins({});
    constexpr std::array names{"encoding", "separator", "decimal"};
    for (std::size_t i = 0; i < allConventions.size(); ++i) {
        QComboBox* box = conventions_.at(i) =
            makeComboBox(names.at(i), labelOf(allConventions.at(i)));
        box->addItem(say(TR("measurements", "Automatic")));
        for (const QString& choice : choicesFor(allConventions.at(i))) {
            box->addItem(labelOfChoice(choice), choice);
        }
        grid->addWidget(makeLabel(labelOf(allConventions.at(i)), "muted"), 0, static_cast<int>(i));
        grid->addWidget(box, 1, static_cast<int>(i));
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    }
    addWide(bar);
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

void ImportDialog::read() {
    Conventions chosen;
    std::ranges::transform(conventions_, chosen.choices.begin(),
                           [](const QComboBox* box) { return box->currentData().toString(); });
    table_.reset();
    Text words;
    try {
        table_ = readTable(bytes_, chosen);
        words = simcore::symbols("%1 %2").with(
            TR("measurements", "Rows read: %1.").with(table_->rows.size()), table_->remark);
    } catch (const Ambiguity& doubt) {
        words = TR("measurements", "%1 Choose under “%2” above.")
                    .with(doubt.message(), labelOf(doubt.convention()));
        conventions_.at(static_cast<std::size_t>(doubt.convention()))->setFocus();
    } catch (const simcore::BadInput& error) {
        words = TR("files", "“%1” can't be opened. %2").with(name_.toStdString(), error.message());
    }
    status_->setText(say(words));
    setRole(status_, table_ && table_->remark.empty() ? "muted" : "error");
    allowAccepting(table_.has_value());
    for (std::size_t i = 0; i < conventions_.size(); ++i) {
        const bool found = table_ && chosen.choices.at(i).isEmpty();
        const QString automatic = say(TR("measurements", "Automatic"));
        conventions_.at(i)->setItemText(
            0, found ? automatic + ": " + labelOfChoice(table_->conventions.choices.at(i))
                     : automatic);
    }
    showTable();
}

void ImportDialog::showTable() {
    constexpr std::size_t rowsShown = 100;
    const DataTable none;
    const DataTable& table = table_ ? *table_ : none;
    preview_->setRowCount(static_cast<int>(std::min(rowsShown, table.rows.size())));
    preview_->setColumnCount(static_cast<int>(table.headings.size()));
    time_.column->clear();
    value_.column->clear();
    QStringList titles;
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        const QString heading = table.headings[column].text();
        titles << (heading.isEmpty() ? say(TR("measurements", "Column %1").with(column + 1))
                                     : heading);
        for (std::size_t row = 0; row < std::min(rowsShown, table.rows.size()); ++row) {
            const simcore::Value& cell = table.rows[row][column];
            const auto* number = std::get_if<double>(&cell);
            auto* item = new QTableWidgetItem(number != nullptr ? sayNumber(*number, 12)
                                                                : machineValue(cell));
            item->setTextAlignment(Qt::AlignVCenter |
                                   (number != nullptr ? Qt::AlignRight : Qt::AlignLeft));
            preview_->setItem(static_cast<int>(row), static_cast<int>(column), item);
        }
        if (table.isNumeric[column]) {
            time_.column->addItem(titles.last(), qulonglong{column});
            value_.column->addItem(titles.last(), qulonglong{column});
        }
    }
    preview_->setHorizontalHeaderLabels(titles);
    // Messages name lines of the file, so the rows carry those numbers.
    QStringList lines;
    for (const qsizetype line : table.lines.mid(0, rowsShown)) {
        lines << QString::number(line);
    }
    preview_->setVerticalHeaderLabels(lines);
    preview_->resizeColumnsToContents();
    for (int column = 0; column < preview_->columnCount(); ++column) {
        preview_->setColumnWidth(column, std::max(110, preview_->columnWidth(column)));
    }
    value_.column->setCurrentIndex(std::min(1, value_.column->count() - 1));
}

Channel ImportDialog::channel() const {
    return channelsOf(withSelection(document_->run()))
        .at(static_cast<std::size_t>(quantity_->currentIndex()));
}

// Preselects the quantity that has the column's name, or else the first one that is plotted.
void ImportDialog::guessQuantity() {
    if (!table_ || value_.column->currentIndex() < 0) {
        return;
    }
    const QString name =
        table_->headings[value_.column->currentData().toULongLong()].name.toLower();
    const std::vector<Channel> channels = channelsOf(withSelection(document_->run()));
    auto found = std::ranges::find_if(channels, [&](Channel each) {
        const simcore::Quantity& quantity = each.in(document_->scenario());
        return name == quantity.name.c_str() || name == say(quantity.label).toLower();
    });
    if (found == channels.end() && !document_->viewState().plot.curves.empty()) {
        found = std::ranges::find(channels, document_->viewState().plot.curves.front());
    }
    quantity_->setCurrentIndex(
        found == channels.end() ? 0 : static_cast<int>(found - channels.begin()));
}

// Lists the units to choose from. If the header's unit can't be converted, none
// is preselected: the user has to choose.
void ImportDialog::listUnits(Source source, const Text& wanted) const {
    source.unit->clear();
    if (!table_ || source.column->currentIndex() < 0) {
        return;
    }
    source.unit->addItem(wanted.empty() ? say(TR("measurements", "no unit")) : say(wanted), 1.0);
    for (const Conversion& conversion : conversionsTo(wanted)) {
        source.unit->addItem(conversion.typed, conversion.scale());
    }
    const auto given =
        conversionFrom(table_->headings[source.column->currentData().toULongLong()].unit, wanted);
    source.unit->setCurrentIndex(given ? source.unit->findData(given->scale()) : -1);
}

QPolygonF ImportDialog::points() const {
    const auto numberIn = [](const std::vector<simcore::Value>& row, Source source) {
        const auto* number = std::get_if<double>(&row[source.column->currentData().toULongLong()]);
        return number != nullptr ? *number * source.unit->currentData().toDouble() : qQNaN();
    };
    QPolygonF all;
    for (const std::vector<simcore::Value>& row : table_->rows) {
        const QPointF point(numberIn(row, time_), numberIn(row, value_));
        if (!std::isnan(point.x() + point.y())) {
            all << point;
        }
    }
    std::ranges::stable_sort(all, {}, &QPointF::x);
    return fromZero_->isChecked() && !all.isEmpty() ? all.translated(-all.first().x(), 0) : all;
}

void ImportDialog::take() {
    if (time_.column->currentIndex() == value_.column->currentIndex()) {
        throw simcore::BadInput(TR("measurements", "The time and the values need a column each."));
    }
    for (const Source source : {time_, value_}) {
        if (source.unit->currentIndex() < 0) {
            throw simcore::BadInput(
                TR("measurements", "Passo can't convert the unit of “%1” to the one it is compared "
                                   "with. Choose another quantity, or say which unit is meant.")
                    .with(source.column->currentText().toStdString()));
        }
    }
    const Channel shown = channel();
    const Entity entity = withSelection(document_->run()).viewState.selected;
    const auto measurement = std::make_shared<const Measurement>(Measurement{
        name_, shown.probe(entity), shown.index, points(), shown.in(document_->scenario()).name});
    if (measurement->points.isEmpty()) {
        throw simcore::BadInput(TR("measurements", "No row has both a time and a value."));
    }
    // Measurements are the user's own work, so they don't stay behind in a lesson's run.
    if (document_->showsLessonRun()) {
        document_->keepRun();
    }
    document_->edit(TR("undo", "Import of measurements"), [&](Run& run) {
        // The first import clears the plot, because curves of other sizes would
        // squash the comparison.
        if (run.measurements.empty()) {
            run.viewState.plot = {};
        }
        std::erase_if(run.measurements, [&](const MeasurementPtr& old) {
            return old->probe == measurement->probe && old->column == measurement->column;
        });
        run.measurements.push_back(measurement);
        run.viewState.selected = shown.ofEntity ? entity : run.viewState.selected;
        if (std::ranges::count(run.viewState.plot.curves, shown) == 0) {
            run.viewState.plot.curves.push_back(shown);
        }
    });
    emit document_->measured();
}

} // namespace ui
