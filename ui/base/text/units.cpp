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

/// One spelling for the many that a unit has.
QString spellingOf(const QString& unit) {
    static const QRegularExpression seconds("^(sec|秒|초)$");
    return plainValue(unit).remove('^').replace("deg", "°").replace(seconds, "s");
}

} // namespace

std::vector<Conversion> conversionsTo(const simcore::Text& unit) {
    std::vector<Conversion> found;
    std::ranges::copy_if(conversions, std::back_inserter(found),
                         [english = unit.english()](auto each) { return english == each.shown; });
    return found;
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
