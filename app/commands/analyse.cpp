#include "chosen_plot.h"
#include "chosen_run.h"
#include "composing/replay.h"
#include "composing/run_chart.h"
#include "console.h"
#include "text/wording.h"

#include <QJsonObject>

namespace app {
namespace {

QJsonObject jsonOfFinding(const ui::Finding& finding, const ui::AxisName& x,
                          const ui::AxisName& y) {
    QJsonObject values;
    for (const ui::Coefficient& each : finding.coefficients) {
        values.insert(each.name, QJsonObject{{"value", each.estimate.value},
                                             {"error", each.estimate.error},
                                             {"unit", ui::unitOf(each, x, y)}});
    }
    return {{"values", values},
            {"origin", finding.origin},
            {"rms", finding.rms},
            {"points", qint64{finding.count}}};
}

Exit analyse(const Arguments& arguments) {
    const ChosenRun chosen(arguments);
    std::ignore = arguments.required("--plot");
    ui::Run run = chosen.run;
    choosePlot(arguments, run);
    if (run.viewState.plot.analysis.tool == ui::CurveTool::none) {
        throw BadInput(TR("errors", "This command needs the option %1.").with("--tool"));
    }
    const PlayedRun played(chosen);
    run.step = played.simulation().step();
    const std::shared_ptr<const ui::Finding> finding =
        ui::Replay(played.history()).frameOf(run, true, {}).finding;
    if (!finding || !finding->problem.empty()) {
        throw BadInput(
            finding ? finding->problem
                    : TR("derived", "This formula uses a value that the exercise keeps back."));
    }
    const ui::AxisName x = ui::horizontalNameOf(run);
    const ui::AxisName y =
        ui::nameInEquations(run.viewState.plot.curves.front().in(run.scenario()));
    if (arguments.has("--json")) {
        print(QJsonDocument(jsonOfFinding(*finding, x, y)));
    } else {
        for (const QString& line : ui::sayFinding(*finding, x, y)) {
            print(oneLine(line));
        }
    }
    return played.finish();
}

} // namespace

Command analyseCommand() {
    std::vector<Option> own{{"--plot", "NAME", TR("help", "The quantity to analyse.")}};
    std::ranges::copy(plotOptions(), std::back_inserter(own));
    own.push_back(jsonOption());
    return {"analyse", "ID|FILE",
            TR("help", "Find the slope, the area, a fitted curve or the spectrum of a quantity."),
            runOptionsAnd(own), analyse};
}

} // namespace app
