#pragma once

#include "analysis/curve_analysis.h"
#include "frames/plot_cache.h"
#include "run/measurement.h"
#include "run/saved_state.h"

#include <memory>
#include <optional>

namespace ui {

struct StepRange {
    Step from = 0;
    Step to = 0;

    bool operator==(const StepRange&) const = default;
};

/// Stops playback at the first step where a quantity reaches or crosses a value,
/// or, without a value, where a count of bounces changes.
struct StopRule {
    Probe probe;
    std::size_t column = 0;
    std::optional<double> value;

    [[nodiscard]] bool isMet(double before, double after) const {
        return value ? (before < *value && after >= *value) || (before > *value && after <= *value)
                     : after != before;
    }
    bool operator==(const StopRule&) const = default;
};

enum class Purpose : std::uint8_t { plot, table, trail, preview };

/// Asks for the samples of a range of steps, for a plot, the table, a trail or a preview.
struct Query {
    Purpose purpose = Purpose::plot;
    bool ofOther = false; ///< Whether it is about the compared branch, not the current one.
    Probe probe;
    StepRange steps;
    Step maxRows = simcore::maxStep;
    /// The range is extended to cover the measurements, but at most to this step.
    Step extendsAtMostTo = 0;

    bool operator==(const Query&) const = default;
};

/// Asks what a tool finds in a simulated curve, or in a measured one.
struct AnalysisQuery {
    Analysis analysis;
    Gauge upwards;
    std::optional<Gauge> across; ///< Time, if empty.
    MeasurementPtr measured;     ///< If given, it is analysed in place of the simulation.
    MeasurementPtr measuredAcross;
    Step played = 0; ///< The curve ends here, or where the measurements do.
    Step lastShown = 0;

    bool operator==(const AnalysisQuery&) const = default;
};

/// Looks through the lines that a program runs, from a place in the request's step on.
struct LineSearch {
    int direction = 1;
    std::size_t from = 0; ///< That line itself doesn't count.
    Step lastStep = 0;
    /// The number of a line that runs, or a variable that changes.
    std::variant<int, simcore::VariableId> sought;

    bool operator==(const LineSearch&) const = default;
};

/// All that the worker needs to make a frame. It keeps no other knowledge of the run.
struct Request {
    ScriptPtr script;
    ScriptPtr other;
    Step step = 0;
    Entity selected = simcore::noEntity;
    bool explain = false;
    std::size_t line = 0; ///< Which of the lines that a program ran is explained.
    std::optional<LineSearch> search;
    bool playing = false;
    std::optional<StopRule> stopRule;
    Step stopFrom = 0; ///< The step after which the rule applies.
    std::vector<Query> queries;
    std::vector<MeasurementPtr> measurements; ///< To be compared with the run.
    simcore::DerivedQuantities derived;
    std::optional<AnalysisQuery> analysis;
    SavedStatePtr saved;
    /// The parameter whose value must not get into the frame.
    std::string hidden;
    std::string hiddenInOther;
    /// The columns of each kind of probe whose values must not get into the frame.
    std::vector<std::pair<Probe::Kind, std::size_t>> withheld;
    bool withholdsWarning = false;
    bool withholdsTheory = false;
    bool checksSaved = true; ///< Whether the saved state is replayed in the background.

    bool operator==(const Request&) const = default;
};

/// One branch at one step.
struct Snapshot {
    Step step = 0;
    double timeStep = 1;
    simcore::Values quantities;
    simcore::Values ofSelected; ///< Empty without a selection.
    Entity entityCount = 0;
    std::shared_ptr<const simcore::Scene> scene;
    simcore::Values derived;
};

/// What the worker publishes. It never changes, so the threads can share it. All of it may be
/// shown: it holds no script, and a value that an exercise hides has been taken out.
struct Frame {
    enum class Stop : std::uint8_t { asAsked, ruleMet, notFinite };

    std::uint64_t serial = 0;
    const simcore::Scenario* scenario = nullptr;
    simcore::Seed seed = 0;
    Entity selected = simcore::noEntity;
    std::vector<Query> queries;
    std::vector<MeasurementPtr> measurements;
    simcore::DerivedQuantities derived;
    /// The parameter that an exercise asks for. The settings hold its default in its place.
    std::string hidden;

    Stop stop = Stop::asAsked;
    /// The entity whose bounce met the rule, if the rule watched them all.
    std::optional<Entity> bouncer;
    Snapshot now;
    std::optional<Snapshot> other;
    simcore::Settings settings;
    /// 0 while a program or a large state plays, when hashing would cost more than a step.
    std::uint64_t hash = 0;
    std::shared_ptr<const simcore::Explanation> explanation;
    /// Of a program: in the next step, or in the present state or its picture.
    std::optional<simcore::ProgramFault> fault;
    std::vector<simcore::Printout> output;
    bool searchFailed = false;
    std::vector<Samples> answers;               ///< One for each query.
    std::vector<std::optional<Agreement>> fits; ///< One for each measurement, once it is known.
    Step measuredEnd = 0;
    std::shared_ptr<const Finding> finding; ///< Of the analysis, once it is known.
    std::vector<simcore::Vec3> previewOutline;
    bool complete = true; ///< If not, a frame with fuller answers follows.
    /// Made from a file's saved state, so it is remade after the replay.
    bool awaitsReplay = false;
    double secondsStepping = 0; ///< How long it took to get from the last frame's step to this one.

    [[nodiscard]] double time() const { return static_cast<double>(now.step) * now.timeStep; }

    [[nodiscard]] const Samples* find(Purpose purpose, Probe::Kind kind,
                                      bool ofOther = false) const {
        for (std::size_t i = 0; i < answers.size(); ++i) {
            const Query& query = queries[i];
            if (query.purpose == purpose && query.probe.kind == kind && query.ofOther == ofOther) {
                return &answers[i];
            }
        }
        return nullptr;
    }
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace ui
