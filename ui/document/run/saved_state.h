#pragma once

#include <simcore/script.h>

#include <cstddef>
#include <memory>
#include <vector>

namespace ui {

/// Where a recording stood when it was saved. With the state, that step can be shown before
/// the replay from step 0 has got there. The replay has the last word.
struct SavedState {
    std::shared_ptr<const simcore::Script> script;
    simcore::Step step = 0;
    std::vector<std::byte> state; ///< Empty if the file had none that fits.
};

using SavedStatePtr = std::shared_ptr<const SavedState>;

} // namespace ui
