#include "tour/callout.h"

#include "access/painted_widget.h"
#include "controls/controls.h"
#include "theme/look.h"

#include <QDockWidget>
#include <QFocusFrame>
#include <QGridLayout>
#include <QPainter>
#include <QPainterPath>

namespace ui {
namespace {

constexpr int tipLength = 12;

/// It is a QFocusFrame because screen readers ignore those.
class Outline final : public QFocusFrame {
public:
    using QFocusFrame::QFocusFrame;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours().second, 3));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
    }
};

QRect rectIn(const QWidget& window, const QWidget& widget) {
    return {window.mapFromGlobal(widget.mapToGlobal(QPoint())), widget.size()};
}

const QWidget* dockOf(const QWidget* widget) {
    while (widget != nullptr && qobject_cast<const QDockWidget*>(widget) == nullptr) {
        widget = widget->parentWidget();
    }
    return widget;
}

} // namespace

Callout::Callout(QWidget* window)
    : QWidget(window), heading_(makeLabel("muted")), words_(makeLabel()),
      end_(makeButton("tourEnd", TR("tour", "End the tour"), [this] { emit endClicked(); })),
      next_(makeButton("tourNext", {}, [this] { emit nextClicked(); })) {
    identify(this, "tourCallout", TR("tour", "Tour"));
    setAttribute(Qt::WA_NoMousePropagation);
    heading_->setObjectName("tourHeading");
    heading_->setWordWrap(false);
    words_->setObjectName("tourWords");
    setRole(next_, "primary");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(QMargins(14, 12, 14, 12) + tipLength);
    grid->setVerticalSpacing(10);
    grid->addWidget(words_, 0, 0, 1, 3);
    grid->addWidget(heading_, 1, 0);
    grid->addWidget(end_, 1, 1);
    grid->addWidget(next_, 1, 2);
    grid->setColumnStretch(0, 1);
}

Callout::~Callout() { delete outline_; }

void Callout::showWords(const QString& heading, const QString& words, bool areLast) {
    heading_->setText(heading);
    words_->setText(words);
    end_->setHidden(areLast);
    next_->setText(say(areLast ? TR("tour", "Finish") : TR("tour", "Next")));
    next_->setAccessibleDescription(heading + ". " + words);
}

void Callout::takeFocus() {
    // Without a change of focus, screen readers would not read the button's description again.
    next_->clearFocus();
    next_->setFocus();
    announce(words_, words_->text());
}

void Callout::outline(QWidget* control) {
    if (outline_.isNull() || outline_->parentWidget() != control) {
        delete outline_;
        outline_ = new Outline(control);
        outline_->setObjectName("tourOutline");
        outline_->show();
    }
    outline_->setGeometry(control->rect());
}

void Callout::pointAt(QWidget* control) {
    outline(control);
    const QWidget& window = *parentWidget();
    const int width = qRound(380 * textScale());
    QRect place(0, 0, width, heightForWidth(width));
    const QRect target = rectIn(window, *control);
    place.moveCenter(target.center());
    QPoint tip = target.center();
    // The bubble stays out of a panel, so that it hides nothing that belongs to the control.
    if (const QWidget* dock = dockOf(control)) {
        const QRect panel = rectIn(window, *dock);
        const bool isOnRight = panel.center().x() > window.width() / 2;
        tip.setX(isOnRight ? panel.left() : panel.right());
        place.moveLeft(isOnRight ? tip.x() - width : tip.x());
    } else {
        tip.setY(target.top());
        place.moveBottom(tip.y());
    }
    place.moveTo(std::max(0, std::min(place.x(), window.width() - place.width())),
                 std::max(0, std::min(place.y(), window.height() - place.height())));
    if (place != geometry() || tip - place.topLeft() != tip_) {
        tip_ = tip - place.topLeft();
        setGeometry(place);
        update();
    }
    show();
    raise();
}

void Callout::paintEvent(QPaintEvent* /*event*/) {
    const QRectF body = QRectF(rect()).adjusted(tipLength, tipLength, -tipLength, -tipLength);
    QPainterPath shape;
    shape.addRoundedRect(body, 8, 8);
    // The tip is a square on its corner, half of which lies in the body.
    const QPointF centre(std::clamp<double>(tip_.x(), body.left(), body.right()),
                         std::clamp<double>(tip_.y(), body.top(), body.bottom()));
    const QPointF across(tipLength - 2, 0);
    const QPointF down(0, tipLength - 2);
    QPainterPath tip;
    tip.addPolygon(QList{centre - across, centre - down, centre + across, centre + down});
    tip.closeSubpath();

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().second, 2));
    painter.setBrush(colours().paper);
    painter.drawPath(shape.united(tip));
}

// Tab leads from the last button straight to the control.
bool Callout::focusNextPrevChild(bool forwards) {
    QWidget* control = outline_.isNull() ? nullptr : outline_->parentWidget();
    if (!forwards || !next_->hasFocus() || control == nullptr) {
        return QWidget::focusNextPrevChild(forwards);
    }
    control->activateWindow(); // It may be in a floating dock.
    control->setFocus(Qt::TabFocusReason);
    return true;
}

} // namespace ui
