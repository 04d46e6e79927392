#include "sweep/outcome_view.h"

#include "canvas/painter_canvas.h"
#include "controls/controls.h"
#include "theme/look.h"

#include <QKeyEvent>
#include <QPainter>

namespace ui {

OutcomeView::OutcomeView(Sweeper& sweeper) : PaintedWidget(QAccessible::Chart), sweeper_(&sweeper) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 100);
    identify(this, "sweepPlot", TR("sweep", "Outcome"));
}

void OutcomeView::showOutcome(std::size_t index, const QString& name) {
    outcome_ = index;
    name_ = name;
    update();
    describeAgain();
}

QPointF OutcomeView::pointOf(std::size_t run) const {
    const std::optional<SweptRun>& swept = sweeper_->runs()[run];
    if (!swept) {
        return {qQNaN(), qQNaN()};
    }
    simcore::Values all = swept->quantities;
    all.insert(all.end(), swept->ofEntity.begin(), swept->ofEntity.end());
    const auto* number = std::get_if<double>(&swept->value);
    // A run that blew up has no outcome to compare with the others.
    return {number != nullptr ? *number : static_cast<double>(run),
            swept->finite ? all.at(outcome_) : qQNaN()};
}

QString OutcomeView::outcomeOf(std::size_t run) const {
    const SweptRun& swept = *sweeper_->runs()[run];
    return sayValue(*sweeper_->parameter(), swept.value) + " → " +
           (swept.finite ? sayNumber(pointOf(run).y()) : say(TR("sweep", "not finite")));
}

Chart OutcomeView::chart() const {
    const simcore::Parameter& parameter = *sweeper_->parameter();
    Chart chart{.xLabel = sayWithUnit(say(parameter.label), parameter.unit),
                .yLabel = name_,
                .padded = true,
                .palette = &colours(),
                .magnification = textScale()};
    for (const simcore::Choice& choice : parameter.choices) {
        chart.categories << say(choice.label);
    }
    Curve curve{.colour = colours().muted};
    for (std::size_t i = 0; i < sweeper_->runs().size(); ++i) {
        curve.points << pointOf(i);
        chart.dots.push_back({pointOf(i), sweeper_->colourOf(i, colours()),
                              sweeper_->highlighted() == i ? 7.0 : 4.0});
    }
    chart.curves.push_back(curve);
    if (const auto run = sweeper_->highlighted(); run && sweeper_->runs()[*run]) {
        chart.remark = outcomeOf(*run);
    }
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
    const Axes axes = chart().axesIn(rect());
    std::optional<std::size_t> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < sweeper_->runs().size(); ++i) {
        const double distance = std::abs(axes.toScreen(pointOf(i)).x() - event->position().x());
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    sweeper_->highlight(nearest);
}

void OutcomeView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (const auto run = sweeper_->highlighted()) {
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
            outcomes << outcomeOf(run);
        }
    }
    return name_ + ": " + outcomes.join("; ");
}

} // namespace ui
