#include "snow/cloud.h"

#include "engine/portable_math.h"

#include <algorithm>
#include <array>

namespace simcore::snow {

Cloud cloudOf(const FlakesToShow& flakes, const CloudStyle& style) {
    const std::size_t count = flakes.flags.size();
    const double crowding = std::max(1.0, static_cast<double>(count) / 10'000);
    Cloud cloud{.radius = style.radius,
                .restRadius = 0.6 * style.radius * portable::pow(crowding, style.shrinking)};
    for (std::size_t i = 0; i < std::min(count, style.prominent); ++i) {
        if (flakes.flags[i] == flakes.shownIf) {
            cloud.tails.push_back(flakes.velocities->get(i) * -style.exposure);
        }
    }

    // Every flake is written to a batch, and a hidden one is overwritten by the next. That avoids
    // a branch, which matters for a million.
    const auto& [x, y, z] = *flakes.positions;
    std::array<Cloud::Point, 256> batch{};
    cloud.points.reserve(count);
    for (std::size_t first = 0; first < count; first += batch.size()) {
        std::size_t filled = 0;
        for (std::size_t i = first; i < std::min(count, first + batch.size()); ++i) {
            batch[filled] = {x[i], y[i], z[i], static_cast<Entity>(i)};
            filled += flakes.flags[i] == flakes.shownIf ? 1 : 0;
        }
        cloud.points.insert(cloud.points.end(), batch.data(), batch.data() + filled);
    }
    return cloud;
}

} // namespace simcore::snow
