#include "tables/headings.h"

#include "text/plain_text.h"
#include "text/units.h"

#include <QHash>
#include <QRegularExpression>

namespace ui {

namespace {

/// The brackets that hold the unit: the last with a known one, or else the last that stand apart
/// from the word before them. In x(t) and sin(x) they hold none.
std::optional<QRegularExpressionMatch> bracketsOfUnit(const QString& words) {
    static const QRegularExpression brackets(R"( ?(?:\(((?:[^()]|\([^()]*\))+)\)|\[([^\[\]]+)\]))");
    std::optional<QRegularExpressionMatch> best;
    int bestRank = 1;
    for (const QRegularExpressionMatch& each : brackets.globalMatch(words)) {
        const QString inside = each.captured(each.lastCapturedIndex()).trimmed();
        const bool isSquare = each.lastCapturedIndex() == 2;
        const bool standsApart = each.captured().startsWith(' ') || isSquare || inside >= "\x7f";
        const int rank =
            (isUnitSymbol(inside) ? 4 : 0) + (isSquare ? 2 : 0) + (standsApart ? 1 : 0);
        if (rank >= bestRank) {
            best = each;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace

bool isUnitSymbol(const QString& text) {
    static const QRegularExpression unit(
        R"(^([nuµμmchkM]?(?:m|s|g|N|J|Pa|Hz|V|A|W|K|T|Ω|rad|bar)|min|h|deg|px|lx|dB|rpm|°[CF]?|%|1))"
        R"((\^?-?[1-3²³])?([/·* ](?1)(\^?-?[1-3²³])?)*$)");
    return text.size() < 30 && unit.match(text).hasMatch();
}

bool namesTime(const QString& name) {
    static const QRegularExpression time(
        R"((?<![a-z])(t|time\w*|zeit\w*|uhrzeit|tempo|clock)(?![a-z])|時間|時刻|시간|시각)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(time);
}

bool isUnitOfTime(const QString& unit) {
    static const QStringList symbols{"s", "ms", "us", "µs", "μs", "ns", "min", "h"};
    return symbols.contains(symbolOfUnit(unit));
}

Heading headingOf(const QString& cell) {
    const QString words = plainHeading(cell).left(200);
    if (const auto brackets = bracketsOfUnit(words)) {
        return {
            QString(words).remove(brackets->capturedStart(), brackets->capturedLength()).trimmed(),
            brackets->captured(brackets->lastCapturedIndex()).trimmed()};
    }
    static const QRegularExpression joined(R"(^(.+?)(?: in | ?/ ?|, )(.+)$)");
    if (const auto parts = joined.match(words);
        parts.hasMatch() && isUnitSymbol(parts.captured(2))) {
        return {parts.captured(1), parts.captured(2)};
    }
    // In F_N and x_min the ending is an index. In t_s and x_cm it can only be a unit.
    static const QRegularExpression ending(R"(^(.+)[_ ](\D+)$)");
    const auto parts = ending.match(words);
    const QString unit = parts.captured(2);
    const bool isUnit =
        isUnitSymbol(unit) &&
        (namesTime(parts.captured(1)) ? isUnitOfTime(unit) : unit.size() > 1 && unit != "min");
    return isUnit ? Heading{parts.captured(1), unit} : Heading{words, {}};
}

std::optional<int> powerOfTenBetween(const QString& from, const QString& to) {
    if (from == to || symbolOfUnit(from) == symbolOfUnit(to)) {
        return 0;
    }
    static const QRegularExpression prefixed(
        R"(^([nuµμmchkM]?)((?:m|s|g|N|J|Pa|Hz|V|A|W|T|Ω|rad|bar)(?:/.*)?)$)");
    static const QHash<QString, int> powers{{"n", -9}, {"u", -6}, {"µ", -6}, {"μ", -6}, {"m", -3},
                                            {"c", -2}, {"h", 2},  {"k", 3},  {"M", 6}};
    const auto given = prefixed.match(from);
    const auto wanted = prefixed.match(to);
    if (!given.hasMatch() || !wanted.hasMatch() || given.captured(2) != wanted.captured(2)) {
        return {};
    }
    return powers.value(given.captured(1)) - powers.value(wanted.captured(1));
}

} // namespace ui
