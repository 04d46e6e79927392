#include "run/bookmark.h"

namespace ui {

Bookmark bookmarkOf(const Run& run) {
    Bookmark bookmark{.scenario = &run.scenario(),
                      .step = run.step,
                      .branch = run.recording.current().id,
                      .viewState = run.viewState,
                      .pinnedParameters = run.pins.parameters,
                      .showsPlot = run.pins.controls.contains(Control::plot)};
    bookmark.viewState.exercise = {};
    if (run.other() == nullptr) {
        bookmark.viewState.compared.reset();
    }
    return bookmark;
}

void standAt(const Bookmark& bookmark, Run& run) {
    run.recording.select(bookmark.branch);
    run.step = bookmark.step;
    run.followScenario();
    // The tool in the lecturer's hand is no part of a slide.
    const ViewState before = std::exchange(run.viewState, bookmark.viewState);
    run.followScenario();
    run.viewState.brush = before.brush;
    run.viewState.brushRadius = before.brushRadius;
}

Pins pinsAt(const Bookmark& bookmark, const Run& run, std::span<const Bookmark> all) {
    Pins pins = run.pins;
    for (const Bookmark& each : all) {
        if (each.shows(run.scenario())) {
            std::erase_if(pins.parameters, [&each](const std::string& name) {
                return each.pinnedParameters.contains(name);
            });
            if (each.showsPlot) {
                pins.controls.erase(Control::plot);
            }
        }
    }
    pins.parameters.insert(bookmark.pinnedParameters.begin(), bookmark.pinnedParameters.end());
    if (bookmark.showsPlot) {
        pins.controls.insert(Control::plot);
    }
    return pins;
}

} // namespace ui
