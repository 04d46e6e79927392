#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace ui {

/// A piece of a paragraph that looks the same throughout.
struct MarkdownSpan {
    enum class Kind : std::uint8_t { words, code, formula, displayedFormula, image };
    struct Style {
        bool bold = false;
        bool italic = false;
        bool struck = false;
        bool lowered = false;
        bool raised = false;
    };

    Kind kind = Kind::words;
    QString text;                ///< Of a formula its TeX, and of an image its description.
    QString image;               ///< The image's address.
    std::optional<QString> link; ///< The address that a click leads to.
    Style style;
    int line = 1;
};

/// A paragraph, or a part of a page that holds other blocks.
struct MarkdownBlock {
    enum class Kind : std::uint8_t {
        page,
        paragraph,
        heading,
        code,
        rule,
        quote,
        list,  ///< Holds items.
        item,  ///< Holds any blocks.
        table, ///< Holds rows, of which the first is the header.
        row,   ///< Holds cells.
        cell,
    };

    Kind kind = Kind::page;
    int level = 0;                           ///< Of a heading.
    QString label;                           ///< Of an item: its bullet or number.
    Qt::Alignment alignment = Qt::AlignLeft; ///< Of a cell.
    std::vector<MarkdownSpan> spans;
    std::vector<MarkdownBlock> blocks;
};

/// Reads the Markdown that docs/courses.md describes. Whatever isn't markup stays as typed.
/// A character that was escaped with a backslash is a span of its own.
[[nodiscard]] MarkdownBlock parseMarkdown(const QString& markdown);

/// The spans of a block and of all the blocks inside it, in reading order.
[[nodiscard]] std::vector<MarkdownSpan> spansIn(const MarkdownBlock& block);

/// The words without their markup, a line for each paragraph. Formulas are spelt out.
[[nodiscard]] QString plainWordsOf(const QString& markdown);

/// A title or the like, in which nothing is markup but a formula between two dollar signs.
[[nodiscard]] MarkdownBlock lineWithFormulas(const QString& line);
/// Such a line with its formulas spelt out.
[[nodiscard]] QString plainLineOf(const QString& line);

} // namespace ui
