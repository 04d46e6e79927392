#include <simcore/timeline.h>

#include "engine/keyframes.h"

#include <bit>

namespace simcore {

History::History(std::size_t budgetInBytes)
    : keyframes_(std::make_shared<Keyframes>(budgetInBytes)) {}

std::size_t History::bytesUsed() const { return keyframes_->bytesUsed(); }

Arrival Playhead::seek(const Script& script, Step step, const Watcher& watcher) {
    checkStep(step);
    faultAhead_.reset();
    const bool goesOn = canGoOnTo(script, step);
    // A user who seeks backwards is likely to do so again, so such a seek leaves checkpoints.
    const bool goesBack = !goesOn && simulation_ && origin_ == script.fingerprint(0);

    // Computing a few steps is faster than unpacking a keyframe, so near keyframes are ignored.
    constexpr Step shortWay = 32;
    if (!goesOn || keyframes_->latest(script, simulation_->step() + shortWay, step)) {
        restoreBefore(script, step);
    }
    applyEdits(script);
    return playTo(script, step, goesBack, watcher);
}

Arrival Playhead::visit(const Script& script, Step from, Step to, const Watcher& watcher) {
    checkStep(to);
    const Arrival start = seek(script, from);
    if (start != Arrival::arrived) {
        return start;
    }
    return watcher(*simulation_) ? playTo(script, to, false, watcher) : Arrival::interrupted;
}

void Playhead::adopt(const Script& script, Simulation simulation) {
    editsApplied_ = script.editsThrough(simulation.step());
    origin_ = script.fingerprint(0);
    past_ = script.fingerprint(editsApplied_);
    simulation_ = std::make_unique<Simulation>(std::move(simulation));
}

// Whether playing on from the present state gives the script's state at the step.
bool Playhead::canGoOnTo(const Script& script, Step step) const {
    return simulation_ && simulation_->step() <= step && editsApplied_ <= script.edits().size() &&
           script.fingerprint(editsApplied_) == past_ &&
           script.editsThrough(simulation_->step() - 1) <= editsApplied_;
}

void Playhead::restoreBefore(const Script& script, Step step) {
    const std::optional<Keyframes::Found> keyframe = keyframes_->latest(script, 0, step);
    if (!keyframe || !simulation_ || origin_ != script.fingerprint(0)) {
        simulation_ = std::make_unique<Simulation>(script);
        origin_ = script.fingerprint(0);
        editsApplied_ = 0;
    }
    if (keyframe) {
        Keyframes::restore(*keyframe->state, *simulation_);
        editsApplied_ = keyframe->editsApplied;
    }
}

void Playhead::applyEdits(const Script& script) {
    const std::vector<Edit>& edits = script.edits();
    while (editsApplied_ < edits.size() && edits[editsApplied_].step == simulation_->step()) {
        simulation_->apply(edits[editsApplied_++].action);
    }
    past_ = script.fingerprint(editsApplied_);
}

Arrival Playhead::playTo(const Script& script, Step target, bool layCheckpoints,
                         const Watcher& watcher) {
    while (simulation_->step() < target) {
        const std::optional<Keyframes::Failure>& known = keyframes_->failure;
        if (known && known->past == past_ && known->lastGood == simulation_->step()) {
            faultAhead_ = known->fault;
            return Arrival::notFinite;
        }
        simulation_->advance();
        if (!simulation_->isFinite()) {
            faultAhead_ = simulation_->fault();
            const Step lastFinite = simulation_->step() - 1;
            if (faultAhead_) {
                keyframes_->failure = {past_, lastFinite, *faultAhead_};
            }
            restoreBefore(script, lastFinite);
            applyEdits(script);
            playTo(script, lastFinite, true, {});
            return Arrival::notFinite;
        }
        // Keep checkpoints 4, 8, 16, … steps before the target. Playing backwards from there then
        // replays only a few steps for each one shown.
        const auto remaining = static_cast<std::uint64_t>(target - simulation_->step());
        const bool checkpoint = layCheckpoints && remaining >= 4 && std::has_single_bit(remaining);
        keyframes_->offer(*simulation_, origin_, past_, checkpoint);

        applyEdits(script);
        if (watcher && !watcher(*simulation_)) {
            return Arrival::interrupted;
        }
    }
    return Arrival::arrived;
}

} // namespace simcore
