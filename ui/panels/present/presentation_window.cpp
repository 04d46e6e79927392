#include "present/presentation_window.h"

#include "controls/controls.h"
#include "notices/notice_bar.h"
#include "parameters/parameter_form.h"
#include "playback/transport_bar.h"
#include "plots/plot_view.h"
#include "step/step_panel.h"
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
    : bench_(&bench), withControls_(withControls), heading_(makeLabel("headline")),
      question_(makeLabel("question")), form_(new ParameterForm(bench, true)),
      step_(new StepPanel(bench)), plot_(makePlot(bench)),
      transport_(new TransportBar(bench.document, bench.player, actions, 1.3)),
      curtain_(new QWidget) {
    setObjectName("presentation");
    setWindowTitle("Passo");
    setRole(this, "sheet");
    question_->setObjectName("question");
    curtain_->setObjectName("curtain");
    setRole(curtain_, "curtain");
    curtain_->setCursor(Qt::BlankCursor);

    auto* viewport = new Viewport(bench, renderer, stageMagnification);

    auto* pictures = new QVBoxLayout;
    pictures->addWidget(viewport, 7);
    pictures->addWidget(plot_, 3);
    auto* middle = new QHBoxLayout;
    middle->addLayout(pictures, 1);
    middle->addWidget(form_);
    middle->addWidget(step_);
    auto* column = new QVBoxLayout;
    column->addWidget(heading_);
    column->addWidget(question_);
    column->addWidget(new NoticeBar(bench.document));
    column->addLayout(middle, 1);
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
    connect(&bench.lecture, &Lecture::changed, this, &PresentationWindow::refresh);
    onLanguage(this, [this] { refresh(); });
}

void PresentationWindow::refresh() {
    const Run& run = bench_->document.run();
    const auto pinned = [&run](Control control) { return run.pins.controls.contains(control); };
    const std::optional<std::size_t> bookmark = bench_->lecture.bookmark();
    const Bookmark* last = bookmark ? &bench_->document.bookmarks()[*bookmark] : nullptr;
    const QString title =
        last != nullptr && bench_->document.isInShownRun(*last) ? last->title : QString();
    const Bookmark* asking = bench_->lecture.openQuestion();
    const bool showsStep = pinned(Control::step) && bench_->walker.isInside();

    heading_->setText(title.isEmpty() ? say(bench_->document.scenario().title) : title);
    heading_->setHidden(asking != nullptr);
    question_->setText(asking != nullptr ? asking->question : QString());
    question_->setHidden(asking == nullptr);
    step_->setHidden(!showsStep);
    form_->setHidden(!withControls_ || showsStep || run.pins.parameters.empty());
    plot_->setHidden(!pinned(Control::plot));
    transport_->showParts(withControls_ && pinned(Control::transport),
                          withControls_ && pinned(Control::timeline));
    curtain_->setHidden(!bench_->lecture.isBlank());
}

void PresentationWindow::resizeEvent(QResizeEvent* /*event*/) {
    form_->setFixedWidth(qRound(std::min(380 * textScale(), width() * 0.36)));
    step_->setFixedWidth(qRound(std::min(520 * textScale(), width() * 0.4)));
}

void PresentationWindow::closeEvent(QCloseEvent* /*event*/) {
    bench_->lecture.setPresenting(false);
}

} // namespace ui
