#include "engine/invariants.h"

#include <algorithm>
#include <cmath>

namespace simcore {

Text warnings::energyDrifts() {
    return TR("warnings", "Energy has drifted by %1%: this is the method's error.");
}

Text warnings::energyGrows() {
    return TR("warnings", "Energy has grown by %1% with nothing to supply it: this is the method's "
                          "error.");
}

Text warnings::momentumDrifts() {
    return TR("warnings", "Momentum has drifted by %1%: this is the method's error.");
}

Text warnings::massDrifts() {
    return TR("warnings", "Mass has drifted by %1%: this is the method's error.");
}

Text warnings::bodiesOverlap() {
    return TR("warnings", "Bodies overlap by %1% of their size: this is the method's error.");
}

void InvariantWatch::beforeStep(const Invariant& invariant, const Model& model) {
    if (hasStarted_ || !invariant.spec.holds(model)) {
        return;
    }
    hasStarted_ = true;
    reference_ = invariant.constraint == Constraint::staysZero ? 0 : invariant.value(model);
    scale_ = std::abs(invariant.spec.scale(model));
}

void InvariantWatch::afterStep(const Invariant& invariant, const Model& model) {
    if (!invariant.spec.everyStep || !hasStarted_) {
        return;
    }
    if (!invariant.spec.holds(model)) {
        hasStarted_ = false;
        return;
    }
    const double value = invariant.value(model);
    if (invariant.constraint == Constraint::staysZero) {
        scale_ = std::max(scale_, std::abs(invariant.spec.scale(model)));
    }
    worst_ = std::max(worst_, driftOf(value, invariant.constraint, scale_));
    if (invariant.constraint == Constraint::neverRises) {
        reference_ = std::min(reference_, value);
    }
}

double InvariantWatch::drift(const Invariant& invariant, const Model& model) const {
    if (hasStarted_ && invariant.spec.everyStep) {
        return worst_;
    }
    const bool staysZero = invariant.constraint == Constraint::staysZero;
    if ((!hasStarted_ && !staysZero) || !invariant.spec.holds(model)) {
        return worst_;
    }
    const double scale = staysZero ? std::abs(invariant.spec.scale(model)) : scale_;
    return std::max(driftOf(invariant.value(model), invariant.constraint, scale), worst_);
}

double InvariantWatch::driftOf(double value, Constraint constraint, double scale) const {
    // Where everything is at rest, rounding must not count as a drift.
    constexpr double leastScale = 1e-9;
    const double change = (value - reference_) / std::max(scale, leastScale);
    return constraint == Constraint::neverRises ? std::max(change, 0.0) : std::abs(change);
}

double inPerCent(double share) {
    // Two significant digits.
    double unit = 1e-12;
    while (share >= 100 * unit && std::isfinite(unit)) {
        unit *= 10;
    }
    return std::round(share / unit) * unit * 100;
}

} // namespace simcore
