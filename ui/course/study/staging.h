#pragma once

#include "reading/lesson.h"

namespace ui {

/// A run as a set-up leaves it. What was played before stays as branches, unless a value was or
/// is to be hidden: then the run starts afresh, or the branches' labels would tell that value.
[[nodiscard]] Run staged(Run run, const Setup& setup, const std::string& hidden);

} // namespace ui
