#include "images/image_file.h"

#include "images/svg.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace ui {

namespace {

/// A camera stores a photo as its sensor saw it, and notes how to turn it.
QSize turnedAsIn(const QImageReader& reader, QSize size) {
    return reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)
               ? size.transposed()
               : size;
}

} // namespace

ImageFile::ImageFile(QByteArray bytes) : bytes_(std::move(bytes)) {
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

QByteArray ImageFile::reducedTo(QSize largest) const {
    if (rasterFormat_.isEmpty()) {
        return bytes_;
    }
    const QSize size =
        size_.scaled(size_.boundedTo(largest), Qt::KeepAspectRatio).expandedTo({1, 1});
    const bool isPhoto = rasterFormat_ == "jpeg";
    QBuffer file;
    render(size).save(&file, isPhoto ? "jpeg" : "png", isPhoto ? 90 : -1);
    return file.data();
}

} // namespace ui
