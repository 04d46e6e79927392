// Sets up and measures a string.
#include "waves/rope_model.h"

#include "engine/portable_math.h"

#include <algorithm>

namespace simcore::waves {
namespace {

/// The ghost cell of a fixed or a free end.
double mirrorImage(End end, double clamp, double last) {
    return end == End::fixed ? 2 * clamp - last : last;
}

void setGhostCells(const Rope& rope, std::vector<double>& heights) {
    heights.front() = mirrorImage(rope.left, rope.leftClamp, heights[1]);
    heights.back() = mirrorImage(rope.right, rope.rightClamp, heights[rope.cells()]);
}

// Between two fixed ends, the cells can swing in a perfect zigzag that no real string has. At C = 1
// even a trace of it would grow in every step. Taking it out can only lower the energy.
void removeZigzag(Rope& rope) {
    if (rope.left != End::fixed || rope.right != End::fixed) {
        return;
    }
    const auto cells = static_cast<double>(rope.cells());
    const auto sign = [](std::size_t i) { return i % 2 == 0 ? 1.0 : -1.0; };
    const double restSlope = (rope.rightClamp - rope.leftClamp) / (cells * rope.dx);
    for (std::vector<double>* heights : {&rope.now, &rope.before}) {
        double zigzag = 0;
        for (std::size_t i = 1; i <= rope.cells(); ++i) {
            const double atRest = rope.leftClamp + restSlope * rope.middleOf(i);
            zigzag += sign(i) * ((*heights)[i] - atRest) / cells;
        }
        for (std::size_t i = 1; i <= rope.cells(); ++i) {
            (*heights)[i] -= sign(i) * zigzag;
        }
        setGhostCells(rope, *heights);
    }
}

// An end that becomes fixed is clamped where it is, because pulling it back to 0 would take work.
// Every change takes effect halfway through a step. An abrupt one would reach only every second
// cell at C = 1, and so leave a zigzag behind.
void changeEnd(Rope& rope, End end, double& clamp, std::size_t ghost, std::size_t last) {
    std::vector<double>& now = rope.now;
    std::vector<double>& before = rope.before;
    const double heightOfEnd = (now[ghost] + now[last] + before[ghost] + before[last]) / 4;
    clamp = heightOfEnd;
    if (end == End::absorbing) {
        now[ghost] = heightOfEnd;
        return;
    }
    if (end == End::free) {
        // The last cell still gets half a step's pull from the old end.
        before[last] -= rope.courantSquared(last) * (now[ghost] - now[last]) / 2;
    }
    now[ghost] = mirrorImage(end, clamp, now[last]);
    before[ghost] = mirrorImage(end, clamp, before[last]);
    removeZigzag(rope);
}

} // namespace

double Bump::at(double x) const {
    return height * portable::exp(-(x - centre) * (x - centre) / (width * width));
}

void RopeModel::buildRope(const std::function<double(double)>& densityAt, double neededCells) {
    const std::size_t cells = std::max(
        chosenCells, static_cast<std::size_t>(std::lround(std::min(neededCells, mostCells))));
    const std::size_t withGhosts = cells + 2;
    rope.now.assign(withGhosts, 0);
    rope.before.assign(withGhosts, 0);
    rope.dx = length / static_cast<double>(cells);
    for (std::size_t i = 0; i < withGhosts; ++i) {
        rope.density.push_back(densityAt(rope.middleOf(i)));
    }
    rope.dt = courant * rope.dx / std::sqrt(rope.tension / std::ranges::min(rope.density));
}

void RopeModel::launch(const Bump& pulse) {
    // One step ago, the pulse was c Δt further to the left.
    const double travelled = rope.courantAt(rope.cellAt(pulse.centre)) * rope.dx;
    for (std::size_t i = 0; i < rope.now.size(); ++i) {
        rope.now[i] = pulse.at(rope.middleOf(i));
        rope.before[i] = pulse.at(rope.middleOf(i) + travelled);
    }
}

void RopeModel::release(const std::function<double(double)>& shape) {
    rope.leftClamp = rope.rightClamp = 0;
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
    removeZigzag(rope);
}

void RopeModel::changeLeftEnd() { changeEnd(rope, rope.left, rope.leftClamp, 0, 1); }

void RopeModel::changeRightEnd() {
    changeEnd(rope, rope.right, rope.rightClamp, rope.cells() + 1, rope.cells());
}

double RopeModel::heightAt(double x) const {
    const auto i = static_cast<std::size_t>(std::lround(x / rope.dx));
    return rope.now[i] + (rope.now[i + 1] - rope.now[i]) * (x - rope.middleOf(i)) / rope.dx;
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
