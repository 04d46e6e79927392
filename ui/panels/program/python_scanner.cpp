#include "program/python_scanner.h"

namespace ui {

QString maskedCode(const QString& text, QString& quotes) {
    QString masked = text;
    const auto hide = [&](qsizetype& at, qsizetype count, QChar sign) {
        for (const qsizetype end = std::min(at + count, text.size()); at < end; ++at) {
            masked[at] = text[at] == '\n' ? text[at] : sign;
        }
    };
    for (qsizetype at = 0; at < text.size();) {
        const QChar c = text[at];
        if (quotes.size() == 1 && c == '\n') {
            quotes.clear();
        } else if (!quotes.isEmpty()) {
            const bool closes = QStringView(text).mid(at).startsWith(quotes);
            hide(at, closes ? std::exchange(quotes, {}).size() : 1 + qsizetype{c == '\\'}, '"');
        } else if (c == '"' || c == '\'') {
            quotes =
                QStringView(text).mid(at).startsWith(QString(3, c)) ? QString(3, c) : QString(c);
            hide(at, quotes.size(), '"');
        } else if (c == '#') {
            const qsizetype end = text.indexOf('\n', at);
            hide(at, end < 0 ? text.size() : end - at, '#');
        } else {
            ++at;
        }
    }
    if (quotes.size() == 1) {
        quotes.clear();
    }
    return masked;
}

QString maskedCode(const QString& text) {
    QString quotes;
    return maskedCode(text, quotes);
}

qsizetype partnerOfBracket(const QString& masked, qsizetype place) {
    const QString brackets = "([{)]}";
    const qsizetype kind =
        place >= 0 && place < masked.size() ? brackets.indexOf(masked[place]) : -1;
    int depth = 0;
    for (qsizetype at = place; kind >= 0 && at >= 0 && at < masked.size();
         at += kind < 3 ? 1 : -1) {
        if (const qsizetype each = brackets.indexOf(masked[at]); each >= 0) {
            depth += each < 3 ? 1 : -1;
            if (depth == 0) {
                return each % 3 == kind % 3 ? at : -1;
            }
        }
    }
    return -1;
}

QString withoutFullWidthCode(const QString& text) {
    const auto isFullWidth = [](QChar c) {
        return c == QChar(0x3000) || (c >= QChar(0xFF01) && c <= QChar(0xFF5E));
    };
    QString result = text;
    QString masked = maskedCode(result);
    for (qsizetype at = 0; at < result.size(); ++at) {
        if (!isFullWidth(masked[at])) {
            continue;
        }
        const QChar wide = result[at];
        result[at] = wide == QChar(0x3000) ? QChar(' ') : QChar(wide.unicode() - 0xFEE0);
        // A quote or a # makes a string or a comment of what follows, which then stays as it is.
        if (QString("\"'#").contains(result[at])) {
            if (const qsizetype partner = result.indexOf(wide, at);
                partner >= 0 && result[at] != '#') {
                result[partner] = result[at];
            }
            masked = maskedCode(result);
        }
    }
    return result;
}

const QStringList& pythonKeywords() {
    static const QStringList all =
        QString(
            "False None True and as assert break class continue def del elif else except finally "
            "for from global if import in is lambda nonlocal not or pass raise return try while")
            .split(' ');
    return all;
}

} // namespace ui
