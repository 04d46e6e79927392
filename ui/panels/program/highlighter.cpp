#include "program/highlighter.h"

#include "program/python_scanner.h"
#include "program/vocabulary.h"
#include "theme/look.h"

#include <QRegularExpression>

namespace ui {

PythonHighlighter::PythonHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {
    onLook(this, [this] { rehighlight(); });
}

void PythonHighlighter::highlightBlock(const QString& text) {
    static const QRegularExpression token(
        R"("+|#+|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|\.?\w+|[\x{3000}\x{FF01}-\x{FF5E}])",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QStringList known = builtinNamesOf("builtins") + builtinNamesOf("passo");
    // A line's state is the quote character of the long string that is open at its end.
    QString quotes = previousBlockState() > 0 ? QString(3, QChar(previousBlockState())) : QString();
    const QString masked = maskedCode(text, quotes);
    setCurrentBlockState(quotes.isEmpty() ? 0 : quotes[0].unicode());

    const Palette& palette = colours();
    QString previous;
    for (const QRegularExpressionMatch& match : token.globalMatch(masked)) {
        const QString word = match.captured();
        QTextCharFormat format;
        if (word[0] == '"') {
            format.setForeground(palette.third.darker(palette.paper.lightness() > 128 ? 130 : 100));
        } else if (word[0] == '#') {
            format.setForeground(palette.muted);
        } else if (withoutFullWidthCode(word) != word) {
            format.setBackground(withOpacity(palette.warning, 0.3));
        } else if (word[0].isDigit() || (word[0] == '.' && word[1].isDigit())) {
            format.setForeground(palette.force);
        } else if (pythonKeywords().contains(word)) {
            format.setForeground(palette.fourth);
        } else if (previous == "def" || previous == "class") {
            format.setFontWeight(QFont::Bold);
        } else if (known.contains(word)) {
            format.setForeground(palette.accent);
        }
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(word.size()), format);
        previous = word;
    }
}

CppHighlighter::CppHighlighter(QObject* parent) : QSyntaxHighlighter(parent) {
    onLook(this, [this] { rehighlight(); });
}

void CppHighlighter::highlightBlock(const QString& text) {
    static const QRegularExpression token(
        R"((?<comment>//.*)|(?<number>\b\d[\w.']*(?:(?<=e)-\d+)?))"
        R"(|(?<keyword>\b(?:auto|break|case|class|const|constexpr|continue|default|else|explicit|)"
        R"(false|final|for|if|private|public|return|static_cast|struct|switch|template|true|while)\b))"
        R"(|(?<type>\b(?:bool|char|double|int|unsigned|void|[A-Z]\w*|std::\w+_t)\b))");
    const Palette& palette = colours();
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        for (const auto& [kind, colour] : {std::pair{"comment", palette.muted},
                                           {"number", palette.force},
                                           {"keyword", palette.fourth},
                                           {"type", palette.accent}}) {
            if (match.hasCaptured(kind)) {
                setFormat(static_cast<int>(match.capturedStart()),
                          static_cast<int>(match.capturedLength()), colour);
            }
        }
    }
}

} // namespace ui
