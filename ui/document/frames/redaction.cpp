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

simcore::ProgramFault redacted(const simcore::ProgramFault& fault) {
    return {fault.from, fault.to, fault.type,
            TR("step", "The numbers are hidden during this exercise.")};
}

simcore::Explanation redacted(simcore::Explanation explanation, const simcore::Scene& finished,
                              const std::string& hidden) {
    if (!hidden.empty()) {
        for (simcore::Phase& phase : explanation.phases) {
            phase.substituted = TR("step", "The numbers are hidden during this exercise.");
            phase.result = {};
            phase.variables.clear();
            phase.scene = redacted(finished, hidden);
        }
    }
    return explanation;
}

void withhold(Frame& frame, const Request& request) {
    if (request.withholdsWarning && !frame.now.scene->warning.empty()) {
        simcore::Scene quiet = *frame.now.scene;
        quiet.warning = {};
        frame.now.scene = std::make_shared<const simcore::Scene>(std::move(quiet));
    }
    for (const auto& [kind, column] : request.withheld) {
        const auto blank = [column](std::vector<double>& rows, std::size_t width) {
            for (std::size_t i = column; i < rows.size(); i += width) {
                rows[i] = std::numeric_limits<double>::quiet_NaN();
            }
        };
        for (Snapshot* snapshot : {&frame.now, frame.other ? &*frame.other : &frame.now}) {
            simcore::Values& row =
                kind == Probe::Kind::quantities ? snapshot->quantities : snapshot->ofSelected;
            blank(row, row.size());
        }
        for (std::size_t i = 0; i < frame.answers.size(); ++i) {
            if (frame.queries[i].probe.kind == kind) {
                blank(frame.answers[i].values, frame.answers[i].width());
            }
        }
    }
}

} // namespace ui
