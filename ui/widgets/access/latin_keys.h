#pragma once

#include <Qt>

#include <optional>

namespace ui {

/// The Latin key that shares its place with a jamo or a kana, or that a full-width letter stands
/// for.
[[nodiscard]] std::optional<Qt::Key> latinKeyFor(int key);

} // namespace ui
