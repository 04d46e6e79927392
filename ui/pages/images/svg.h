#pragma once

#include <QImage>

namespace ui {

/// The size of a drawing in pixels. Empty if it is no SVG, or if Passo was built without librsvg.
[[nodiscard]] QSize sizeOfSvg(const QByteArray& svg);

/// Draws over the whole of an image in Format_RGB32. Reads no file or address that the SVG names.
void drawSvg(const QByteArray& svg, QImage& image);

} // namespace ui
