#pragma once

#include "canvas/ticks.h"

#include <simcore/parameters.h>

#include <QString>

namespace ui {

/// The round values through which a parameter is moved by its slider, its label, keys or the wheel.
/// There are up to 200 notches, and the fine mode divides each into ten.
class SliderScale {
public:
    explicit SliderScale(const simcore::Parameter& parameter, bool fine = false)
        : range_(parameter.slider.value_or(parameter.range)), limits_(parameter.range),
          notch_(roundInterval((range_.max - range_.min) / 201) / (fine ? 10 : 1)) {
        if (parameter.type == simcore::ParameterType::integer) {
            notch_ = std::max(1.0, notch_);
        }
    }

    [[nodiscard]] simcore::Range range() const { return range_; }
    [[nodiscard]] double notch() const { return notch_; }
    /// How far along the slider a value lies, from 0 to 1.
    [[nodiscard]] double shareOf(double value) const {
        return std::clamp((value - range_.min) / (range_.max - range_.min), 0.0, 1.0);
    }
    /// The value on the slider that is nearest to another.
    [[nodiscard]] double snapped(double value) const {
        return std::clamp(valueOf(std::round(value / notch_)), range_.min, range_.max);
    }
    /// Some notches further. A value that was typed beyond the slider moves on from where it is.
    [[nodiscard]] double stepped(double value, int notches) const {
        const double from =
            notches > 0 ? std::floor(value / notch_ + 1e-6) : std::ceil(value / notch_ - 1e-6);
        return std::clamp(valueOf(from + notches), value < range_.min ? limits_.min : range_.min,
                          value > range_.max ? limits_.max : range_.max);
    }

private:
    /// Rounded so that it equals the number that typing its digits gives.
    [[nodiscard]] double valueOf(double notches) const {
        return QString::number(notches * notch_ + 0.0, 'g', 14).toDouble();
    }

    simcore::Range range_;
    simcore::Range limits_;
    double notch_;
};

} // namespace ui
