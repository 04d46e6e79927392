// Draws the Game of Life.
#include "sand/life/life.h"

#include "engine/shapes.h"
#include "sand/picture.h"

namespace simcore::sand {

Scene Life::scene(Entity selected) const {
    std::vector<Colour> palette(livingCell + 1, Colour::none);
    palette[livingCell] = Colour::first;
    Scene scene = gridPicture(grid, std::move(palette));
    scene.cells->shapes[livingCell] = CellImage::Shape::tile;
    scene.backdrops.push_back({scene.bounds, Colour::sky, 0.1F, 0.1F});
    scene.lines.push_back(frameAround(scene.bounds, Colour::muted));
    return withSelection(std::move(scene), selected);
}

} // namespace simcore::sand
