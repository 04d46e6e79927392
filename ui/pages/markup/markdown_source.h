#pragma once

#include <QByteArray>
#include <QString>

#include <map>

namespace ui {

/// Markdown, made ready for md4c.
///
/// md4c finds the blocks, links, code and escapes. It must not see formulas, HTML or emphasis, for
/// which a lesson has other rules than CommonMark. So it reads a copy in which these are
/// overwritten, and what it reports is looked up at the same place in the real text.
struct MarkdownSource {
    /// Something that was overwritten, and has a meaning outside code.
    struct Token {
        enum class Kind : std::uint8_t { formula, displayedFormula, address, lineBreak, mark };

        Kind kind;
        qsizetype length; ///< In bytes.
        QString text;     ///< Of a formula its TeX. A mark is such as ** or <b>.
    };

    explicit MarkdownSource(const QString& markdown);

    QByteArray text;                   ///< In UTF-8, with as many '\n' as the Markdown.
    QByteArray masked;                 ///< As long as the text.
    std::map<qsizetype, Token> tokens; ///< By their first byte.
};

/// Follows the blocks of code in a text, a line at a time.
class FenceTracker {
public:
    /// Takes the next line, and tells whether a block is open after it.
    [[nodiscard]] bool isInCodeAfter(const QString& line);

private:
    QString fence_; ///< The backticks or tildes that opened the block.
};

/// Keeps a user's words from being read as Markdown, a formula or a placeholder.
[[nodiscard]] QString asMarkdown(const QString& words);

} // namespace ui
