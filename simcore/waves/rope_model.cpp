// Sets up and measures a string.
#include "waves/rope_model.h"

#include "engine/portable_math.h"

#include <algorithm>

namespace simcore::waves {
namespace {

void setGhostCells(const Rope& rope, std::vector<double>& heights) {
    heights.front() = rope.left == End::fixed ? -heights[1] : heights[1];
    heights.back() = rope.right == End::fixed ? -heights[rope.cells()] : heights[rope.cells()];
}

} // namespace

double Bump::at(double x) const {
    return height * portable::exp(-(x - centre) * (x - centre) / (width * width));
}

void RopeModel::buildRope(const std::function<double(double)>& densityAt) {
    const std::size_t withGhosts = cellCount + 2;
    rope.now.assign(withGhosts, 0);
    rope.before.assign(withGhosts, 0);
    rope.dx = length / static_cast<double>(cellCount);
    for (std::size_t i = 0; i < withGhosts; ++i) {
        rope.density.push_back(densityAt(rope.middleOf(i)));
    }
    rope.dt = courant * rope.dx / std::sqrt(rope.tension / std::ranges::min(rope.density));
}

void RopeModel::launch(const Bump& pulse) {
    // One step ago, the pulse was c Δt further to the left.
    const double travelled = std::sqrt(rope.courantSquared(rope.cellAt(pulse.centre))) * rope.dx;
    for (std::size_t i = 0; i < rope.now.size(); ++i) {
        rope.now[i] = pulse.at(rope.middleOf(i));
        rope.before[i] = pulse.at(rope.middleOf(i) + travelled);
    }
}

void RopeModel::release(const std::function<double(double)>& shape) {
    for (std::size_t i = 0; i < rope.now.size(); ++i) {
        rope.now[i] = shape(rope.middleOf(i));
    }
    setGhostCells(rope, rope.now);
    // At rest the previous height equals the next one. With u° = u′ the rule gives u° = u + P/2.
    for (std::size_t i = 1; i <= rope.cells(); ++i) {
        rope.before[i] = rope.now[i] + rope.courantSquared(i) / 2 *
                                           (rope.now[i - 1] - 2 * rope.now[i] + rope.now[i + 1]);
    }
    setGhostCells(rope, rope.before);
}

double RopeModel::largestHeight() const {
    const auto [low, high] = std::ranges::minmax(rope.heights());
    return std::max(-low, high);
}

double RopeModel::waveSpeed() const { return std::sqrt(rope.tension / rope.density[1]); }

// A metre of string holds the energy (μ v² + T slope²) / 2. In place of slope², this multiplies
// the present slope by the previous one, because that is the energy which the rule conserves.
double RopeModel::energy() const {
    double sum = 0;
    for (std::size_t i = 0; i <= rope.cells(); ++i) {
        const double speed = i == 0 ? 0 : rope.velocityOf(i);
        // Only half of the way to a ghost cell belongs to the string.
        const double share = i == 0 || i == rope.cells() ? 0.5 : 1;
        const double rises =
            (rope.now[i + 1] - rope.now[i]) * (rope.before[i + 1] - rope.before[i]);
        sum +=
            (rope.density[i] * rope.dx * speed * speed + share * rope.tension / rope.dx * rises) /
            2;
    }
    return sum;
}

CellMotion RopeModel::motionOf(std::size_t entity) const {
    const std::size_t i = entity + 1;
    return {.x = rope.middleOf(i), .height = rope.now[i], .velocity = rope.velocityOf(i)};
}

bool RopeModel::isFinite() const {
    return std::ranges::all_of(rope.now, [](double height) { return std::abs(height) < 1e100; });
}

std::vector<Vec3> RopeModel::outline() const {
    std::vector<Vec3> curve;
    for (std::size_t i = 1; i <= rope.cells(); ++i) {
        curve.emplace_back(rope.middleOf(i), rope.now[i]);
    }
    return curve;
}

std::vector<StatePart> RopeModel::state() const {
    return {{"heights", std::vector(rope.heights().begin(), rope.heights().end())}};
}

} // namespace simcore::waves
