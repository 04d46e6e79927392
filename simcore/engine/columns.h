#pragma once

#include <simcore/geometry.h>

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace simcore {

/// Many vectors as an array of floats for each coordinate. A step then reads half as much
/// memory, and the processor can take several neighbours at once.
struct Columns {
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> z;

    explicit Columns(std::size_t count) : x(count), y(count), z(count) {}

    [[nodiscard]] Vec3 get(std::size_t i) const { return {x[i], y[i], z[i]}; }
    void set(std::size_t i, Vec3 value) {
        x[i] = static_cast<float>(value.x);
        y[i] = static_cast<float>(value.y);
        z[i] = static_cast<float>(value.z);
    }
    static void fields(auto& self, auto& visit) { visit(self.x, self.y, self.z); }
};

/// How many of some flags, each 0 or 1, are set.
inline std::size_t countSet(std::span<const std::uint8_t> flags) {
    // In stretches of a fixed length, which compilers turn into vector instructions.
    constexpr std::size_t stretch = 128;
    std::size_t count = 0;
    for (; flags.size() >= stretch; flags = flags.subspan(stretch)) {
        count += std::accumulate(flags.begin(), flags.begin() + stretch, 0U);
    }
    return std::accumulate(flags.begin(), flags.end(), count);
}

} // namespace simcore
