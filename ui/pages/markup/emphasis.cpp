#include "markup/emphasis.h"

#include <QRegularExpression>

namespace ui {

namespace {

/// A mark, and up to two characters on each side of it. Those are empty at a paragraph's ends.
struct MarkInContext {
    QString before;
    QString mark;
    QString after;
};

MarkInContext contextOf(const std::vector<MarkdownSpan>& spans, std::size_t place) {
    // A formula, an image or a piece of code counts as a letter.
    const auto textAt = [&spans](std::size_t index) {
        if (index >= spans.size()) {
            return QString();
        }
        return spans[index].kind == MarkdownSpan::Kind::words ? spans[index].text : QString("x");
    };
    return {place > 0 ? textAt(place - 1).right(2) : QString(), spans[place].text.toLower(),
            textAt(place + 1).left(2)};
}

bool canOpen(const MarkInContext& context) {
    static const QRegularExpression wordStart(
        R"((?:^|[\s\p{Z}\p{Ps}\p{Pi}\p{Pf}\p{Pd}"'/:,;*_~>…→、。，：；！？・])$)");
    static const QRegularExpression noWord(R"(^(?:$|[\s\p{Z}\p{Pe},;]))");
    static const QRegularExpression particle("[はがをにのとでもへや]$");
    static const QRegularExpression eastAsian(
        R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}ー」』）])");
    static const QRegularExpression insideWord(R"(^\p{L}{4}$|[.!?=]..?$)");
    const auto& [before, mark, after] = context;
    if (mark.startsWith('<')) {
        return !mark.startsWith("</");
    }
    if (after.contains(noWord) || mark.size() > (mark.startsWith('*') ? 3 : 2)) {
        return false;
    }
    if (before.contains(wordStart)) {
        return true;
    }
    // Japanese has no spaces, so a word starts after a particle. Bold may also start inside a
    // word, unless it looks like a power.
    const QString around = before + after;
    return mark.startsWith('*') &&
           (mark.size() == 1 ? before.contains(particle)
                             : around.contains(eastAsian) || around.contains(insideWord));
}

bool canClose(const MarkInContext& context) {
    static const QRegularExpression product(R"(\*[\d\p{Latin}\p{Greek}]|[\d)]\*\()");
    static const QRegularExpression power(R"([[:alnum:])]\*\d)");
    const auto& [before, mark, after] = context;
    if (mark.startsWith('<')) {
        return mark.startsWith("</");
    }
    const QString around = before.right(1) + '*' + after.left(1);
    return !before.isEmpty() && !before.back().isSpace() &&
           !around.contains(mark.size() == 1 ? product : power);
}

/// The mark that an opening and a closing one have in common, or nothing. *** is both * and **.
QString sharedMark(const QString& opening, const QString& closing) {
    if (closing.startsWith("</")) {
        return opening.sliced(1) == closing.sliced(2) ? opening : QString();
    }
    if (opening == "***" && opening.startsWith(closing)) {
        return closing;
    }
    return opening == closing || (closing == "***" && closing.startsWith(opening)) ? opening
                                                                                   : QString();
}

void addStyle(MarkdownSpan::Style& style, const QString& mark) {
    style.bold |= mark == "**" || mark == "***" || mark == "__" || mark == "<b>";
    style.italic |= mark == "*" || mark == "***" || mark == "_" || mark == "<i>";
    style.struck |= mark == "~~";
    style.lowered |= mark == "<sub>";
    style.raised |= mark == "<sup>";
}

} // namespace

void applyEmphasis(std::vector<MarkdownSpan>& spans, std::span<const std::size_t> marks) {
    constexpr std::size_t mostOpen = 16;
    std::vector<MarkInContext> contexts;
    for (const std::size_t place : marks) {
        contexts.push_back(contextOf(spans, place));
    }
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        QString& closing = spans[marks[i]].text;
        const bool closes = canClose(contexts[i]);
        for (std::size_t k = open.size(); closes && k-- > 0 && !closing.isEmpty();) {
            QString& opening = spans[open[k]].text;
            const QString mark = sharedMark(opening.toLower(), closing.toLower());
            if (mark.isEmpty()) {
                continue;
            }
            for (std::size_t inside = open[k] + 1; inside < marks[i]; ++inside) {
                addStyle(spans[inside].style, mark);
            }
            opening.chop(mark.size());
            closing.chop(mark.size() + (mark.startsWith('<') ? 1 : 0));
            // Marks that were opened inside the pair stay as typed.
            open.resize(opening.isEmpty() ? k : k + 1);
        }
        if (!closing.isEmpty() && canOpen(contexts[i])) {
            open.push_back(marks[i]);
        }
        if (open.size() > mostOpen) {
            open.erase(open.begin());
        }
    }
    std::erase_if(spans, [](const MarkdownSpan& span) {
        return span.kind == MarkdownSpan::Kind::words && span.text.isEmpty();
    });
}

} // namespace ui
