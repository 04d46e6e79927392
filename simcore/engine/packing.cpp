#include "engine/packing.h"

#include "engine/archive.h"

#include <zstd.h>

#include <stdexcept>

namespace simcore {

std::vector<std::byte> pack(std::span<const std::byte> plain) {
    constexpr int fastestLevel = 1;
    std::vector<std::byte> packed(ZSTD_compressBound(plain.size()));
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), fastestLevel);
    if (ZSTD_isError(size) != 0) {
        throw std::runtime_error(ZSTD_getErrorName(size));
    }
    packed.resize(size);
    packed.shrink_to_fit();
    return packed;
}

std::vector<std::byte> unpack(std::span<const std::byte> packed) {
    // zstd reports an unreadable size as a huge one, so this refuses that too.
    constexpr std::size_t largestState = std::size_t{256} << 20U;
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    Reader::require(size <= largestState);
    std::vector<std::byte> plain(size);
    Reader::require(ZSTD_decompress(plain.data(), size, packed.data(), packed.size()) == size);
    return plain;
}

} // namespace simcore
