#pragma once

#include "waves/rope_model.h"

namespace simcore::waves {

/// Takes a step of a model's rope, and tells it.
[[nodiscard]] Explanation advanceExplained(const Model& model, Rope& rope, Push push,
                                           std::optional<Entity> entity);

} // namespace simcore::waves
