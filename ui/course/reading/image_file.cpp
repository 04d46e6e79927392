#include "reading/image_file.h"

#include "reading/svg.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QUrl>

namespace ui {

namespace {

/// A camera stores a photo as its sensor saw it, and notes how to turn it.
QSize turnedAsIn(const QImageReader& reader, QSize size) {
    return reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)
               ? size.transposed()
               : size;
}

} // namespace

ImageFile::ImageFile(const Course& course, const Lesson& lesson, const QString& address) {
    const QUrl url(address);
    if (!url.scheme().isEmpty() || !url.host().isEmpty()) {
        throw simcore::BadInput(TR("course", "It lies outside the course's folder."));
    }
    bytes_ = course.bytesOf(lesson.id + '/' + url.path());
    QBuffer buffer(&bytes_);
    buffer.open(QIODevice::ReadOnly);
    // Qt may have plug-ins for other formats, such as SVG, which open the files that they name.
    const QByteArray format = QImageReader::imageFormat(&buffer);
    if (QByteArrayList{"png", "jpeg", "gif", "bmp", "webp", "tiff"}.contains(format)) {
        const QImageReader reader(&buffer, format);
        rasterFormat_ = format;
        size_ = turnedAsIn(reader, reader.size());
    } else {
        size_ = sizeOfSvg(bytes_);
    }
    constexpr qint64 mostPixels = 64'000'000; // What Qt decodes. It reduces a JPEG while reading.
    if (size_.isEmpty() ||
        (qint64{size_.width()} * size_.height() > mostPixels && format != "jpeg")) {
        throw simcore::BadInput(TR("course", "Passo can't show this image. Save it as PNG, JPEG "
                                             "or SVG, with at most 64 million pixels."));
    }
}

QImage ImageFile::render(QSize size) const {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    if (rasterFormat_.isEmpty()) {
        drawSvg(bytes_, image);
        return image;
    }
    QBuffer buffer;
    buffer.setData(bytes_);
    QImageReader reader(&buffer, rasterFormat_);
    reader.setAutoTransform(true);
    reader.setScaledSize(turnedAsIn(reader, size));
    QPainter(&image).drawImage(image.rect(), reader.read());
    return image;
}

} // namespace ui
