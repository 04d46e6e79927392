#pragma once

#include "canvas/palette.h"
#include "images/image_file.h"
#include "markup/markdown.h"

#include <functional>

class QFont;
class QTextDocument;

namespace ui {

/// Gives the image at an address, or throws BadInput.
using ImageFinder = std::function<ImageFile(const QString& address)>;

/// Turns a page into a document. It reads no file itself, so without a finder it has no images.
[[nodiscard]] QTextDocument* makePageDocument(const MarkdownBlock& page, const QFont& font,
                                              const Palette& palette, double width,
                                              const ImageFinder& findImage = {});

} // namespace ui
