// Draws the materials.
#include "sand/materials/materials.h"

namespace simcore::sand {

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
    Scene scene = picture(std::move(palette), selected);
    scene.night = true;
    return scene;
}

} // namespace simcore::sand
