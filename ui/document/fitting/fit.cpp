#include "fitting/fit.h"

#include "fitting/alignment_values.h"
#include "fitting/fit_search.h"
#include "run/moving_edits.h"
#include "text/wording.h"

namespace ui {
namespace {

/// Drops the digits that lie far below the error, so that the form shows a number one can read.
Solved withoutIdleDigits(Solved solved, const Unknown& unknown) {
    auto& [value, error] = solved.estimate;
    if (value != 0) {
        const double digits = std::ceil(std::log10(std::abs(value) / error)) + 3;
        const int kept = std::isnan(digits) ? 10 : static_cast<int>(std::clamp(digits, 3.0, 15.0));
        value = std::clamp(QString::number(value, 'g', kept).toDouble(), unknown.limits.min,
                           unknown.limits.max);
    }
    return solved;
}

QString labelsOf(Certainty certainty, const Measurement& measurement,
                 const simcore::Scenario& scenario) {
    QStringList labels;
    for (const auto& [name, solved] : measurement.fit->values) {
        if (solved.certainty == certainty) {
            labels << say(declarationOf(name, measurement, scenario).label);
        }
    }
    return labels.join(", ");
}

} // namespace

Fit fit(const Run& run, const Measurement& measurement, const std::vector<std::string>& free,
        const std::function<bool()>& mayGoOn) {
    if (std::ranges::count(free, run.hidden()) > 0 && !run.hidden().empty()) {
        throw simcore::BadInput(TR("exercise", "“%1” may not be changed in this exercise.")
                                    .with(run.scenario().defaults().parameter(run.hidden()).label));
    }
    FitModel model(run.recording.script(), measurement, free, mayGoOn);
    const LeastSquares problem = model.problem();
    Numbers best = searchBestValues(model);
    if (!model.reachesAll(best) || std::abs(model.alignmentAt(best).scale) < 1e-100) {
        throw simcore::BadInput(TR("fit", "No values were found with which the run follows the "
                                          "whole measurement. Start from other values."));
    }
    FitReport report{.count = model.points().size()};
    const std::vector<Solved> solved = errorsAt(problem, best);
    for (std::size_t i = 0; i < best.size(); ++i) {
        report.values.push_back(
            {model.names()[i], withoutIdleDigits(solved[i], problem.unknowns[i])});
        best[i] = report.values.back().solved.estimate.value;
    }
    const Numbers residuals = problem.residuals(best);
    report.rms = std::sqrt(sumOfSquares(residuals) / static_cast<double>(report.count));
    // What is this much smaller than the signal is beyond any instrument in a teaching lab.
    const double negligible = 1e-7 * model.variation();
    report.leavesPattern = sumOfSquares(residuals) > negligible && showsPattern(residuals);
    // A change of the curve by twice the noise of one point can move a value by twice its error.
    report.dependsOnTimeStep =
        model.effectOfTimeStep(best) > std::max(negligible, 4 * report.rms * report.rms);

    Fit found{std::make_shared<const simcore::Script>(model.scriptAt(best)), measurement};
    report.script = found.script->fingerprint();
    found.measurement.alignment = model.alignmentAt(best);
    found.measurement.fit = std::move(report);
    return found;
}

void adopt(Run& run, std::size_t measurement, const Fit& found) {
    run.measurements.at(measurement) = std::make_shared<const Measurement>(found.measurement);
    simcore::Recording& recording = run.recording;
    if (run.branchWith(*found.script) != nullptr) {
        goToBranchWith(run, *found.script);
    } else {
        recording.open(found.script, 0);
        recording.rename(recording.current().id, say(TR("fit", "Fit")).toStdString());
    }
    run.step = 0;
}

const FitReport* currentFitOf(const Measurement& measurement, const Run& run) {
    // A file may have been edited.
    const auto isKnown = [&run](const FittedValue& value) {
        return std::ranges::count(alignmentValues, value.name, &AlignmentValue::name) +
                   std::ranges::count(run.scenario().parameters, value.name,
                                      &simcore::Parameter::name) >
               0;
    };
    return measurement.fit && measurement.fit->script == run.recording.script().fingerprint() &&
                   std::ranges::all_of(measurement.fit->values, isKnown)
               ? &*measurement.fit
               : nullptr;
}

QString sayFitted(Estimate estimate, const Text& unit) {
    const QString amount = sayEstimate(estimate, say(unit));
    return std::isnan(estimate.error)
               ? say(TR("fit", "%1, not determined").with(amount.toStdString()))
               : amount;
}

QStringList sayFittedValues(const Measurement& measurement, const simcore::Scenario& scenario) {
    QStringList lines;
    for (const auto& [name, solved] : measurement.fit->values) {
        const simcore::Parameter declared = declarationOf(name, measurement, scenario);
        lines << say(declared.label) + ": " + sayFitted(solved.estimate, declared.unit);
    }
    return lines;
}

QStringList sayDoubts(const Measurement& measurement, const simcore::Scenario& scenario) {
    QStringList doubts;
    const std::array<std::pair<Certainty, Text>, 3> kinds{
        {{Certainty::entangled,
          TR("fit", "The data can't tell these apart: %1. Keep one of them at a known value.")},
         {Certainty::noEffect, TR("fit", "These have no effect on the curve: %1.")},
         {Certainty::atLimit, TR("fit", "These ended at a limit of their range: %1.")}}};
    for (const auto& [certainty, sentence] : kinds) {
        if (const QString labels = labelsOf(certainty, measurement, scenario); !labels.isEmpty()) {
            doubts << say(sentence.with(labels.toStdString()));
        }
    }
    if (measurement.fit->dependsOnTimeStep) {
        doubts << say(TR("fit", "The result depends on the time step. Choose a shorter one or a "
                                "more accurate integrator, and fit again."));
    }
    if (measurement.fit->leavesPattern) {
        doubts << say(TR("fit", "The residuals show a pattern, so the model misses something and "
                                "the errors are too small."));
    }
    return doubts;
}

} // namespace ui
