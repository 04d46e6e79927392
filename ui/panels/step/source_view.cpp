#include "step/source_view.h"

#include "controls/controls.h"
#include "step/source_blocks.h"
#include "text/language.h"
#include "theme/look.h"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace ui {
namespace {

void writeSourceBlock(QTextCursor& cursor, const SourceBlock& block) {
    // Indentation becomes a margin, so that a wrapped line hangs under its own start.
    constexpr int level = 10;
    QTextBlockFormat layout;
    layout.setLeftMargin(static_cast<double>(block.indent) / 4 * level + 2 * level);
    layout.setTextIndent(-2 * level);
    if (block.current) {
        layout.setBackground(colours().marker);
    }
    cursor.setBlockFormat(layout);

    QTextCharFormat letters;
    letters.setForeground(colours().ink);
    cursor.insertText(block.code, letters);
    if (block.slashes.isEmpty()) {
        return;
    }
    letters.setForeground(colours().muted);
    cursor.insertText((block.code.isEmpty() ? "" : " ") + block.slashes + ' ', letters);
    // The interface's fonts are narrower, and have the language's own shapes of Chinese characters.
    letters.setFontFamilies(QGuiApplication::font().families());
    cursor.insertText(translatedComment(block), letters);
}

std::vector<SourceBlock> blocksOfProgram(const simcore::Listing& listing) {
    std::vector<SourceBlock> blocks;
    for (const simcore::Listing::Line& line : listing.lines) {
        const QString text = QString::fromStdString(line.text).replace('\t', "    ");
        blocks.push_back({.indent = text.indexOf(text.trimmed()),
                          .code = text.trimmed(),
                          .current = line.current});
    }
    return blocks;
}

} // namespace

SourceView::SourceView() {
    setReadOnly(true);
    setMinimumHeight(130);

    setTabChangesFocus(true);
    setRole(this, "code");
    identify(this, "source", TR("step", "The compiled source of this rule"));
}

void SourceView::showListing(const simcore::Listing& listing) {
    QString key = QString::fromStdString(listing.file) + colours().ink.name() + font().key() +
                  currentLanguage();
    for (const auto& line : listing.lines) {
        key += (line.current ? ' ' + QString::number(line.number) : QString()) +
               QString::fromStdString(line.text);
    }
    if (std::exchange(shown_, key) == key) {
        return;
    }
    clear();
    QTextCursor cursor(document());
    const bool isProgram = listing.file.ends_with(".py");
    firstLineOfProgram_ = isProgram && !listing.lines.empty()
                              ? std::optional(listing.lines.front().number)
                              : std::nullopt;
    const std::vector<SourceBlock> blocks =
        isProgram ? blocksOfProgram(listing) : blocksOf(listing);
    for (const SourceBlock& block : blocks) {
        if (&block != &blocks.front()) {
            cursor.insertBlock();
        }
        writeSourceBlock(cursor, block);
    }
    firstCurrent_ =
        static_cast<int>(std::ranges::find_if(blocks, &SourceBlock::current) - blocks.begin());
    scrollToCurrent();
}

void SourceView::mouseReleaseEvent(QMouseEvent* event) {
    QTextEdit::mouseReleaseEvent(event);
    if (firstLineOfProgram_ && event->button() == Qt::LeftButton && !textCursor().hasSelection()) {
        emit lineClicked(*firstLineOfProgram_ + textCursor().blockNumber());
    }
}

void SourceView::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    scrollToCurrent();
}

void SourceView::scrollToCurrent() {
    // Start one block earlier, to show the comment above the highlighted code.
    const QTextBlock block = document()->findBlockByNumber(std::max(0, firstCurrent_ - 1));
    const QSizeF whole = document()->documentLayout()->documentSize();
    const double top = document()->documentLayout()->blockBoundingRect(block).top();
    verticalScrollBar()->setValue(qRound(std::min(top, whole.height())));
}

} // namespace ui
