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

bool Run::standsWhereSaved() const {
    return saved && saved->step == step &&
           saved->script->fingerprint() == recording.script().fingerprint();
}

void Run::removeBranch(simcore::BranchId branch) {
    recording.remove(branch);
    step = std::min(step, recording.current().length);
    if (viewState.compared == branch) {
        viewState.compared.reset();
    }
}

Step forkBetween(const simcore::Script& a, const simcore::Script& b) {
    if (a.fingerprint(0) != b.fingerprint(0)) {
        return 0;
    }
    const std::size_t shared = sharedEdits(a, b);
    const auto nextEdit = [shared](const simcore::Script& script) {
        return shared < script.edits().size() ? script.edits()[shared].step : simcore::maxStep;
    };
    return std::min(nextEdit(a), nextEdit(b));
}

std::vector<Channel> channelsOf(const Run& run) {
    const simcore::Scenario& scenario = run.scenario();
    std::vector<Channel> channels;
    channels.reserve(scenario.quantities.size() + scenario.entityQuantities.size());
    for (std::size_t i = 0; i < scenario.quantities.size(); ++i) {
        channels.push_back({false, i});
    }
    for (std::size_t i = 0;
         i < scenario.entityQuantities.size() && run.viewState.selected != simcore::noEntity; ++i) {
        channels.push_back({true, i});
    }
    std::erase_if(channels,
                  [&run](Channel each) { return run.viewState.exercise.withheld.contains(each); });
    return channels;
}

QString nameOf(Channel channel, const Run& run) {
    const simcore::Scenario& scenario = run.scenario();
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
