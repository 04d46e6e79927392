#include "parameters/parameter_form.h"

#include "controls/controls.h"
#include "parameters/parameter_row.h"
#include "parameters/preset_box.h"
#include "run/variation.h"
#include "theme/look.h"

#include <QComboBox>
#include <QGridLayout>
#include <QTimer>

namespace ui {

ParameterForm::ParameterForm(Workbench& bench, bool forAudience)
    : bench_(&bench), forAudience_(forAudience) {
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    connect(&bench.document, &Document::opened, this, &ParameterForm::build);
    connect(&bench.document, &Document::changed, this, [this] {
        if (forAudience_ && pinned_ != bench_->document.run().pins.parameters) {
            build();
        }
    });
    connect(
        &bench.study, &Study::formWanted, this,
        [this](const QString& name) {
            if (QWidget* control = name.isEmpty() ? nullptr : findChild<QWidget*>(name)) {
                ensureWidgetVisible(control, 0, 70);
            }
        },
        Qt::QueuedConnection);
    build();
    // Queued, so that the labels have their new words first.
    const auto arrangeSoon = [this] { QTimer::singleShot(0, this, &ParameterForm::arrange); };
    onLanguage(this, arrangeSoon);
    onLook(this, arrangeSoon);
}

void ParameterForm::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

void ParameterForm::arrange() {
    for (ParameterRow* row : widget()->findChildren<ParameterRow*>()) {
        row->arrange(row->leastWidth() > width());
    }
}

void ParameterForm::build() {
    auto* content = new QWidget;
    setRole(content, "sheet");
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(10, 6, 4, 6);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    const Document& document = bench_->document;
    std::vector<const simcore::Parameter*> shown;
    for (const simcore::Parameter& parameter : document.scenario().parameters) {
        shown.push_back(&parameter);
    }
    if (document.scenario().usesChance) {
        shown.push_back(&seedParameter());
    }
    pinned_ = document.run().pins.parameters;
    std::erase_if(shown,
                  [&](const auto* each) { return forAudience_ && !pinned_.contains(each->name); });
    // What can be changed in mid-run is wanted most often, so it comes first.
    std::ranges::stable_sort(shown, std::greater(), &simcore::Parameter::timing);

    if (!forAudience_ && !document.scenario().presets.empty()) {
        auto* line = new QHBoxLayout;
        QLabel* label = makeLabel(TR("parameters", "Preset"));
        label->setBuddy(makePresetBox(bench_->document));
        line->setSpacing(8);
        line->setContentsMargins(0, 0, 4, 0);
        line->addWidget(label);
        line->addWidget(label->buddy(), 1);
        grid->addLayout(line, 0, 0, 1, ParameterRow::columns);
    }
    std::optional<simcore::Timing> section;
    for (const simcore::Parameter* parameter : shown) {
        if (std::exchange(section, parameter->timing) != parameter->timing && !forAudience_) {
            const bool live = parameter->timing == simcore::Timing::live;
            QLabel* heading = makeLabel(
                live ? TR("parameters", "While running") : TR("parameters", "Set-up"), "heading");
            onLanguage(heading, [heading, live] {
                heading->setToolTip(
                    say(live ? TR("parameters", "A change acts from the current step on.")
                             : TR("parameters", "A change starts a new branch from step 0.")));
            });
            grid->addWidget(heading, grid->rowCount(), 0, 1, ParameterRow::columns);
        }
        auto* row = new ParameterRow(*bench_, *parameter, *grid, forAudience_);
        connect(row, &ParameterRow::helpChanged, this, &ParameterForm::helpChanged);
        connect(&bench_->study, &Study::sceneChanged, row, &ParameterRow::dropTyped);
        connect(&bench_->study, &Study::sceneChanged, row, &ParameterRow::refreshWords);
        connect(&document, &Document::frameArrived, row, &ParameterRow::refresh);
        connect(&document, &Document::changed, row, [row, &document] {
            if (document.isSettled()) {
                row->refresh();
            }
        });
        if (parameter == shown.front()) {
            setFocusProxy(row->mainControl());
        }
    }
    if (!forAudience_) {
        grid->addWidget(makeButton("resetAll", TR("menus", "Reset all parameters"),
                                   [this] { bench_->study.resetParameters(); }),
                        grid->rowCount(), 0, 1, ParameterRow::columns, Qt::AlignLeft);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(content);
    arrange();
}

} // namespace ui
