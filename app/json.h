#pragma once

#include <simcore/simulation.h>

#include <QJsonObject>

// The shapes that more than one command prints. Their field names are a contract.
namespace app {

[[nodiscard]] QJsonValue jsonOf(const simcore::Value& value);
[[nodiscard]] QJsonObject reportOf(const simcore::Simulation& simulation, simcore::Seed seed);
[[nodiscard]] QJsonObject stateOf(const simcore::Simulation& simulation);
[[nodiscard]] QString hashOf(const simcore::Simulation& simulation);

} // namespace app
