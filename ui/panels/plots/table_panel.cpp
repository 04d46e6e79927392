#include "plots/table_panel.h"

#include "controls/controls.h"
#include "controls/long_task.h"
#include "plots/derived_dialog.h"
#include "plots/table_model.h"
#include "storage/step_table.h"
#include "tables/table_writer.h"
#include "theme/look.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QShortcut>
#include <QTableView>
#include <QVBoxLayout>

namespace ui {

TablePanel::TablePanel(Workbench& bench)
    : document_(&bench.document), model_(new TableModel(bench.document, this)),
      view_(new QTableView) {
    view_->setModel(model_);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setSelectionMode(QAbstractItemView::ContiguousSelection);
    view_->setTabKeyNavigation(false);
    view_->verticalHeader()->hide();

    view_->horizontalHeader()->setHighlightSections(false);
    identify(view_, "table", TR("plots", "Table"));
    setFocusProxy(view_);

    QToolButton* button = makeButton("tableCopy", TR("plots", "Copy"), [this] { copy(); });
    onLanguage(button, [button] {
        button->setToolTip(
            say(TR("plots", "Copies the selected rows, or all of them, for a spreadsheet.")));
    });
    addToHeader({button, makeButton("tableDerive", TR("derived", "Derived quantity…"),
                                    [this] { askForDerived(window(), *document_); })});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view_);

    auto* copyKey = new QShortcut(QKeySequence::Copy, view_, this, &TablePanel::copy);
    copyKey->setContext(Qt::WidgetShortcut);
    connect(view_, &QTableView::activated, this, [this, &bench](const QModelIndex& index) {
        bench.player.goTo(model_->firstStep() + index.row());
    });
    const auto fitCells = [this] {
        followed_ = -1;
        const QFontMetrics metrics = view_->fontMetrics();
        view_->verticalHeader()->setDefaultSectionSize(metrics.height() + 4);
        for (int column = 0; column < model_->columnCount({}); ++column) {
            const int widest =
                metrics.horizontalAdvance(column == 0 ? "100000000" : "−8.8888888e−88");
            view_->setColumnWidth(
                column, std::max(widest + 10, view_->horizontalHeader()->sectionSizeHint(column)));
        }
    };
    connect(model_, &QAbstractItemModel::modelReset, this, fitCells);
    onLook(this, fitCells);
    connect(view_->verticalScrollBar(), &QScrollBar::valueChanged, this,
            &TablePanel::askForRowsInSight);
    connect(this, &Panel::viewChanged, this, &TablePanel::refresh);
    connect(document_, &Document::frameArrived, this, &TablePanel::refresh);
    onLanguage(this, [this] {
        model_->refresh();
        refresh();
    });
}

void TablePanel::refresh() {
    if (isOnView() && document_->frame()) {
        model_->refresh();
        const Step step = document_->frame()->now.step;
        if (std::exchange(followed_, step) != step) {
            view_->scrollTo(model_->index(static_cast<int>(step - model_->firstStep()),
                                          std::max(0, view_->columnAt(0))),
                            QAbstractItemView::PositionAtCenter);
        }
    }
    askForRowsInSight();
}

void TablePanel::askForRowsInSight() {
    // Ask for far more rows than fit on a screen, so that playback doesn't scroll past them.
    constexpr Step margin = 256;
    const Step top = (model_->firstStep() + std::max(0, view_->rowAt(0))) / margin * margin;
    const StepRange rows{std::max<Step>(0, top - margin), top + 2 * margin};
    document_->changeNeeds([&](PanelNeeds& needs) {
        needs.tableRows = isOnView() ? std::optional(rows) : std::nullopt;
    });
}

void TablePanel::copy() {
    if (!document_->frame()) {
        return;
    }
    StepRange rows{model_->firstStep(), model_->firstStep() + model_->rowCount({}) - 1};
    if (const QItemSelection chosen = view_->selectionModel()->selection(); !chosen.isEmpty()) {
        std::swap(rows.from, rows.to);
        for (const QItemSelectionRange& range : chosen) {
            rows = {std::min(rows.from, model_->firstStep() + range.top()),
                    std::max(rows.to, model_->firstStep() + range.bottom())};
        }
    }
    QByteArray text;
    const Run run = document_->runAsShown();
    const bool done =
        runLongTask(this, TR("plots", "Copying the table"), [&](const ProgressCallback& report) {
            TableWriter table(TableForm::clipboard,
                              [&text](const QByteArray& line) { text += line; });
            writeSteps(table, run.recording.script(), StepTable(run), rows, report);
        });
    if (done) {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
        document_->notices().post(
            TR("plots", "Steps %1 to %2 are on the clipboard.").with(rows.from, rows.to));
    }
}

} // namespace ui
