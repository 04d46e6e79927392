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

const simcore::Branch* Run::branchWith(const simcore::Script& script) const {
    const auto same = std::ranges::find_if(recording.branches(), [&](const simcore::Branch& each) {
        return each.script->fingerprint() == script.fingerprint() && each.hidden == hidden();
    });
    return same != recording.branches().end() ? &*same : nullptr;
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

std::optional<Channel> findDerived(const simcore::DerivedQuantities& derived,
                                   const std::string& name) {
    const std::span<const simcore::Quantity> all = derived.quantities();
    const auto found = std::ranges::find(all, name, &simcore::Quantity::name);
    return found == all.end() ? std::nullopt
                              : std::optional(Channel{
                                    false, static_cast<std::size_t>(found - all.begin()), derived});
}

void Run::followScenario() {
    const auto findAgain = [this](const Channel& old, const std::string& name) {
        return old.derived.empty() ? findChannel(scenario(), old.ofEntity, name)
                                   : findDerived(derived, name);
    };
    std::vector<MeasurementPtr> all = std::exchange(measurements, {});
    std::ranges::move(std::exchange(measurementsSetAside, {}), std::back_inserter(all));
    for (const MeasurementPtr& each : all) {
        const Channel old = channelOf(*each);
        const std::optional<Channel> channel =
            scenario().isEditable() || !old.derived.empty() ? findAgain(old, each->quantity) : old;
        if (!channel || channel == old) {
            (channel ? measurements : measurementsSetAside).push_back(each);
        } else {
            Measurement moved = *each;
            moved.probe = channel->probe(each->probe.entity);
            moved.column = channel->index;
            measurements.push_back(std::make_shared<const Measurement>(std::move(moved)));
        }
    }

    const simcore::Scenario& before = *std::exchange(viewState.scenario, &scenario());
    const auto moved = [&](const Channel& old) { return findAgain(old, old.in(before).name); };
    PlotSetup& plot = viewState.plot;
    for (const Channel& old : std::exchange(plot.curves, {})) {
        if (const std::optional<Channel> same = moved(old)) {
            plot.curves.push_back(*same);
        }
    }
    plot.against = plot.against ? moved(*plot.against) : std::nullopt;
    if (&before == &scenario()) {
        return;
    }
    const ViewState fresh = Run(scenario()).viewState;
    plot.curves = plot.curves.empty() ? fresh.plot.curves : plot.curves;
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
    for (std::size_t i = 0; i < run.derived.quantities().size(); ++i) {
        channels.push_back({false, i, run.derived});
    }
    std::erase_if(channels, [&run](const Channel& each) { return isWithheld(each, run); });
    return channels;
}

simcore::DerivedQuantities shownDerived(const Run& run) {
    const auto reads = [&run](const std::string& name) {
        return run.derived.reads(name, run.scenario());
    };
    const auto readsTheory = [&](const std::vector<simcore::Quantity>& all) {
        return run.viewState.exercise.withholdsTheory &&
               std::ranges::any_of(
                   all, [&](const auto& each) { return each.isTheory() && reads(each.name); });
    };
    const bool givesAway = readsTheory(run.scenario().quantities) ||
                           readsTheory(run.scenario().entityQuantities) || reads(run.hidden()) ||
                           (run.other() != nullptr && reads(run.other()->hidden)) ||
                           std::ranges::any_of(withheldIn(run), [&](const Channel& each) {
                               return reads(each.in(run.scenario()).name);
                           });
    return givesAway ? simcore::DerivedQuantities() : run.derived;
}

std::set<Channel> withheldIn(const Run& run) {
    std::set<Channel> withheld = run.viewState.exercise.withheld;
    if (run.hidden().empty() && (run.other() == nullptr || run.other()->hidden.empty())) {
        return withheld;
    }
    for (const std::string& name : run.telltales) {
        for (const bool ofEntity : {false, true}) {
            if (const std::optional<Channel> channel =
                    findChannel(run.scenario(), ofEntity, name)) {
                withheld.insert(*channel);
            }
        }
    }
    return withheld;
}

simcore::Values shownQuantities(const simcore::Simulation& state, const Run& run) {
    simcore::Values values = state.quantities();
    for (const Channel& channel : withheldIn(run)) {
        if (!channel.ofEntity) {
            values.at(channel.index) = qQNaN();
        }
    }
    return values;
}

bool isWithheld(const Channel& channel, const Run& run) {
    return channel.derived.empty() ? withheldIn(run).contains(channel) : shownDerived(run).empty();
}

MeasurementPtr measurementOf(const Channel& channel, const Run& run) {
    const auto found = std::ranges::find(run.measurements, channel.gauge(run.viewState.selected),
                                         &Measurement::gauge);
    return found == run.measurements.end() ? nullptr : *found;
}

bool showsMeasurement(const Run& run) {
    return std::ranges::any_of(run.viewState.plot.curves, [&run](const Channel& channel) {
        return measurementOf(channel, run) != nullptr;
    });
}

Text labelOfEntity(const simcore::Scenario& scenario, Entity entity, const Text& label) {
    return simcore::symbols("%1: %2").with(scenario.entityName.with(entity + 1), label);
}

QString nameOf(const Channel& channel, const Run& run) {
    const simcore::Scenario& scenario = run.scenario();
    const Text& label = channel.in(scenario).label;
    return say(channel.ofEntity ? labelOfEntity(scenario, run.viewState.selected, label) : label);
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
