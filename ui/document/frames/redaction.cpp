#include "frames/redaction.h"

namespace ui {

simcore::Settings redacted(simcore::Settings settings, const std::string& hidden) {
    if (!hidden.empty()) {
        settings.set(hidden, settings.parameter(hidden).defaultValue);
    }
    return settings;
}

simcore::Scene redacted(simcore::Scene scene, const std::string& hidden) {
    if (!hidden.empty()) {
        scene.arrowsHaveValues = false;
        for (simcore::Arrow& arrow : scene.arrows) {
            arrow.value = arrow.value * std::exchange(arrow.scale, 1);
        }
    }
    return scene;
}

simcore::Explanation redacted(simcore::Explanation explanation, const simcore::Scene& finished,
                              const std::string& hidden) {
    if (!hidden.empty()) {
        for (simcore::Phase& phase : explanation.phases) {
            phase.substituted = TR("step", "The numbers are hidden during this exercise.");
            phase.result = {};
            phase.scene = redacted(finished, hidden);
        }
    }
    return explanation;
}

} // namespace ui
