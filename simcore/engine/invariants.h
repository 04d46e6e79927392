// What must stay true in a run, if it is to be physics. A scenario declares its invariants, and
// the scene warns when one is broken. The tests hold every scenario's default method to them.
#pragma once

#include <simcore/text.h>

#include <functional>
#include <string>
#include <vector>

namespace simcore {

class Model;

/// The usual warnings. In each, %1 stands for the drift in per cent.
namespace warnings {
[[nodiscard]] Text energyDrifts();
[[nodiscard]] Text energyGrows();
[[nodiscard]] Text momentumDrifts();
[[nodiscard]] Text massDrifts();
[[nodiscard]] Text bodiesOverlap();
} // namespace warnings

/// How a value is to behave. "The start" is step 0, or the user's last edit, stroke or drag.
enum class Constraint : std::uint8_t {
    conserved,  ///< It keeps the value that it had at the start.
    neverRises, ///< It may only fall.
    staysZero,
};

template <class M> struct InvariantSpec {
    Text warning;
    /// Whether it applies, if not always. Unless it is checked in every step, only an edit may
    /// turn this from false to true.
    std::function<bool(const M&)> holds;
    /// The size that a drift is a share of: by default the value's own, or 1 if that stays zero.
    /// It is taken at the start. For a value that stays zero, it is taken now.
    std::function<double(const M&)> scale;
    double tolerance = 0.05; ///< A larger drift brings the warning.
    double accuracy = 0.01;  ///< The default method keeps within this, wherever the sliders reach.
    /// For small models: checks every step, and remembers the worst drift, the largest scale and
    /// the lowest value. Otherwise nothing is computed until somebody asks.
    bool everyStep = false;
};

struct Invariant {
    Constraint constraint{};
    std::function<double(const Model&)> value;
    InvariantSpec<Model> spec; ///< None of its functions is empty.
};

/// Quantities that must come out the same when the step is much shorter.
template <class M> struct ConvergenceSpec {
    std::vector<std::string> quantities;
    /// Whether it applies, if not always. The comparison ends when this is first false.
    std::function<bool(const M&)> holds;
    /// A difference is a share of the largest size that any of the quantities has had so far,
    /// or of this, if it is larger.
    std::function<double(const M&)> scale;
    double accuracy = 0.01;
};

/// Follows one invariant through a run.
class InvariantWatch {
public:
    /// The next step will start from a new reference value.
    void restart() { *this = {}; }
    void beforeStep(const Invariant& invariant, const Model& model);
    void afterStep(const Invariant& invariant, const Model& model);
    /// How far the invariant is broken, as a share of its scale.
    [[nodiscard]] double drift(const Invariant& invariant, const Model& model) const;

    static void fields(auto& self, auto& visit) {
        visit(self.hasStarted_, self.reference_, self.scale_, self.worst_);
    }

private:
    [[nodiscard]] double driftOf(double value, Constraint constraint, double scale) const;

    bool hasStarted_ = false;
    double reference_ = 0;
    double scale_ = 0;
    double worst_ = 0;
};

/// A share in per cent, with as many digits as a warning needs.
[[nodiscard]] double inPerCent(double share);

} // namespace simcore
