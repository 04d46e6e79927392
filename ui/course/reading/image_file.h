#pragma once

#include "reading/course.h"

#include <QImage>

namespace ui {

/// A photo, a picture or an SVG drawing in a course. It refers to no other file.
class ImageFile {
public:
    /// Reads the image that a lesson's page names, without decoding it yet. Throws BadInput if it
    /// is missing, lies outside the course, or is no image.
    ImageFile(const Course& course, const Lesson& lesson, const QString& address);

    /// In pixels, when it stands upright.
    [[nodiscard]] QSize size() const { return size_; }
    /// The same for files with the same contents.
    [[nodiscard]] std::size_t hash() const { return qHash(bytes_); }
    /// The image at a given size, upright and on white. May be slow, and may run on any thread.
    [[nodiscard]] QImage render(QSize size) const;

private:
    QByteArray bytes_;
    QByteArray rasterFormat_; ///< Empty for an SVG.
    QSize size_;
};

} // namespace ui
