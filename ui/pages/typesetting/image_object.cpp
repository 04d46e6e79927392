#include "typesetting/image_object.h"

#include "typesetting/page_object.h"

#include <QAbstractTextDocumentLayout>
#include <QFutureWatcher>
#include <QPainter>
#include <QPixmapCache>
#include <QtConcurrentRun>

namespace ui {

QTextCharFormat ImageObject::add(ImageFile file, const QString& description,
                                 QTextCharFormat around) {
    around.setObjectType(type);
    around.setProperty(PageProperty::imageNumber, static_cast<int>(images_.size()));
    around.setProperty(PageProperty::description, description);
    const std::size_t hash = file.hash();
    images_.push_back({std::move(file), hash});
    return around;
}

QSizeF ImageObject::intrinsicSize(QTextDocument* document, int /*place*/,
                                  const QTextFormat& format) {
    constexpr int tallest = 2000;
    const QSize size = images_.at(format.intProperty(PageProperty::imageNumber)).file.size();
    const QSize room(static_cast<int>(roomFor(format, *document)), tallest);
    return size.scaled(size.boundedTo(room), Qt::KeepAspectRatio).expandedTo({1, 1});
}

void ImageObject::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document,
                             int /*place*/, const QTextFormat& format) {
    const std::size_t number = format.intProperty(PageProperty::imageNumber);
    const Entry& image = images_.at(number);
    const QSize pixels = painter->deviceTransform().mapRect(rect).size().toSize();
    if (painter->device()->devType() != QInternal::Widget) {
        painter->drawImage(rect, image.file.render(pixels)); // Paper isn't painted again later.
        return;
    }
    if (image.shown.size() != pixels && !image.decoding) {
        decode(number, pixels, *document);
    }
    if (image.shown.isNull()) {
        painter->fillRect(rect, blank_);
    } else {
        painter->drawPixmap(rect, image.shown, image.shown.rect());
    }
}

void ImageObject::decode(std::size_t number, QSize pixels, QTextDocument& document) {
    // The cache outlives the page, which is made anew after each hint and answer.
    Entry& image = images_[number];
    const QString key =
        QString("lesson %1 %2 %3").arg(image.hash).arg(pixels.width()).arg(pixels.height());
    if (QPixmapCache::find(key, &image.shown)) {
        return;
    }
    image.decoding = true;
    auto* watcher = new QFutureWatcher<QImage>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, number, key, &document] {
        Entry& decoded = images_[number];
        decoded.shown = QPixmap::fromImage(watcher->result());
        decoded.decoding = false;
        QPixmapCache::insert(key, decoded.shown);
        watcher->deleteLater();
        emit document.documentLayout()->update();
    });
    watcher->setFuture(QtConcurrent::run(&ImageFile::render, image.file, pixels));
}

} // namespace ui
