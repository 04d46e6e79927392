#include "scene/cell_raster.h"

#include <algorithm>
#include <cmath>

namespace ui {
namespace {

using simcore::CellImage;
using simcore::Colour;

/// A few shades of each colour, picked by the cell's place, give the material a grain.
constexpr std::size_t shadeCount = 8;
/// From this size on, in pixels, the grains in a heap can be told apart.
constexpr double largeSide = 10;

std::vector<QRgb> shadesOf(const CellImage& grid, const Palette& palette) {
    std::vector<QRgb> shades;
    for (const Colour role : grid.palette) {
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

/// Bits that look random, of which the highest are the best.
std::uint32_t noiseAt(std::uint32_t index) {
    const std::uint32_t mixed = index * 0x9e3779b1U;
    return (mixed ^ (mixed >> 15U)) * 0x85ebca6bU;
}

QRgb shadeAt(const CellImage& grid, std::span<const QRgb> shades, std::uint32_t index) {
    return shades[grid.cells[index] * shadeCount + (noiseAt(index) >> 29U)];
}

/// A pixel for each cell, or for a sample of them if the screen has fewer pixels.
QImage imageOfSmallCells(const CellImage& grid, std::span<const QRgb> shades, const QRect& seen,
                         QSize pixels) {
    QImage image(seen.size().boundedTo(pixels), QImage::Format_ARGB32_Premultiplied);
    const auto sampled = [](int pixel, int count, int first, int cells) {
        return static_cast<std::uint32_t>(first + (2 * std::int64_t{pixel} + 1) * cells /
                                                      (2 * std::int64_t{count}));
    };
    std::vector<std::uint32_t> columns(static_cast<std::size_t>(image.width()));
    for (int x = 0; x < image.width(); ++x) {
        columns[static_cast<std::size_t>(x)] = sampled(x, image.width(), seen.left(), seen.width());
    }
    for (int y = 0; y < image.height(); ++y) {
        const std::uint32_t start = sampled(y, image.height(), seen.top(), seen.height()) *
                                    static_cast<std::uint32_t>(grid.width);
        std::ranges::transform(
            columns, reinterpret_cast<QRgb*>(image.scanLine(y)),
            [&](std::uint32_t column) { return shadeAt(grid, shades, start + column); });
    }
    return image;
}

/// Sets each pixel of a rectangle that lies in the image to what a function makes of it.
void changePixels(QImage& image, const QRect& rect, auto change) {
    const QRect inside = rect & image.rect();
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = inside.left(); x <= inside.right(); ++x) {
            row[x] = change(x, y, row[x]);
        }
    }
}

/// A ball in a cell. Its lengths are shares of the cell's side.
struct Pebble {
    QPointF centre{0.5, 0.5};
    double radius = 0.47;
    double around = 0; ///< The opacity of the rest of the cell.
};

void paintPebble(QImage& image, const QRect& cell, QRgb colour, const Pebble& pebble) {
    const double side = std::min(cell.width(), cell.height());
    const double radius = pebble.radius * side;
    const QPointF centre(cell.left() + pebble.centre.x() * cell.width(),
                         cell.top() + pebble.centre.y() * cell.height());
    const double slope = 0.16 / radius; // It is lit from the top left.
    changePixels(image, cell, [&](int x, int y, QRgb /*old*/) {
        const double dx = x + 0.5 - centre.x();
        const double dy = y + 0.5 - centre.y();
        const double inside = std::clamp(radius + 0.5 - std::sqrt(dx * dx + dy * dy), 0.0, 1.0);
        const double opacity = std::max(inside, pebble.around);
        const double light = 1.04 - inside * slope * (0.6 * dx + dy);
        const auto lit = [&](int part) {
            return static_cast<int>(std::min(255.0, part * light) * opacity);
        };
        return qRgba(lit(qRed(colour)), lit(qGreen(colour)), lit(qBlue(colour)),
                     static_cast<int>(255 * opacity));
    });
}

/// Draws single cells, whose side is about so many pixels of the canvas.
class CellPainter {
public:
    CellPainter(const CellImage& grid, std::span<const QRgb> shades, double side)
        : grid_(&grid), shades_(shades), side_(side) {}

    void paint(QImage& image, const QRect& cell, std::uint32_t index) const {
        const QRgb colour = shadeAt(*grid_, shades_, index);
        if (qAlpha(colour) == 0) {
            return;
        }
        using enum CellImage::Shape;
        const std::uint8_t value = grid_->cells[index];
        const auto shape = value < grid_->shapes.size() ? grid_->shapes[value] : block;
        if (shape == looseGrain) {
            paintPebble(image, cell, colour, looseGrainAt(index));
        } else if (shape == grain && side_ >= largeSide) {
            paintPebble(image, cell, colour, {.around = 0.65});
        } else {
            const int gap = shape == tile && cell.width() >= 4 ? 1 + cell.width() / 16 : 0;
            changePixels(image, cell.adjusted(gap, gap, 0, 0),
                         [colour](int, int, QRgb) { return colour; });
        }
    }

private:
    [[nodiscard]] Pebble looseGrainAt(std::uint32_t index) const {
        const auto width = static_cast<std::uint32_t>(grid_->width);
        // An index before the first cell wraps round to one past the last.
        const auto isAlike = [&](std::uint32_t other) {
            return other < grid_->cells.size() && grid_->cells[other] == grid_->cells[index];
        };
        const bool isInStream = isAlike(index - width) && isAlike(index + width);
        if (!isInStream || side_ >= 2 * largeSide) {
            return {.radius = side_ >= largeSide ? 0.44 : 0.55};
        }
        // In line, small grains would merge into a solid bar. So each lies a little off centre.
        const std::uint32_t noise = noiseAt(index + noiseAt(grid_->shake));
        const auto place = [noise](unsigned shift) {
            return 0.34 + (noise >> shift & 7U) * 0.32 / 7;
        };
        const bool isInMass = isAlike(index - 1) && isAlike(index + 1);
        return {.centre = {place(29), place(26)},
                .radius = 0.3 + (noise >> 24U & 3U) * 0.025,
                .around = isInMass ? 0.5 : 0.12};
    }

    const CellImage* grid_;
    std::span<const QRgb> shades_;
    double side_;
};

/// Draws a line at each edge, behind the cells' colours.
void paintLattice(QImage& image, std::span<const int> columns, std::span<const int> rows,
                  const QColor& colour) {
    const auto behind = [line = qPremultiply(colour.rgba())](int, int, QRgb old) {
        return qAlpha(old) < 64 ? line : old;
    };
    for (const int x : columns) {
        changePixels(image, {x, 0, 1, image.height()}, behind);
    }
    for (const int y : rows) {
        changePixels(image, {0, y, image.width(), 1}, behind);
    }
}

} // namespace

Raster rasterOfCells(const simcore::Scene& scene, const Palette& palette,
                     const Projection& projection, const QRectF& pane, double pixelRatio) {
    const CellImage& grid = *scene.cells;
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
    const std::vector<QRgb> shades = shadesOf(grid, palette);
    const double ratio = std::min(pixelRatio, 3.0);
    const double side = projection.scaleAt({});
    if (side * ratio < 2.2 || seen.isEmpty()) {
        return {imageOfSmallCells(grid, shades, seen, (place.size() * pixelRatio).toSize()), place};
    }

    // Cells begin and end on whole pixels, so that they stay sharp.
    const QRectF visible = place & pane;
    const QRect pixels(QPoint((visible.topLeft() * ratio).toPoint()),
                       (visible.bottomRight() * ratio).toPoint() - QPoint(1, 1));
    std::vector<int> columns;
    for (int x = seen.left(); x <= seen.right() + 1; ++x) {
        columns.push_back(qRound(onScreen(x, seen.top()).x() * ratio) - pixels.left());
    }
    std::vector<int> rows;
    for (int y = seen.top(); y <= seen.bottom() + 1; ++y) {
        rows.push_back(qRound(onScreen(seen.left(), y).y() * ratio) - pixels.top());
    }

    QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    const CellPainter painter(grid, shades, side);
    for (int y = 0; y < seen.height(); ++y) {
        for (int x = 0; x < seen.width(); ++x) {
            painter.paint(
                image, {QPoint(columns[x], rows[y]), QPoint(columns[x + 1] - 1, rows[y + 1] - 1)},
                static_cast<std::uint32_t>((seen.top() + y) * grid.width + seen.left() + x));
        }
    }
    if (side >= 1.6 * largeSide) {
        paintLattice(image, columns, rows, withOpacity(palette.muted, 0.3));
    }
    return {image, {QPointF(pixels.topLeft()) / ratio, QSizeF(pixels.size()) / ratio}};
}

} // namespace ui
