// Draws the string, its probe, and its space-time diagram below it.
#include "engine/scenery.h"
#include "waves/string/string.h"

#include <algorithm>

namespace simcore::waves {
namespace {

constexpr std::size_t historyColumns = 160;
constexpr std::size_t historyRows = 80;
constexpr std::uint8_t shadeAtRest = 128;

} // namespace

void String::resetHistory() {
    history.assign(historyColumns * historyRows, shadeAtRest);
    // The diagram covers the time that a wave needs to cross the string and come back.
    const double stepsThereAndBack = 2 * static_cast<double>(rope.cells()) / courant;
    stepsPerRow = std::max<std::int64_t>(1, std::llround(stepsThereAndBack / historyRows));
}

void String::extendHistory(std::int64_t step) {
    if (step % stepsPerRow != 0) {
        return;
    }
    // NOLINTNEXTLINE(modernize-use-ranges): the ranges form is C++23.
    std::shift_right(history.begin(), history.end(), historyColumns);
    for (std::size_t column = 0; column < historyColumns; ++column) {
        const double height =
            heightAt((static_cast<double>(column) + 0.5) * length / historyColumns);
        history[column] = static_cast<std::uint8_t>(
            shadeAtRest + std::lround(127 * std::clamp(height / pulseHeight, -1.0, 1.0)));
    }
}

Scene String::scene(Entity selected) const {
    // The view keeps its scale, unless the heights grow well beyond it, as in an unstable run.
    const double top = grownToHold({{}, {1, highestPluck}}, {}, {0, largestHeight() / 1.3}).high.y;
    Scene scene = ropeScene(top, selected);

    const Box strip{{0, -2.4 * top}, {length, -1.3 * top}};
    scene.bounds.low.y = strip.low.y - 0.1 * top;
    scene.shading = Shading{historyColumns, historyRows, history, strip};
    scene.lines.push_back(frameAround(strip, Colour::faint));
    scene.labels.push_back({{length / 2, strip.low.y - 0.13 * top},
                            TR("lab", "The string's past, with the present at the top"),
                            Colour::muted});

    const double x = rope.middleOf(probeCell());
    scene.lines.push_back({{{x, -top}, {x, 0.85 * top}}, Colour::second, 1.5, Stroke::dashed});
    scene.discs.push_back({.centre = {x, heightAt(x)}, .colour = Colour::second});
    scene.handles.push_back({{x, 0.85 * top}, [width = length](Vec2 to) -> Changes {
                                 return {{"probe", to.x / width}};
                             }});
    return scene;
}

} // namespace simcore::waves
