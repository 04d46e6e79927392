#include "sweep/outcome_view.h"

#include "canvas/painter_canvas.h"
#include "composing/sweep_chart.h"
#include "controls/controls.h"
#include "controls/magnification.h"
#include "theme/look.h"

#include <QKeyEvent>
#include <QPainter>

namespace ui {

OutcomeView::OutcomeView(Sweeper& sweeper, double magnification)
    : PaintedWidget(QAccessible::Chart), sweeper_(&sweeper), magnification_(magnification) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 80);
    identify(this, "sweepPlot", TR("sweep", "Outcome"));
    connect(&sweeper, &Sweeper::changed, this, [this] {
        update();
        describeAgain();
    });
}

Chart OutcomeView::chart() const {
    Chart chart = chartOf(*sweeper_, colours());
    chart.magnification = magnificationFor(magnification_, width());
    return chart;
}

void OutcomeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (sweeper_->parameter() == nullptr) {
        painter.setPen(colours().muted);
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         description());
        return;
    }
    PainterCanvas canvas(painter);
    chart().paint(canvas, rect());
}

void OutcomeView::mouseMoveEvent(QMouseEvent* event) {
    if (sweeper_->parameter() == nullptr) {
        return;
    }
    if (drag_ && sweeper_->analysis().takesStretch() &&
        sweeper_->analysis().tool != CurveTool::spectrum && drag_->moveTo(event->position())) {
        Analysis analysis = sweeper_->analysis();
        analysis.stretch = drag_->stretchTo(event->position());
        sweeper_->setAnalysis(analysis);
        return;
    }
    const Axes axes = chart().axesIn(rect());
    std::optional<std::size_t> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < sweeper_->runs().size(); ++i) {
        const double distance =
            std::abs(axes.toScreen(sweeper_->pointOf(i)).x() - event->position().x());
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    sweeper_->highlight(nearest);
}

void OutcomeView::mousePressEvent(QMouseEvent* event) {
    if (sweeper_->parameter() != nullptr) {
        drag_ = {chart().axesIn(rect()), event->position()};
        mouseMoveEvent(event);
    }
}

void OutcomeView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<PlotDrag> drag = std::exchange(drag_, {});
    if (const auto run = sweeper_->highlighted(); run && drag && !drag->hasMoved) {
        sweeper_->openAsBranch(*run);
    }
}

void OutcomeView::leaveEvent(QEvent* /*event*/) { sweeper_->highlight({}); }

void OutcomeView::keyPressEvent(QKeyEvent* event) {
    const std::size_t count = sweeper_->runs().size();
    const std::optional<std::size_t> run = sweeper_->highlighted();
    if (count > 0 && event->key() == Qt::Key_Up) {
        sweeper_->highlight(run ? (*run + 1) % count : 0);
    } else if (count > 0 && event->key() == Qt::Key_Down) {
        sweeper_->highlight((run.value_or(0) + count - 1) % count);
    } else if (run && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        sweeper_->openAsBranch(*run);
    } else {
        QWidget::keyPressEvent(event);
    }
}

QString OutcomeView::description() const {
    if (sweeper_->parameter() == nullptr) {
        return say(TR("sweep", "A sweep tries many values from the current step on, and draws them "
                               "all in the scene. Click a dot here to open that run as a branch."));
    }
    QStringList outcomes;
    for (std::size_t run = 0; run < sweeper_->runs().size(); ++run) {
        if (sweeper_->runs()[run] && sweeper_->highlighted().value_or(run) == run) {
            outcomes << sayOutcome(*sweeper_, run);
        }
    }
    const simcore::Quantity outcome = sweeper_->outcomeAsQuantity();
    return sayWithUnit(say(outcome.label), outcome.unit) + ": " +
           (outcomes + chart().findings).join("; ");
}

} // namespace ui
