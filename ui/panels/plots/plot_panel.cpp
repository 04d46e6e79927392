#include "plots/plot_panel.h"

#include "controls/actions.h"
#include "controls/controls.h"
#include "plots/plot_view.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace ui {

PlotPanel::PlotPanel(Workbench& bench, QMenu* measurements)
    : document_(&bench.document),
      against_(makeComboBox("plotAgainst", TR("plots", "Horizontal axis"))) {
    auto* view = new PlotView(bench, *this);
    QMenu* menu = makeMenu(this, "plotCurvesMenu", {});
    fillOnOpening(menu, [this, menu] { listCurves(menu); });
    QToolButton* curves = makeMenuButton("plotCurves", TR("plots", "Quantities"), menu);
    QLabel* axis = makeLabel(simcore::symbols("→"), "muted");
    onLanguage(against_, [this] { against_->setToolTip(against_->accessibleName()); });
    axis->setWordWrap(false);
    against_->setMinimumContentsLength(9);

    addToHeader(
        {curves, axis, against_,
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
        });
    });
    connect(document_, &Document::changed, this, &PlotPanel::listAxes);
    onLanguage(this, [this] { listAxes(); });
}

void PlotPanel::listCurves(QMenu* menu) {
    const Run& run = document_->run();
    for (const Channel channel : channelsOf(run)) {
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
}

void PlotPanel::listAxes() {
    const Run& run = document_->run();
    QStringList names{say(TR("table", "Time"))};
    qsizetype current = 0;
    for (const Channel channel : channelsOf(run)) {
        current = channel == run.viewState.plot.against ? names.size() : current;
        names << nameOf(channel, run);
    }
    showEntries(against_, names, current);
}

} // namespace ui
