#include "plots/plot_view.h"

#include "canvas/painter_canvas.h"
#include "composing/run_chart.h"
#include "controls/controls.h"
#include "controls/magnification.h"
#include "theme/look.h"

#include <QKeyEvent>
#include <QPainter>

namespace ui {

PlotView::PlotView(Workbench& bench, Panel& holder, double magnification)
    : PaintedWidget(QAccessible::Chart), bench_(&bench), magnification_(magnification) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, qRound(90 * magnification));
    identify(this, "plot", TR("plots", "Plot"));
    connect(&holder, &Panel::viewChanged, &bench.document, [&bench](bool onView) {
        bench.document.changeNeeds(
            [onView](PanelNeeds& needs) { needs.plotViews += onView ? 1 : -1; });
    });
    connect(&bench.document, &Document::frameArrived, this, &PlotView::keepPlayheadInSight);
    // Undo or another run may take the measurement away in mid-drag.
    connect(&bench.document, &Document::edited, this, [this] {
        const MeasurementPtr now = bench_->fitter.measurement();
        if (drag_ && dragged_ && (!now || now->points.size() != dragged_->points.size())) {
            drag_.reset();
            bench_->document.endGesture();
        }
    });
    connect(&bench.document, &Document::opened, this, [this] { drag_.reset(); });
    onLanguage(this, [this] { update(); });
    connect(&bench.document, &Document::changed, this, [this] {
        if (bench_->document.isSettled()) {
            update();
        }
    });
}

Chart PlotView::chart() const {
    const Document& document = bench_->document;
    Chart chart = document.frame()
                      ? chartOf(*document.frame(), document.run(), colours(), pointedAt_)
                      : Chart{.palette = &colours()};
    chart.magnification = magnificationFor(magnification_, width());
    if (drag_ && dragged_) {
        chart.x = drag_->axes.x;
        chart.y = heldHeights_;
    }
    chart.stretch = newStretch_ ? newStretch_ : chart.stretch;
    return chart;
}

bool PlotView::showsSpectrum() const {
    const FramePtr& frame = bench_->document.frame();
    return frame && frame->finding && frame->finding->tool == CurveTool::spectrum &&
           frame->finding->problem.empty();
}

bool PlotView::linesUp() const {
    const Run& run = bench_->document.run();
    const MeasurementPtr measurement = bench_->fitter.measurement();
    return bench_->fitter.dragging() != Fitter::Dragging::playhead && measurement &&
           !run.viewState.plot.against && !showsSpectrum() &&
           std::ranges::count(run.viewState.plot.curves, channelOf(*measurement)) > 0;
}

void PlotView::keepPlayheadInSight() {
    const Step step = bench_->document.step();
    const std::optional<StepRange>& range = bench_->document.viewState().plot.zoom;
    if (std::exchange(lastStep_, step) != step && range &&
        (step < range->from || step > range->to)) {
        const Step length = range->to - range->from;
        const Step from = std::max<Step>(0, step - length / 2);
        bench_->document.changeViewState(
            [&](ViewState& viewState) { viewState.plot.zoom = {from, from + length}; });
    }
    update();
    describeAgain();
}

void PlotView::zoom(double factor, Step about) {
    constexpr Step shortest = 10;
    const auto [from, to] = plottedSteps(bench_->document.run(), bench_->document.frame().get());
    const Step length =
        std::max<Step>(shortest, std::llround(static_cast<double>(to - from) / factor));
    const Step start = std::max<Step>(0, about - (about - from) * length / (to - from));
    const bool whole = length >= roundedAxisLength(extentOf(bench_->document.run(),
                                                            bench_->document.frame().get()),
                                                   bench_->document.scenario());
    bench_->document.changeViewState([&](ViewState& viewState) {
        viewState.plot.zoom =
            whole ? std::nullopt : std::optional(StepRange{start, start + length});
    });
}

std::optional<Step> PlotView::stepAt(QPointF point) const {
    const FramePtr& frame = bench_->document.frame();
    const Chart shown = chart();
    const Axes axes = shown.axesIn(rect());
    if (!frame || shown.curves.empty() || showsSpectrum() || point.x() > axes.area.right() + 8) {
        return {};
    }
    const std::optional<Channel>& against = bench_->document.viewState().plot.against;
    if (!against) {
        return std::llround(std::clamp(axes.toValue(point).x(), axes.x.min, axes.x.max) /
                            frame->now.timeStep);
    }
    // One quantity against another has no time axis, so take the nearest point of a curve.
    const Samples* samples = frame->find(Purpose::plot, against->probe(0).kind);
    std::optional<Step> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const Curve& curve : shown.curves) {
        for (qsizetype row = 0; row < curve.points.size() && !curve.dashed && !curve.measured;
             ++row) {
            const double distance = QLineF(axes.toScreen(curve.points[row]), point).length();
            if (distance < least && samples != nullptr) {
                least = distance;
                nearest = samples->steps[static_cast<std::size_t>(row)];
            }
        }
    }
    return nearest;
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    PainterCanvas canvas(painter);
    chart().paint(canvas, rect());
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    const bool choosesStretch = bench_->document.viewState().plot.analysis.takesStretch();
    if (event->button() != Qt::LeftButton || !stepAt(event->position()) ||
        !(linesUp() || choosesStretch)) {
        mouseMoveEvent(event);
        return;
    }
    const Chart shown = chart();
    dragged_ = linesUp() ? bench_->fitter.measurement() : nullptr;
    std::size_t own = 0;
    heldHeights_.clear();
    for (std::size_t axis = 0; axis < shown.yAxes.size() && dragged_; ++axis) {
        heldHeights_.push_back(shown.axesIn(rect(), axis).y);
        const Text& unit = channelOf(*dragged_).in(bench_->document.scenario()).unit;
        own = shown.yAxes[axis].unit == say(unit) ? axis : own;
    }
    drag_ = {shown.axesIn(rect(), own), event->position()};
    bench_->document.beginGesture();
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(linesUp() ? Qt::SizeAllCursor : Qt::ArrowCursor);
    pointedAt_ = drag_ ? std::nullopt : stepAt(event->position());
    if (drag_ && drag_->moveTo(event->position())) {
        const Fitter::Dragging dragging = bench_->fitter.dragging();
        if (dragged_ && dragging != Fitter::Dragging::rows) {
            bench_->fitter.align(drag_->alignmentAt(event->position(), *dragged_, dragging));
        } else {
            const auto [from, to] = drag_->stretchTo(event->position());
            newStretch_ = {from, to};
        }
    } else if (pointedAt_ && event->buttons().testFlag(Qt::LeftButton)) {
        bench_->player.goTo(*std::exchange(pointedAt_, {}));
    }
    update();
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<PlotDrag> drag = std::exchange(drag_, {});
    newStretch_.reset();
    if (!drag) {
        return;
    }
    if (!drag->hasMoved) {
        bench_->player.goTo(stepAt(event->position()).value_or(bench_->document.step()));
    } else if (dragged_) {
        bench_->fitter.align(
            drag->alignmentAt(event->position(), *dragged_, bench_->fitter.dragging()));
    } else {
        bench_->document.changeViewState([&](ViewState& viewState) {
            viewState.plot.analysis.stretch = drag->stretchTo(event->position());
        });
    }
    bench_->document.endGesture();
    update();
}

void PlotView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.3, event->angleDelta().y() / 120.0),
         stepAt(event->position()).value_or(bench_->document.step()));
}

void PlotView::leaveEvent(QEvent* /*event*/) {
    pointedAt_.reset();
    update();
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        zoom(event->key() == Qt::Key_Up ? 2 : 0.5, bench_->document.step());
    } else {
        QWidget::keyPressEvent(event);
    }
}

QString PlotView::description() const { return chart().description(); }

} // namespace ui
