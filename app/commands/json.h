#pragma once

#include "run/run.h"

#include <simcore/simulation.h>

#include <QJsonObject>

// What the run command prints as JSON. Its field names are a contract.
namespace app {

[[nodiscard]] QJsonObject reportOf(const simcore::Simulation& simulation, const ui::Run& run);
[[nodiscard]] QJsonObject stateOf(const simcore::Simulation& simulation);

} // namespace app
