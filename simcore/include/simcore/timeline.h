#pragma once

#include <simcore/simulation.h>

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>

namespace simcore {

class Keyframes;

/// Compressed states that make seeking fast, inside a memory budget. It is only a
/// cache: any number of scenarios and branches may share one, on one thread.
class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{384} << 20U;

    explicit History(std::size_t budgetInBytes = defaultBudget);
    [[nodiscard]] std::size_t bytesUsed() const;

private:
    friend class Playhead;
    std::shared_ptr<Keyframes> keyframes_;
};

enum class Arrival : std::uint8_t {
    arrived,
    interrupted,
    notFinite, ///< The playhead stands on the last step whose numbers were finite, or before a
               ///< fault.
};

/// A place in a run, which can move to any step of any script.
class Playhead {
public:
    /// Sees each step that is computed on the way, and returns false to stop there.
    using Watcher = std::function<bool(const Simulation&)>;

    explicit Playhead(const History& history) : keyframes_(history.keyframes_) {}

    /// Goes to a step, with the edits made at that step applied.
    /// Throws BadInput for a step out of range.
    Arrival seek(const Script& script, Step step, const Watcher& watcher = {});

    /// Shows the watcher every step from one to another, both included.
    Arrival visit(const Script& script, Step from, Step to, const Watcher& watcher);

    /// Stands on a state of a script that was computed elsewhere, and takes it on trust.
    void adopt(const Script& script, Simulation simulation);

    /// Valid after the first seek.
    [[nodiscard]] const Simulation& simulation() const { return *simulation_; }

    /// The fault of a program that ended the last seek or visit, or else that of the present state.
    [[nodiscard]] std::optional<ProgramFault> fault() const {
        return faultAhead_ ? faultAhead_ : simulation_->fault();
    }

private:
    [[nodiscard]] bool canGoOnTo(const Script& script, Step step) const;
    void restoreBefore(const Script& script, Step step);
    void applyEdits(const Script& script);
    Arrival playTo(const Script& script, Step target, bool layCheckpoints, const Watcher& watcher);

    std::shared_ptr<Keyframes> keyframes_;
    std::unique_ptr<Simulation> simulation_;
    std::optional<ProgramFault> faultAhead_;
    std::size_t editsApplied_ = 0;
    Fingerprint origin_ = 0;
    Fingerprint past_ = 0;
};

} // namespace simcore
