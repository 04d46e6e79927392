#include "chosen_run.h"
#include "console.h"
#include "csv_output.h"
#include "overwriting.h"
#include "run/variation.h"
#include "text/number_reader.h"
#include "text/wording.h"

#include <QtConcurrentMap>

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
        const auto [to, count] = splitAt(':', rest, "TO:COUNT");
        axis.values = ui::spread(axis.parameter, ui::readValue(axis.parameter, from),
                                 ui::readValue(axis.parameter, to),
                                 static_cast<int>(ui::readWhole("COUNT", count, 1, mostRuns)));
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
    const auto combinations = combinationsOf(axes);
    for (simcore::Quantity quantity : scenario.quantities) {
        // Two columns of one name would lose one of them in most programs.
        if (std::ranges::count(columns, quantity.name, &simcore::Quantity::name) > 0) {
            quantity.name += "_final";
        }
        columns.push_back(quantity);
    }
    columns.push_back({"status", TR("table", "Status"), {}});
    guardOutputs(arguments);
    CsvOutput csv(arguments);

    QThreadPool pool;
    pool.setMaxThreadCount(chosen.threads);
    std::atomic<bool> allFinite = true;
    const auto runs =
        QtConcurrent::blockingMapped(&pool, combinations, [&](std::vector<simcore::Value> row) {
            simcore::Script script = chosen.script;
            for (std::size_t i = 0; i < axes.size(); ++i) {
                script = ui::startingWith(script, axes[i].parameter, row[i]);
            }
            simcore::Playhead playhead{simcore::History(ui::sweepBudget)};
            WarningLog log;
            const bool finite = playhead.seek(script, chosen.reported, log.watcherOf(script)) ==
                                    simcore::Arrival::arrived &&
                                !playhead.fault();
            for (const double value : playhead.simulation().quantities()) {
                row.emplace_back(value);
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
    return allFinite ? Exit::success : Exit::notFinite;
}

} // namespace

Command sweepCommand() {
    std::vector<Option> own =
        CsvOutput::options(TR("help", "Write a table with a row for each run."));
    own.insert(own.end(),
               {{"--vary", "NAME=FROM:TO:COUNT|NAME=A,B,C",
                 TR("help", "The values to try for a parameter or for “seed”. May be repeated.")}});
    own.push_back(forceOption());
    return {"sweep", "ID|FILE",
            TR("help", "Run a scenario for many values and tabulate the outcomes."),
            runOptionsAnd(own), sweep};
}

} // namespace app
