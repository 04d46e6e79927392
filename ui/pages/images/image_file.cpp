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

/// The keyword in a PNG that gives its width on the page, if it has more pixels than that.
constexpr const char* shownWidthKey = "ShownWidth";

QByteArray encodedAs(const char* format, const QImage& image, int quality = -1) {
    QBuffer file;
    image.save(&file, format, quality);
    return file.data();
}

} // namespace

ImageFile::ImageFile(QByteArray bytes) : bytes_(std::move(bytes)) {
    QBuffer buffer(&bytes_);
    buffer.open(QIODevice::ReadOnly);
    // Qt may have plug-ins for other formats, such as SVG, which open the files that they name.
    const QByteArray format = QImageReader::imageFormat(&buffer);
    int shownWidth = 0;
    if (QByteArrayList{"png", "jpeg", "gif", "bmp", "webp", "tiff"}.contains(format)) {
        const QImageReader reader(&buffer, format);
        rasterFormat_ = format;
        size_ = turnedAsIn(reader, reader.size());
        shownWidth = reader.text(shownWidthKey).toInt();
    } else {
        size_ = sizeOfSvg(bytes_);
    }
    constexpr qint64 mostPixels = 64'000'000; // What Qt decodes. It reduces a JPEG while reading.
    if (size_.isEmpty() ||
        (qint64{size_.width()} * size_.height() > mostPixels && format != "jpeg")) {
        throw simcore::BadInput(TR("course", "Passo can't show this image. Save it as PNG or JPEG, "
                                             "with at most 64 million pixels."));
    }
    if (shownWidth > 0 && shownWidth < size_.width()) {
        size_ = (size_ * (static_cast<double>(shownWidth) / size_.width())).expandedTo({1, 1});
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
    const bool isDrawing = rasterFormat_.isEmpty();
    const QSize room = isDrawing ? largest : size_.boundedTo(largest);
    const QImage image = render(size_.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}));
    return rasterFormat_ == "jpeg" ? encodedAs("jpeg", image, 90) : encodedAs("png", image);
}

QByteArray ImageFile::portable() const {
    constexpr QSize largest(4000, 4000);
    if (!rasterFormat_.isEmpty()) {
        return rasterFormat_ == "png" || rasterFormat_ == "gif" ? bytes_ : reducedTo(largest);
    }
    const QSize room = (size_ * 4).boundedTo(largest);
    QImage image = render(size_.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}));
    image.setText(shownWidthKey, QString::number(size_.width()));
    return encodedAs("png", image);
}

} // namespace ui
