#include "chosen_plot.h"

#include "measured_data.h"
#include "run/deriving.h"
#include "storage/step_table.h"
#include "table_input.h"
#include "text/number_reader.h"
#include "text/wording.h"

namespace app {
namespace {

std::pair<double, double> readStretch(const QString& typed, const Text& unit) {
    const auto [from, to] = splitAt(':', typed, "FROM:TO");
    const auto read = [&unit](const QString& end) {
        return std::get<double>(ui::readValue(ui::realNumber("--between", unit), end));
    };
    return std::minmax({read(from), read(to)});
}

} // namespace

std::vector<Option> analysisOptions() {
    return {
        {"--log", "x|y|xy", TR("help", "Make these axes logarithmic.")},
        {"--tool", "slope|area|line|power|exponential|damped_sine|spectrum",
         TR("help", "What to find in the first curve. The slope is that at the reported step.")},
        {"--between", "FROM:TO", TR("help", "Analyse only this stretch of the horizontal axis.")}};
}

ui::Analysis chosenAnalysis(const Arguments& arguments, const Text& unit) {
    const QString logarithmic = arguments.choice("--log", {"x", "y", "xy"});
    const QString tool = arguments.choice("--tool", ui::curveToolNames());
    ui::Analysis analysis{.tool = static_cast<ui::CurveTool>(
                              std::max<qsizetype>(0, ui::curveToolNames().indexOf(tool))),
                          .logX = logarithmic.contains('x'),
                          .logY = logarithmic.contains('y')};
    arguments.allowOnlyIf(analysis.takesStretch(), "--between", "--tool");
    if (const std::optional<QString> stretch = arguments.value("--between")) {
        analysis.stretch = readStretch(*stretch, unit);
    }
    return analysis;
}

std::vector<Option> plotOptions() {
    std::vector<Option> options{
        {"--against", "NAME",
         TR("help", "The quantity on the horizontal axis. The default is time.")},
        {"--measured", "", TR("help", "Analyse the measurement, not the simulated curve.")},
        {"--residuals", "", TR("help", "Show measured minus simulated values under the plot.")}};
    std::ranges::copy(analysisOptions(), std::back_inserter(options));
    std::ranges::copy(dataOptions(), std::back_inserter(options));
    std::ranges::copy(tableOptions(), std::back_inserter(options));
    return options;
}

void choosePlot(const Arguments& arguments, ui::Run& run) {
    addMeasuredData(arguments, run);
    const auto plotted = [&run](const QString& name) {
        ui::Channel channel = ui::channelNamed(name.trimmed().toStdString(), run);
        if (channel.ofEntity) {
            run.viewState.selected = std::max(0, run.viewState.selected);
        }
        return channel;
    };
    ui::PlotSetup plot{.analysesMeasured = arguments.has("--measured"),
                       .showsResiduals = arguments.has("--residuals")};
    std::ranges::transform(arguments.values("--plot").join(',').split(','),
                           std::back_inserter(plot.curves), plotted);
    if (const std::optional<QString> name = arguments.value("--against")) {
        plot.against = plotted(*name);
    }
    plot.analysis = chosenAnalysis(arguments, plot.against ? plot.against->in(run.scenario()).unit
                                                           : ui::timeIn(run.scenario()).unit);
    run.viewState.plot = plot;
    arguments.allowOnlyIf(ui::measurementOf(plot.curves.front(), run) != nullptr, "--measured",
                          "--data");
    arguments.allowOnlyIf(ui::showsMeasurement(run), "--residuals", "--data");
}

} // namespace app
