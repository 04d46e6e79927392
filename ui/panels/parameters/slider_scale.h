#pragma once

#include "canvas/ticks.h"

#include <simcore/parameters.h>

#include <QString>

namespace ui {

/// The round values on which a parameter's slider stops.
class SliderScale {
public:
    explicit SliderScale(const simcore::Parameter& parameter)
        : range_(parameter.slider.value_or(parameter.range)),
          notch_(roundInterval((range_.max - range_.min) / 201)) {
        if (parameter.type == simcore::ParameterType::integer) {
            notch_ = std::max(1.0, notch_);
        }
    }

    [[nodiscard]] int first() const {
        return static_cast<int>(std::floor(range_.min / notch_ + 1e-9));
    }
    [[nodiscard]] int last() const {
        return static_cast<int>(std::ceil(range_.max / notch_ - 1e-9));
    }
    [[nodiscard]] int positionOf(double value) const {
        return qRound(std::clamp(value, range_.min, range_.max) / notch_);
    }
    /// The value at a position, rounded so that it equals the number that typing its digits gives.
    [[nodiscard]] double valueAt(int position) const {
        return std::clamp(QString::number(position * notch_, 'g', 12).toDouble(), range_.min,
                          range_.max);
    }

private:
    simcore::Range range_;
    double notch_;
};

} // namespace ui
