#pragma once

#include "python/machine/machine.h"

namespace simcore::python {

/// What follows the colon in f"{x:>8.2f}".
struct Format {
    char32_t fill = ' ';
    char align = 0; ///< One of < > ^ =, or 0 for the type's own.
    char sign = 0;
    bool isAlternate = false; ///< The sign #.
    std::int64_t width = 0;
    char grouping = 0;
    std::optional<int> precision;
    char type = 0;
};

[[nodiscard]] std::string formatNumber(Machine& m, Value number, Format format);
[[nodiscard]] std::string formatText(Machine& m, std::string_view text, const Format& format);
/// Reads the digits at the start of a text, and removes them. Without any it gives 0.
[[nodiscard]] int takeWidth(std::string_view& text);

/// One field of an f-string. The conversion is 'r', 's' or 0.
[[nodiscard]] std::string formatField(Machine& m, Value value, std::string_view format,
                                      char conversion = 0);
/// For pattern % values, and for pattern.format(…), whose first argument is the pattern.
[[nodiscard]] std::string formatWithPercent(Machine& m, std::string_view pattern, Value values);
[[nodiscard]] std::string formatWithBraces(Machine& m, const Arguments& arguments);

[[noreturn]] void failFormat(Machine& m, std::string_view format, Value value,
                             Error error = Error::ValueError);

} // namespace simcore::python
