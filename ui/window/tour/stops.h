#pragma once

#include <simcore/catalog.h>

#include <functional>
#include <vector>

class QWidget;

namespace ui {

class Docks;
struct Workbench;

/// One thing that the tour asks the user to try.
struct TourStop {
    simcore::Text words;
    /// Looked up each time, because panels make their controls afresh.
    std::function<QWidget*()> control;
    /// Gets the window ready, on arriving.
    std::function<void()> prepare = [] {};
    /// Called again and again while the stop is shown. It may pause a run that has played enough.
    std::function<bool()> isDone = [] { return false; };
    /// Does it for a user who hasn't.
    std::function<void()> demonstrate = [] {};
};

/// The first scenario on which a branch is easy to see: it leaves a trail, and its first live
/// parameter is a number that can be halved.
[[nodiscard]] const simcore::Scenario& tourScenario();

/// The stops, for a new run of tourScenario(). The last entry only closes the one before it.
[[nodiscard]] std::vector<TourStop> tourStops(QWidget& window, Workbench& bench, Docks& docks);

} // namespace ui
