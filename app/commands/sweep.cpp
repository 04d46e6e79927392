#include "chosen_plot.h"
#include "chosen_run.h"
#include "composing/run_chart.h"
#include "console.h"
#include "csv_output.h"
#include "measured_data.h"
#include "overwriting.h"
#include "run/variation.h"
#include "text/number_reader.h"
#include "text/wording.h"

#include <QtConcurrentMap>

#include <iostream>

namespace app {
namespace {

constexpr qsizetype mostRuns = 100'000;

struct Axis {
    simcore::Parameter parameter;
    std::vector<simcore::Value> values;
};

Axis readAxis(const QString& text, const simcore::Scenario& scenario) {
    const auto [name, typed] = splitAt('=', text, "NAME=FROM:TO:COUNT|NAME=A,B,C");
    Axis axis{ui::variableOf(scenario, name.toStdString()), {}};
    if (typed.contains(':')) {
        const auto [from, rest] = splitAt(':', typed, "FROM:TO:COUNT");
        auto [to, count] = splitAt(':', rest, "TO:COUNT");
        const auto spacing = count.endsWith(":log") ? ui::Spacing::logarithmic : ui::Spacing::even;
        count.chop(spacing == ui::Spacing::logarithmic ? 4 : 0);
        axis.values = ui::spread(
            axis.parameter, ui::readValue(axis.parameter, from), ui::readValue(axis.parameter, to),
            static_cast<int>(ui::readWhole("COUNT", count, 1, mostRuns)), spacing);
    } else {
        for (const QString& item : typed.split(',')) {
            axis.values.push_back(ui::readValue(axis.parameter, item));
        }
    }
    return axis;
}

/// Every combination of the values, with the last name varying fastest.
QList<std::vector<simcore::Value>> combinationsOf(const std::vector<Axis>& axes) {
    QList<std::vector<simcore::Value>> combinations(1);
    for (const Axis& axis : axes) {
        if (combinations.size() * std::ssize(axis.values) > mostRuns) {
            throw BadInput(TR("errors", "A sweep can have at most %1 runs.").with(mostRuns));
        }
        for (const std::vector<simcore::Value>& start : std::exchange(combinations, {})) {
            for (const simcore::Value& value : axis.values) {
                combinations.emplace_back(start).push_back(value);
            }
        }
    }
    return combinations;
}

/// One combination, and the step at which it ends.
struct PlannedRun {
    std::vector<simcore::Value> row;
    simcore::Script script;
    Step end = 0;
};

/// A run that was given a time keeps that time, and those of its edits, with any time step.
PlannedRun plan(const ChosenRun& chosen, const std::vector<Axis>& axes,
                const std::vector<simcore::Value>& values) {
    PlannedRun run{values, chosen.script, chosen.reported};
    for (std::size_t i = 0; i < axes.size(); ++i) {
        run.script = ui::startingWith(run.script, axes[i].parameter, values[i]);
    }
    if (chosen.reportedTime) {
        const double timeStep = ui::timeStepOf(run.script);
        run.end = ui::stepNearest(*chosen.reportedTime, timeStep);
        run.script.truncate(0);
        const double usual =
            chosen.script.edits().empty() ? timeStep : ui::timeStepOf(chosen.script);
        for (const auto& [step, action] : chosen.script.edits()) {
            run.script.append(
                {ui::stepNearest(static_cast<double>(step) * usual, timeStep), action});
        }
    }
    return run;
}

/// The columns after those of the varied names.
void addOutcomes(std::vector<simcore::Quantity>& columns, const ui::Run& run) {
    std::vector<simcore::Quantity> outcomes = run.scenario().quantities;
    const simcore::DerivedQuantities derived = ui::shownDerived(run);
    std::ranges::copy(derived.quantities(), std::back_inserter(outcomes));
    for (const ui::MeasurementPtr& each : run.measurements) {
        const simcore::Quantity& measured = ui::channelOf(*each).in(run.scenario());
        outcomes.push_back({run.measurements.size() == 1 ? "rms" : "rms_" + measured.name,
                            TR("measurements", "RMS %1").with(measured.label), measured.unit});
    }
    for (simcore::Quantity quantity : outcomes) {
        // Two columns of one name would lose one of them in most programs.
        while (quantity.name == "status" ||
               std::ranges::count(columns, quantity.name, &simcore::Quantity::name) > 0) {
            quantity.name += "_final";
        }
        columns.push_back(quantity);
    }
    columns.push_back({"status", TR("table", "Status"), {}});
}

/// What became of one combination.
struct SweptRun {
    std::vector<simcore::Value> row;
    Text warning;
    std::optional<simcore::ProgramFault> fault;
};

/// One line, however many runs have a warning.
void complainOfWarnings(const QList<SweptRun>& runs, const std::vector<Axis>& axes) {
    const auto hasWarning = [](const SweptRun& run) { return !run.warning.empty(); };
    const auto first = std::ranges::find_if(runs, hasWarning);
    if (first == runs.end()) {
        return;
    }
    QStringList values;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        values << QString::fromStdString(axes[i].parameter.name) + '=' +
                      ui::machineValue(first->row[i]);
    }
    complain(ui::say(TR("warnings", "Runs with a warning: %1 of %2. The first has %3. %4")
                         .with(std::ranges::count_if(runs, hasWarning), runs.size(),
                               values.join(", ").toStdString(), first->warning)));
}

/// What --plot and --tool ask for: an analysis of one outcome against the one varied name.
class OutcomeAnalysis {
public:
    /// Throws BadInput.
    OutcomeAnalysis(const Arguments& arguments, const std::vector<Axis>& axes,
                    std::span<const simcore::Quantity> columns)
        : analysis_(chosenAnalysis(arguments, columns.front().unit)),
          column_(simcore::findQuantity(columns.first(columns.size() - 1),
                                        arguments.required("--plot").toStdString())),
          x_(ui::nameInEquations(columns.front())), y_(ui::nameInEquations(columns[column_])) {
        if (axes.size() > 1 || !std::holds_alternative<double>(axes.front().values.front())) {
            throw BadInput(TR("analysis", "To analyse a sweep, vary exactly one number."));
        }
    }

    void print(const QList<SweptRun>& runs, std::ostream& stream) const {
        ui::Points points;
        for (const SweptRun& run : runs) {
            const bool isSound = run.row.back() == simcore::Value("ok");
            points << QPointF(std::get<double>(run.row.front()),
                              isSound ? std::get<double>(run.row[column_]) : qQNaN());
        }
        for (const QString& line :
             ui::sayFinding(ui::analyse(analysis_, points, points.size() / 2), x_, y_)) {
            stream << oneLine(line).toStdString() << '\n';
        }
    }

private:
    ui::Analysis analysis_;
    std::size_t column_;
    ui::AxisName x_;
    ui::AxisName y_;
};

Exit sweep(const Arguments& arguments) {
    const ChosenRun chosen(arguments);
    const simcore::Scenario& scenario = chosen.script.scenario();
    std::vector<Axis> axes;
    std::vector<simcore::Quantity> columns;
    std::ignore = arguments.required("--vary");
    for (const QString& text : arguments.values("--vary")) {
        const simcore::Parameter& parameter = axes.emplace_back(readAxis(text, scenario)).parameter;
        refuseIfHidden(parameter, chosen.run);
        if (std::ranges::count(columns, parameter.name, &simcore::Quantity::name) > 0) {
            throw BadInput(TR("errors", "%1 is varied twice.").with(parameter.name));
        }
        columns.push_back({parameter.name, parameter.label, parameter.unit});
    }
    ui::Run subject = chosen.run;
    addMeasuredData(arguments, subject);
    const auto combinations = combinationsOf(axes);
    // A time that takes too many steps is refused before any work is done.
    for (qsizetype i = 0; i < combinations.size() && chosen.reportedTime; ++i) {
        std::ignore = plan(chosen, axes, combinations[i]);
    }
    addOutcomes(columns, subject);
    const simcore::DerivedQuantities derived = ui::shownDerived(subject);
    for (const char* option : {"--plot", "--log", "--between"}) {
        arguments.allowOnlyIf(arguments.has("--tool"), option, "--tool");
    }
    const auto analysis = arguments.has("--tool")
                              ? std::optional(OutcomeAnalysis(arguments, axes, columns))
                              : std::nullopt;
    guardOutputs(arguments, arguments.values("--data"));
    CsvOutput csv(arguments, columns, axes.size());

    QThreadPool pool;
    pool.setMaxThreadCount(chosen.threads);
    std::atomic<bool> allFinite = true;
    const auto runs = QtConcurrent::blockingMapped(
        &pool, combinations, [&](const std::vector<simcore::Value>& values) {
            auto [row, script, end] = plan(chosen, axes, values);
            simcore::Playhead playhead{simcore::History(ui::sweepBudget)};
            WarningLog log;
            const bool finite =
                playhead.seek(script, end, log.watcherOf(script)) == simcore::Arrival::arrived &&
                !playhead.fault();
            for (const double value : ui::shownQuantities(playhead.simulation(), subject)) {
                row.emplace_back(value);
            }
            std::ranges::copy(derived.valuesIn(playhead.simulation(), 0), std::back_inserter(row));
            for (const ui::MeasurementPtr& each : subject.measurements) {
                row.emplace_back(ui::rmsOf(script, *each, [] { return true; }));
            }
            const char* failure = playhead.fault() ? "fault" : "not_finite";
            row.emplace_back(finite ? "ok" : failure);
            if (!finite) {
                allFinite = false;
            }
            return SweptRun{row, finite ? log.about(playhead.simulation()) : log.first(),
                            playhead.fault()};
        });

    csv.table().header(columns);
    for (const SweptRun& run : runs) {
        csv.table().row(run.row);
    }
    csv.finish();
    if (analysis) {
        analysis->print(runs, arguments.value("--csv") == "-" ? std::cerr : std::cout);
    }
    complainOfWarnings(runs, axes);
    if (const auto faulty =
            std::ranges::find_if(runs, [](const SweptRun& run) { return run.fault.has_value(); });
        faulty != runs.end()) {
        complainOfFault(faulty->fault->inFile(chosen.programFile));
    } else if (!allFinite) {
        complain(ui::say(TR(
            "errors",
            "In some runs the numbers stop being finite. Their rows hold the last finite step.")));
    }
    return allFinite ? Exit::success : Exit::stoppedEarly;
}

} // namespace

Command sweepCommand() {
    std::vector<Option> own =
        CsvOutput::optionsForNumbers(TR("help", "Write a table with a row for each run."));
    own.insert(own.end(),
               {{"--vary", "NAME=FROM:TO:COUNT[:log]|NAME=A,B,C",
                 TR("help", "The values to try for a parameter or for “seed”. May be repeated.")}});
    own.push_back({"--plot", "NAME", TR("help", "The quantity to analyse.")});
    std::ranges::copy(analysisOptions(), std::back_inserter(own));
    std::ranges::copy(dataOptions(), std::back_inserter(own));
    own.push_back(forceOption());
    return {"sweep", "ID|FILE",
            TR("help", "Run a scenario for many values and tabulate the outcomes."),
            runOptionsAnd(own), sweep};
}

} // namespace app
