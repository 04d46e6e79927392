#include "text/units.h"

#include "text/plain_text.h"
#include "text/wording.h"

#include <QRegularExpression>

#include <numbers>

namespace ui {

namespace {

constexpr auto conversions = std::to_array<Conversion>({
    {"", "%", -2},
    {"kg", "g", -3},
    {"kg", "mg", -6},
    {"kg", "t", 3},
    {"m", "mm", -3},
    {"m", "cm", -2},
    {"m", "km", 3},
    {"s", "ms", -3},
    {"s", "μs", -6},
    {"s", "min", 0, 60},
    {"m/s", "mm/s", -3},
    {"m/s", "cm/s", -2},
    {"m/s", "km/h", 0, 1 / 3.6},
    {"m/s²", "cm/s²", -2},
    {"N", "mN", -3},
    {"N", "kN", 3},
    {"J", "mJ", -3},
    {"J", "kJ", 3},
    {"°", "rad", 0, 180 / std::numbers::pi},
    {"°/s", "rad/s", 0, 180 / std::numbers::pi},
    {"rad/s", "°/s", 0, std::numbers::pi / 180},
});

/// Each symbol, and a pattern for its names in the five languages.
constexpr auto unitNames = std::to_array<std::pair<const char*, const char*>>({
    {"kg", "kilogram(s|me?s?)?|kilos?|chilogramm[oi]|chil[oi]|キログラム|킬로그램"},
    {"km", "kilomet(er[sn]?|res?)|chilometr[oi]|キロメートル|킬로미터"},
    {"cm", "[cz]entimet(er[sn]?|res?|r[oi])|センチ(メートル)?|센티(미터)?"},
    {"mm", "millimet(er[sn]?|res?|r[oi])|ミリメートル|밀리미터"},
    {"ms", "milli(second[soi]?|sekunden?)|ミリ秒|밀리초"},
    {"m", "met(er[sn]?|res?|r[oi])|メートル|미터"},
    {"g", "gram(s|m[oi]?)?|グラム|그램"},
    {"s", "sec(s|ond[soi]?)?|sek(unden?)?|秒|초"},
    {"min", "minut(e[sn]?|[oi])|分|분"},
    {"h", "hours?|stunden?|or[ae]|時間?|시간"},
    {"°", "deg(rees?)?|grad[oi]?|度|도"},
    {"rad", "radian(s|t[ei]?)?|ラジアン|라디안"},
    {"N", "newtons?|ニュートン|뉴턴"},
    {"J", "joules?|ジュール|줄"},
    {"V", "volts?|ボルト|볼트"},
    {"A", "amp(s|[eè]res?)|アンペア|암페어"},
    {"Hz", "hertz|hz|ヘルツ|헤르츠"},
    {"%", "percent|prozent|per ?cento|パーセント|퍼센트"},
    {"px", "pixels?|ピクセル|픽셀"},
    {"cells", "cell[sae]?|zellen?|セル|マス|칸|셀"},
    {"step", "steps?|schritte?|pass[oi]|ステップ|스텝|단계"},
    {"2", "squared|(al )?quadrato|(zum )?quadrat|の?[2二]乗|제곱"},
    {"/", "per|pro|al|毎|매"},
});

/// One spelling for the many that a unit has.
QString spellingOf(const QString& unit) {
    static const auto patterns = [] {
        std::vector<std::pair<QString, QRegularExpression>> all;
        for (const auto& [symbol, names] : unitNames) {
            // A name in Latin letters must be a whole word.
            const QString word = QString("(?<![a-z])(?:%1)(?![a-z])|(?=[^\\x00-\\x7f])(?:%1)");
            all.emplace_back(symbol, QRegularExpression(word.arg(plainCharacters(names)),
                                                        QRegularExpression::CaseInsensitiveOption));
        }
        return all;
    }();
    static const QRegularExpression filler(R"([\s^·*.])");
    QString spelling = plainValue(unit).replace("all'", "per ");
    for (const auto& [symbol, names] : patterns) {
        spelling.replace(names, ' ' + symbol + ' ');
    }
    return spelling.remove(filler).replace("/s/s", "/s2");
}

} // namespace

std::vector<Conversion> conversionsTo(const simcore::Text& unit) {
    std::vector<Conversion> found;
    std::ranges::copy_if(conversions, std::back_inserter(found),
                         [english = unit.english()](auto each) { return english == each.shown; });
    return found;
}

QString symbolOfUnit(const QString& typed) {
    const QString spelling = spellingOf(typed);
    const auto isSpelt = [&spelling](const auto& unit) { return spelling == unit.first; };
    return std::ranges::any_of(unitNames, isSpelt) ? spelling : typed;
}

bool isCountingWord(const QString& typed) {
    static const QRegularExpression words(
        "^(step|cells|times|pieces|pcs|stück|stk|mal|pezzi|volte|"
        "grains?|flakes?|particles?|balls?|bounces?|hits?|stars?|discs?|"
        "(sand)?k[oö]rner|(sand)?korn|flocken?|teilchen|bälle|stöße|aufpralle|sterne?|"
        "scheiben?|granell[oi]|fiocch?[oi]|particell[ae]|pall[ae]|"
        "rimbalz[oi]|urt[oi]|stell[ae]|disch?[oi]|알|송이|"
        "倍|個|回|本|つ|粒|羽|개|번|회|배|마리)$",
        QRegularExpression::CaseInsensitiveOption);
    return spellingOf(typed).contains(words);
}

std::optional<Conversion> conversionFrom(const QString& typed, const simcore::Text& unit) {
    const QString spelling = spellingOf(typed);
    if (spelling.isEmpty() || spelling == spellingOf(QString::fromStdString(unit.english())) ||
        spelling == spellingOf(say(unit))) {
        return Conversion();
    }
    for (const Conversion& conversion : conversionsTo(unit)) {
        if (spelling == spellingOf(conversion.typed)) {
            return conversion;
        }
    }
    return {};
}

} // namespace ui
