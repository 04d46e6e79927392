#pragma once

#include <simcore/text.h>

#include <QString>

#include <cmath>

namespace ui {

/// From a unit that a user gave to the one that Passo shows.
struct Conversion {
    const char* shown = "";
    const char* typed = "";
    int powerOfTen = 0; ///< Kept apart, so that 500 g can be exactly 0.5 kg.
    double factor = 1;

    [[nodiscard]] double scale() const { return std::pow(10, powerOfTen) * factor; }
};

[[nodiscard]] std::vector<Conversion> conversionsTo(const simcore::Text& unit);
/// "s" for "seconds" or "秒". Anything that isn't the name of one unit comes back as it is.
[[nodiscard]] QString symbolOfUnit(const QString& typed);
/// Whether a word only says that something is counted, as "pieces" and 個 do.
[[nodiscard]] bool isCountingWord(const QString& typed);
/// The unit may be a symbol, or words in any of Passo's languages. No typed unit means the shown
/// one. Gives nothing for a unit that doesn't convert.
[[nodiscard]] std::optional<Conversion> conversionFrom(const QString& typed,
                                                       const simcore::Text& unit);

} // namespace ui
