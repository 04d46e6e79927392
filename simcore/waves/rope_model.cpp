#include "waves/rope_model.h"

#include "engine/portable_math.h"
#include "engine/shapes.h"
#include "markers.h"

#include <algorithm>

namespace simcore::waves {
namespace {

std::span<const double> heightsOf(const Rope& rope) {
    return std::span(rope.now).subspan(1, rope.cells());
}

void mirrorEnds(const Rope& rope, std::vector<double>& heights) {
    heights.front() = rope.left == End::fixed ? -heights[1] : heights[1];
    heights.back() = rope.right == End::fixed ? -heights[rope.cells()] : heights[rope.cells()];
}

void addEnd(Scene& scene, End end, Vec2 at, double reach) {
    if (end == End::fixed) {
        scene.lines.push_back({{{at.x, -reach / 3}, {at.x, reach / 3}}, Colour::wall, 8});
    } else if (end == End::free) {
        scene.lines.push_back({{{at.x, -reach}, {at.x, reach}}, Colour::wall, 2});
        scene.discs.push_back({.centre = at, .colour = Colour::ink, .opacity = 0});
    } else {
        scene.lines.push_back({{{at.x, -reach}, {at.x, reach}}, Colour::faint, 4, Stroke::dashed});
    }
}

} // namespace

Rope ropeOf(const Settings& settings, const std::function<double(double)>& densityAt) {
    const auto size = static_cast<std::size_t>(settings.integer("cells")) + 2;
    Rope rope{.now = std::vector<double>(size),
              .before = std::vector<double>(size),
              .tension = settings.real("tension"),
              .dx = settings.real("length") / settings.real("cells")};
    for (std::size_t i = 0; i < size; ++i) {
        rope.density.push_back(densityAt(placeOf(rope, i)));
    }
    rope.dt = settings.real("courant") * rope.dx /
              std::sqrt(rope.tension / std::ranges::min(rope.density));
    return rope;
}

std::vector<Parameter> ropeParameters(double length, double cells, double courant,
                                      double highestCourant) {
    return {real("length", setUp, {length, {0.1, 100}, Range{0.5, 10}}, "m", TR("lab", "Length"),
                 TR("lab", "The length of the string.")),
            real("tension", setUp, {1, {0.01, 10'000}, Range{0.1, 10}}, "N", TR("lab", "Tension"),
                 TR("lab", "Waves travel at √(tension / density).")),
            whole("cells", setUp, {cells, {10, 10'000}, Range{20, 1000}}, "", TR("lab", "Cells"),
                  TR("lab", "More cells follow finer detail, and need shorter steps.")),
            real("courant", setUp, {courant, {0.05, highestCourant}}, "",
                 TR("lab", "Courant number"),
                 TR("lab", "How many cells a wave travels in a step. It sets the time step, and "
                           "above 1 the method is unstable."))};
}

Parameter densityParameter(const char* name, double start, const Text& label) {
    return real(name, setUp, {start, {0.0001, 1000}, Range{0.1, 10}}, "kg/m", label,
                TR("lab", "The mass of one metre of string."));
}

Parameter ropeDampingParameter(double start) {
    return real("damping", live, {start, {0, 100}, Range{0, 3}}, "/s", TR("lab", "Damping"),
                TR("lab", "The rate at which friction slows the motion."));
}

std::vector<Quantity> cellQuantities() {
    return {coordinate("x", "m"), coordinate("u", "m"), coordinate("v", "m/s")};
}

std::size_t cellAt(const Rope& rope, double x) {
    return static_cast<std::size_t>(
        std::clamp(x / rope.dx + 1, 1.0, static_cast<double>(rope.cells())));
}

double Bump::at(double x) const {
    return height * portable::exp(-(x - centre) * (x - centre) / (width * width));
}

void launch(Rope& rope, const Bump& pulse) {
    const double travelled = std::sqrt(rope.courantSquared(cellAt(rope, pulse.centre))) * rope.dx;
    for (std::size_t i = 0; i < rope.now.size(); ++i) {
        rope.now[i] = pulse.at(placeOf(rope, i));
        rope.before[i] = pulse.at(placeOf(rope, i) + travelled);
    }
}

void release(Rope& rope, const std::function<double(double)>& shape) {
    for (std::size_t i = 0; i < rope.now.size(); ++i) {
        rope.now[i] = shape(placeOf(rope, i));
    }
    mirrorEnds(rope, rope.now);
    // At rest, the step before looks just like the step after.
    for (std::size_t i = 1; i <= rope.cells(); ++i) {
        rope.before[i] = rope.now[i] + rope.courantSquared(i) / 2 *
                                           (rope.now[i - 1] - 2 * rope.now[i] + rope.now[i + 1]);
    }
    mirrorEnds(rope, rope.before);
}

// Taking the slopes of two steps in a row gives the form of the energy that the scheme conserves.
double energyOf(const Rope& rope) {
    double energy = 0;
    for (std::size_t i = 0; i <= rope.cells(); ++i) {
        const double speed = i == 0 ? 0 : (rope.now[i] - rope.before[i]) / rope.dt;
        const double inside = i == 0 || i == rope.cells() ? 0.5 : 1;
        const double slopes =
            (rope.now[i + 1] - rope.now[i]) * (rope.before[i + 1] - rope.before[i]);
        energy +=
            (rope.density[i] * rope.dx * speed * speed + inside * rope.tension / rope.dx * slopes) /
            2;
    }
    return energy;
}

double largestHeightOf(const Rope& rope) {
    const auto [low, high] = std::ranges::minmax(heightsOf(rope));
    return std::max(-low, high);
}

Scene pictureOf(const Rope& rope, double reach, Entity selected) {
    const double length = static_cast<double>(rope.cells()) * rope.dx;
    const Box world{{0, -reach}, {length, reach}};
    Scene scene{
        .bounds = world, .world = world, .yUp = true, .stretched = true, .unit = symbols("m")};
    const double lightest = std::ranges::min(rope.density);
    const std::size_t stride = rope.cells() / 400 + 1;
    for (std::size_t i = 1; i <= rope.cells(); ++i) {
        const Vec2 point{placeOf(rope, i), rope.now[i]};
        if (i == 1 || rope.density[i] != rope.density[i - 1]) {
            const Vec2 joint{point.x - rope.dx / 2, (rope.now[i - 1] + point.y) / 2};
            if (i > 1) {
                scene.lines.back().points.emplace_back(joint);
            }
            scene.lines.push_back({{joint},
                                   Colour::first,
                                   std::min(9.0, 2.5 * std::sqrt(rope.density[i] / lightest))});
        }
        scene.lines.back().points.emplace_back(point);
        // Beads show where they are few. Otherwise they are only there to be clicked.
        if (const auto entity = static_cast<Entity>(i - 1); i % stride == 0 || entity == selected) {
            scene.discs.push_back(
                {point, 0, rope.cells() <= 40 || entity == selected ? Colour::first : Colour::none,
                 1, entity});
        }
    }
    const Vec2 end{length, (rope.now[rope.cells()] + rope.now.back()) / 2};
    scene.lines.back().points.emplace_back(end);
    addEnd(scene, rope.left, {0, (rope.now[0] + rope.now[1]) / 2}, reach);
    addEnd(scene, rope.right, end, reach);
    if (selected != noEntity) {
        const auto i = static_cast<std::size_t>(selected) + 1;
        const double crossing = length / std::sqrt(rope.tension / lightest);
        scene.arrows.push_back({{placeOf(rope, i), rope.now[i]},
                                {0, (rope.now[i] - rope.before[i]) / rope.dt},
                                crossing / 30,
                                Colour::velocity,
                                symbols("v"),
                                0,
                                selected});
    }
    return scene;
}

Explanation advanceExplained(const Model& model, Rope& rope, Push push,
                             std::optional<Entity> entity) {
    const auto highest =
        std::ranges::max_element(heightsOf(rope), {}, [](double u) { return std::abs(u); });
    const Entity subject = entity.value_or(static_cast<Entity>(highest - heightsOf(rope).begin()));
    const auto i = static_cast<std::size_t>(subject) + 1;
    const Rope old = rope;
    Phase bend =
        phaseOf(model, subject, "pull", marker::ropeBend, TR("lab", "Pull"),
                symbols("P = C² · (u₋ − 2u + u₊ + F Δx/T)"),
                symbols("P = %1 · (%2 − 2 · %3 + %4 + %5)")
                    .with(old.courantSquared(i), old.now[i - 1], old.now[i], old.now[i + 1],
                          i == push.cell ? push.force * old.dx / old.tension : 0),
                {});
    double pull = 0;
    double height = 0;
    const auto note = [&](RopeEvent event, std::size_t cell, double value) {
        if (cell == i) {
            (event == RopeEvent::bent ? pull : height) = value;
        }
    };
    advance(rope, push, note);

    const Vec2 here{placeOf(old, i), old.now[i]};
    bend.result = symbols("P = %1 m").with(pull);
    for (const std::size_t neighbour : {i - 1, i + 1}) {
        bend.scene.discs.push_back(
            {{placeOf(old, neighbour), old.now[neighbour]}, 0, Colour::force});
    }
    Phase move = phaseOf(model, subject, "position", marker::ropeMove, TR("lab", "Position"),
                         TR("lab", "u′ = (2u − (1 − d) · old u + P) / (1 + d), where d = γ Δt/2"),
                         symbols("u′ = (2 · %1 − (1 − %2) · %3 + %4) / (1 + %2)")
                             .with(old.now[i], old.damping * old.dt / 2, old.before[i], pull),
                         symbols("u′ = %1 m").with(height));
    move.scene.arrows = {{here, {0, height - here.y}, 1, Colour::velocity, symbols("Δu")}};
    const double rise =
        std::max({std::abs(old.now[i + 1] - here.y), std::abs(old.now[i - 1] - here.y),
                  std::abs(height - here.y), 1e-9});
    bend.scene.arrows = {
        {here, {0, pull}, pull == 0 ? 0 : rise / std::abs(pull), Colour::force, symbols("P")}};
    bend.scene.closeUp = move.scene.closeUp =
        Box{here - Vec2{old.dx, rise} * 3, here + Vec2{old.dx, rise} * 3};

    const std::size_t n = rope.cells();
    Phase ends = phaseOf(model, subject, "ends", marker::ropeEnds, TR("lab", "Ends"),
                         TR("lab", "Set the ghost cell beyond each end."),
                         TR("lab", "Last real cells: %1 and %2").with(rope.now[1], rope.now[n]),
                         TR("lab", "Ghost cells: %1 and %2").with(rope.now[0], rope.now[n + 1]));
    return {subject, {std::move(bend), std::move(move), std::move(ends)}};
}

bool RopeModel::isFinite() const {
    return std::ranges::all_of(rope_.now, [](double height) { return std::abs(height) < 1e100; });
}

Values RopeModel::quantitiesOf(std::size_t cell) const {
    return {placeOf(rope_, cell + 1), rope_.now[cell + 1],
            (rope_.now[cell + 1] - rope_.before[cell + 1]) / rope_.dt};
}

std::vector<Vec3> RopeModel::outline() const {
    std::vector<Vec3> curve;
    for (std::size_t i = 1; i <= rope_.cells(); ++i) {
        curve.emplace_back(placeOf(rope_, i), rope_.now[i]);
    }
    return curve;
}

std::vector<StatePart> RopeModel::state() const {
    return {{"heights", std::vector(heightsOf(rope_).begin(), heightsOf(rope_).end())}};
}

} // namespace simcore::waves
