#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace simcore {

/// The fastest compression is little more than a copy.
enum class Compression : std::uint8_t { normal, fastest };

/// Compresses with zstd.
[[nodiscard]] std::vector<std::byte> pack(std::span<const std::byte> plain,
                                          Compression compression = Compression::normal);

/// Throws BadInput for bytes that are damaged, or that would unpack to more than any state.
[[nodiscard]] std::vector<std::byte> unpack(std::span<const std::byte> packed);

} // namespace simcore
