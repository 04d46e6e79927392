#include "python/syntax/characters.h"

#include "engine/lower_case.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

namespace simcore::python {

bool isSpace(char32_t c) {
    return (c >= 9 && c <= 13) || (c >= 28 && c <= 32) || c == 0x85 || c == 0xA0 || c == 0x1680 ||
           (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 || c == 0x202F ||
           c == 0x205F || c == 0x3000;
}

bool isNameCharacter(char32_t c) {
    if (c < 0x80) {
        return isAsciiLetter(c) || isDigit(c) || c == '_';
    }
    static constexpr std::array<std::pair<char32_t, char32_t>, 13> signs{{{0x80, 0xB4},
                                                                          {0xB6, 0xBF},
                                                                          {0xD7, 0xD7},
                                                                          {0xF7, 0xF7},
                                                                          {0x37E, 0x37E},
                                                                          {0x1680, 0x1680},
                                                                          {0x2000, 0x2BFF},
                                                                          {0x2E00, 0x3004},
                                                                          {0x3008, 0x3020},
                                                                          {0x3200, 0x33FF},
                                                                          {0xE000, 0xF8FF},
                                                                          {0xFE00, 0xFFFF},
                                                                          {0x1D000, 0x1FFFF}}};
    return std::ranges::none_of(signs,
                                [c](auto range) { return c >= range.first && c <= range.second; });
}

int digitValue(char32_t c) {
    if (isDigit(c)) {
        return static_cast<int>(c - '0');
    }
    return isAsciiLetter(c) ? static_cast<int>((c | 0x20U) - 'a') + 10 : 36;
}

char32_t readCharacter(std::string_view text, std::size_t& at) {
    const auto first = static_cast<unsigned char>(text[at++]);
    if (first < 0x80) {
        return first;
    }
    // The first byte says how many follow, and each of those holds six bits.
    const unsigned following = 1U + (first >= 0xE0 ? 1 : 0) + (first >= 0xF0 ? 1 : 0);
    char32_t c = first & (0x3FU >> following);
    for (unsigned i = 0; i < following; ++i) {
        if (at == text.size() || startsCharacter(text[at])) {
            return 0;
        }
        c = c << 6U | (static_cast<unsigned char>(text[at++]) & 0x3FU);
    }
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    return first >= 0xC0 && first < 0xF8 && c >= smallest.at(following) && isCharacter(c) ? c : 0;
}

std::u32string decode(std::string_view text) {
    std::u32string characters;
    for (std::size_t at = 0; at < text.size();) {
        characters += readCharacter(text, at);
    }
    return characters;
}

std::string encode(char32_t c) {
    if (c < 0x80) {
        return {static_cast<char>(c)};
    }
    const unsigned following = 1U + (c >= 0x800 ? 1 : 0) + (c >= 0x10000 ? 1 : 0);
    std::string bytes{static_cast<char>((0xFF80U >> following) | (c >> (6 * following)))};
    for (unsigned i = following; i > 0; --i) {
        bytes += static_cast<char>(0x80U | ((c >> (6 * (i - 1))) & 0x3FU));
    }
    return bytes;
}

std::string encode(std::u32string_view text) {
    std::string bytes;
    for (const char32_t c : text) {
        bytes += encode(c);
    }
    return bytes;
}

std::size_t countCharacters(std::string_view text) {
    return std::ranges::count_if(text, startsCharacter);
}

std::string withoutUnderscores(std::string_view number, int base) {
    std::string digits;
    for (std::size_t i = 0; i < number.size(); ++i) {
        if (number[i] != '_') {
            digits += number[i];
        } else if (i == 0 || i + 1 == number.size() || digitValue(number[i - 1]) >= base ||
                   digitValue(number[i + 1]) >= base) {
            return {};
        }
    }
    return digits;
}

std::optional<double> readFloat(std::string_view text) {
    const std::string digits = lowerCase(withoutUnderscores(text, 10));
    if (digits == "inf" || digits == "infinity") {
        return std::numeric_limits<double>::infinity();
    }
    if (digits == "nan") {
        return std::numeric_limits<double>::quiet_NaN();
    }

    const auto isWhole = [](std::string_view part) {
        return !part.empty() && std::ranges::all_of(part, isDigit);
    };
    const std::size_t e = std::min(digits.find('e'), digits.size());
    std::string mantissa = digits.substr(0, e);
    const std::size_t point = std::min(mantissa.find('.'), e);
    mantissa.erase(point, 1);
    const std::string exponent = e < digits.size() ? digits.substr(e + 1) : "0";
    const std::size_t sign = exponent.starts_with('+') || exponent.starts_with('-') ? 1 : 0;
    if (!isWhole(mantissa) || !isWhole(std::string_view(exponent).substr(sign))) {
        return {};
    }

    // strtod rounds correctly, but its decimal mark follows the locale. So it gets 15e-1 for 1.5.
    const std::int64_t power =
        std::clamp(std::strtoll(exponent.c_str(), nullptr, 10), -1'000'000'000LL, 1'000'000'000LL);
    const auto decimals = static_cast<std::int64_t>(mantissa.size() - point);
    return std::strtod((mantissa + 'e' + std::to_string(power - decimals)).c_str(), nullptr);
}

} // namespace simcore::python
