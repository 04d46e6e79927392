#pragma once

#include <simcore/timeline.h>

namespace app {

/// Remembers the first warning of a run, which may be gone by its end.
class WarningLog {
public:
    /// For a playhead that plays this script. It and the log must outlive the watcher.
    [[nodiscard]] simcore::Playhead::Watcher watcherOf(const simcore::Script& script);

    /// With its step. Empty if none was seen.
    [[nodiscard]] const simcore::Text& first() const { return first_; }
    /// The warning of a state, or else the first.
    [[nodiscard]] simcore::Text about(const simcore::Simulation& reported) const;

private:
    simcore::Text first_;
    simcore::Step nextLook_ = 0;
};

} // namespace app
