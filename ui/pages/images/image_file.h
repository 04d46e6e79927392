#pragma once

#include <simcore/text.h>

#include <QImage>

namespace ui {

/// A photo, a picture or an SVG drawing. It refers to no other file.
class ImageFile {
public:
    /// Doesn't decode it yet. Throws BadInput if the bytes are no image.
    explicit ImageFile(QByteArray bytes);

    /// In pixels, when it stands upright.
    [[nodiscard]] QSize size() const { return size_; }
    /// The same for files with the same contents.
    [[nodiscard]] std::size_t hash() const { return qHash(bytes_); }
    /// The image at a given size, upright and on white. May be slow, and may run on any thread.
    [[nodiscard]] QImage render(QSize size) const;
    /// The bytes of a PNG or JPEG that is no larger than a size. A photo loses its EXIF data,
    /// which may say where it was taken.
    [[nodiscard]] QByteArray reducedTo(QSize largest) const;
    /// Bytes that every Passo can show. The Windows package reads no SVG, so a drawing becomes a
    /// sharp PNG that takes the same room on the page. A photo loses its EXIF data here too.
    [[nodiscard]] QByteArray portable() const;

private:
    QByteArray bytes_;
    QByteArray rasterFormat_; ///< Empty for an SVG.
    QSize size_;
};

} // namespace ui
