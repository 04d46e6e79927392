#include "typesetting/page_document.h"

#include "markup/markdown.h"
#include "typesetting/formula_object.h"
#include "typesetting/image_object.h"
#include "typesetting/page_object.h"

#include <QAbstractTextDocumentLayout>
#include <QFontMetricsF>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>

namespace ui {

namespace {

/// Writes the blocks of a page into an empty document.
class PageWriter {
public:
    PageWriter(QTextDocument& document, const Palette& palette, ImageFinder findImage)
        : cursor_(&document), font_(document.defaultFont()), palette_(&palette),
          findImage_(std::move(findImage)), images_(new ImageObject(palette.panel, &document)) {
        document.documentLayout()->registerHandler(FormulaObject::type,
                                                   new FormulaObject(palette, &document));
        document.documentLayout()->registerHandler(ImageObject::type, images_);
    }

    void writePage(const MarkdownBlock& page) {
        cursor_.beginEditBlock();
        writeBlocks(page, {});
        cursor_.endEditBlock();
    }

private:
    using Block = MarkdownBlock::Kind;
    using Span = MarkdownSpan::Kind;

    static constexpr double gap = 8;
    static constexpr double quotePadding = 10;
    static constexpr double cellPadding = 5;

    /// What the surrounding lists, quotes and table do to a block.
    struct Place {
        double indent = 0; ///< From the edge of the page or quote.
        double inset = 0;  ///< The width that the quotes and cells around it take up.
        int columns = 1;
        bool quoted = false;
    };

    void writeBlocks(const MarkdownBlock& parent, const Place& place) {
        for (const MarkdownBlock& block : parent.blocks) {
            switch (block.kind) {
            case Block::heading:
                writeHeading(block, place);
                break;
            case Block::code:
                writeCode(block, place);
                break;
            case Block::rule:
                writeRule(place);
                break;
            case Block::quote:
                writeQuote(block, place);
                break;
            case Block::list:
                writeList(block, place);
                break;
            case Block::table:
                writeTable(block, place);
                break;
            default:
                writeParagraph(block, place);
                writeBlocks(block, place);
            }
        }
    }

    static QTextBlockFormat paragraphFormat(const Place& place) {
        QTextBlockFormat format;
        format.setLeftMargin(place.indent);
        format.setBottomMargin(gap);
        format.setLineHeight(2, QTextBlockFormat::LineDistanceHeight);
        return format;
    }

    /// A document, a frame and a cell each start with an empty block, and one follows each frame.
    /// Beside a table, such a block takes no room.
    void startBlock(const QTextBlockFormat& format) {
        if (std::exchange(blockIsUnused_, false)) {
            cursor_.setBlockFormat(format);
        } else {
            cursor_.insertBlock(format, {});
        }
    }

    /// A displayed formula gets a line of its own, also without an empty line around it.
    void writeParagraph(const MarkdownBlock& block, const Place& place) {
        MarkdownBlock words;
        const auto writeWords = [&] {
            startBlock(paragraphFormat(place));
            writeSpans(std::exchange(words, {}), {}, place);
        };
        for (const MarkdownSpan& span : block.spans) {
            if (span.kind == Span::displayedFormula) {
                if (!words.spans.empty()) {
                    writeWords();
                }
                QTextBlockFormat centred = paragraphFormat(place);
                centred.setAlignment(Qt::AlignHCenter);
                centred.setBottomMargin(10);
                startBlock(centred);
                writeSpans({.spans = {span}}, {}, place);
            } else if (!words.spans.empty() || span.kind != Span::words ||
                       !span.text.trimmed().isEmpty()) {
                words.spans.push_back(span);
            }
        }
        if (!words.spans.empty() || block.spans.empty()) {
            writeWords();
        }
    }

    void writeHeading(const MarkdownBlock& block, const Place& place) {
        QTextBlockFormat format = paragraphFormat(place);
        format.setHeadingLevel(block.level);
        format.setTopMargin(cursor_.position() == cursor_.currentFrame()->firstPosition() ? 0 : 12);
        format.setLineHeight(0, QTextBlockFormat::LineDistanceHeight);
        startBlock(format);
        QTextCharFormat letters;
        letters.setFontWeight(QFont::Bold);
        letters.setProperty(QTextFormat::FontSizeAdjustment, block.level == 1 ? 1 : 0);
        letters.setForeground(block.level == 1 ? palette_->ink : palette_->muted);
        writeSpans(block, letters, place);
    }

    void writeCode(const MarkdownBlock& block, const Place& place) {
        QString code;
        for (const MarkdownSpan& span : block.spans) {
            code += span.text;
        }
        code.chop(1);
        QTextBlockFormat format = paragraphFormat(place);
        format.setLineHeight(0, QTextBlockFormat::LineDistanceHeight);
        format.setBackground(palette_->panel);
        startBlock(format);
        cursor_.insertText(code.replace('\n', QChar::LineSeparator), asCode({}));
    }

    void writeRule(const Place& place) {
        QTextBlockFormat format = paragraphFormat(place);
        format.setProperty(QTextFormat::BlockTrailingHorizontalRulerWidth,
                           QTextLength(QTextLength::PercentageLength, 100));
        blockIsUnused_ = false; // Qt would hide an empty block that follows a table.
        startBlock(format);
    }

    /// The labels are text, because the lists of Qt 6.4 can only count from 1.
    void writeList(const MarkdownBlock& list, Place place) {
        const QFontMetricsF metrics(font_);
        double hang = metrics.height();
        for (const MarkdownBlock& item : list.blocks) {
            hang = std::max(hang, metrics.horizontalAdvance(item.label + "  "));
        }
        place.indent += hang;
        for (MarkdownBlock item : list.blocks) {
            QTextBlockFormat format = paragraphFormat(place);
            format.setTextIndent(-hang);
            format.setTabPositions({QTextOption::Tab(hang, QTextOption::LeftTab)});
            format.setBottomMargin(gap / 2);
            startBlock(format);
            cursor_.insertText(item.label + '\t', {});
            if (!item.blocks.empty() && item.blocks[0].kind == Block::paragraph) {
                writeSpans(item.blocks[0], {}, place);
                item.blocks.erase(item.blocks.begin());
            }
            writeBlocks(item, place);
        }
        setSpaceBelow(gap);
    }

    void setSpaceBelow(double space) {
        QTextBlockFormat format;
        format.setBottomMargin(space);
        cursor_.mergeBlockFormat(format);
    }

    /// A table as wide as the text, with the cursor left outside it.
    QTextTable* insertTable(int rows, int columns, double padding, const Place& place) {
        QTextTableFormat format;
        format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
        format.setBorder(0);
        format.setCellSpacing(0);
        format.setCellPadding(padding);
        format.setLeftMargin(place.indent);
        format.setTopMargin(blockIsUnused_ ? 0 : gap); // Qt ignores the margin of the block above.
        format.setBottomMargin(gap + 2);
        return cursor_.insertTable(rows, columns, format);
    }

    void enter(const QTextTableCell& cell) {
        cursor_ = cell.firstCursorPosition();
        blockIsUnused_ = true;
    }

    void leave(const QTextTable& table) {
        cursor_.setPosition(table.lastPosition() + 1);
        blockIsUnused_ = true;
    }

    /// A quote inside a quote is only indented, because the time that Qt takes to lay out tables
    /// multiplies with each level.
    void writeQuote(const MarkdownBlock& quote, Place place) {
        if (place.quoted) {
            place.indent += quotePadding;
            writeBlocks(quote, place);
            return;
        }
        const QTextTable* box = insertTable(1, 1, quotePadding, place);
        QTextTableCellFormat tinted;
        tinted.setBackground(blend(palette_->paper, palette_->selection, 0.6));
        box->cellAt(0, 0).setFormat(tinted);
        enter(box->cellAt(0, 0));
        writeBlocks(quote, {.inset = place.indent + 2 * quotePadding, .quoted = true});
        setSpaceBelow(0);
        leave(*box);
    }

    void writeTable(const MarkdownBlock& block, const Place& place) {
        if (block.blocks.empty() || block.blocks[0].blocks.empty()) {
            return;
        }
        const auto rows = static_cast<int>(block.blocks.size());
        const auto columns = static_cast<int>(block.blocks[0].blocks.size());
        QTextTable* table = insertTable(rows, columns, cellPadding, place);
        QTextTableFormat ruled = table->format();
        ruled.setBorderCollapse(true);
        table->setFormat(ruled);
        const Place inside{.inset = place.inset + place.indent + 2 * cellPadding * columns,
                           .columns = columns};
        for (int row = 0; row < rows; ++row) {
            QTextTableCellFormat look;
            look.setBottomBorder(1);
            look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBottomBorderBrush(row == 0 ? palette_->faint : palette_->rule);
            QTextCharFormat letters;
            letters.setFontPointSize(font_.pointSizeF() * 0.92);
            if (row == 0) {
                look.setBackground(palette_->panel);
                letters.setFontWeight(QFont::Bold);
            }
            for (int column = 0; const MarkdownBlock& content : block.blocks[row].blocks) {
                QTextTableCell cell = table->cellAt(row, std::min(column++, columns - 1));
                cell.setFormat(look);
                enter(cell);
                QTextBlockFormat format;
                format.setAlignment(content.alignment);
                startBlock(format);
                writeSpans(content, letters, inside);
            }
        }
        leave(*table);
    }

    [[nodiscard]] QTextCharFormat asCode(QTextCharFormat format) const {
        format.setFontFamilies({"Noto Sans Mono", "monospace"});
        format.setFontPointSize(font_.pointSizeF() * 0.85);
        return format;
    }

    [[nodiscard]] QTextCharFormat styled(QTextCharFormat format, const MarkdownSpan& span) const {
        if (span.style.bold) {
            format.setFontWeight(QFont::Bold);
        }
        format.setFontItalic(span.style.italic);
        format.setFontStrikeOut(span.style.struck);
        if (span.style.lowered || span.style.raised) {
            format.setVerticalAlignment(span.style.raised ? QTextCharFormat::AlignSuperScript
                                                          : QTextCharFormat::AlignSubScript);
        }
        if (span.link) {
            format.setAnchor(true);
            format.setAnchorHref(*span.link);
            format.setForeground(palette_->accent);
            format.setFontUnderline(true);
        }
        return format;
    }

    void writeSpans(const MarkdownBlock& block, const QTextCharFormat& letters,
                    const Place& place) {
        for (const MarkdownSpan& span : block.spans) {
            QTextCharFormat format = styled(letters, span);
            if (span.kind == Span::words || span.kind == Span::code) {
                cursor_.insertText(plainLetters(span.text),
                                   span.kind == Span::code ? asCode(format) : format);
                continue;
            }
            format.setProperty(PageProperty::inset, place.inset + place.indent);
            format.setProperty(PageProperty::columns, place.columns);
            if (span.kind == Span::image) {
                writeImage(span, format);
            } else {
                writeObject(FormulaObject::formatFor(span.text, span.kind == Span::displayedFormula,
                                                     format));
            }
        }
    }

    /// Removes the characters that a QTextDocument takes for an object or the edge of a frame.
    static QString plainLetters(QString text) {
        return text.remove(QChar::ObjectReplacementCharacter).remove(u'\ufdd0').remove(u'\ufdd1');
    }

    void writeImage(const MarkdownSpan& span, const QTextCharFormat& format) {
        try {
            if (findImage_) {
                writeObject(images_->add(findImage_(span.image), span.text, format));
            }
        } catch (const simcore::BadInput&) {
            cursor_.insertText("⚠ " + span.image, format); // checkPage says what is wrong.
        }
    }

    void writeObject(const QTextCharFormat& format) {
        cursor_.insertText(QString(QChar::ObjectReplacementCharacter), format);
    }

    QTextCursor cursor_;
    bool blockIsUnused_ = true;
    QFont font_;
    const Palette* palette_;
    ImageFinder findImage_;
    ImageObject* images_;
};

} // namespace

QTextDocument* makePageDocument(const MarkdownBlock& page, const QFont& font,
                                const Palette& palette, double width,
                                const ImageFinder& findImage) {
    auto* document = new QTextDocument;
    document->setUndoRedoEnabled(false);
    document->setDefaultFont(font);
    document->setDocumentMargin(12);
    document->setTextWidth(width);
    PageWriter(*document, palette, findImage).writePage(page);
    return document;
}

} // namespace ui
