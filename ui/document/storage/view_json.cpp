#include "storage/recording_parts.h"

#include <array>

namespace ui {
namespace {

constexpr qsizetype mostChoices = 100;

constexpr std::array<std::pair<const char*, bool Display::*>, 7> displaySwitches{
    {{"components", &Display::components},
     {"values", &Display::values},
     {"grid", &Display::grid},
     {"trails", &Display::trails},
     {"strobe", &Display::strobe},
     {"energy_bars", &Display::energyBars},
     {"side_by_side", &Display::sideBySide}}};
constexpr std::array controlNames{"transport", "timeline", "plot", "step", "sweep"};
constexpr std::array codeNames{"cpp", "python", "none"};

template <class T> QJsonValue wholeOrNull(const std::optional<T>& number) {
    return number ? QJsonValue(static_cast<qint64>(*number)) : QJsonValue();
}

std::optional<Step> readStepIfGiven(const JsonField& field) {
    return field.isGiven() ? std::optional(field.whole(0, simcore::maxStep)) : std::nullopt;
}

// A branch that was compared with may have been deleted since.
QJsonValue jsonOfCompared(std::optional<simcore::BranchId> id, const Run& run) {
    return id && run.recording.find(*id) != nullptr ? QJsonValue(*id) : QJsonValue();
}

std::optional<simcore::BranchId> readCompared(const JsonField& field, const Run& run) {
    return field.isGiven() ? std::optional(readBranchId(field, run.recording.branches()))
                           : std::nullopt;
}

QJsonObject jsonOfView(const View& view) {
    return {{"zoom", view.zoom},
            {"pan", QJsonArray{view.pan.x, view.pan.y}},
            {"yaw", view.yaw},
            {"pitch", view.pitch}};
}

View readView(const JsonField& field) {
    if (!field.isGiven()) {
        return {};
    }
    return {field["zoom"].number(0.05, 500), field["pan"].point().flat(), field["yaw"].number(),
            field["pitch"].number(-1.5, 1.5)};
}

QJsonArray jsonOfPoints(const std::vector<simcore::Vec3>& points) {
    QJsonArray json;
    for (const auto [x, y, z] : points) {
        json.append(QJsonArray{x, y, z});
    }
    return json;
}

std::vector<simcore::Vec3> readPoints(const JsonField& field, qsizetype count) {
    std::vector<simcore::Vec3> points;
    for (const JsonField& item : field.items(count)) {
        points.push_back(item.point());
    }
    if (!points.empty() && std::ssize(points) < count) {
        throw field.fault(TR("files", "Either no points or %1 are expected.").with(count));
    }
    return points;
}

QJsonObject jsonOfChannel(const Channel& channel, const simcore::Scenario& scenario) {
    QJsonObject json{{"quantity", channel.in(scenario).name.c_str()},
                     {"of_selected", channel.ofEntity}};
    if (!channel.derived.empty()) {
        json.insert("derived", true);
    }
    return json;
}

/// A formula may have been removed since, or a program's source edited in the file. A curve that
/// is lost in that way is no reason to refuse.
std::optional<Channel> readChannel(const JsonField& field, const Run& run) {
    const simcore::Scenario& scenario = run.scenario();
    const bool ofEntity = field["of_selected"].isOn(false);
    const std::string name = field["quantity"].text().toStdString();
    if (field["derived"].isOn(false)) {
        return findDerived(run.derived, name);
    }
    if (scenario.isEditable()) {
        return findChannel(scenario, ofEntity, name);
    }
    return Channel{ofEntity, readQuantity(field["quantity"], ofEntity ? scenario.entityQuantities
                                                                      : scenario.quantities)};
}

QJsonObject jsonOfPlotAnalysis(const PlotSetup& plot) {
    QJsonObject json = jsonOfAnalysis(plot.analysis);
    json.insert("curve", static_cast<qint64>(plot.analysed));
    json.insert("measured", plot.analysesMeasured);
    json.insert("residuals", plot.showsResiduals);
    return json;
}

void readPlotAnalysis(const JsonField& field, PlotSetup& plot) {
    plot.analysis = readAnalysis(field);
    plot.analysed = static_cast<std::size_t>(field["curve"].whole(0, simcore::maxStep));
    plot.analysesMeasured = field["measured"].isOn(false);
    plot.showsResiduals = field["residuals"].isOn(false);
}

QJsonObject jsonOfPlot(const PlotSetup& plot, const simcore::Scenario& scenario) {
    QJsonArray curves;
    for (const Channel& channel : plot.curves) {
        curves.append(jsonOfChannel(channel, scenario));
    }
    QJsonObject json{{"curves", curves},
                     {"against", plot.against ? QJsonValue(jsonOfChannel(*plot.against, scenario))
                                              : QJsonValue()},
                     {"zoom", plot.zoom ? QJsonValue(QJsonObject{{"from", qint64{plot.zoom->from}},
                                                                 {"to", qint64{plot.zoom->to}}})
                                        : QJsonValue()}};
    if (plot.analysis != Analysis() || plot.showsResiduals) {
        json.insert("analysis", jsonOfPlotAnalysis(plot));
    }
    return json;
}

PlotSetup readPlot(const JsonField& field, const Run& run) {
    PlotSetup plot;
    for (const JsonField& curve : field["curves"].items(mostChoices)) {
        if (const std::optional<Channel> channel = readChannel(curve, run)) {
            plot.curves.push_back(*channel);
        }
    }
    if (field["against"].isGiven()) {
        plot.against = readChannel(field["against"], run);
    }
    if (const JsonField zoom = field["zoom"]; zoom.isGiven()) {
        const Step from = zoom["from"].whole(0, simcore::maxStep);
        plot.zoom = {from, zoom["to"].whole(from + 1, 2 * simcore::maxStep)};
    }
    if (field["analysis"].isGiven()) {
        readPlotAnalysis(field["analysis"], plot);
    }
    return plot;
}

void readPins(const JsonField& field, Pins& pins) {
    for (const JsonField& name : field["parameters"].items(mostChoices)) {
        pins.parameters.insert(name.text().toStdString());
    }
    for (std::size_t i = 0; i < controlNames.size(); ++i) {
        const auto control = static_cast<Control>(i);
        if (field[controlNames.at(i)].isOn(pins.controls.erase(control) > 0)) {
            pins.controls.insert(control);
        }
    }
}

} // namespace

std::size_t readQuantity(const JsonField& field, std::span<const simcore::Quantity> quantities) {
    const std::string name = field.text().toStdString();
    return field.withPathInErrors([&] { return simcore::findQuantity(quantities, name); });
}

QJsonObject jsonOfAnalysis(const Analysis& analysis) {
    const auto& [tool, stretch, logX, logY] = analysis;
    return {{"tool", curveToolNames()[static_cast<int>(tool)]},
            {"stretch",
             stretch ? QJsonValue(QJsonObject{{"from", stretch->first}, {"to", stretch->second}})
                     : QJsonValue()},
            {"log_x", logX},
            {"log_y", logY}};
}

Analysis readAnalysis(const JsonField& field) {
    Analysis analysis{.tool = static_cast<CurveTool>(field["tool"].oneOf(curveToolNames())),
                      .logX = field["log_x"].isOn(false),
                      .logY = field["log_y"].isOn(false)};
    if (const JsonField stretch = field["stretch"]; stretch.isGiven()) {
        const double from = stretch["from"].number();
        analysis.stretch = {from, stretch["to"].number(from)};
    }
    return analysis;
}

QJsonObject jsonOfViewState(const Run& run) {
    const ViewState& viewState = run.viewState;
    QJsonArray vectors;
    for (const std::size_t kind : viewState.display.vectors) {
        vectors.append(static_cast<qint64>(kind));
    }
    QJsonObject show{{"vectors", vectors}};
    for (const auto& [name, flag] : displaySwitches) {
        show.insert(name, viewState.display.*flag);
    }
    QJsonArray parameters;
    for (const std::string& name : run.pins.parameters) {
        parameters.append(QString::fromStdString(name));
    }
    QJsonObject pinned{{"parameters", parameters}};
    for (std::size_t i = 0; i < controlNames.size(); ++i) {
        pinned.insert(controlNames.at(i), run.pins.controls.contains(static_cast<Control>(i)));
    }
    const auto& watch = viewState.stopwatch;
    return {
        {"view", jsonOfView(viewState.view)},
        {"show", show},
        {"plot", jsonOfPlot(viewState.plot, run.scenario())},
        {"selected", viewState.selected == simcore::noEntity ? QJsonValue() : viewState.selected},
        {"compared", jsonOfCompared(viewState.compared, run)},
        {"code", codeNames.at(static_cast<std::size_t>(viewState.code))},
        {"ruler", jsonOfPoints(viewState.ruler)},
        {"protractor", jsonOfPoints(viewState.protractor)},
        {"pinned", pinned},
        {"stopwatch", watch ? QJsonValue(QJsonObject{{"start", wholeOrNull(watch->start)},
                                                     {"stop", wholeOrNull(watch->stop)}})
                            : QJsonValue()}};
}

void readViewAndComparison(const JsonField& field, Run& run) {
    run.viewState.view = readView(field["view"]);
    run.viewState.compared = readCompared(field["compared"], run);
}

void readViewState(const JsonField& field, Run& run) {
    const simcore::Scenario& scenario = run.scenario();
    ViewState& viewState = run.viewState;
    readViewAndComparison(field, run);
    if (const JsonField vectors = field["show"]["vectors"]; vectors.isGiven()) {
        viewState.display.vectors.clear();
        for (const JsonField& kind : vectors.items(std::ssize(scenario.vectors))) {
            viewState.display.vectors.insert(
                static_cast<std::size_t>(kind.whole(0, std::ssize(scenario.vectors) - 1)));
        }
    }
    for (const auto& [name, flag] : displaySwitches) {
        viewState.display.*flag = field["show"][name].isOn(viewState.display.*flag);
    }
    if (field["plot"].isGiven()) {
        viewState.plot = readPlot(field["plot"], run);
    }
    if (field["selected"].isGiven()) {
        viewState.selected =
            static_cast<Entity>(field["selected"].whole(0, std::numeric_limits<Entity>::max() - 1));
    } else if (viewState.plot.against && viewState.plot.against->ofEntity) {
        viewState.plot.against.reset();
    }
    if (field["code"].isGiven()) {
        viewState.code =
            static_cast<CodeShown>(field["code"].oneOf({codeNames.begin(), codeNames.end()}));
    }
    viewState.ruler = readPoints(field["ruler"], 2);
    viewState.protractor = readPoints(field["protractor"], 3);
    if (const JsonField watch = field["stopwatch"]; watch.isGiven()) {
        const std::optional<Step> start = readStepIfGiven(watch["start"]);
        viewState.stopwatch = {
            start, watch["stop"].isGiven()
                       ? std::optional(watch["stop"].whole(start.value_or(0), simcore::maxStep))
                       : std::nullopt};
    }
    readPins(field["pinned"], run.pins);
}

} // namespace ui
