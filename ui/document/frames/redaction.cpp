#include "frames/redaction.h"

#include <algorithm>

namespace ui {

using simcore::Text;

namespace {

void removeTheory(simcore::Scene& scene) {
    std::erase_if(scene.lines, [](const simcore::Line& line) { return line.isTheory; });
    std::erase_if(scene.labels, [](const simcore::Label& label) { return label.isTheory; });
    for (simcore::Inset& inset : scene.insets) {
        removeTheory(inset.scene);
    }
}

/// Whether words state an amount. A whole number only tells bodies apart, but a program's words
/// may hold anything.
bool statesAmount(const simcore::Text& text) {
    return std::ranges::any_of(text.arguments(), [](const simcore::Text::Argument& argument) {
        if (const auto* words = std::get_if<std::string>(&argument)) {
            return words->find_first_of("0123456789") != std::string::npos;
        }
        if (const auto* nested = std::get_if<simcore::Text::Nested>(&argument)) {
            return statesAmount(**nested);
        }
        return !std::holds_alternative<std::int64_t>(argument);
    });
}

/// Takes out the amounts that a scene states, and what it shows of theory.
void removeAnswers(simcore::Scene& scene) {
    removeTheory(scene);
    std::erase_if(scene.labels,
                  [](const simcore::Label& label) { return statesAmount(label.text); });
    for (simcore::Disc& disc : scene.discs) {
        disc.caption = statesAmount(disc.caption) ? Text() : disc.caption;
    }
    for (simcore::Arrow& arrow : scene.arrows) {
        arrow.label = statesAmount(arrow.label) ? Text() : arrow.label;
    }
    for (simcore::Inset& inset : scene.insets) {
        removeAnswers(inset.scene);
    }
}

std::vector<std::pair<Probe::Kind, std::size_t>>
columnsOfTheory(const simcore::Scenario& scenario) {
    std::vector<std::pair<Probe::Kind, std::size_t>> columns;
    for (const auto& [kind, all] : {std::pair{Probe::Kind::quantities, &scenario.quantities},
                                    {Probe::Kind::entityQuantities, &scenario.entityQuantities}}) {
        for (std::size_t i = 0; i < all->size(); ++i) {
            if ((*all)[i].isTheory()) {
                columns.emplace_back(kind, i);
            }
        }
    }
    return columns;
}

/// Changes both branches' scenes, and those of the phases.
void changeScenes(Frame& frame, void (*change)(simcore::Scene&)) {
    for (Snapshot* snapshot : {&frame.now, frame.other ? &*frame.other : nullptr}) {
        if (snapshot != nullptr) {
            const auto scene = std::make_shared<simcore::Scene>(*snapshot->scene);
            change(*scene);
            snapshot->scene = scene;
        }
    }
    if (frame.explanation) {
        const auto explanation = std::make_shared<simcore::Explanation>(*frame.explanation);
        for (simcore::Phase& phase : explanation->phases) {
            change(phase.scene);
        }
        frame.explanation = explanation;
    }
}

} // namespace

simcore::Settings redacted(simcore::Settings settings, const std::string& hidden) {
    if (!hidden.empty()) {
        settings.set(hidden, settings.parameter(hidden).defaultValue);
    }
    return settings;
}

simcore::Scene redacted(simcore::Scene scene, const std::string& hidden) {
    if (!hidden.empty()) {
        removeAnswers(scene);
        // A remark may count what is hidden.
        scene.remark = scene.remark.arguments().empty() ? scene.remark : Text();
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
                              const Request& request) {
    for (simcore::Phase& phase : explanation.phases) {
        if (!request.hidden.empty() || !request.withheld.empty()) {
            phase.substituted = TR("step", "The numbers are hidden during this exercise.");
            phase.result = {};
            phase.values.clear();
            phase.variables.clear();
            phase.scene = redacted(finished, request.hidden);
        }
        if (request.withholdsWarning) {
            phase.scene.warning = {};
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
    if (!request.withheld.empty()) {
        changeScenes(frame, removeAnswers);
    }
    auto withheld = request.withheld;
    if (request.withholdsTheory) {
        if (!frame.now.scene->cloud) { // Snow has no theory, and would take long to copy.
            changeScenes(frame, removeTheory);
        }
        std::ranges::copy(columnsOfTheory(*frame.scenario), std::back_inserter(withheld));
    }
    for (const auto& [kind, column] : withheld) {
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
