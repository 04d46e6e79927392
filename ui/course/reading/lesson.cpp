#include "reading/lesson.h"

#include "text/language.h"

#include <QRegularExpression>

namespace ui {

namespace {

/// Rewrites 4.2e−06 as 4.2·10⁻⁶. Anything else stays as it is.
QString withPowerOfTen(const QString& words) {
    static const QRegularExpression number(R"(\A(−?[\d.,]+)e(?:(−)|\+)0*(\d+)\z)");
    const auto parts = number.match(words);
    QString exponent = parts.hasCaptured(2) ? "⁻" : "";
    for (const QChar digit : parts.captured(3)) {
        exponent += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    }
    return parts.hasMatch() ? parts.captured(1) + "·10" + exponent : words;
}

} // namespace

const Page* Lesson::page() const {
    for (const QString& language : {currentLanguage(), QString("en")}) {
        if (pages.contains(language)) {
            return &pages.at(language);
        }
    }
    return pages.empty() ? nullptr : &pages.begin()->second;
}

QString Lesson::title() const {
    return page() == nullptr || page()->body.title.isEmpty() ? id : filled(page()->body.title);
}

const Exercise* Lesson::exercise(const QString& name) const {
    const auto found = std::ranges::find(exercises, name, &Exercise::name);
    return found == exercises.end() ? nullptr : &*found;
}

QString Lesson::filled(QString markdown) const {
    // A number and its unit stay on one line.
    static const QRegularExpression beforeUnit(
        R"((?<=\}\}) (?=(?:[kcm]?(?:m|s|g|N|J)|Hz|px|rad|%)(?![A-Za-zÀ-ÿ])))");
    markdown.replace(beforeUnit, QChar(QChar::Nbsp));
    QString result;
    qsizetype done = 0;
    for (const auto& match : placeholderPattern().globalMatch(markdown)) {
        const auto found = placeholders.find(match.captured(1));
        result +=
            markdown.mid(done, match.capturedStart() - done) +
            (found != placeholders.end() ? withPowerOfTen(say(found->second)) : match.captured());
        done = match.capturedEnd();
    }
    return result + markdown.mid(done);
}

} // namespace ui
