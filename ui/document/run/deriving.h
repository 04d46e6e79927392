#pragma once

#include "run/run.h"

// How derived quantities get into a run, and out of it.
namespace ui {

/// A copy that can be changed.
[[nodiscard]] std::vector<simcore::Derivation>
derivationsOf(const simcore::DerivedQuantities& list);

/// Takes what a user typed, with its typeset signs. Throws BadInput for a name that isn't one.
[[nodiscard]] simcore::Derivation derivationFrom(const QString& name, const QString& formula,
                                                 const QString& unit);

/// Adds a derived quantity, or puts it in the place of the one that is named. Throws BadInput, with
/// the place in the typed formula if the fault is there.
void derive(Run& run, const QString& name, const QString& formula, const QString& unit,
            const std::string& replaced = {});

/// Throws BadInput if another formula needs it.
void removeDerived(Run& run, const std::string& name);

/// Adds those of another list whose names are still free.
void addDerived(Run& run, const simcore::DerivedQuantities& others);

/// Finds a quantity of the scenario or a derived one, or else one of an entity. Throws BadInput.
[[nodiscard]] Channel channelNamed(const std::string& name, const Run& run);

} // namespace ui
