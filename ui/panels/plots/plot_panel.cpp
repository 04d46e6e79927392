#include "plots/plot_panel.h"

#include "controls/actions.h"
#include "controls/controls.h"
#include "plots/analysis_menu.h"
#include "plots/derived_dialog.h"
#include "plots/plot_view.h"
#include "storage/step_table.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace ui {

PlotPanel::PlotPanel(Workbench& bench, QMenu* measurements)
    : document_(&bench.document),
      against_(makeComboBox("plotAgainst", TR("plots", "Horizontal axis"))) {
    auto* view = new PlotView(bench, *this);
    QMenu* menu = makeMenu(this, "plotCurvesMenu", {});
    fillOnOpening(menu, [this, menu] { listCurves(menu); });
    keepOpenWhileTicking(menu);
    QMenu* analyses = makeMenu(this, "plotAnalysisMenu", {});
    fillOnOpening(analyses, [this, analyses] { listAnalyses(analyses); });
    QToolButton* curves = makeMenuButton("plotCurves", TR("plots", "Quantities"), menu);
    QLabel* axis = makeLabel(simcore::symbols("→"), "muted");
    onLanguage(against_, [this] { against_->setToolTip(against_->accessibleName()); });
    axis->setWordWrap(false);

    addToHeader(
        {curves, axis, against_,
         makeMenuButton("plotAnalysis", TR("analysis", "Analyse"), analyses),
         makeMenuButton("plotMeasurements", TR("measurements", "Measurements"), measurements)});
    for (const bool in : {false, true}) {
        QToolButton* button = makeButton("", simcore::symbols(in ? "+" : "−"), [this, view, in] {
            view->zoom(in ? 2 : 0.5, document_->step());
        });
        identify(button, in ? "plotZoomIn" : "plotZoomOut",
                 in ? TR("menus", "Zoom in") : TR("menus", "Zoom out"));
        addToHeader({button});
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 0);
    layout->addWidget(view, 1);
    setFocusProxy(view);

    connect(against_, &QComboBox::currentIndexChanged, this, [this](int index) {
        const std::vector<Channel> channels = channelsOf(document_->run());
        document_->changeViewState([&](ViewState& viewState) {
            viewState.plot.against =
                index > 0 ? std::optional(channels.at(static_cast<std::size_t>(index - 1)))
                          : std::nullopt;
            viewState.plot.analysis.stretch.reset();
        });
    });
    connect(document_, &Document::changed, this, &PlotPanel::listAxes);
    onLanguage(this, [this] { listAxes(); });
}

void PlotPanel::listCurves(QMenu* menu) {
    const Run& run = document_->run();
    for (const Channel& channel : channelsOf(run)) {
        const bool shown = std::ranges::count(run.viewState.plot.curves, channel) > 0;
        addChoice(menu, nameOf(channel, run), shown, [this, channel] {
            document_->changeViewState([channel](ViewState& viewState) {
                if (std::erase(viewState.plot.curves, channel) == 0) {
                    viewState.plot.curves.push_back(channel);
                }
            });
        });
    }
    if (run.viewState.selected == simcore::noEntity) {
        menu->addAction(say(TR("plots", "Select something in the scene to plot its values.")))
            ->setEnabled(false);
    }
    menu->addSeparator();
    menu->addAction(say(TR("derived", "Derived quantity…")), this,
                    [this] { askForDerived(window(), *document_); });
}

void PlotPanel::listAnalyses(QMenu* menu) {
    const Run& run = document_->run();
    const PlotSetup& plot = run.viewState.plot;
    addAnalysisEntries(menu, plot.analysis,
                       plot.against ? plot.against->in(run.scenario()).unit
                                    : timeIn(run.scenario()).unit,
                       [this](const Analysis& analysis) {
                           document_->changeViewState(
                               [&](ViewState& viewState) { viewState.plot.analysis = analysis; });
                       });
    if (plot.curves.size() < 2 && !showsMeasurement(run)) {
        return;
    }
    menu->addSeparator();
    for (std::size_t i = 0; i < plot.curves.size(); ++i) {
        const MeasurementPtr measurement = measurementOf(plot.curves[i], run);
        for (const bool measured : {false, true}) {
            if (measured && !measurement) {
                continue;
            }
            const QString name = measured ? measurement->name : nameOf(plot.curves[i], run);
            addChoice(menu, say(TR("analysis", "Analyse “%1”").with(name.toStdString())),
                      analysedChannel(run) == plot.curves[i] &&
                          analysesMeasurement(run) == measured,
                      [this, i, measured] {
                          document_->changeViewState([&](ViewState& viewState) {
                              viewState.plot.analysed = i;
                              viewState.plot.analysesMeasured = measured;
                          });
                      });
        }
    }
}

void PlotPanel::listAxes() {
    const Run& run = document_->run();
    QStringList names{say(TR("table", "Time"))};
    qsizetype current = 0;
    for (const Channel& channel : channelsOf(run)) {
        current = channel == run.viewState.plot.against ? names.size() : current;
        names << nameOf(channel, run);
    }
    against_->setMinimumContentsLength(current == 0 ? 4 : 9); // So that the header fits one row.
    showEntries(against_, names, current);
}

} // namespace ui
