// Draws the two strings, and the heights that theory predicts on each side of the knot.
#include "engine/shapes.h"
#include "waves/media/media.h"

namespace simcore::waves {

Scene Media::scene(Entity selected) const {
    constexpr double top = 2.1 * pulseHeight;
    const double knot = knotPosition();
    Scene scene = ropeScene(top, selected);
    scene.areas.push_back(block({{knot, -top}, {length, top}}, Colour::faint, 0.2F));

    const auto addPrediction = [&](double from, double to, double share, const char* label) {
        scene.lines.push_back({{{from, share * pulseHeight}, {to, share * pulseHeight}},
                               Colour::second,
                               1.3,
                               Stroke::dashed});
        scene.labels.push_back({{(from + to) / 2, -0.88 * top},
                                symbols(label).with(std::round(share * 1000) / 1000),
                                Colour::second});
    };
    addPrediction(0, knot, exactReflected(), "r = %1");
    addPrediction(knot, length, exactTransmitted(), "t = %1");

    scene.handles.push_back({{knot, -0.6 * top}, [width = length](Vec2 to) -> Changes {
                                 return {{"knot", to.x / width}};
                             }});
    return scene;
}

} // namespace simcore::waves
