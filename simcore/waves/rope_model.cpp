#include "waves/rope_model.h"

#include "engine/portable_math.h"

#include <algorithm>

namespace simcore::waves {
namespace {

void mirrorEnds(const Rope& rope, std::vector<double>& heights) {
    heights.front() = rope.left == End::fixed ? -heights[1] : heights[1];
    heights.back() = rope.right == End::fixed ? -heights[rope.cells()] : heights[rope.cells()];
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
