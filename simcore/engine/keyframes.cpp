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
    // A checkpoint is soon dropped again, so it isn't worth compressing well.
    const Compression compression = regular ? Compression::normal : Compression::fastest;
    const std::size_t size =
        family.frames.emplace(key, pack(simulation.unpacked(), compression)).first->second.size();
    family.bytes += size;
    bytesUsed_ += size;

    if (!regular) {
        checkpoints_.emplace_back(origin, key);
    }
    if (checkpoints_.size() > maxCheckpoints) {
        dropOldestCheckpoint();
    }
    if (hasEnough(family.frames.size(), family.bytes)) {
        thinOut(family);
    }
    fitBudget(origin);
}

void Keyframes::drop(Family& family, const Key& key) {
    if (const auto node = family.frames.extract(key)) {
        family.bytes -= node.mapped().size();
        bytesUsed_ -= node.mapped().size();
    }
}

void Keyframes::dropOldestCheckpoint() {
    drop(families_[checkpoints_.front().first], checkpoints_.front().second);
    checkpoints_.pop_front();
}

// Doubling the spacing halves the memory and doubles the longest replay. No step is lost.
void Keyframes::thinOut(Family& family) {
    family.spacing = std::min(family.spacing * 2, maxStep * 2);
    for (auto frame = family.frames.begin(); frame != family.frames.end();) {
        const Key key = (frame++)->first;
        if (key.second % family.spacing != 0) {
            drop(family, key);
        }
    }
}

void Keyframes::fitBudget(Fingerprint inUse) {
    while (bytesUsed_ > budget_) {
        // Checkpoints are cheap to make again, so all but the newest few are dropped first.
        if (checkpoints_.size() > maxCheckpoints / 4) {
            dropOldestCheckpoint();
            continue;
        }
        // The run on the screen may keep four times as much as any other.
        const auto largest = std::ranges::max_element(families_, {}, [inUse](const auto& entry) {
            return entry.second.bytes * (entry.first == inUse ? 1 : 4);
        });
        thinOut(largest->second);
    }
}

} // namespace simcore
