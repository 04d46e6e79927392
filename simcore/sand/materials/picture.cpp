// Draws the materials.
#include "sand/materials/materials.h"

#include "sand/picture.h"

namespace simcore::sand {
namespace {

/// Names the thick layers in a column near the left wall.
void nameLayers(Scene& scene, const Grid& grid) {
    const int x = grid.width() / 8;
    int top = 0;
    for (int y = 1; y <= grid.height(); ++y) {
        const Material material = materialOf(grid.at({x, top}));
        if (y < grid.height() && materialOf(grid.at({x, y})) == material) {
            continue;
        }
        if ((material == grain || isLiquid(material)) &&
            y - top > std::max(4, grid.height() / 16)) {
            scene.labels.push_back(
                {{x + 0.5, (top + y) / 2.0}, appearanceOf(material).label, Colour::ink, true});
        }
        top = y;
    }
}

} // namespace

Appearance appearanceOf(Material material) {
    switch (material) {
    case steam:
        return {"steam", TR("lab", "Steam"), Colour::steam, 'v'};
    case smoke:
        return {"smoke", TR("lab", "Smoke"), Colour::smoke, 'm'};
    case flame:
        return {"flame", TR("lab", "Flame"), Colour::flame, 'f'};
    case air:
        return {"air", TR("lab", "Air"), Colour::none, '.'};
    case oil:
        return {"oil", TR("lab", "Oil"), Colour::oil, 'o'};
    case water:
        return {"water", TR("lab", "Water"), Colour::water, 'w'};
    case grain:
        return {"sand", TR("sand", "Sand"), Colour::sand, 's'};
    case fire:
        return {"fire", TR("lab", "Fire"), Colour::fire, 'f'};
    case wood:
        return {"wood", TR("lab", "Wood"), Colour::wood, 't'};
    case wall:
        return {"wall", TR("lab", "Wall"), Colour::wall, '#'};
    }
    return {};
}

Scene Materials::scene(Entity selected) const {
    // The palette has a colour for every combination of a material and the flags, which don't
    // change the colour. No cell has a number above wall, so those entries just repeat the others.
    std::vector<Colour> palette(std::size_t{2} * hasMoved);
    for (std::size_t cell = 0; cell < palette.size(); ++cell) {
        const auto number = static_cast<std::uint8_t>((cell & materialBits) % (wall + 1));
        palette[cell] = appearanceOf(materialOf(number)).colour;
    }
    Scene scene = gridPicture(grid, std::move(palette));
    scene.night = true;
    addBox(scene, Colour::wall);
    addFunnel(scene, spoutWidth, appearanceOf(poured).colour);
    showLooseGrains(*scene.cells, 1);
    nameLayers(scene, grid);
    return withSelection(std::move(scene), selected);
}

} // namespace simcore::sand
