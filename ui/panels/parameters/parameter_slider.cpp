#include "parameters/parameter_slider.h"

#include "parameters/slider_scale.h"
#include "theme/look.h"

#include <QMouseEvent>
#include <QPainter>

namespace ui {
namespace {

constexpr int positions = 2000;
constexpr double handleRadius = 8;

} // namespace

ParameterSlider::ParameterSlider(const simcore::Parameter& parameter)
    : QSlider(Qt::Horizontal), parameter_(&parameter) {
    setRange(0, positions);
    setMinimumWidth(40);
    // The keys in the field move it too, and so it needs no focus of its own.
    setFocusPolicy(Qt::NoFocus);
    // Only a screen reader moves it in this way.
    connect(this, &QSlider::valueChanged, this, [this](int position) {
        const SliderScale scale(*parameter_);
        choose(scale.snapped(std::lerp(scale.range().min, scale.range().max,
                                       static_cast<double>(position) / positions)));
    });
}

void ParameterSlider::showValue(double value) {
    if (!drag_) {
        value_ = value;
        placeHandle();
    }
}

void ParameterSlider::markDefault(double value) {
    if (std::exchange(default_, value) != value) {
        update();
    }
}

void ParameterSlider::scrubWith(QWidget* label) {
    label->setCursor(Qt::SizeHorCursor);
    label->installEventFilter(this);
}

void ParameterSlider::placeHandle() {
    const QSignalBlocker quiet(this);
    setValue(qRound(SliderScale(*parameter_).shareOf(value_) * positions));
}

void ParameterSlider::choose(double value) {
    if (std::exchange(value_, value) != value) {
        placeHandle();
        emit chosen(value);
    }
}

double ParameterSlider::xOf(double value) const {
    return std::lerp(handleRadius, width() - handleRadius, SliderScale(*parameter_).shareOf(value));
}

bool ParameterSlider::follow(const QEvent& event, bool onLabel) {
    const auto* mouse = dynamic_cast<const QMouseEvent*>(&event);
    const bool begins = mouse != nullptr && mouse->isBeginEvent() &&
                        mouse->button() == Qt::LeftButton && isVisible() && isEnabled();
    if (mouse == nullptr || (!begins && !drag_)) {
        return false;
    }
    const bool fine = mouse->modifiers().testFlag(Qt::ShiftModifier);
    const SliderScale scale(*parameter_, fine);
    const auto [min, max] = scale.range();
    const double perPixel =
        onLabel ? SliderScale(*parameter_).notch() / 2 : (max - min) / (width() - 2 * handleRadius);
    const double x = mouse->position().x();
    if (begins) {
        drag_ = {std::clamp(value_, min, max), x};
        emit held(true);
        if (!onLabel && !fine && std::abs(x - xOf(value_)) > handleRadius) {
            drag_->value = min + (x - handleRadius) * perPixel;
            choose(scale.snapped(drag_->value));
        }
    } else if (mouse->isEndEvent()) {
        const bool wasClick = onLabel && !drag_->hasMoved;
        drag_.reset();
        emit held(false);
        if (wasClick) {
            emit labelClicked();
        }
    } else if (drag_->hasMoved || std::abs(x - drag_->x) > (onLabel ? 3 : 0)) {
        drag_->hasMoved = true;
        drag_->value += (x - std::exchange(drag_->x, x)) * perPixel / (fine ? 10 : 1);
        drag_->value = onLabel ? std::clamp(drag_->value, min, max) : drag_->value;
        choose(scale.snapped(drag_->value));
    }
    return true;
}

bool ParameterSlider::event(QEvent* event) {
    // Scrolling through the form must not edit whatever passes under the pointer.
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return false;
    }
    return follow(*event, false) || QSlider::event(event);
}

bool ParameterSlider::eventFilter(QObject* /*watched*/, QEvent* event) {
    return follow(*event, true);
}

void ParameterSlider::paintEvent(QPaintEvent* event) {
    QPainter(this).fillRect(QRectF(xOf(default_) - 1, height() / 2.0 - 6, 2, 12), colours().faint);
    QSlider::paintEvent(event);
}

} // namespace ui
