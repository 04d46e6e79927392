#include "composing/set_text.h"

#include "typesetting/page_document.h"

#include <QAbstractTextDocumentLayout>
#include <QFontInfo>
#include <QGuiApplication>
#include <QPainter>

namespace ui {

SetText::SetText(const MarkdownBlock& page, const Palette& palette, double size, QSizeF room,
                 QFont::Weight weight)
    : ink_(palette.ink) {
    // The page is set at a book's size and then enlarged, so that its gaps grow with its letters.
    QFont font = QGuiApplication::font();
    font.setPointSize(12);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    scale_ = size / QFontInfo(font).pixelSize();
    document_.reset(makePageDocument(page, font, palette, room.width() / scale_));
    document_->setDocumentMargin(0);
    document_->setUseDesignMetrics(true);
    for (int tries = 0; tries < 12 && height() > room.height(); ++tries) {
        scale_ *= std::min(0.93, std::sqrt(room.height() / height()));
        document_->setTextWidth(room.width() / scale_);
    }
}

void SetText::paint(QPainter& painter, QPointF topLeft) const {
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, ink_);
    painter.save();
    painter.translate(topLeft);
    painter.scale(scale_, scale_);
    document_->documentLayout()->draw(&painter, context);
    painter.restore();
}

} // namespace ui
