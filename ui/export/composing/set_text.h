#pragma once

#include "canvas/palette.h"
#include "markup/markdown.h"

#include <QTextDocument>

#include <memory>

namespace ui {

/// Words and formulas that are laid out once, and can then be painted anywhere.
class SetText {
public:
    /// The size of the letters is in pixels. They shrink if that is needed to fit the room.
    SetText(const MarkdownBlock& page, const Palette& palette, double size, QSizeF room,
            QFont::Weight weight = QFont::Normal);

    [[nodiscard]] double height() const { return document_->size().height() * scale_; }
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    std::unique_ptr<QTextDocument> document_;
    QColor ink_;
    double scale_ = 1;
};

} // namespace ui
