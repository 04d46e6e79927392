#include "engine/packing.h"

#include "engine/archive.h"

#include <zstd.h>

#include <memory>
#include <stdexcept>

namespace simcore {

std::vector<std::byte> pack(std::span<const std::byte> plain, Compression compression) {
    const int usualLevel = plain.size() > largestWorthPacking ? -20 : 1;
    const std::size_t room = ZSTD_compressBound(plain.size());
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would first fill all of it with zeros.
    const auto packed = std::make_unique_for_overwrite<std::byte[]>(room);
    const std::size_t size =
        ZSTD_compress(packed.get(), room, plain.data(), plain.size(),
                      compression == Compression::fastest ? -1000 : usualLevel);
    if (ZSTD_isError(size) != 0) {
        throw std::runtime_error(ZSTD_getErrorName(size));
    }
    return {packed.get(), packed.get() + size};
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
