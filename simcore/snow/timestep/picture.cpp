// Draws the paths of the three flakes beside the exact one, and a diagram of the wind's speed.
#include "engine/shapes.h"
#include "snow/timestep/timestep.h"

namespace simcore::snow {

Scene StepSizeComparison::scene(Entity selected) const {
    Scene scene = labScene(
        {{std::min(0.0, wind.mean * flightTime) - 1, 0},
         {std::max(0.0, wind.mean * flightTime) + wind.gustReach() + 1, flightTime + 0.6}});
    scene.night = true;
    scene.stretched = true; // The paths differ in x, so x gets all the width that there is.
    const auto [low, high] = *scene.world;
    scene.backdrops.push_back({*scene.world, Colour::sky, 0.03F, 0.25F});
    scene.areas.push_back(block({{low.x, -0.25}, {high.x, 0}}, Colour::steam));
    scene.world->low.y = -0.25;
    const double topSpeed = std::abs(wind.mean) + wind.gust + 0.2;
    Inset speeds =
        diagram(TR("lab", "Wind speed against time"), {{0, -topSpeed}, {flightTime, topSpeed}});
    speeds.scene.night = true;

    Line exactPath{.colour = Colour::second, .stroke = Stroke::dashed, .isTheory = true};
    Line speedCurve{.colour = Colour::second};
    for (int i = 0; i <= 200; ++i) {
        const double t = flightTime * i / 200;
        exactPath.points.emplace_back(wind.exactXAt(t), flightTime - t);
        speedCurve.points.emplace_back(t, wind.speedAt(t));
    }
    scene.lines.push_back(exactPath);
    speeds.scene.lines.push_back(speedCurve);

    for (std::size_t i = 0; i < flakes.size(); ++i) {
        const SinkingFlake& flake = flakes.at(i);
        const double stepSize = stepOf(flake);
        // The second colour is left out, because the exact path has it.
        const Colour colour = colourNumber(i == 0 ? 0 : i + 1);
        const bool showsRectangles = static_cast<Entity>(i) == std::max(selected, 0);

        // The path is not stored, so we take the flake's steps again from the start.
        SinkingFlake replay;
        Line path{{replay.position()}, colour, 3};
        while (replay.t < flake.t) {
            const SinkingFlake start = replay;
            moveWithWind(replay, wind, stepSize, noTrace);
            if (showsRectangles) {
                const double right = start.t + (replay.t - start.t) * 0.93;
                speeds.scene.areas.push_back(
                    block({{start.t, 0}, {right, wind.speedAt(start.t)}}, colour, 0.5F));
            }
            path.points.emplace_back(replay.position());
            if (stepSize >= 0.1) { // Shorter steps would merge into a band.
                scene.discs.push_back({start.position(), 0.035, colour});
            }
        }
        scene.lines.push_back(path);
        scene.discs.push_back({flake.position(), 0.11, colour, 1, static_cast<Entity>(i)});
        scene.labels.push_back({{scene.world->high.x - scene.world->size().x / 8,
                                 flightTime - 0.65 * static_cast<double>(i)},
                                symbols("Δt = %1 s").with(stepSize),
                                colour,
                                true});
    }
    scene.insets.push_back(speeds);

    // Dragging the tip of this arrow sets the mean wind.
    constexpr double arrowScale = 2;
    constexpr double arrowHeight = flightTime + 0.35;
    scene.arrows.push_back(
        {{0, arrowHeight}, {wind.mean, 0}, arrowScale, Colour::ink, TR("lab", "Wind")});
    scene.handles.push_back({{arrowScale * wind.mean, arrowHeight},
                             [](Vec2 tip) -> Changes { return {{"wind", tip.x / arrowScale}}; }});
    return scene;
}

} // namespace simcore::snow
