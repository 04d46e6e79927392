#pragma once

#include "run/run.h"

namespace ui {

/// A run as it came out of a .passo file.
struct RecordingFile {
    Run run;
    int revision = 1;
    QString hash; ///< Of the saved step; empty if the file has none.

    /// Why the replay may not be what its author saw, given its hash at the saved step.
    /// Empty if all is well.
    [[nodiscard]] simcore::Text doubtAbout(std::uint64_t replayed) const;
};

[[nodiscard]] QString hashText(std::uint64_t hash);

/// With the state at the run's current step, the file gets its hash and a copy of it.
[[nodiscard]] QByteArray writeRecording(const Run& run, const simcore::Simulation* state = nullptr);
/// Throws BadInput, naming the field.
[[nodiscard]] RecordingFile readRecording(const QByteArray& bytes);

/// Throws BadInput, naming the file and the field.
[[nodiscard]] RecordingFile openRecording(const QString& path);
/// Throws Failure, and then leaves an older file as it was.
void saveRecording(const QString& path, const Run& run, const simcore::Simulation& state);

} // namespace ui
