#include "menus/table_export_dialog.h"

#include "controls/controls.h"
#include "controls/moment_field.h"
#include "files/output_file.h"
#include "run/variation.h"
#include "storage/step_table.h"
#include "tables/conventions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

#include <numbers>

namespace ui {

TableExportDialog::TableExportDialog(QWidget* parent, Run run, Step last,
                                     const std::function<void(const Write&)>& save)
    : FormDialog(parent, TR("export", "Export the table")), run_(std::move(run)) {
    addColumns();
    const std::optional<double> timeStep = secondsPerStep(run_.recording.script());
    const QLineEdit* from = addMomentField(*this, "from", TR("export", "First step"), 0, timeStep);
    const QLineEdit* to = addMomentField(*this, "to", TR("export", "Last step"),
                                         std::min(last, run_.recording.current().length), timeStep);
    addStyle();
    askAndThen([=, this]() -> std::function<void()> {
        const Step first = wholeIn(*from, 0, last);
        const StepRange steps{first, wholeIn(*to, first, last)};
        TableStyle style = chosenStyle();
        style.keyColumns = StepTable::keyColumns;
        for (int i = 0; i < columns_->count(); ++i) {
            if (columns_->item(i)->checkState() == Qt::Checked) {
                style.columns.push_back(static_cast<std::size_t>(i));
            }
        }
        if (style.columns.empty()) {
            throw simcore::BadInput(TR("export", "Tick at least one column."));
        }
        const Write write = [shown = run_, steps, style](const QString& path,
                                                         const ProgressCallback& report) {
            OutputFile file(path);
            TableWriter table(style, [&file](const QByteArray& line) { file.write(line); });
            writeSteps(table, shown.recording.script(), StepTable(shown), steps, report);
            file.commit();
        };
        return [save, write] { save(write); };
    });
}

void TableExportDialog::addColumns() {
    columns_ = new QListWidget;
    identify(columns_, "columns", TR("export", "Columns"));
    columns_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto& [name, label, unit] : StepTable(run_).columns()) {
        columns_->addItem(sayWithUnit(say(label), unit));
    }
    const auto all = [](int) { return true; };
    const auto plotted = [this](int column) {
        const PlotSetup& plot = run_.viewState.plot;
        const auto isHere = [&](const Channel& channel) {
            return std::cmp_equal(column, StepTable(run_).columnOf(channel));
        };
        return std::cmp_equal(column, StepTable::timeColumn) ||
               std::ranges::any_of(plot.curves, isHere) || (plot.against && isHere(*plot.against));
    };
    tickColumns(all);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        makeButton("allColumns", TR("export", "All"), [=, this] { tickColumns(all); }));
    buttons->addWidget(makeButton("plottedColumns", TR("export", "As in the plot"),
                                  [=, this] { tickColumns(plotted); }));
    buttons->addWidget(makeButton("noColumns", TR("export", "No columns"),
                                  [this] { tickColumns([](int) { return false; }); }));
    buttons->addStretch();
    auto* both = new QWidget;
    auto* stack = new QVBoxLayout(both);
    stack->setContentsMargins({});
    stack->addWidget(columns_);
    stack->addLayout(buttons);
    both->setFocusProxy(columns_);
    addRow(TR("export", "Columns"), both);
}

void TableExportDialog::tickColumns(const std::function<bool(int)>& isWanted) {
    for (int i = 0; i < columns_->count(); ++i) {
        columns_->item(i)->setCheckState(isWanted(i) ? Qt::Checked : Qt::Unchecked);
    }
}

void TableExportDialog::addStyle() {
    digits_ = addChoice("digits", TR("export", "Significant digits"), {});
    digits_->addItem(say(TR("export", "All")), TableStyle::allDigits);
    for (const int count : {2, 3, 4, 5, 6, 8, 10, 12}) {
        digits_->addItem(QString::number(count), count);
    }
    form_ = addChoice(
        "format", TR("export", "Format"),
        {say(TR("export", "CSV for a spreadsheet")), say(TR("export", "Plain CSV, for programs"))});
    separator_ = addChoice("separator", labelOf(Convention::separator), {});
    for (const char* name : {"comma", "semicolon", "tab"}) {
        separator_->addItem(labelOfChoice(name), separatorNamed(name));
    }
    decimalMark_ = addChoice("decimal", labelOf(Convention::decimal), {});
    decimalMark_->addItem(labelOfChoice("point"), QChar('.'));
    decimalMark_->addItem(labelOfChoice("comma"), QChar(','));
    example_ = makeLabel("muted");
    example_->setObjectName("example");
    addRow(TR("export", "Example"), example_);
    showUsualStyle();

    // The comma can have only one job, so the other list gives way.
    const auto yieldTo = [this](QComboBox* chosen, QComboBox* other, QChar substitute) {
        connect(chosen, &QComboBox::currentIndexChanged, this, [=, this] {
            if (chosen->currentData() == other->currentData()) {
                other->setCurrentIndex(other->findData(substitute));
            }
            showExample();
        });
    };
    yieldTo(separator_, decimalMark_, '.');
    yieldTo(decimalMark_, separator_, ';');
    connect(form_, &QComboBox::currentIndexChanged, this, &TableExportDialog::showUsualStyle);
    connect(digits_, &QComboBox::currentIndexChanged, this, &TableExportDialog::showExample);
}

TableForm TableExportDialog::form() const {
    return form_->currentIndex() == 0 ? TableForm::spreadsheet : TableForm::plain;
}

void TableExportDialog::showUsualStyle() {
    const TableStyle usual(form());
    separator_->setCurrentIndex(separator_->findData(usual.separator));
    decimalMark_->setCurrentIndex(decimalMark_->findData(usual.decimalMark));
    showExample();
}

TableStyle TableExportDialog::chosenStyle() const {
    TableStyle style(form());
    style.separator = separator_->currentData().toChar();
    style.decimalMark = decimalMark_->currentData().toChar();
    style.digits = digits_->currentData().toInt();
    return style;
}

void TableExportDialog::showExample() {
    TableWriter(chosenStyle(), [this](const QByteArray& line) {
        example_->setText(QString::fromUtf8(line).trimmed().replace('\t', " → "));
    }).row(std::vector<simcore::Value>{25.0, 0.5, std::numbers::pi});
}

} // namespace ui
