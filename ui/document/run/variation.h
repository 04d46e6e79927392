#pragma once

#include <simcore/script.h>

// What the sweep panel and the sweep command share.
namespace ui {

/// A swept run only goes forwards, so it needs few keyframes.
inline constexpr std::size_t sweepBudget = std::size_t{4} << 20U;

/// The seed, declared like a set-up parameter, so that forms and sweeps can treat it as one.
[[nodiscard]] const simcore::Parameter& seedParameter();

/// A parameter of the scenario, or the seed. Throws BadInput for any other name.
[[nodiscard]] const simcore::Parameter& variableOf(const simcore::Scenario& scenario,
                                                   const std::string& name);

/// Whether neighbouring values have the same difference or the same ratio.
enum class Spacing : std::uint8_t { even, logarithmic };

/// Values with both ends included; whole numbers are rounded. Throws BadInput for a parameter that
/// is not a number, and for logarithmic spacing across 0.
[[nodiscard]] std::vector<simcore::Value> spread(const simcore::Parameter& parameter,
                                                 const simcore::Value& from,
                                                 const simcore::Value& to, int count,
                                                 Spacing spacing = Spacing::even);

/// The same script, edits included, with another value at its start.
[[nodiscard]] simcore::Script startingWith(const simcore::Script& script,
                                           const simcore::Parameter& parameter,
                                           const simcore::Value& value);

/// Throws BadInput if changes would put a lower limit above its upper one. Only limits that they
/// touch are checked, because a file may have them in either order.
void checkOrderOfLimits(simcore::Settings settings, const simcore::Changes& changes);

/// The same script with values that hold from its start: later changes of them are left out.
[[nodiscard]] simcore::Script holdingThroughout(const simcore::Script& script,
                                                const simcore::Changes& values);

[[nodiscard]] double timeStepOf(const simcore::Script& script);
/// The time step, unless the scenario's time counts steps.
[[nodiscard]] std::optional<double> secondsPerStep(const simcore::Script& script);
/// The step that is nearest to a time. Throws BadInput if that is out of range.
[[nodiscard]] simcore::Step stepNearest(double time, double timeStep);

} // namespace ui
