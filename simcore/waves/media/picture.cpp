// Draws the two strings, and the heights that theory predicts on each side of the knot.
#include "engine/scenery.h"
#include "waves/media/media.h"

namespace simcore::waves {

Scene Media::scene(Entity selected) const {
    constexpr double top = 2.1 * pulseHeight;
    const double knot = knotPosition();
    Scene scene = ropeScene(top, selected);
    // No echo is deeper than the pulse is high, so the view can end sooner below.
    scene.bounds.low.y = scene.world->low.y = -1.3 * pulseHeight;
    for (Backdrop& backdrop : scene.backdrops) {
        backdrop.place.low.y = scene.world->low.y;
    }
    scene.backdrops.push_back(
        {{{knot, scene.world->low.y}, {length, top}}, Colour::wall, 0.14F, 0.14F});
    scene.discs.push_back({{knot, knotHeight()}, length / 75, Colour::second});
    scene.labels.push_back({{knot / 2, 0.92 * top}, symbols("μ₁ = %1 kg/m").with(leftDensity)});
    scene.labels.push_back(
        {{(knot + length) / 2, 0.92 * top}, symbols("μ₂ = %1 kg/m").with(rightDensity)});

    const auto addPrediction = [&](double from, double to, double share, const char* label) {
        const double height = share * pulseHeight;
        scene.lines.push_back({.points = {{from, height}, {to, height}},
                               .colour = Colour::second,
                               .stroke = Stroke::dashed,
                               .isTheory = true});
        scene.labels.push_back({{(from + to) / 2, height + (share > 0 ? 0.07 : -0.07) * top},
                                symbols(label).with(std::round(share * 1000) / 1000),
                                Colour::second});
        scene.labels.back().isTheory = true;
    };
    addPrediction(0, knot, exactReflected(), "r = %1");
    addPrediction(knot, length, exactTransmitted(), "t = %1");

    scene.handles.push_back({{knot, -0.5 * top}, [width = length](Vec2 to) -> Changes {
                                 return {{"knot", to.x / width}};
                             }});
    return scene;
}

} // namespace simcore::waves
