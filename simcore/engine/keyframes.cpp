#include "engine/keyframes.h"
#include "engine/packing.h"

#include <algorithm>

namespace simcore {
namespace {

constexpr std::size_t maxCheckpoints = 48;

/// Whether a run has enough keyframes. Small ones may be more numerous than large ones.
bool hasEnough(std::size_t frames, std::size_t bytes) {
    return frames > 4096 || (frames > 1024 && bytes > std::size_t{32} << 20U);
}

} // namespace

void Keyframes::restore(const State& state, Simulation& simulation) {
    if (state.isPacked) {
        simulation.read(unpack(state.bytes), Simulation::Source::memory);
    } else {
        simulation.read(state.bytes, Simulation::Source::memory);
    }
}

std::optional<Keyframes::Found> Keyframes::latest(const Script& script, Step after,
                                                  Step upTo) const {
    const auto family = families_.find(script.fingerprint(0));
    if (family == families_.end()) {
        return {};
    }
    // A keyframe is filed under the fingerprint of the edits before it, which is the same for all
    // steps between two edits. Search those stretches of steps, latest first.
    const auto& frames = family->second.frames;
    while (upTo > after && upTo > 0) {
        const std::size_t edits = script.editsThrough(upTo - 1);
        const Fingerprint past = script.fingerprint(edits);
        const auto frame = std::make_reverse_iterator(frames.upper_bound({past, upTo}));
        if (frame != frames.rend() && frame->first.first == past) {
            const Step step = frame->first.second;
            return step > after ? std::optional(Found{step, edits, &frame->second}) : std::nullopt;
        }
        upTo = edits == 0 ? 0 : script.edits()[edits - 1].step;
    }
    return {};
}

void Keyframes::offer(const Simulation& simulation, Fingerprint origin, Fingerprint past,
                      bool checkpoint) {
    Family& family = families_[origin];
    const Key key{past, simulation.step()};
    const bool regular = simulation.step() % family.spacing == 0;
    if ((!regular && !checkpoint) || family.frames.contains(key)) {
        return;
    }
    // Checkpoints may take half of the budget. One is dropped first, so that its memory is reused.
    if (!regular && !checkpoints_.empty() &&
        (checkpoints_.size() >= maxCheckpoints ||
         checkpointBytes_ + family.storedSize > budget_ / 2)) {
        dropCheckpoint(origin, simulation.step());
    }
    family.frames.emplace(key, save(simulation, family, !regular));
    if (regular) {
        family.regularBytes += family.storedSize;
        regularBytes_ += family.storedSize;
    } else {
        checkpoints_.emplace_back(origin, key);
        checkpointBytes_ += family.storedSize;
    }
    if (hasEnough(family.frames.size(), family.regularBytes)) {
        thinOut(family);
    }
    fitBudget(origin, simulation.step());
}

Keyframes::State Keyframes::save(const Simulation& simulation, Family& family, bool isCheckpoint) {
    spare_.clear();
    spare_.reserve(family.plainSize);
    State state{.bytes = simulation.unpacked(std::move(spare_)), .isCheckpoint = isCheckpoint};
    spare_ = {};
    family.plainSize = state.bytes.size();
    if (state.bytes.size() <= largestWorthPacking) {
        // A checkpoint is soon dropped again, so it isn't worth compressing well.
        spare_ = std::move(state.bytes);
        state.bytes = pack(spare_, isCheckpoint ? Compression::fastest : Compression::normal);
        state.isPacked = true;
    }
    family.storedSize = state.bytes.size();
    return state;
}

void Keyframes::drop(Family& family, const Key& key) {
    State state = std::move(family.frames.extract(key).mapped());
    if (state.isCheckpoint) {
        checkpointBytes_ -= state.bytes.size();
    } else {
        family.regularBytes -= state.bytes.size();
        regularBytes_ -= state.bytes.size();
    }
    if (!state.isPacked) {
        spare_ = std::move(state.bytes);
    }
}

// A playhead that goes backwards is done with the checkpoints after the step that it has reached.
// If there is none of those, the oldest one goes.
void Keyframes::dropCheckpoint(Fingerprint origin, Step reached) {
    auto checkpoint = std::ranges::find_if(checkpoints_, [&](const auto& each) {
        return each.first == origin && each.second.second > reached;
    });
    if (checkpoint == checkpoints_.end()) {
        checkpoint = checkpoints_.begin();
    }
    drop(families_[checkpoint->first], checkpoint->second);
    checkpoints_.erase(checkpoint);
}

// Doubling the spacing halves the memory and doubles the longest replay. No step is lost.
void Keyframes::thinOut(Family& family) {
    family.spacing = std::min(family.spacing * 2, maxStep * 2);
    for (auto frame = family.frames.begin(); frame != family.frames.end();) {
        const auto& [key, state] = *frame++;
        if (!state.isCheckpoint && key.second % family.spacing != 0) {
            drop(family, key);
        }
    }
}

void Keyframes::fitBudget(Fingerprint inUse, Step reached) {
    while (bytesUsed() > budget_) {
        // Checkpoints are cheap to make again, so all but a few are dropped first.
        if (checkpoints_.size() > maxCheckpoints / 4 || checkpointBytes_ > budget_ / 2) {
            dropCheckpoint(inUse, reached);
            continue;
        }
        // The run on the screen may keep four times as much as any other.
        const auto largest = std::ranges::max_element(families_, {}, [inUse](const auto& entry) {
            return entry.second.regularBytes * (entry.first == inUse ? 1 : 4);
        });
        thinOut(largest->second);
    }
}

} // namespace simcore
