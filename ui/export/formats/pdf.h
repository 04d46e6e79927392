#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace ui {

/// A PDF that is being written. Its painter's unit is a pixel of 1/96 inch.
class Pdf {
public:
    Pdf(QSizeF pageSize, const QString& title);

    [[nodiscard]] QPainter& painter() { return painter_; }
    /// The page's real rectangle. Qt rounds the size that was asked for to whole points.
    [[nodiscard]] QRectF page() const {
        return {{}, QSizeF(writer_.pageLayout().fullRectPoints().size()) / 0.75};
    }
    void newPage() { writer_.newPage(); }
    [[nodiscard]] QByteArray finish();

private:
    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QPainter painter_;
};

} // namespace ui
