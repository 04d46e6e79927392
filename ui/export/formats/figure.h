#pragma once

#include "chart/chart.h"
#include "scene/picture.h"

#include <QImage>

namespace ui {

/// Something to export. It can draw itself into any rectangle of any canvas.
struct Figure {
    std::function<void(Canvas&, const QRectF&)> paint;
    /// It is laid out at about this size and then scaled, so that it looks the same at every size.
    QSizeF usualSize;

    /// The size to lay it out in, for a result of some size.
    [[nodiscard]] QSizeF layoutFor(QSizeF size) const;
    /// Draws it into a rectangle of a painter's device.
    void draw(QPainter& painter, const QRectF& place) const;
    [[nodiscard]] QImage image(QSize size) const;
};

[[nodiscard]] Figure figureOf(const Picture& picture);
[[nodiscard]] Figure figureOf(const Chart& chart);

inline constexpr int smallestSide = 16;
inline constexpr int largestSide = 16384;

enum class FileType : std::uint8_t { png, svg, pdf, gif, mp4 };

[[nodiscard]] inline bool isFilm(FileType type) {
    return type == FileType::gif || type == FileType::mp4;
}
/// The type that a file name's ending stands for. Throws BadInput, listing the
/// known ones, for others.
[[nodiscard]] FileType fileTypeOf(const QString& path);
[[nodiscard]] QString endingOf(FileType type);

/// Writes a PNG, an SVG or a PDF of one page. In the last two, a pixel is 1/96 inch.
void saveFigure(const Figure& figure, FileType type, QSize size, const QString& path);

} // namespace ui
