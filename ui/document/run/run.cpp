#include "run/run.h"

#include "text/wording.h"

namespace ui {

Run::Run(const simcore::Scenario& scenario) : recording(simcore::Script(scenario)) {
    viewState.scenario = &scenario;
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

QString Run::programText() const {
    const auto draft = drafts.find(&scenario());
    return draft != drafts.end() ? draft->second
                                 : QString::fromStdString(scenario().program->source);
}

std::optional<Channel> findChannel(const simcore::Scenario& scenario, bool ofEntity,
                                   const std::string& name) {
    const std::vector<simcore::Quantity>& all =
        ofEntity ? scenario.entityQuantities : scenario.quantities;
    const auto found = std::ranges::find(all, name, &simcore::Quantity::name);
    return found == all.end()
               ? std::nullopt
               : std::optional(Channel{ofEntity, static_cast<std::size_t>(found - all.begin())});
}

void Run::followScenario() {
    if (!scenario().program) {
        return;
    }
    std::vector<MeasurementPtr> all = std::exchange(measurements, {});
    std::ranges::move(std::exchange(measurementsSetAside, {}), std::back_inserter(all));
    for (const MeasurementPtr& each : all) {
        const std::optional<Channel> channel =
            findChannel(scenario(), channelOf(*each).ofEntity, each->quantity);
        if (!channel || channel->index == each->column) {
            (channel ? measurements : measurementsSetAside).push_back(each);
        } else {
            measurements.push_back(std::make_shared<const Measurement>(Measurement{
                each->name, each->probe, channel->index, each->points, each->quantity}));
        }
    }

    const simcore::Scenario& before = *std::exchange(viewState.scenario, &scenario());
    if (&before == &scenario()) {
        return;
    }
    const auto moved = [&](Channel old) {
        return findChannel(scenario(), old.ofEntity, old.in(before).name);
    };
    PlotSetup& plot = viewState.plot;
    for (const Channel old : std::exchange(plot.curves, {})) {
        if (const std::optional<Channel> same = moved(old)) {
            plot.curves.push_back(*same);
        }
    }
    const ViewState fresh = Run(scenario()).viewState;
    plot.curves = plot.curves.empty() ? fresh.plot.curves : plot.curves;
    plot.against = plot.against ? moved(*plot.against) : std::nullopt;
    viewState.brush =
        before.brushes.size() == scenario().brushes.size() ? viewState.brush : fresh.brush;
    viewState.exercise = {};
}

void Run::removeBranch(simcore::BranchId branch) {
    recording.remove(branch);
    step = std::min(step, recording.current().length);
    if (viewState.compared == branch) {
        viewState.compared.reset();
    }
    followScenario();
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
