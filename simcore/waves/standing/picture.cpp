// Draws the driven string with its modes, and their spectrum beside it.
#include "engine/scenery.h"
#include "waves/standing/standing.h"

#include <algorithm>

namespace simcore::waves {

Scene Standing::scene(Entity selected) const {
    // Each mode that is large enough to see gets a dashed curve.
    std::vector<Line> curves;
    std::vector<double> amplitudes;
    for (std::size_t n = 1; n <= modeCount; ++n) {
        const double height = heightOfMode(n);
        const double amplitude = amplitudeOfMode(n);
        amplitudes.push_back(amplitude);
        Line& curve = curves.emplace_back(
            Line{.colour = colourNumber(1 + n % 3), .width = 1.8, .stroke = Stroke::dashed});
        if (amplitude > highestPluck / 30) {
            for (std::size_t i = 0; i < rope.cells(); i += rope.cells() / 100 + 1) {
                curve.points.emplace_back(rope.middleOf(i + 1), height * shapeOfMode(n)[i]);
            }
        }
    }
    const double top =
        grownToHold({{}, {1, highestPluck}}, {}, {0, std::ranges::max(amplitudes)}).high.y;
    Scene scene = ropeScene(top, selected);
    scene.lines.insert(scene.lines.begin(), curves.begin(), curves.end());

    // The room in which the strongest mode swings shows its nodes, even in a still picture.
    const auto strongest = std::ranges::max_element(amplitudes);
    const std::span<const double> shape =
        shapeOfMode(static_cast<std::size_t>(strongest - amplitudes.begin()) + 1);
    scene.areas.clear();
    for (const double side : {1, -1}) {
        Area& swing = scene.areas.emplace_back(Area{.colour = Colour::first, .opacity = 0.2F});
        for (std::size_t i = 0; i < rope.cells(); ++i) {
            swing.top.push_back({rope.middleOf(i + 1), side * *strongest * std::abs(shape[i])});
        }
    }

    const PointForce push = drive();
    scene.arrows.push_back({{push.x, heightAt(push.x)},
                            {0, push.force},
                            top / 3 / std::max(1e-9, firstDrive.amplitude + secondDrive.amplitude),
                            Colour::force,
                            TR("lab", "Drive"),
                            1});

    // A dashed line marks the first drive's frequency among those of the modes.
    Inset spectrum =
        diagram(TR("lab", "Amplitude of each mode"), {{0.4, 0}, {modeCount + 0.6, top}});
    addBars(spectrum.scene, amplitudes, 0.5, 1);
    const double driven = firstDrive.frequency / fundamental();
    spectrum.scene.lines.push_back(
        {{{driven, 0}, {driven, top}}, Colour::force, 1.5, Stroke::dashed});
    scene.insets.push_back(spectrum);
    return scene;
}

} // namespace simcore::waves
