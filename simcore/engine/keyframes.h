#pragma once

#include <simcore/simulation.h>

#include <deque>
#include <map>
#include <optional>
#include <utility>

namespace simcore {

/// Saved states, filed under the past that led to them. A keyframe of step s holds the
/// state before the edits made at s. Since its key names its whole past, it can never
/// be stale, and branches find the keyframes of their common past by themselves.
class Keyframes {
public:
    explicit Keyframes(std::size_t budget) : budget_(budget) {}

    struct State {
        std::vector<std::byte> bytes;
        bool isPacked = false;
        bool isCheckpoint = false;
    };
    /// The simulation must have the set-up that the state was saved from.
    static void restore(const State& state, Simulation& simulation);

    struct Found {
        Step step = 0;
        std::size_t editsApplied = 0;
        const State* state = nullptr;
    };

    /// The latest keyframe of a script after one step and up to another.
    [[nodiscard]] std::optional<Found> latest(const Script& script, Step after, Step upTo) const;

    /// Keeps the state if its step is on the run's regular grid, or if it is a
    /// checkpoint: one of a few extra keyframes near the playhead.
    void offer(const Simulation& simulation, Fingerprint origin, Fingerprint past, bool checkpoint);

    /// The latest step of a program that failed. An endless loop takes a second to stop, so it is
    /// not run again for each frame.
    struct Failure {
        Fingerprint past = 0;
        Step lastGood = 0;
        ProgramFault fault;
    };
    std::optional<Failure> failure;

    [[nodiscard]] std::size_t bytesUsed() const { return regularBytes_ + checkpointBytes_; }

private:
    using Key = std::pair<Fingerprint, Step>;

    /// The keyframes of all the branches that share a set-up.
    struct Family {
        Step spacing = 64;
        std::map<Key, State> frames;
        std::size_t regularBytes = 0;
        std::size_t plainSize = 0;  ///< Of the latest state that was saved.
        std::size_t storedSize = 0; ///< Of that state, as it is kept.
    };

    [[nodiscard]] State save(const Simulation& simulation, Family& family, bool isCheckpoint);
    void drop(Family& family, const Key& key);
    void dropCheckpoint(Fingerprint origin, Step reached);
    void thinOut(Family& family);
    void fitBudget(Fingerprint inUse, Step reached);

    std::size_t budget_;
    std::size_t regularBytes_ = 0;
    std::size_t checkpointBytes_ = 0;
    /// The next state is written here, because fresh memory takes longer to get than to fill.
    std::vector<std::byte> spare_;
    std::map<Fingerprint, Family> families_;
    std::deque<std::pair<Fingerprint, Key>> checkpoints_;
};

} // namespace simcore
