#include "scene/comparison.h"

#include <algorithm>

namespace ui {
namespace {

simcore::Box boxAround(const simcore::Box& a, const simcore::Box& b) {
    return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
            {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
}

bool haveOneScale(const simcore::Scene& a, const simcore::Scene& b) {
    const auto lens = [](const simcore::Scene& scene) {
        const simcore::Camera camera = scene.camera.value_or(simcore::Camera{});
        return std::pair(camera.distance, camera.halfHeight);
    };
    return a.bounds.low == b.bounds.low && a.bounds.high == b.bounds.high && lens(a) == lens(b) &&
           std::ranges::all_of(a.insets, [&b](const simcore::Inset& inset) {
               const simcore::Inset* other = counterpartOf(inset, b);
               return other == nullptr || haveOneScale(inset.scene, other->scene);
           });
}

void widenTo(simcore::Scene& scene, const simcore::Scene& other) {
    scene.bounds = boxAround(scene.bounds, other.bounds);
    if (scene.world && other.world) {
        scene.world = boxAround(*scene.world, *other.world);
    }
    for (simcore::Inset& inset : scene.insets) {
        if (const simcore::Inset* counterpart = counterpartOf(inset, other)) {
            widenTo(inset.scene, counterpart->scene);
        }
    }
}

} // namespace

void shareScale(BranchPicture& main, BranchPicture& other) {
    // Copying a large scene takes time, and most need no change.
    if (haveOneScale(*main.scene, *other.scene)) {
        return;
    }
    const auto first = std::make_shared<simcore::Scene>(*main.scene);
    const auto second = std::make_shared<simcore::Scene>(*other.scene);
    widenTo(*first, *other.scene);
    widenTo(*second, *main.scene);
    if (first->camera && second->camera) {
        second->camera = first->camera;
    }
    main.scene = first;
    other.scene = second;
}

void adoptScale(const BranchPicture& main, BranchPicture& other) {
    if (!haveOneScale(*main.scene, *other.scene)) {
        const auto scene = std::make_shared<simcore::Scene>(*other.scene);
        scene->bounds = main.scene->bounds;
        scene->world = main.scene->world;
        scene->camera = main.scene->camera;
        other.scene = scene;
    }
}

Palette paletteOfBranch(const simcore::Scene& scene, const QColor& colour, const Palette& theme) {
    using simcore::Colour;
    Palette palette = theme.forScene(scene);
    palette.branch = colour;
    if (scene.keepsColours) {
        return palette;
    }
    palette.rolesOfBranch = {Colour::first};
    for (const simcore::Disc& disc : scene.discs) {
        if (disc.entity != simcore::noEntity && disc.colour > Colour::first &&
            disc.colour <= Colour::fourth) {
            palette.rolesOfBranch.insert(disc.colour);
        }
    }
    return palette;
}

const simcore::Inset* counterpartOf(const simcore::Inset& inset, const simcore::Scene& other) {
    const auto found = std::ranges::find(other.insets, inset.place, &simcore::Inset::place);
    return found != other.insets.end() ? &*found : nullptr;
}

} // namespace ui
