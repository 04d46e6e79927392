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

/// Evenly spaced values with both ends included; whole numbers are rounded.
/// Throws BadInput for a parameter that is not a number.
[[nodiscard]] std::vector<simcore::Value> spread(const simcore::Parameter& parameter,
                                                 const simcore::Value& from,
                                                 const simcore::Value& to, int count);

/// The same script, edits included, with another value at its start.
[[nodiscard]] simcore::Script startingWith(const simcore::Script& script,
                                           const simcore::Parameter& parameter,
                                           const simcore::Value& value);

} // namespace ui
