#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace simcore {

/// A larger state is mostly floats, which compress slowly and badly.
inline constexpr std::size_t largestWorthPacking = std::size_t{20} << 20U;

/// The fastest compression is little more than a copy.
enum class Compression : std::uint8_t { normal, fastest };

/// Compresses with zstd.
[[nodiscard]] std::vector<std::byte> pack(std::span<const std::byte> plain,
                                          Compression compression = Compression::normal);

/// Throws BadInput for bytes that are damaged, or that would unpack to more than any state.
[[nodiscard]] std::vector<std::byte> unpack(std::span<const std::byte> packed);

} // namespace simcore
