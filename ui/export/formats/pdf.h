#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace ui {

/// A PDF in the making, whose painter counts in pixels of 1/96 inch.
class Pdf {
public:
    Pdf(QSizeF pageSize, const QString& title);

    [[nodiscard]] QPainter& painter() { return painter_; }
    /// Qt rounds the size that was asked for to whole points.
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
