#pragma once

#include "reading/lesson.h"

namespace ui {

/// A run as a set-up leaves it. What was played before stays as branches, unless another parameter
/// is to be hidden.
[[nodiscard]] Run staged(Run run, const Setup& setup, const std::string& hidden);

} // namespace ui
