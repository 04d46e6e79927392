// Highway compiles this file once for each kind of processor.
#include "scene/haze_kernel.h"

#include <bit>
#include <cstring>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "scene/haze_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ui::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Point = simcore::Cloud::Point;
using Floats = hn::CappedTag<float, 16>;
using Integers = hn::RebindToSigned<Floats>;
using Lanes = hn::Vec<Floats>;

constexpr std::size_t laneCount = hn::MaxLanes(Floats());
constexpr std::size_t batchSize = 64; // One bit for each point tells whether it is in sight.

HWY_INLINE Lanes all(float value) { return hn::Set(Floats(), value); }

HWY_INLINE Lanes along(const std::array<float, 4>& row, Lanes x, Lanes y, Lanes z) {
    return all(row[0]) * x + all(row[1]) * y + all(row[2]) * z + all(row[3]);
}

/// How much snow lies in front of each pixel. A border of one pixel stays empty.
struct Depths {
    int width;
    int height;
    std::vector<float> values;
};

/// Adds up to batchSize points, as PointProjector would place them.
HWY_INLINE void addBatch(std::span<const Point> points, const PointProjector& projector,
                         Depths& depths) {
    static_assert(sizeof(Point) == 4 * sizeof(float));
    std::array<std::int32_t, batchSize> pixels;
    std::array<float, batchSize> amounts;
    const Lanes right = all(static_cast<float>(depths.width - 1));
    const Lanes bottom = all(static_cast<float>(depths.height - 1));
    std::uint64_t inSight = 0;
    for (std::size_t i = 0; i < points.size(); i += laneCount) {
        Lanes x;
        Lanes y;
        Lanes z;
        Lanes entities;
        hn::LoadInterleaved4(Floats(), &points[i].x, x, y, z, entities);
        const Lanes depth = along(projector.rows[2], x, y, z);
        const Lanes perDepth = all(1) / hn::Max(depth, all(PointProjector::nearest));
        const Lanes column = along(projector.rows[0], x, y, z) * perDepth;
        const Lanes row = along(projector.rows[1], x, y, z) * perDepth;
        const Lanes opacity =
            hn::Min(hn::Min((all(projector.fadedAt) - depth) * all(projector.fading), all(1)),
                    (depth - all(PointProjector::nearest)) * all(PointProjector::dawning));
        const Lanes radius = all(projector.size) * perDepth;
        const auto seen = hn::And(
            hn::And(hn::And(column > all(1), column < right), hn::And(row > all(1), row < bottom)),
            opacity > all(0));
        const auto pixel = hn::ConvertTo(Integers(), row) * hn::Set(Integers(), depths.width) +
                           hn::ConvertTo(Integers(), column);
        hn::StoreU(pixel, Integers(), &pixels[i]);
        hn::StoreU(opacity * radius * radius, Floats(), &amounts[i]);
        std::uint64_t bits = 0;
        hn::StoreMaskBits(Floats(), seen, reinterpret_cast<std::uint8_t*>(&bits));
        inSight |= bits << i;
    }
    for (; inSight != 0; inSight &= inSight - 1) {
        const auto i = static_cast<std::size_t>(std::countr_zero(inSight));
        depths.values[static_cast<std::size_t>(pixels[i])] += amounts[i];
    }
}

HWY_INLINE auto channel(Lanes opacity, int value) {
    return hn::ConvertTo(Integers(), opacity * all(static_cast<float>(value)));
}

/// Blurs a row of depths a little, and writes its premultiplied colours.
HWY_INLINE void shadeRow(const float* depths, std::size_t width, QRgb colour,
                         std::int32_t* pixels) {
    const Floats d;
    for (std::size_t x = 0; x < width; x += laneCount) {
        const float* at = depths + x;
        const Lanes around = hn::LoadU(d, at - 1) + hn::LoadU(d, at + 1) +
                             hn::LoadU(d, at - width) + hn::LoadU(d, at + width);
        const Lanes depth = hn::LoadU(d, at) * all(0.6F) + around * all(0.1F);
        // Light gets through a depth d with the share exp(−d), or nearly 1 / (1 + d + d² / 2).
        const Lanes opacity = all(1) - all(1) / (all(1) + depth + depth * depth * all(0.5F));
        hn::StoreU(hn::ShiftLeft<24>(channel(opacity, 255)) |
                       hn::ShiftLeft<16>(channel(opacity, qRed(colour))) |
                       hn::ShiftLeft<8>(channel(opacity, qGreen(colour))) |
                       channel(opacity, qBlue(colour)),
                   Integers(), pixels + x);
    }
}

void paintHazeInLanes(std::span<const Point> points, const PointProjector& shared, QRgb colour,
                      QImage& image) {
    const PointProjector projector = shared;
    const auto width = static_cast<std::size_t>(image.width());
    Depths depths{image.width(), image.height(),
                  std::vector<float>(width * static_cast<std::size_t>(image.height()) + laneCount)};
    while (points.size() >= laneCount) {
        const std::size_t count = std::min(batchSize, points.size() / laneCount * laneCount);
        addBatch(points.first(count), projector, depths);
        points = points.subspan(count);
    }
    // The last few points fill a vector together with some that are nowhere.
    std::array<Point, laneCount> last{};
    last.fill({std::numeric_limits<float>::quiet_NaN(), 0, 0, simcore::noEntity});
    std::ranges::copy(points, last.begin());
    addBatch(last, projector, depths);

    std::vector<std::int32_t> row(width + laneCount);
    for (int y = 0; y < image.height(); ++y) {
        if (y > 0 && y + 1 < image.height()) {
            shadeRow(&depths.values[static_cast<std::size_t>(y) * width], width, colour,
                     row.data());
        } else {
            std::ranges::fill(row, 0);
        }
        std::memcpy(image.scanLine(y), row.data(), width * sizeof(QRgb));
    }
}

} // namespace
} // namespace ui::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ui {

HWY_EXPORT(paintHazeInLanes);

QImage imageOfHaze(std::span<const simcore::Cloud::Point> points, const PointProjector& projector,
                   const QColor& colour, const QRectF& pane, float ratio) {
    // This projector gives pixels of the image instead of places on the canvas.
    PointProjector toPixels = projector;
    toPixels.size *= ratio;
    for (std::size_t i = 0; i < 4; ++i) {
        const float depth = projector.rows[2][i];
        toPixels.rows[0][i] =
            (projector.rows[0][i] - static_cast<float>(pane.left()) * depth) * ratio;
        toPixels.rows[1][i] =
            (projector.rows[1][i] - static_cast<float>(pane.top()) * depth) * ratio;
    }
    QImage image((pane.size() * ratio).toSize().expandedTo({3, 3}),
                 QImage::Format_ARGB32_Premultiplied);
    HWY_DYNAMIC_DISPATCH(paintHazeInLanes)(points, toPixels, colour.rgb(), image);
    return image;
}

} // namespace ui
#endif
