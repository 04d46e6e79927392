#include "step/source_view.h"

#include "controls/controls.h"
#include "theme/look.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>

namespace ui {

SourceView::SourceView() {
    setReadOnly(true);
    setMinimumHeight(130);

    setTabChangesFocus(true);
    setRole(this, "code");
    identify(this, "source", TR("step", "The compiled source of this rule"));
}

void SourceView::showListing(const simcore::Listing& listing) {
    QString key = QString::fromStdString(listing.file) + colours().ink.name() + font().key();
    for (const auto& line : listing.lines) {
        key += line.current ? ' ' + QString::number(line.number) : QString();
    }
    if (std::exchange(shown_, key) == key) {
        return;
    }
    clear();
    firstCurrent_ = 0;
    QTextCursor cursor(document());
    constexpr int level = 10;
    for (const auto& [number, text, current] : listing.lines) {
        // Indentation becomes a margin, so that a wrapped line hangs under its own start.
        const QString line = QString::fromStdString(text);
        const QString code = line.trimmed();
        QTextBlockFormat block;
        block.setLeftMargin(static_cast<double>(line.indexOf(code)) / 4 * level + 2 * level);
        block.setTextIndent(-2 * level);
        if (current) {
            block.setBackground(colours().marker);
        }
        QTextCharFormat letters;
        letters.setForeground(code.startsWith("//") ? colours().muted : colours().ink);
        if (number != listing.lines.front().number) {
            cursor.insertBlock();
        }
        cursor.setBlockFormat(block);
        cursor.insertText(code, letters);
        firstCurrent_ = current && firstCurrent_ == 0 ? cursor.blockNumber() : firstCurrent_;
    }
    scrollToCurrent();
}

void SourceView::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    scrollToCurrent();
}

void SourceView::scrollToCurrent() {
    // Start one line earlier, to show the comment above the highlighted code.
    const QTextBlock block = document()->findBlockByNumber(std::max(0, firstCurrent_ - 1));
    const QSizeF whole = document()->documentLayout()->documentSize();
    const double top = document()->documentLayout()->blockBoundingRect(block).top();
    verticalScrollBar()->setValue(qRound(std::min(top, whole.height())));
}

} // namespace ui
