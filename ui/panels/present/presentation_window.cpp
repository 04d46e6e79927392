#include "present/presentation_window.h"

#include "controls/controls.h"
#include "notices/notice_bar.h"
#include "parameters/parameter_form.h"
#include "playback/transport_bar.h"
#include "plots/plot_view.h"
#include "present/slide_frame.h"
#include "step/step_panel.h"
#include "sweep/outcome_view.h"
#include "theme/look.h"
#include "viewport/viewport.h"

#include <QGridLayout>

namespace ui {
namespace {

constexpr double stageMagnification = 1.5;

QWidget* makePlot(Workbench& bench) {
    auto* holder = new Panel;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->addWidget(new PlotView(bench, *holder, stageMagnification));
    return holder;
}

} // namespace

PresentationWindow::PresentationWindow(Workbench& bench, const Actions& actions, Renderer renderer,
                                       bool withControls)
    : bench_(&bench), withControls_(withControls), side_(new QWidget),
      form_(new ParameterForm(bench, true)), step_(new StepPanel(bench)), plots_(new QWidget),
      plot_(makePlot(bench)), sweep_(new OutcomeView(bench.sweeper, stageMagnification)),
      transport_(new TransportBar(bench.document, bench.player, actions, 1.3)),
      curtain_(new QWidget) {
    setObjectName("presentation");
    setWindowTitle("Passo");
    setRole(this, "sheet");
    curtain_->setObjectName("curtain");
    setRole(curtain_, "curtain");
    curtain_->setCursor(Qt::BlankCursor);

    auto* viewport = new Viewport(bench, renderer, stageMagnification);

    auto* pictures = new QVBoxLayout;
    pictures->addWidget(viewport, 7);
    auto* plots = new QHBoxLayout(plots_);
    plots->setContentsMargins({});
    plots->addWidget(plot_, 1);
    plots->addWidget(sweep_, 1);
    pictures->addWidget(plots_, 3);
    auto* beside = new QVBoxLayout(side_);
    beside->setContentsMargins(0, 0, 10, 0);
    beside->addWidget(step_, 3);
    beside->addWidget(form_, 1);
    auto* middle = new QWidget;
    auto* row = new QHBoxLayout(middle);
    row->setContentsMargins({});
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addLayout(pictures, 1);
    row->addWidget(side_);
    auto* column = new QVBoxLayout;
    column->addWidget(new NoticeBar(bench.document));
    column->addWidget(new SlideFrame(bench, middle, SlideFrame::Viewer::audience), 1);
    column->addWidget(transport_);
    auto* layers = new QGridLayout(this);
    layers->setContentsMargins({});
    layers->setSpacing(0);
    layers->addLayout(column, 0, 0);
    layers->addWidget(curtain_, 0, 0);

    actions.shareWith(this);
    viewport->setFocus();
    connect(&bench.document, &Document::changed, this, &PresentationWindow::refresh);
    connect(&bench.walker, &PhaseWalker::changed, this, &PresentationWindow::refresh);
    connect(&bench.sweeper, &Sweeper::changed, this, &PresentationWindow::refresh);
    connect(&bench.lecture, &Lecture::changed, this, &PresentationWindow::refresh);
    refresh();
}

void PresentationWindow::refresh() {
    const Run& run = bench_->document.run();
    const auto pinned = [&run](Control control) { return run.pins.controls.contains(control); };
    const Bookmark* slide = bench_->lecture.slide();
    const bool showsScene = slide == nullptr || slide->showsScene;
    const bool showsStep = pinned(Control::step) && bench_->walker.isInside();

    step_->setHidden(!showsStep);
    form_->setHidden(run.pins.parameters.empty());
    side_->setHidden(!showsScene || (step_->isHidden() && form_->isHidden()));
    const double share = slide != nullptr && slide->hasPage() ? 0.75 : 1;
    side_->setFixedWidth(qRound(showsStep ? width() * 0.4 * share
                                          : std::min(380 * textScale(), width() * 0.36 * share)));
    plot_->setHidden(!pinned(Control::plot));
    sweep_->setHidden(!pinned(Control::sweep) || bench_->sweeper.parameter() == nullptr ||
                      bench_->document.lastShown() < simcore::maxStep);
    sweep_->update();
    plots_->setHidden(plot_->isHidden() && sweep_->isHidden());
    transport_->showParts(withControls_ && showsScene && pinned(Control::transport),
                          withControls_ && showsScene && pinned(Control::timeline));
    curtain_->setHidden(!bench_->lecture.isBlank());
}

void PresentationWindow::resizeEvent(QResizeEvent* /*event*/) { refresh(); }

void PresentationWindow::closeEvent(QCloseEvent* /*event*/) {
    bench_->lecture.setPresenting(false);
}

} // namespace ui
