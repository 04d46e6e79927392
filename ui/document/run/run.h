#pragma once

#include "frames/frame.h"
#include "scene/scene_painter.h"

#include <simcore/recording.h>

#include <QString>

#include <map>
#include <set>

namespace ui {

/// A quantity of the whole scenario, one of the selected entity, or a derived one.
struct Channel {
    bool ofEntity = false;
    std::size_t index = 0;
    simcore::DerivedQuantities derived; ///< If it isn't empty, the index is into this list.

    [[nodiscard]] const simcore::Quantity& in(const simcore::Scenario& scenario) const {
        return derived.empty()
                   ? (ofEntity ? scenario.entityQuantities : scenario.quantities).at(index)
                   : derived.quantities()[index];
    }
    [[nodiscard]] Probe probe(Entity selected) const {
        if (!derived.empty()) {
            return {Probe::Kind::derived, std::max(0, selected), derived};
        }
        return ofEntity ? Probe{Probe::Kind::entityQuantities, selected} : Probe{};
    }
    [[nodiscard]] Gauge gauge(Entity selected) const { return {probe(selected), index}; }
    auto operator<=>(const Channel&) const = default;
};

[[nodiscard]] inline Channel channelOf(const Measurement& measurement) {
    return {measurement.probe.kind == Probe::Kind::entityQuantities, measurement.column,
            measurement.probe.derived};
}

struct PlotSetup {
    std::vector<Channel> curves;
    std::optional<Channel> against; ///< Time, if empty.
    std::optional<StepRange> zoom;
    Analysis analysis;
    std::size_t analysed = 0;      ///< The place among the curves of the one that is analysed.
    bool analysesMeasured = false; ///< Whether its measurement is analysed in its place.
    bool showsResiduals = false;
};

struct Stopwatch {
    std::optional<Step> start;
    std::optional<Step> stop;
};

/// The parts of the window that a presentation can include.
enum class Control : std::uint8_t { transport, timeline, plot, step, sweep };

/// The code that an explained step shows: the scenario's own, its Python twin, or none.
enum class CodeShown : std::uint8_t { cpp, python, none };

/// The values that a quantity should reach, in an exercise.
struct Target {
    /// Where the quantity is a place in the scene, the axis along which it is measured.
    enum class Axis : std::uint8_t { none, x, y };

    Channel channel;
    StepRange steps;
    std::optional<double> min;
    std::optional<double> max;
    Axis axis = Axis::none;

    bool operator==(const Target&) const = default;
};

/// What an open exercise adds to the view, and takes from it. It is never saved.
struct ExerciseMarks {
    std::vector<Target> targets;
    std::set<Channel> withheld;        ///< Quantities that would give the answer away.
    bool withholdsWarning = false;     ///< It may name the very fault or number that is asked for.
    bool withholdsTheory = false;      ///< Exact solutions, while a prediction is still to be made.
    Step lastShown = simcore::maxStep; ///< The step of a lecture's open question.

    bool operator==(const ExerciseMarks&) const = default;
};

/// How a run is looked at and measured. Changing this is no edit.
struct ViewState {
    /// The scenario whose lists the indices here refer to. See Run::followScenario.
    const simcore::Scenario* scenario = nullptr;
    View view;
    Display display;
    PlotSetup plot;
    Entity selected = simcore::noEntity;
    std::optional<simcore::BranchId> compared;
    CodeShown code = CodeShown::cpp;

    std::optional<std::size_t> brush; ///< The pointer selects, if empty.
    double brushRadius = 3;
    std::vector<simcore::Vec3> ruler;      ///< Its two ends, or empty if put away.
    std::vector<simcore::Vec3> protractor; ///< An arm, the vertex and the other arm.
    std::optional<Stopwatch> stopwatch;
    ExerciseMarks exercise;
};

/// What a presentation shows beside the scene.
struct Pins {
    std::set<std::string> parameters;
    std::set<Control> controls{Control::transport, Control::timeline, Control::step,
                               Control::sweep};

    bool operator==(const Pins&) const = default;
};

/// One scenario with its branches, and how it is shown. Copying it is cheap. The branches of a
/// program may each have another version of it.
struct Run {
    explicit Run(const simcore::Scenario& scenario);

    simcore::Recording recording;
    Step step = 0;
    simcore::DerivedQuantities derived;
    std::vector<MeasurementPtr> measurements;
    /// Those of a quantity that this version of the program lacks.
    std::vector<MeasurementPtr> measurementsSetAside;
    /// For a version of the program, the text that was typed over it and hasn't run yet.
    std::map<const simcore::Scenario*, QString> drafts;
    /// The quantities that would give a hidden value away. They have no values while one is hidden.
    std::set<std::string> telltales;
    Pins pins;
    ViewState viewState;
    SavedStatePtr saved; ///< Of the file that it came from, until the replay has been checked.

    [[nodiscard]] const simcore::Scenario& scenario() const {
        return recording.script().scenario();
    }
    /// The parameter that an exercise hides in the current branch. It is neither shown nor changed.
    [[nodiscard]] const std::string& hidden() const { return recording.current().hidden; }
    /// Whether it still has the branch and the step with which its file was saved.
    [[nodiscard]] bool standsWhereSaved() const;
    /// The current version of the program as the editor shows it.
    [[nodiscard]] QString programText() const;
    /// After a change of the derived quantities, or to another version of the program, finds the
    /// plotted and the measured quantities again by their names.
    void followScenario();
    void removeBranch(simcore::BranchId branch);
    /// The branch that has a script, and hides what the current one hides. Null if there is none.
    [[nodiscard]] const simcore::Branch* branchWith(const simcore::Script& script) const;
    /// The branch compared with, if it exists and isn't the current one.
    [[nodiscard]] const simcore::Branch* other() const;
};

/// Whether two scenarios share one run: they are the same, or versions of one program.
[[nodiscard]] inline bool shareRun(const simcore::Scenario* a, const simcore::Scenario* b) {
    return a != nullptr && b != nullptr && a->id == b->id;
}
/// The channel of a quantity, if the scenario has one of that name.
[[nodiscard]] std::optional<Channel> findChannel(const simcore::Scenario& scenario, bool ofEntity,
                                                 const std::string& name);

/// The same for a derived quantity.
[[nodiscard]] std::optional<Channel> findDerived(const simcore::DerivedQuantities& derived,
                                                 const std::string& name);

/// How many edits two scripts share from their start.
[[nodiscard]] std::size_t sharedEdits(const simcore::Script& a, const simcore::Script& b);

/// The step at which two scripts part.
[[nodiscard]] Step forkBetween(const simcore::Script& a, const simcore::Script& b);
/// The fingerprint of all that has happened up to and including a step.
[[nodiscard]] inline simcore::Fingerprint pastOf(const simcore::Script& script, Step step) {
    return script.fingerprint(script.editsThrough(step));
}

/// The quantities that can be plotted or watched just now.
[[nodiscard]] std::vector<Channel> channelsOf(const Run& run);
/// Such as "Ball 2: Speed".
[[nodiscard]] simcore::Text labelOfEntity(const simcore::Scenario& scenario, Entity entity,
                                          const simcore::Text& label);
[[nodiscard]] QString nameOf(const Channel& channel, const Run& run);
/// The derived quantities, or none while they would give away what an exercise keeps back.
[[nodiscard]] simcore::DerivedQuantities shownDerived(const Run& run);
/// The scenario's own quantities that an open exercise keeps back, or a hidden value does.
[[nodiscard]] std::set<Channel> withheldIn(const Run& run);
[[nodiscard]] bool isWithheld(const Channel& channel, const Run& run);
/// The scenario's quantities in a state of the run, with NaN for those that are withheld.
[[nodiscard]] simcore::Values shownQuantities(const simcore::Simulation& state, const Run& run);

/// The measurement that lies over a channel's curve. Null if there is none.
[[nodiscard]] MeasurementPtr measurementOf(const Channel& channel, const Run& run);
[[nodiscard]] bool showsMeasurement(const Run& run);

} // namespace ui
