#include "viewport/description.h"

#include "composing/instruments.h"
#include "run/branch_names.h"
#include "text/wording.h"
#include "workbench.h"

namespace ui {

namespace {

std::string listOf(std::span<const simcore::Quantity> quantities, const simcore::Values& values) {
    QStringList items;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (!std::isnan(values[i])) {
            items << say(quantities[i].label) + ' ' + sayAmount(values[i], quantities[i].unit, 4);
        }
    }
    return items.join("; ").toStdString();
}

} // namespace

QString describeScene(const Workbench& bench) {
    const FramePtr& frame = bench.document.frame();
    if (!frame) {
        return {};
    }
    const simcore::Scenario& scenario = *frame->scenario;
    const Run& run = bench.document.run();
    QStringList sentences{say(TR("description", "%1, step %2: %3.")
                                  .with(scenario.title, frame->now.step,
                                        listOf(scenario.quantities, frame->now.quantities)))};
    const auto add = [&sentences](const Text& name, const std::string& reading) {
        sentences << say(TR("description", "%1: %2.").with(name, reading));
    };
    if (!frame->now.ofSelected.empty()) {
        add(scenario.entityName.with(frame->selected + 1),
            listOf(scenario.entityQuantities, frame->now.ofSelected));
    }
    if (frame->other && run.other() != nullptr) {
        add(TR("description", "Compared with branch %1").with(letterOf(*run.other()).toStdString()),
            listOf(scenario.quantities, frame->other->quantities));
    }
    if (!run.viewState.ruler.empty()) {
        add(TR("menus", "Ruler"),
            rulerReading(run.viewState, *frame->now.scene).simplified().toStdString());
    }
    if (!run.viewState.protractor.empty()) {
        add(TR("menus", "Protractor"), protractorReading(run.viewState).toStdString());
    }
    if (run.viewState.stopwatch) {
        add(TR("menus", "Stopwatch"), stopwatchReading(run.viewState, *frame).toStdString());
    }
    sentences << say(frame->now.scene->warning) << say(frame->now.scene->remark)
              << say(scenario.summary);
    return sentences.join(' ').simplified();
}

} // namespace ui
