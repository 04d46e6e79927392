#pragma once

#include "run/run.h"

#include <QStringList>

namespace ui {

/// How long each run of a sweep goes on: a number of steps, or else a time.
using Duration = std::variant<Step, double>;

/// What the lecturer has written and chosen for a slide. Its words may hold formulas.
struct Slide {
    /// What a click on the clicker does, before it goes on to the next slide.
    enum class Walk : std::uint8_t { none, phases, steps };

    static constexpr qsizetype mostChoices = 8;
    static constexpr Step longestWalk = 1000;

    QString title;
    QString note;     ///< Private: it goes into a copy or an export only on request.
    QString question; ///< Holds back what follows, until it is revealed.
    QStringList choices;
    std::optional<qsizetype> rightChoice;
    QString text;     ///< In Markdown.
    QByteArray image; ///< The bytes of an image file.
    bool showsScene = true;
    Walk walk = Walk::none;
    Step stepsToWalk = 5;

    [[nodiscard]] bool asks() const { return !question.isEmpty() || !choices.isEmpty(); }
    [[nodiscard]] bool hasPage() const { return !text.trimmed().isEmpty() || !image.isEmpty(); }
    bool operator==(const Slide&) const = default;
};

/// All that it takes to run a sweep again, and to show it in the same way.
struct SweepPlan {
    std::string parameter;
    std::vector<simcore::Value> values;
    Duration duration;
    Step from = 0;
    Entity entity = 0;
    std::string outcome; ///< The name of a quantity, or of a measurement.
    bool isOfEntity = false;
    Analysis analysis;

    bool operator==(const SweepPlan&) const = default;
};

/// A slide of the lecture: a moment of a run, and all that was shown of it.
struct Bookmark : Slide {
    const simcore::Scenario* scenario = nullptr;
    Step step = 0;
    simcore::BranchId branch = 0;
    ViewState viewState;
    std::set<std::string> pinnedParameters;
    bool showsPlot = false;
    std::optional<std::size_t> phase; ///< If the inside of the step was shown.
    std::optional<SweepPlan> sweep;

    /// Whether it shows a scenario's run. One without a scene only keeps its place in that run.
    [[nodiscard]] bool shows(const simcore::Scenario& other) const {
        return showsScene && shareRun(scenario, &other);
    }
};

/// A bookmark of a run as it is shown now.
[[nodiscard]] Bookmark bookmarkOf(const Run& run);
/// Puts a run at a bookmark's branch and step, and looks at it as the bookmark does.
void standAt(const Bookmark& bookmark, Run& run);
/// A bookmark's pins, and those of the run that no bookmark has: they were set for all slides.
[[nodiscard]] Pins pinsAt(const Bookmark& bookmark, const Run& run, std::span<const Bookmark> all);

} // namespace ui
