// Draws the tank with its bed, its water and the probe.
#include "waves/water/water.h"

namespace simcore::waves {

Scene Water::scene(Entity selected) const {
    const Box world{{}, {length, 2.1 * restDepth}};
    Scene scene{
        .bounds = world, .world = world, .yUp = true, .stretched = true, .unit = symbols("m")};
    Area water{.colour = Colour::water, .opacity = 0.45F};
    Area bed{.colour = Colour::sand};
    Line surface{.colour = Colour::water, .width = 2.5};
    Line exact{.colour = Colour::second, .stroke = Stroke::dashed};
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
            scene.arrows.push_back({{top.x, (top.y + tank.bed[i]) / 2},
                                    {tank.columns[i].velocity(), 0},
                                    length / 9 / waveSpeed(),
                                    Colour::velocity,
                                    entity == selected ? symbols("u") : Text(),
                                    0,
                                    entity});
        }
    }

    const Line walls{{{0, world.high.y}, {0, 0}, {length, 0}, world.high}, Colour::ink, 3};
    const Vec2 probeTop{tank.middleOf(probeColumn()), 1.95 * restDepth};
    const Line probeLine{
        {{probeTop.x, tank.bed[probeColumn()]}, probeTop}, Colour::muted, 1.5, Stroke::dashed};
    scene.areas = {water, bed};
    scene.lines = {surface, exact, walls, probeLine};
    scene.handles.push_back(
        {probeTop, [width = length](Vec2 to) -> Changes { return {{"probe", to.x / width}}; }});
    return scene;
}

} // namespace simcore::waves
