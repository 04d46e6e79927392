// Draws the Game of Life.
#include "sand/life/life.h"

namespace simcore::sand {

Scene Life::scene(Entity selected) const {
    std::vector<Colour> palette(livingCell + 1, Colour::none);
    palette[livingCell] = Colour::first;
    return picture(std::move(palette), selected);
}

} // namespace simcore::sand
