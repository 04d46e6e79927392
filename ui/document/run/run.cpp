#include "run/run.h"

#include "text/wording.h"

namespace ui {

Run::Run(const simcore::Scenario& scenario) : recording(simcore::Script(scenario)) {
    viewState.display = Display::initialFor(scenario);
    for (const std::string& name : scenario.plot) {
        viewState.plot.curves.push_back({false, simcore::findQuantity(scenario.quantities, name)});
    }
    if (!scenario.brushes.empty()) {
        viewState.brush = 0;
    }
}

const simcore::Branch* Run::other() const {
    return viewState.compared && *viewState.compared != recording.current().id
               ? recording.find(*viewState.compared)
               : nullptr;
}

std::vector<Channel> channelsOf(const Run& run) {
    const simcore::Scenario& scenario = run.recording.script().scenario();
    std::vector<Channel> channels;
    channels.reserve(scenario.quantities.size() + scenario.entityQuantities.size());
    for (std::size_t i = 0; i < scenario.quantities.size(); ++i) {
        channels.push_back({false, i});
    }
    for (std::size_t i = 0;
         i < scenario.entityQuantities.size() && run.viewState.selected != simcore::noEntity; ++i) {
        channels.push_back({true, i});
    }
    return channels;
}

QString nameOf(Channel channel, const Run& run) {
    const simcore::Scenario& scenario = run.recording.script().scenario();
    const Text& label = channel.in(scenario).label;
    return say(channel.ofEntity ? simcore::symbols("%1: %2").with(
                                      scenario.entityName.with(run.viewState.selected + 1), label)
                                : label);
}

std::size_t sharedEdits(const simcore::Script& a, const simcore::Script& b) {
    std::size_t count = 0;
    while (count < std::min(a.edits().size(), b.edits().size()) &&
           a.fingerprint(count + 1) == b.fingerprint(count + 1)) {
        ++count;
    }
    return count;
}

} // namespace ui
