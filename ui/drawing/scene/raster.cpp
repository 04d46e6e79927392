#include "scene/raster.h"

#include <future>

namespace ui {

namespace {

using simcore::Colour;

/// A few shades of each colour, picked by the cell's place, give the material a grain.
constexpr std::size_t shadeCount = 8;

std::vector<QRgb> shadesOf(const simcore::Scene& scene, const Palette& palette) {
    std::vector<QRgb> shades;
    for (const Colour role : scene.cells->palette) {
        const bool rough = role == Colour::sand || role == Colour::wood || role == Colour::fire ||
                           role == Colour::flame;
        const int grain = rough ? 3 : 1;
        for (std::size_t shade = 0; shade < shadeCount; ++shade) {
            shades.push_back(qPremultiply(palette.colourOf(role)
                                              .lighter(100 + grain * (static_cast<int>(shade) - 3))
                                              .rgba()));
        }
    }
    return shades;
}

/// Turns the points of a cloud into spots. It works in floats, because there may be a million.
class PointProjector {
public:
    PointProjector(const simcore::Scene& scene, const Projection& projection)
        : rows_(projection.matrix()),
          size_(static_cast<float>(1.3 * scene.cloud->radius * projection.scaleAt({}) *
                                   projection.depthOf({}))),
          perFadeDepth_(static_cast<float>(1 / scene.cloud->fadeDepth)),
          // Subtracted from depths, so that zooming out doesn't fade the whole cloud away.
          depthOffset_(static_cast<float>(std::max(
              0.0, projection.depthOf({}) - scene.camera.value_or(simcore::Camera{}).distance))) {}

    /// A point behind the camera gets zero opacity.
    Sprite operator()(const simcore::Cloud::Point& point) const {
        const auto along = [&point](const std::array<float, 4>& row) {
            return row[0] * point.x + row[1] * point.y + row[2] * point.z + row[3];
        };
        const float depth = along(rows_[2]);
        const float perDepth = 1 / std::max(depth, 0.02F);
        const float far =
            std::min(std::max(1.5F * (1 - (depth - depthOffset_) * perFadeDepth_), 0.0F), 1.0F);
        const float near = std::min(std::max((depth - 0.02F) * 3.5F, 0.0F), 1.0F);
        return {along(rows_[0]) * perDepth, along(rows_[1]) * perDepth, size_ * perDepth,
                far * near};
    }

private:
    std::array<std::array<float, 4>, 3> rows_;
    float size_;
    float perFadeDepth_;
    float depthOffset_;
};

/// How much snow lies in front of each pixel. A border of one pixel stays empty.
struct Coverage {
    std::span<const simcore::Cloud::Point> points;
    std::vector<float> depths;

    void gather(const PointProjector& projector, const QRectF& pane, float ratio, QSize size) {
        const auto width = static_cast<std::size_t>(size.width());
        depths.assign(width * static_cast<std::size_t>(size.height()), 0);
        const auto left = static_cast<float>(pane.left());
        const auto top = static_cast<float>(pane.top());
        const auto right = static_cast<float>(size.width() - 1);
        const auto bottom = static_cast<float>(size.height() - 1);
        for (const simcore::Cloud::Point& point : points) {
            const Sprite spot = projector(point);
            const float x = (spot.x - left) * ratio;
            const float y = (spot.y - top) * ratio;
            // Points out of sight are added to the unused corner pixel, which is faster than an if.
            const bool seen = std::min({x - 1, y - 1, right - x, bottom - y}) > 0;
            const float radius = spot.radius * ratio;
            depths[seen ? static_cast<std::size_t>(static_cast<int>(y) * size.width() +
                                                   static_cast<int>(x))
                        : 0] += spot.opacity * radius * radius;
        }
    }
};

} // namespace

Raster rasterOfCells(const simcore::Scene& scene, const Palette& palette,
                     const Projection& projection, const QRectF& pane, double pixelRatio) {
    const simcore::CellImage& grid = *scene.cells;
    const auto inModel = [&](QPointF point) {
        const simcore::Vec3 at = projection.toModel(point);
        return QPointF(std::clamp<double>(at.x, 0, grid.width),
                       std::clamp<double>(at.y, 0, grid.height));
    };
    const QRect seen = QRectF(inModel(pane.topLeft()), inModel(pane.bottomRight())).toAlignedRect();
    const auto onScreen = [&](int x, int y) {
        return projection.toScreen({static_cast<double>(x), static_cast<double>(y)});
    };
    const QRectF place(onScreen(seen.left(), seen.top()),
                       onScreen(seen.right() + 1, seen.bottom() + 1));
    QImage image(seen.size().boundedTo((place.size() * pixelRatio).toSize()),
                 QImage::Format_ARGB32_Premultiplied);

    const auto sampled = [](int pixel, int pixels, int first, int cells) {
        return static_cast<std::uint32_t>(first + (2 * std::int64_t{pixel} + 1) * cells /
                                                      (2 * std::int64_t{pixels}));
    };
    std::vector<std::uint32_t> columns(static_cast<std::size_t>(image.width()));
    for (int x = 0; x < image.width(); ++x) {
        columns[static_cast<std::size_t>(x)] = sampled(x, image.width(), seen.left(), seen.width());
    }
    const std::vector<QRgb> shades = shadesOf(scene, palette);
    for (int y = 0; y < image.height(); ++y) {
        const std::uint32_t start = sampled(y, image.height(), seen.top(), seen.height()) *
                                    static_cast<std::uint32_t>(grid.width);
        std::ranges::transform(columns, reinterpret_cast<QRgb*>(image.scanLine(y)),
                               [&](std::uint32_t column) {
                                   const std::uint32_t mixed = (start + column) * 0x9e3779b1U;
                                   return shades[grid.cells[start + column] * shadeCount +
                                                 ((mixed ^ (mixed >> 15U)) * 0x85ebca6bU >> 29U)];
                               });
    }
    return {image, place};
}

std::vector<Sprite> spritesOf(const simcore::Scene& scene, const Projection& projection) {
    const PointProjector projector(scene, projection);
    std::vector<Sprite> sprites;
    sprites.reserve(scene.cloud->points.size());
    for (const simcore::Cloud::Point& point : scene.cloud->points) {
        Sprite spot = projector(point);
        spot.radius = std::max(1.3F, spot.radius);
        if (spot.opacity > 0 && projection.area()
                                    .adjusted(-spot.radius, -spot.radius, spot.radius, spot.radius)
                                    .contains(spot.x, spot.y)) {
            sprites.push_back(spot);
        }
    }
    return sprites;
}

Raster rasterOfCloud(const simcore::Scene& scene, const Palette& palette,
                     const Projection& projection, const QRectF& pane, double pixelRatio) {
    const double ratio = std::min(pixelRatio, 2.0);
    QImage image((pane.size() * ratio).toSize().expandedTo({3, 3}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    const std::span all(scene.cloud->points);
    std::array<Coverage, 2> halves{{{all.first(all.size() / 2)}, {all.subspan(all.size() / 2)}}};
    const PointProjector projector(scene, projection);
    const auto gather = [&](Coverage* half) {
        half->gather(projector, pane, static_cast<float>(ratio), image.size());
    };

    auto second = std::async(std::launch::async, gather, &halves[1]);
    gather(halves.data());
    second.get();
    std::vector<float>& depths = halves[0].depths;
    std::ranges::transform(depths, halves[1].depths, depths.begin(), std::plus());
    depths[0] = 0;

    // Light that has to pass a depth d gets through with the share exp(−d).
    constexpr float levelsPerDepth = 64;
    std::array<QRgb, 256> shades{};
    for (std::size_t level = 0; level < shades.size(); ++level) {
        const double opacity = 1 - std::exp(-static_cast<double>(level) / levelsPerDepth);
        shades.at(level) = qPremultiply(withOpacity(palette.snow, opacity).rgba());
    }
    const auto width = static_cast<std::size_t>(image.width());
    for (int y = 1; y + 1 < image.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (std::size_t x = 1, i = static_cast<std::size_t>(y) * width + 1; x + 1 < width;
             ++x, ++i) {
            const float around =
                depths[i - 1] + depths[i + 1] + depths[i - width] + depths[i + width];
            pixels[x] = shades[static_cast<std::size_t>(static_cast<int>(
                std::min(255.0F, (depths[i] * 0.6F + around * 0.1F) * levelsPerDepth)))];
        }
    }
    return {image, pane};
}

const Raster& RasterCache::find(const std::shared_ptr<const simcore::Scene>& scene,
                                const Projection& projection, double pixelRatio,
                                const std::function<Raster()>& make) {
    std::erase_if(entries_, [](const Entry& entry) { return entry.scene.expired(); });
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.address == scene.get() && entry.projection == projection &&
               entry.pixelRatio == pixelRatio;
    });
    if (found != entries_.end()) {
        return found->raster;
    }
    if (entries_.size() > 1) { // Keep two, for branches side by side.
        entries_.pop_front();
    }
    return entries_.emplace_back(Entry{scene, scene.get(), projection, pixelRatio, make()}).raster;
}

} // namespace ui
