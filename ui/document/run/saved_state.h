#pragma once

#include <simcore/script.h>

#include <QString>

#include <cstddef>
#include <memory>
#include <vector>

namespace ui {

[[nodiscard]] inline QString hashText(std::uint64_t hash) {
    return QString::number(hash, 16).rightJustified(16, '0');
}

/// Where a recording stood when it was saved. With the state, that step can be shown before
/// the replay from step 0 has got there. The replay has the last word.
struct SavedState {
    std::shared_ptr<const simcore::Script> script;
    simcore::Step step = 0;
    QString hash;                 ///< Empty if the file had none.
    std::vector<std::byte> state; ///< Empty if the file had none that fits.

    /// Says so if the replay has another hash at this step. Empty if all is well.
    [[nodiscard]] simcore::Text replayWarning(std::uint64_t replayed) const {
        if (hash.isEmpty() || hash == hashText(replayed)) {
            return {};
        }
        return TR("files", "Replayed from step 0, this recording doesn't give the state that was "
                           "saved. It may have been edited. All its edits and notes are here.");
    }
};

using SavedStatePtr = std::shared_ptr<const SavedState>;

} // namespace ui
