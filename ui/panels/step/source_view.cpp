#include "step/source_view.h"

#include "controls/controls.h"
#include "program/highlighter.h"
#include "step/code_breaks.h"
#include "theme/look.h"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace ui {
namespace {

/// The line of the source that a paragraph shows.
struct LineNumber : QTextBlockUserData {
    explicit LineNumber(int line) : number(line) {}
    int number;
};

/// Writes blocks into a document that is some number of characters wide.
class SourceWriter {
public:
    SourceWriter(QTextDocument* document, double characterWidth, int columns)
        : cursor_(document), characterWidth_(characterWidth), columns_(columns) {}

    void write(const SourceBlock& block) {
        // Room is scarce, so four spaces become one and a half.
        const double indent = static_cast<double>(block.indent) * 1.5 / 4;
        if (!block.slashes.isEmpty()) {
            writeComment(block, indent);
        }
        if (block.code.isEmpty() && !block.slashes.isEmpty()) {
            return;
        }
        for (const CodeLine& line : linesOfStatement(block.code, columns_ - qCeil(indent))) {
            QTextBlockFormat layout;
            layout.setTextIndent((indent + line.indent) * characterWidth_);
            layout.setNonBreakableLines(true);
            if (block.current) {
                layout.setBackground(colours().marker);
            }
            if (block.code.isEmpty()) {
                layout.setLineHeight(50, QTextBlockFormat::ProportionalHeight);
            }
            begin(layout, block);
            cursor_.insertText(line.text, {});
        }
    }

private:
    /// A comment is prose, which Qt wraps. One that followed code goes above it.
    void writeComment(const SourceBlock& block, double indent) {
        const double sign = 0.62 * static_cast<double>(block.slashes.size()) + 0.45;
        QTextBlockFormat layout;
        layout.setLeftMargin((indent + sign) * characterWidth_);
        layout.setTextIndent(-sign * characterWidth_);
        begin(layout, block);
        // The interface's fonts are narrower, and have the language's own shapes of Chinese
        // characters.
        QTextCharFormat letters;
        letters.setFontFamilies(QGuiApplication::font().families());
        cursor_.insertText(block.slashes + ' ' + translatedComment(block), letters);
    }

    void begin(const QTextBlockFormat& layout, const SourceBlock& block) {
        std::exchange(isEmpty_, false) ? cursor_.setBlockFormat(layout)
                                       : cursor_.insertBlock(layout, {});
        cursor_.block().setUserData(new LineNumber(block.number));
    }

    QTextCursor cursor_;
    double characterWidth_;
    int columns_;
    bool isEmpty_ = true;
};

} // namespace

SourceView::SourceView()
    : cpp_(new CppHighlighter(this)), python_(new PythonHighlighter(document())) {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setMinimumHeight(130);
    setTabChangesFocus(true);
    setRole(this, "code");
    identify(this, "source", TR("step", "The code of this rule"));
    onLanguage(this, [this] { write(); });
    onLook(this, [this] { write(); });
}

void SourceView::showRule(const simcore::Listing& listing) {
    isProgram_ = false;
    showBlocks(blocksOf(listing), listing.file);
}

void SourceView::showProgram(const simcore::Listing& listing, const QString& source) {
    isProgram_ = true;
    showBlocks(blocksOfProgram(listing, source), listing.file);
}

void SourceView::showBlocks(std::vector<SourceBlock> blocks, const std::string& file) {
    if (blocks == blocks_) {
        return;
    }
    blocks_ = std::move(blocks);
    setToolTip(asRichText(QString::fromStdString(file)));
    const bool isPython = isProgram_ || file.ends_with(".py");
    (isPython ? cpp_ : python_)->setDocument(nullptr);
    (isPython ? python_ : cpp_)->setDocument(document());
    write();
}

void SourceView::write() {
    // Room is left for the scroll bar, so that its coming and going moves no code.
    const double room = contentsRect().width() - verticalScrollBar()->sizeHint().width() -
                        2 * document()->documentMargin();
    const double characterWidth = QFontMetricsF(font()).horizontalAdvance('0');
    clear();
    QTextCursor edit(document());
    edit.beginEditBlock();
    SourceWriter writer(document(), characterWidth, qFloor(room / characterWidth));
    for (const SourceBlock& block : blocks_) {
        writer.write(block);
    }
    edit.endEditBlock();
    moveCursor(QTextCursor::Start);
    scrollToCurrent();
}

void SourceView::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        write();
    }
}

void SourceView::mouseReleaseEvent(QMouseEvent* event) {
    QTextEdit::mouseReleaseEvent(event);
    const auto* line = dynamic_cast<const LineNumber*>(textCursor().block().userData());
    if (isProgram_ && line != nullptr && event->button() == Qt::LeftButton &&
        !textCursor().hasSelection()) {
        emit lineClicked(line->number);
    }
}

void SourceView::paintEvent(QPaintEvent* event) {
    // Qt's own background starts only where a line's indentation ends.
    QPainter painter(viewport());
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const QRectF place = document()->documentLayout()->blockBoundingRect(block);
        painter.fillRect(
            QRectF(0, place.top() - verticalScrollBar()->value(), width(), place.height()),
            block.blockFormat().background());
    }
    painter.end();
    QTextEdit::paintEvent(event);
}

void SourceView::showEvent(QShowEvent* event) {
    QTextEdit::showEvent(event); // It scrolls to the cursor.
    scrollToCurrent();
}

void SourceView::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    std::exchange(widthWritten_, width()) != width() ? write() : scrollToCurrent();
}

void SourceView::scrollToCurrent() {
    QAbstractTextDocumentLayout* layout = document()->documentLayout();
    const double height = layout->documentSize().height();
    QRectF current;
    double commentTop = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const QRectF place = layout->blockBoundingRect(block);
        if (block.blockFormat().background() != Qt::NoBrush) {
            current |= place;
        } else if (current.isNull()) {
            commentTop = place.top();
        }
    }
    // The lines that ran are centred, with the comment above them if there is room for it.
    const double room = viewport()->height();
    const double top = current.bottom() - commentTop <= room
                           ? (commentTop + current.bottom() - room) / 2
                           : std::min(current.top(), current.bottom() - room);
    verticalScrollBar()->setValue(qRound(std::min(top, height)));
}

} // namespace ui
