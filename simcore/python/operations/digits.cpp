#include "python/operations/digits.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace simcore::python {
namespace {

std::string written(std::size_t room, auto number, auto... how) {
    std::string text(room, ' ');
    text.resize(std::to_chars(text.data(), text.data() + room, number, how...).ptr - text.data());
    return text;
}

int exponentIn(const std::string& scientific) {
    return std::stoi(scientific.substr(scientific.find('e') + 1));
}

std::string notFinite(double number) {
    if (std::isnan(number)) {
        return "nan";
    }
    return number > 0 ? "inf" : "-inf";
}

std::string withPoint(const std::string& text) {
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

} // namespace

std::string digitsOf(std::uint64_t number, int base) { return written(64, number, base); }

std::string floatText(double number) {
    if (!std::isfinite(number)) {
        return notFinite(number);
    }
    const std::string scientific = written(32, number, std::chars_format::scientific);
    const int exponent = exponentIn(scientific);
    return exponent < -4 || exponent >= 16
               ? scientific
               : withPoint(written(32, number, std::chars_format::fixed));
}

std::string shortFloat(double number) {
    return std::isfinite(number) ? withPoint(floatText(number, 'g', 6)) : notFinite(number);
}

std::string floatText(double number, char type, int precision, bool keepsZeros) {
    if (!std::isfinite(number)) {
        return notFinite(number);
    }
    const std::size_t room = 320 + precision;
    std::string text;
    if (type == 'e' || type == 'f') {
        text = written(room, number,
                       type == 'e' ? std::chars_format::scientific : std::chars_format::fixed,
                       precision);
    } else {
        // The precision counts significant digits, and the size of the number picks the form.
        precision = std::max(precision, 1);
        text = written(room, number, std::chars_format::scientific, precision - 1);
        const int exponent = exponentIn(text);
        if (exponent >= -4 && exponent < precision - (type == 0 ? 1 : 0)) {
            text = written(room, number, std::chars_format::fixed, precision - 1 - exponent);
        }
        if (const std::size_t point = text.find('.'); point != std::string::npos && !keepsZeros) {
            const std::size_t end = std::min(text.find('e'), text.size());
            const std::size_t last = text.find_last_not_of('0', end - 1);
            const std::size_t cut = last == point ? point : last + 1;
            text.erase(cut, end - cut);
        }
    }
    if (keepsZeros && text.find('.') == std::string::npos) {
        text.insert(std::min(text.find('e'), text.size()), ".");
    }
    return type == 0 ? withPoint(text) : text;
}

} // namespace simcore::python
