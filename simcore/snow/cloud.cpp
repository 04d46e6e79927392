#include "snow/cloud.h"

#include "engine/portable_math.h"

#include <algorithm>

namespace simcore::snow {

Cloud cloudOf(const Columns& positions, std::span<const std::uint8_t> shown, double radius,
              double fadeDepth) {
    // Above 10,000 flakes each is drawn smaller, or together they would be a white wall.
    const std::size_t count = positions.x.size();
    Cloud cloud{.points = std::vector<Cloud::Point>(count),
                .radius = radius /
                          portable::pow(std::max(1.0, static_cast<double>(count) / 10'000), 0.45),
                .fadeDepth = fadeDepth};

    // Every flake is written, and a hidden one is overwritten by the next. That avoids a branch.
    std::size_t filled = 0;
    for (std::size_t i = 0; i < count; ++i) {
        cloud.points[filled] = {positions.x[i], positions.y[i], positions.z[i],
                                static_cast<Entity>(i)};
        filled += shown.empty() || shown[i] != 0 ? 1 : 0;
    }
    cloud.points.resize(filled);
    return cloud;
}

} // namespace simcore::snow
