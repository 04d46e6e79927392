#pragma once

#include "images/image_file.h"

#include <QObject>
#include <QPixmap>
#include <QTextObjectInterface>

namespace ui {

/// Draws the images of one text document, no wider than the page and as sharp as the screen.
/// They are decoded in the background, so that a large photo doesn't hold up the window.
class ImageObject : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    static constexpr int type = QTextFormat::UserObject + 1;

    /// The colour stands in for an image until it is decoded.
    ImageObject(const QColor& blank, QObject* parent) : QObject(parent), blank_(blank) {}

    /// Keeps an image, and gives the format for an object replacement character that shows it.
    [[nodiscard]] QTextCharFormat add(ImageFile file, const QString& description,
                                      QTextCharFormat around);

    QSizeF intrinsicSize(QTextDocument* document, int place, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int place,
                    const QTextFormat& format) override;

private:
    struct Entry {
        ImageFile file;
        std::size_t hash;
        QPixmap shown; ///< At the size that it last had.
        bool decoding = false;
    };

    void decode(std::size_t number, QSize pixels, QTextDocument& document);

    QColor blank_;
    std::vector<Entry> images_;
};

} // namespace ui
