// Draws the tank with its bed, its water and the probe.
#include "engine/scenery.h"
#include "waves/water/water.h"

namespace simcore::waves {

Scene Water::scene(Entity selected) const {
    // A ripple would be lost in the whole depth, so then the view closes in on the surface.
    const bool isRipple =
        shape == TankShape::bump && !waterWasAdded && bumpHeight > 0 && bumpHeight < 0.2;
    const double reach = isRipple ? 2 * std::max(bumpHeight, 1e-3) : 1; // As a share of the depth
    const Box world{{0, (1 - reach) * restDepth}, {length, (1 + 1.1 * reach) * restDepth}};
    Scene scene{
        .bounds = world, .world = world, .yUp = true, .stretched = true, .unit = symbols("m")};
    scene.backdrops = {sky({{}, {length, endless}})};
    for (const Box& side :
         {below(0), Box{{-endless, 0}, {0, endless}}, Box{{length, 0}, {endless, endless}}}) {
        scene.backdrops.push_back({side, Colour::wall, 0.18F, 0.18F});
    }
    Area water{.colour = Colour::water, .opacity = 0.25F, .opacityAtBase = 0.5F};
    Area bed{.colour = Colour::sand};
    Line surface{.colour = Colour::water, .width = 4};
    Line exact{.colour = Colour::second, .stroke = Stroke::dashed, .isTheory = true};
    const bool drawsExact = showsExact && hasExactSolution();
    const std::size_t arrowSpacing = cells / 24 + 1;
    for (std::size_t i = 0; i < cells; ++i) {
        const auto entity = static_cast<Entity>(i);
        const Vec2 top{tank.middleOf(i), tank.levelOf(i)};
        const bool wet = tank.columns[i].depth > restDepth / 500;
        water.top.push_back(top);
        bed.top.push_back({top.x, tank.bed[i]});
        // A point without a value leaves a gap in its line.
        surface.points.emplace_back(wet ? top.x : noValue, top.y);
        exact.points.emplace_back(drawsExact ? top.x : noValue, exactDepth(i));
        // Each column has an invisible disc, so that it can be clicked.
        scene.discs.push_back(
            {top, 0, entity == selected ? Colour::water : Colour::none, 1, entity});
        if (wet && (i % arrowSpacing == arrowSpacing / 2 || entity == selected)) {
            scene.arrows.push_back({{top.x, (top.y + std::max(tank.bed[i], world.low.y)) / 2},
                                    {tank.columns[i].velocity(), 0},
                                    length / 6 / reach / waveSpeed(),
                                    Colour::velocity,
                                    entity == selected ? symbols("u") : Text(),
                                    0,
                                    entity});
        }
    }

    const double rim = 2.5 * restDepth;
    const Line walls{{{0, rim}, {0, 0}, {length, 0}, {length, rim}}, Colour::wall, 3};
    const Vec2 probeTop{tank.middleOf(probeColumn()), (1 + 0.95 * reach) * restDepth};
    const Line probeLine{
        {{probeTop.x, tank.bed[probeColumn()]}, probeTop}, Colour::muted, 1.5, Stroke::dashed};
    scene.areas = {water, bed};
    scene.lines = {surface, exact, walls, probeLine};
    // A float shows the level at the probe.
    scene.discs.push_back({{probeTop.x, tank.levelOf(probeColumn())}, length / 70, Colour::second});
    scene.handles.push_back(
        {probeTop, [width = length](Vec2 to) -> Changes { return {{"probe", to.x / width}}; }});
    return scene;
}

} // namespace simcore::waves
