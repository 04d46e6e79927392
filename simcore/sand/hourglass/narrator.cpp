// Explains a step of the hourglass.
#include "sand/hourglass/hourglass.h"

#include "sand/scan_narrator.h"

namespace simcore::sand {

Explanation Hourglass::advanceExplained(const Dice& dice, std::optional<Entity> entity) {
    const double before = grainsAbove();
    Explanation explanation = scanGridExplained(*this, scan, dice, entity);
    flow = before - grainsAbove();
    return explanation;
}

} // namespace simcore::sand
