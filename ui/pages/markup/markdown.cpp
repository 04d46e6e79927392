#include "markup/markdown.h"

#include "markup/emphasis.h"
#include "markup/formula_parser.h"
#include "markup/markdown_source.h"

#include <simcore/text.h>

#include <QRegularExpression>
#include <QTextDocumentFragment>

#include <md4c.h>

namespace ui {

namespace {

/// The character that an entity such as &alpha; or &#945; names. An unknown one stays as typed.
QString characterOf(const QString& entity) {
    static const QRegularExpression numbered(R"(^&#(?:[xX](\w+)|(\d+));$)");
    if (const auto number = numbered.match(entity); number.hasMatch()) {
        const char32_t code = number.hasCaptured(1) ? number.captured(1).toUInt(nullptr, 16)
                                                    : number.captured(2).toUInt();
        return QChar::isPrint(code) ? QString::fromUcs4(&code, 1) : entity;
    }
    return QTextDocumentFragment::fromHtml(entity).toRawText();
}

/// Turns the ends of the source's lines into spaces, except in Japanese, which has none.
void joinLines(std::vector<MarkdownSpan>& spans) {
    static const QRegularExpression japanese(
        R"([\p{Han}\p{Hiragana}\p{Katakana}\x{3000}-\x{30ff}\x{ff00}-\x{ff60}])");
    static const QRegularExpression korean(R"([가-힣])");
    for (std::size_t i = 0; i < spans.size(); ++i) {
        if (spans[i].text == "\n") {
            const QString around = (i > 0 ? spans[i - 1].text.right(1) : QString()) +
                                   (i + 1 < spans.size() ? spans[i + 1].text.left(1) : QString());
            spans[i].text = around.contains(japanese) && !around.contains(korean) ? "" : " ";
        }
    }
}

/// Builds the tree of blocks from what md4c reports.
class MarkdownReader {
public:
    explicit MarkdownReader(const QString& markdown) : source_(markdown) {}

    MarkdownBlock read() {
        MD_PARSER parser{};
        parser.flags = MD_FLAG_TABLES | MD_FLAG_TASKLISTS | MD_FLAG_NOHTML;
        parser.enter_block = callback<&MarkdownReader::enterBlock>;
        parser.leave_block = callback<&MarkdownReader::leaveBlock>;
        parser.enter_span = callback<&MarkdownReader::enterSpan>;
        parser.leave_span = callback<&MarkdownReader::leaveSpan>;
        parser.text = [](MD_TEXTTYPE type, const char* text, MD_SIZE size, void* self) {
            static_cast<MarkdownReader*>(self)->addText(type, {text, size});
            return 0;
        };
        md_parse(source_.masked.constData(), static_cast<MD_SIZE>(source_.masked.size()), &parser,
                 this);
        return std::move(open_.front());
    }

private:
    using Block = MarkdownBlock::Kind;
    using Span = MarkdownSpan::Kind;

    /// Blocks that are nested deeper become plain paragraphs.
    static constexpr int deepest = 16;

    template <auto method, class Type> static int callback(Type type, void* detail, void* self) {
        (static_cast<MarkdownReader*>(self)->*method)(type, detail);
        return 0;
    }

    static MarkdownBlock blockOf(MD_BLOCKTYPE type, const void* detail) {
        switch (type) {
        case MD_BLOCK_H:
            return {.kind = Block::heading,
                    .level =
                        static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level)};
        case MD_BLOCK_CODE:
            return {.kind = Block::code};
        case MD_BLOCK_HR:
            return {.kind = Block::rule};
        case MD_BLOCK_QUOTE:
            return {.kind = Block::quote};
        case MD_BLOCK_UL:
        case MD_BLOCK_OL:
            return {.kind = Block::list};
        case MD_BLOCK_LI:
            return {.kind = Block::item, .label = bulletOf(detail)};
        case MD_BLOCK_TABLE:
            return {.kind = Block::table};
        case MD_BLOCK_TR:
            return {.kind = Block::row};
        case MD_BLOCK_TH:
        case MD_BLOCK_TD:
            return {.kind = Block::cell, .alignment = alignmentOf(detail)};
        default:
            return {.kind = Block::paragraph};
        }
    }

    static QString bulletOf(const void* detail) {
        const auto* item = static_cast<const MD_BLOCK_LI_DETAIL*>(detail);
        if (item->is_task == 0) {
            return "•";
        }
        return item->task_mark == ' ' ? "☐" : "☑";
    }

    static Qt::Alignment alignmentOf(const void* detail) {
        const MD_ALIGN align = static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align;
        if (align == MD_ALIGN_CENTER) {
            return Qt::AlignHCenter;
        }
        return align == MD_ALIGN_RIGHT ? Qt::AlignRight : Qt::AlignLeft;
    }

    static bool isGroupOnly(MD_BLOCKTYPE type) {
        return type == MD_BLOCK_DOC || type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY;
    }

    void enterBlock(MD_BLOCKTYPE type, const void* detail) {
        endParagraph();
        if (!isGroupOnly(type) && ++depth_ <= deepest) {
            open_.push_back(blockOf(type, detail));
            if (type == MD_BLOCK_OL) {
                numberings_.push_back(*static_cast<const MD_BLOCK_OL_DETAIL*>(detail));
            }
        }
    }

    void leaveBlock(MD_BLOCKTYPE type, const void* /*detail*/) {
        endParagraph();
        if (isGroupOnly(type) || depth_-- > deepest) {
            return;
        }
        MarkdownBlock block = std::move(open_.back());
        open_.pop_back();
        if (type == MD_BLOCK_OL) {
            MD_BLOCK_OL_DETAIL list = numberings_.takeLast();
            for (MarkdownBlock& item : block.blocks) {
                item.label = QString::number(list.start++) + list.mark_delimiter;
            }
        }
        open_.back().blocks.push_back(std::move(block));
    }

    /// Hands the spans so far to the open block. md4c reports no paragraphs in a tight list.
    void endParagraph() {
        if (spans_.empty()) {
            return;
        }
        MarkdownBlock& block = open_.back();
        if (block.kind != Block::code) {
            applyEmphasis(spans_, std::exchange(marks_, {}));
            joinLines(spans_);
        }
        const bool holdsSpans = block.kind == Block::paragraph || block.kind == Block::heading ||
                                block.kind == Block::code || block.kind == Block::cell;
        (holdsSpans ? block : block.blocks.emplace_back(MarkdownBlock{Block::paragraph})).spans =
            std::exchange(spans_, {});
    }

    void enterSpan(MD_SPANTYPE type, const void* detail) {
        if (type == MD_SPAN_A) {
            link_ = addressOf(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href);
        } else if (type == MD_SPAN_IMG) {
            const QString address = addressOf(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src);
            add(Span::image, {});
            spans_.back().image = address;
            ++openImages_;
        }
    }

    void leaveSpan(MD_SPANTYPE type, const void* /*detail*/) {
        if (type == MD_SPAN_A) {
            link_.reset();
        } else if (type == MD_SPAN_IMG) {
            --openImages_;
        }
    }

    /// Where a piece that md4c reports lies in the source. Nothing if md4c made it up.
    [[nodiscard]] std::optional<qsizetype> placeOf(QByteArrayView piece) const {
        const QByteArray& all = source_.masked;
        const bool inside = std::greater_equal()(piece.data(), all.constBegin()) &&
                            std::less()(piece.data(), all.constEnd());
        return inside ? std::optional<qsizetype>(piece.data() - all.constBegin()) : std::nullopt;
    }

    /// What the author typed between two places. Also keeps count of the line.
    QString typed(qsizetype from, qsizetype to) {
        const QByteArrayView text(source_.text);
        const auto [first, last] = std::minmax(from, counted_);
        const auto lines = static_cast<int>(text.sliced(first, last - first).count('\n'));
        line_ += from < counted_ ? -lines : lines;
        counted_ = from;
        return QString::fromUtf8(text.sliced(from, to - from));
    }

    QString typed(QByteArrayView piece) {
        const auto place = placeOf(piece);
        return place ? typed(*place, *place + piece.size()) : QString::fromUtf8(piece);
    }

    QString addressOf(const MD_ATTRIBUTE& address) {
        return typed({address.text, address.size}).replace("&amp;", "&");
    }

    void addText(MD_TEXTTYPE type, QByteArrayView piece) {
        if (openImages_ > 0) {
            spans_.back().text += typed(piece);
        } else if (type == MD_TEXT_BR) {
            add(Span::words, QChar(QChar::LineSeparator));
        } else if (type == MD_TEXT_ENTITY) {
            add(Span::words, characterOf(typed(piece)));
        } else if (const auto place = placeOf(piece); place && type == MD_TEXT_NORMAL) {
            addWords(*place, *place + piece.size());
        } else if (type != MD_TEXT_NULLCHAR) {
            add(type == MD_TEXT_CODE ? Span::code : Span::words, typed(piece));
        }
    }

    void addWords(qsizetype from, qsizetype to) {
        const auto addUpTo = [&](qsizetype end) {
            if (from < end) {
                add(Span::words, typed(from, end));
            }
        };
        for (auto next = source_.tokens.lower_bound(from);
             next != source_.tokens.end() && next->first < to; ++next) {
            const auto& [start, token] = *next;
            addUpTo(start);
            std::ignore = typed(start, start);
            addToken(token);
            from = start + token.length;
        }
        addUpTo(to);
    }

    void addToken(const MarkdownSource::Token& token) {
        using Token = MarkdownSource::Token::Kind;
        switch (token.kind) {
        case Token::formula:
            add(Span::formula, token.text);
            break;
        case Token::displayedFormula:
            add(Span::displayedFormula, token.text);
            break;
        case Token::address:
            add(Span::words, token.text);
            spans_.back().link =
                link_.value_or((token.text.startsWith("www") ? "http://" : "") + token.text);
            break;
        case Token::lineBreak:
            add(Span::words, QChar(QChar::LineSeparator));
            break;
        case Token::mark:
            marks_.push_back(spans_.size());
            add(Span::words, token.text);
            break;
        }
    }

    void add(Span kind, const QString& text) {
        spans_.push_back({.kind = kind, .text = text, .link = link_, .line = line_});
    }

    MarkdownSource source_;
    std::vector<MarkdownBlock> open_{1};   ///< The page, and the blocks that md4c is inside.
    QList<MD_BLOCK_OL_DETAIL> numberings_; ///< Of the open lists. md4c gives them only on entry.
    int depth_ = 0;
    std::vector<MarkdownSpan> spans_;
    std::vector<std::size_t> marks_; ///< Which of the spans may start or end an emphasis.
    std::optional<QString> link_;
    int openImages_ = 0;
    qsizetype counted_ = 0; ///< The place whose line is line_.
    int line_ = 1;
};

QString spellOutBlock(const MarkdownBlock& block) {
    QString words;
    for (const MarkdownSpan& span : spansIn(block)) {
        try {
            const bool isFormula = span.kind == MarkdownSpan::Kind::formula ||
                                   span.kind == MarkdownSpan::Kind::displayedFormula;
            words += isFormula ? plainTextOf(parseFormula(span.text)).simplified() : span.text;
        } catch (const simcore::BadInput&) {
            words += span.text;
        }
    }
    return words;
}

} // namespace

MarkdownBlock parseMarkdown(const QString& markdown) { return MarkdownReader(markdown).read(); }

std::vector<MarkdownSpan> spansIn(const MarkdownBlock& block) {
    std::vector<MarkdownSpan> spans = block.spans;
    for (const MarkdownBlock& inner : block.blocks) {
        std::ranges::move(spansIn(inner), std::back_inserter(spans));
    }
    return spans;
}

QString plainWordsOf(const QString& markdown) {
    QStringList lines;
    std::ranges::transform(parseMarkdown(markdown).blocks, std::back_inserter(lines),
                           spellOutBlock);
    return lines.join('\n');
}

MarkdownBlock lineWithFormulas(const QString& line) {
    // The spaces and the digit tell "$5 or $6" from a formula.
    static const QRegularExpression formula(R"(\$(?=[^\s$])([^$]*[^\s$])\$(?!\d))");
    MarkdownBlock paragraph{.kind = MarkdownBlock::Kind::paragraph};
    qsizetype done = 0;
    for (const QRegularExpressionMatch& found : formula.globalMatch(line)) {
        paragraph.spans.push_back({.text = line.mid(done, found.capturedStart() - done)});
        paragraph.spans.push_back({.kind = MarkdownSpan::Kind::formula, .text = found.captured(1)});
        done = found.capturedEnd();
    }
    if (done < line.size()) {
        paragraph.spans.push_back({.text = line.mid(done)});
    }
    return {.blocks = {paragraph}};
}

QString plainLineOf(const QString& line) { return spellOutBlock(lineWithFormulas(line)); }

} // namespace ui
