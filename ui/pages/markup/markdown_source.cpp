#include "markup/markdown_source.h"

#include <QRegularExpression>
#include <QStringList>

namespace ui {

namespace {

/// Markdown wants plain spaces around the marks that start a line, and in a line that is empty or
/// underlines a table's header. Word processors and input methods put other spaces there.
QString withPlainSpaces(const QString& line) {
    static const QRegularExpression marks(
        R"(^[\h|:-]*+$|^(?:\h*+(?:>|(?:#{1,6}|[-+*]|\d{1,9}[.)])(?=\h)))++\h*+)");
    static const QRegularExpression narrow(R"([^\H\t])");
    const QString start = marks.match(line).captured();
    return QString(start).replace(u'\u3000', "  ").replace(narrow, " ") + line.sliced(start.size());
}

/// Rewrites the lines that md4c would not take for what the author means.
QString withRegularLines(QString markdown) {
    static const QRegularExpression underline(R"(^(?=.*\|)(?=.*-)[ \t|:-]+$)");
    static const QRegularExpression dashes("-+");
    QStringList lines = markdown.replace("\r\n", "\n").replace('\r', '\n').split('\n');
    FenceTracker fences;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (fences.isInCodeAfter(lines[i])) {
            continue;
        }
        lines[i] = withPlainSpaces(lines[i]);
        if (i > 0 && lines[i].contains(underline) && lines[i - 1].contains('|') &&
            !lines[i].startsWith("    ")) {
            // A table needs three dashes a column, and an empty line above it. A carriage return
            // makes one without changing the numbers of the lines.
            lines[i].replace(dashes, "---");
            lines[i - 1].prepend(i > 1 && lines[i - 2].contains('|') ? "" : "\r");
        }
    }
    return lines.join('\n');
}

/// Finds what md4c must not see. Matches in code do no harm, because code is looked up in the real
/// text, and none of them hides a backtick or a fence.
const QRegularExpression& tokenPattern() {
    static const QRegularExpression pattern(
        R"(
        # Escapes, fences and the addresses of links are left to md4c.
        (?<kept> \\[[:punct:]] | ~{3,} | \]\( (?: <[^<>`\n]*+> | [^()`\s]*+ )
               | <https?://[^<>`\s]*+> | ^[ ]{0,3} \[ [^\[\]`\n]++ \]: [ ]*+ [^`\s]++ [ ]*+ (?=$|") )
        | \$\$ (?<displayed> \s*+ (?: \\[^`\n] | [^$`\n] | \n(?![ ]*\n|~~~) )++ \s*+ ) \$\$
        # As in Pandoc, a lone $ opens only before a non-space and closes only after one.
        | \$ (?!\s) (?<formula> (?: \\[^`\n] | [^$`\n] )++ ) (?<!\s) \$ (?!\d)
        | (?<address> \b (?: https?:// | www\. ) (?: [\w.~:/?\#@!&+,;=%-] | \(\w*\) )* [[:alnum:]/)] )
        | (?<lineBreak> (?i: <br [ ]? /?> ) )
        | (?<mark> (?i: </? (?:b|i|sub|sup) > ) )
        # Bullets, rules and names such as v_x mean no emphasis to md4c either.
        | (?<plain> (?<![^\s>]) (?:\*++|_++) (?!\S) | (?<=[[:alnum:]]) _++ (?=[[:alnum:]]) )
        | (?<run> \*++ | _++ | ~~ )
        | [<~]
        )",
        QRegularExpression::ExtendedPatternSyntaxOption | QRegularExpression::MultilineOption);
    return pattern;
}

/// The TeX of a displayed formula, less the > that its lines start with inside a quote.
QString displayedTexOf(const QRegularExpressionMatch& match, const QString& markdown) {
    static const QRegularExpression quoting(R"(\n[ >]*)");
    QString tex = match.captured("displayed");
    if (!tex.contains('\n')) {
        return tex;
    }
    const qsizetype lineStart = markdown.lastIndexOf('\n', match.capturedStart()) + 1;
    const bool quoted = QStringView(markdown).sliced(lineStart).trimmed().startsWith('>');
    return quoted ? tex.replace(quoting, " ") : tex;
}

} // namespace

MarkdownSource::MarkdownSource(const QString& markdown) {
    const QString regular = withRegularLines(markdown);
    qsizetype done = 0;
    const auto copyUpTo = [&](qsizetype end) {
        const QByteArray bytes = QStringView(regular).sliced(done, end - done).toUtf8();
        text += bytes;
        masked += bytes;
    };
    for (const auto& match : tokenPattern().globalMatch(regular)) {
        if (match.hasCaptured("kept") || match.hasCaptured("plain")) {
            continue;
        }
        copyUpTo(match.capturedStart());
        done = match.capturedEnd();
        const QByteArray bytes = match.captured().toUtf8();
        const auto add = [&](Token::Kind kind, const QString& content) {
            tokens.emplace(text.size(), Token{kind, bytes.size(), content});
        };
        if (match.hasCaptured("displayed")) {
            add(Token::Kind::displayedFormula, displayedTexOf(match, regular));
        } else if (match.hasCaptured("formula")) {
            add(Token::Kind::formula, match.captured("formula"));
        } else if (match.hasCaptured("address")) {
            add(Token::Kind::address, match.captured());
        } else if (match.hasCaptured("lineBreak")) {
            add(Token::Kind::lineBreak, {});
        } else if (match.hasCaptured("mark") || match.hasCaptured("run")) {
            add(Token::Kind::mark, match.captured());
        }
        text += bytes;
        masked += QByteArray(bytes.size(), '%');
    }
    copyUpTo(regular.size());
}

bool FenceTracker::isInCodeAfter(const QString& line) {
    static const QRegularExpression opening(R"(^(?:~{3,}|`{3,}(?=[^`]*$)))");
    const QString trimmed = line.trimmed();
    if (fence_.isEmpty()) {
        fence_ = opening.match(trimmed).captured();
    } else if (trimmed.startsWith(fence_) && trimmed.count(fence_.front()) == trimmed.size()) {
        fence_.clear();
    }
    return !fence_.isEmpty();
}

QString asMarkdown(const QString& words) {
    // The second kind means something only at the start of a line, as in a list.
    static const QRegularExpression special(R"([\\`*_{}\[\]<>#$!|~&]|^[-+=]|^\d+\K[.)])");
    QStringList paragraphs;
    for (const QString& line : words.split('\n')) {
        QString escaped = line.trimmed();
        qsizetype added = 0;
        for (const auto& match : special.globalMatch(line.trimmed())) {
            escaped.insert(match.capturedStart() + added++, '\\');
        }
        paragraphs << escaped;
    }
    return paragraphs.join("\n\n");
}

} // namespace ui
