// Explains a step of the box of sand.
#include "sand/classic/classic.h"

#include "sand/scan_narrator.h"

namespace simcore::sand {

Explanation Sandbox::advanceExplained(const Dice& dice, std::optional<Entity> entity) {
    // The explained scan doesn't count the moving grains, so an ordinary step of a copy does.
    Sandbox copy = *this;
    copy.advance(dice);
    movingGrains = copy.movingGrains;
    return scanGridExplained(*this, scan, dice, entity);
}

} // namespace simcore::sand
