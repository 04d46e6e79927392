// Draws the box, the piston and the discs, and a histogram of their speeds beside them.
#include "bodies/gas/gas.h"
#include "engine/portable_math.h"
#include "engine/scenery.h"

namespace simcore::bodies {
namespace {

/// In two dimensions, Maxwell's distribution is (m v / kT) · exp(−m v² / 2kT).
Inset speedHistogram(const std::vector<Vec2>& velocities, double kT, double typicalSpeed) {
    constexpr std::size_t bins = 20;
    const double topSpeed =
        grownToHold({{}, {3 * typicalSpeed, 1}}, {}, {3 * std::sqrt(kT), 0}).high.x;
    const double width = topSpeed / bins;
    std::vector<double> densities(bins);
    for (const Vec2 velocity : velocities) {
        densities[std::min(bins - 1, static_cast<std::size_t>(length(velocity) / width))] +=
            1 / width / static_cast<double>(velocities.size());
    }
    Inset histogram =
        diagram(TR("lab", "Speeds, and Maxwell's curve"), {{}, {topSpeed, 4.2 / topSpeed}});
    for (double& density : densities) {
        density = std::min(density, histogram.scene.bounds.high.y);
    }
    addBars(histogram.scene, densities, 0, width);
    histogram.scene.unit = symbols("m/s");
    Line curve{.colour = Colour::second, .width = 3.5, .isTheory = true};
    for (int i = 0; i <= 60 && kT > 0; ++i) {
        const double v = topSpeed * i / 60;
        curve.points.emplace_back(v, v / kT * portable::exp(-v * v / (2 * kT)));
    }
    histogram.scene.lines.push_back(curve);
    return histogram;
}

} // namespace

Scene GasBox::scene(Entity selected) const {
    Scene scene = labScene({{}, {side() * 1.2, side()}});
    const double pistonFace = gas.box.x;
    const double wall = side() / 40;
    const double mouth = side() * 1.06;
    scene.backdrops = {room({{}, {pistonFace, side()}})};
    scene.polygons = {metal({{mouth, 0},
                             {0, 0},
                             {0, side()},
                             {mouth, side()},
                             {mouth, side() + wall},
                             {-wall, side() + wall},
                             {-wall, -wall},
                             {mouth, -wall}}),
                      metalPlate({{pistonFace, side() * 0.48}, {side() * 1.2, side() * 0.52}}),
                      metalPlate({{side() * 1.17, side() * 0.4}, {side() * 1.2, side() * 0.6}}),
                      metalPlate({{pistonFace, 0}, {pistonFace + side() / 20, side()}})};
    // The numbers of the axes stay outside the cylinder.
    scene.world->low = {-wall, -wall};
    scene.handles.push_back(
        {{pistonTarget() + side() / 40, side() / 2}, [fullWidth = side()](Vec2 to) -> Changes {
             return {{"piston", to.x / fullWidth - 0.025}};
         }});

    if (isPistonBlocked()) {
        scene.remark = TR("lab", "The discs are jammed, so the piston has stopped.");
    }

    const double kT = energy().perDisc;
    // Above this number, the discs are drawn as a cloud of points, which is faster.
    constexpr Entity mostSeparateDiscs = 2000;
    if (entityCount() > mostSeparateDiscs) {
        scene.cloud = Cloud{.radius = discRadius, .fadeDepth = 1e9};
    }
    for (Entity i = 0; i < entityCount(); ++i) {
        const auto [position, velocity] = stateOf(static_cast<std::size_t>(i));
        if (scene.cloud && i != selected) {
            scene.cloud->points.push_back(
                {static_cast<float>(position.x), static_cast<float>(position.y), 0, i});
        } else {
            // A disc with more than twice the mean energy stands out.
            scene.discs.push_back({position, discRadius,
                                   dot(velocity, velocity) > 4 * kT ? Colour::force : Colour::first,
                                   1, i});
        }
        if (i == selected) {
            scene.arrows.push_back({position, velocity, side() / 8 / startSpeed, Colour::velocity,
                                    symbols("v"), 0, i});
        }
    }
    scene.insets.push_back(speedHistogram(gas.velocities, kT, startSpeed));
    return scene;
}

} // namespace simcore::bodies
