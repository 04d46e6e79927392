#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace simcore {

/// Compresses with zstd. In haste that is little more than a copy.
[[nodiscard]] std::vector<std::byte> pack(std::span<const std::byte> plain, bool inHaste = false);

/// Throws BadInput for bytes that are damaged, or that would unpack to more than any state.
[[nodiscard]] std::vector<std::byte> unpack(std::span<const std::byte> packed);

} // namespace simcore
