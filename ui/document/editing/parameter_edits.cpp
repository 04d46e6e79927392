// How a change of a parameter or of the seed becomes an edit, or a new start.
#include "editing/document.h"

#include "run/moving_edits.h"
#include "run/variation.h"

#include <algorithm>

namespace ui {

void Document::setParameters(simcore::Changes changes) {
    const simcore::Settings settings = recording().script().settingsAt(step());
    std::erase_if(changes, [&](const auto& change) {
        return change.first == run().hidden() || settings.value(change.first) == change.second;
    });
    if (changes.empty()) {
        return;
    }
    checkOrderOfLimits(settings, changes);
    const Text description =
        TR("undo", "Change of %1").with(settings.parameter(changes.front().first).label);
    const auto isLive = [&](const auto& change) {
        return settings.parameter(change.first).timing == simcore::Timing::live;
    };
    // A measurement is compared with the whole run, so a value has to hold for all of it.
    if (std::ranges::all_of(changes, isLive) && !showsMeasurement(run())) {
        edit(description, [&](Run& edited) {
            for (const auto& [name, value] : changes) {
                edited.recording.edit({edited.step, simcore::SetParameter{name, value}});
            }
        });
    } else {
        restart(description, [&](simcore::Settings& start, simcore::Seed&) {
            for (const auto& [name, value] : changes) {
                start.set(name, value);
            }
        });
    }
}

void Document::startAgain() {
    const simcore::Script& script = recording().script();
    const simcore::Settings values = script.settingsAt(step());
    if (values == script.start() && script.editsThrough(0) == script.edits().size()) {
        seek(0);
    } else {
        edit(TR("undo", "New start"), [&values](Run& edited) { startAgainWith(edited, values); });
    }
}

void Document::startWith(const simcore::Settings& settings) {
    restart(TR("parameters", "Preset"),
            [&](simcore::Settings& start, simcore::Seed&) { start = settings; });
}

void Document::setSeed(simcore::Seed seed) {
    if (seed != recording().script().seed()) {
        restart(TR("undo", "Change of the seed"),
                [seed](simcore::Settings&, simcore::Seed& old) { old = seed; });
    }
}

void Document::restart(const Text& description,
                       const std::function<void(simcore::Settings&, simcore::Seed&)>& change) {
    simcore::Settings settings = recording().script().settingsAt(step());
    simcore::Seed seed = recording().script().seed();
    change(settings, seed);
    if (!run().hidden().empty()) {
        settings.set(run().hidden(), recording().script().settingsAt(step()).value(run().hidden()));
    }
    edit(description, [&](Run& edited) {
        // Each move of a slider replaces the last, so that the drag opens one branch.
        if (history_.gestureHasChanges()) {
            edited.recording = *beforeGesture_;
        }
        edited.recording.restart(settings, seed);
        edited.step = 0;
    });
}

void Document::resetParameters(const simcore::Script& to) {
    const simcore::Settings now = recording().script().settingsAt(step());
    const simcore::Settings wanted = to.settingsAt(step());
    const auto isChanged = [&](const simcore::Parameter& p) {
        return now.value(p.name) != wanted.value(p.name) && p.name != run().hidden();
    };
    const Text description = TR("undo", "Reset of the parameters");
    const bool restarts =
        recording().script().seed() != to.seed() ||
        std::ranges::any_of(now.parameters(), [&](const auto& p) {
            return isChanged(p) && (p.timing == simcore::Timing::setUp || showsMeasurement(run()));
        });
    if (restarts) {
        restart(description, [&](simcore::Settings& settings, simcore::Seed& seed) {
            settings = to.start();
            seed = to.seed();
        });
    } else if (std::ranges::any_of(now.parameters(), isChanged)) {
        edit(description, [&](Run& edited) {
            for (const simcore::Parameter& parameter : now.parameters()) {
                if (isChanged(parameter)) {
                    edited.recording.edit(
                        {edited.step,
                         simcore::SetParameter{parameter.name, wanted.value(parameter.name)}});
                }
            }
        });
    }
}

void Document::act(const simcore::Action& action, const Text& description) {
    try {
        edit(description, [&](Run& edited) { edited.recording.edit({edited.step, action}); });
    } catch (const simcore::BadInput& error) {
        notices_.post(error.message());
    }
}

} // namespace ui
