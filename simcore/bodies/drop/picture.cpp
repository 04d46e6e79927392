// Draws the bouncing ball, and beside it the peaks that it has reached.
#include "bodies/drop/drop.h"
#include "engine/scenery.h"

#include <algorithm>

namespace simcore::bodies {
namespace {

/// Each peak is a column with an image of the ball on it.
void addPeaks(Scene& scene, const std::vector<double>& peaks, double radius) {
    const double spacing = scene.world->high.x / static_cast<double>(peaks.size() + 1);
    const double marksPerMetre = peaks.front() < 1 ? 1000 : 100;
    for (std::size_t i = 0; i < peaks.size() && peaks[i] > 0; ++i) {
        const Vec2 top{spacing * (static_cast<double>(i) + 1.5), peaks[i]};
        scene.areas.push_back(
            block({{top.x - radius, 0}, {top.x + radius, top.y}}, Colour::second, 0.55F));
        scene.areas.back().opacityAtBase = 0.15F;
        scene.discs.push_back({top + Vec2{0, radius}, radius, Colour::first, 0.2F});
        scene.labels.push_back(
            {top + Vec2{0, 2 * radius + scene.world->size().y / 24},
             symbols("%1").with(std::round(top.y * marksPerMetre) / marksPerMetre)});
    }
}

} // namespace

void Drop::notePeak() {
    const auto next = std::ranges::find(peaks, 0);
    if (next != peaks.end() && (next == peaks.begin() || *(next - 1) != ball.peak)) {
        *next = ball.peak;
    }
}

double Drop::radius() const { return startHeight / 14; }

std::vector<Force> Drop::forces() const {
    return {{TR("lab", "Weight"), {0, -mass * conditions.gravity}}};
}

Scene Drop::scene(Entity /*selected*/) const {
    const Vec3 centre = *positionOf(0);
    const Box world =
        grownToHold({{-0.3 * startHeight, 0}, {1.6 * startHeight, 1.25 * startHeight}}, {},
                    {0, std::max({centre.y, ball.peak, std::ranges::max(peaks)})});
    Scene scene = labScene(world);
    addGround(scene);
    scene.lines.push_back({{{world.low.x, ball.peak}, {world.high.x, ball.peak}},
                           Colour::muted,
                           1.2,
                           Stroke::dashed});
    addPeaks(scene, peaks, radius());
    if (showsExact) {
        scene.lines.push_back(exactOutline({0, exactHeight() + radius()}, radius() * 1.15));
    }
    scene.discs.push_back({centre, radius(), Colour::first, 1, 0});
    if (!ball.resting) {
        const double accelerationScale = startHeight / 50;
        addMotionArrows(scene, 0, {centre, {0, ball.state.velocity}}, {0, -conditions.gravity},
                        forces(),
                        {.velocity = std::sqrt(startHeight) / 10,
                         .acceleration = accelerationScale,
                         .force = accelerationScale / mass});
    }
    return scene;
}

} // namespace simcore::bodies
