// Writing one value in a format.

#include "python/operations/formatting.h"

#include "engine/lower_case.h"
#include "python/operations/digits.h"
#include "python/operations/mistakes.h"
#include "python/operations/printing.h"
#include "python/syntax/characters.h"

#include <algorithm>

namespace simcore::python {
namespace {

bool isOneOf(char c, std::string_view signs) {
    return c != 0 && signs.find(c) != std::string_view::npos;
}

/// Nothing if the format is malformed.
std::optional<Format> readFormat(std::string_view text, bool isNumber) {
    Format format;
    const auto take = [&](std::string_view signs) {
        const char first = !text.empty() && isOneOf(text[0], signs) ? text[0] : '\0';
        text.remove_prefix(first != 0 ? 1 : 0);
        return first;
    };
    std::size_t afterFirst = 0;
    const char32_t first = readCharacter(text, afterFirst);
    const bool hasFill = afterFirst < text.size() && isOneOf(text[afterFirst], "<>^=");
    if (hasFill) {
        format.fill = first;
        text.remove_prefix(afterFirst);
    }
    format.align = take("<>^=");
    format.sign = take("+- ");
    if (take("z") != 0) {
        refuse("{:z}");
    }
    format.isAlternate = take("#") != 0;
    if (!hasFill && take("0") != 0) {
        format.fill = '0';
        format.align = format.align == 0 && isNumber ? '=' : format.align;
    }
    format.width = takeWidth(text);
    format.grouping = take(",_");
    if (take(".") != 0) {
        if (text.empty() || !isDigit(text[0])) {
            return {};
        }
        format.precision = takeWidth(text);
    }
    if (take("n") != 0) {
        refuse("{:n}");
    }
    format.type = take("bcdeEfFgGosxX%");
    return text.empty() ? std::optional(format) : std::nullopt;
}

bool suits(const Format& format, Value value) {
    if (value.is(Kind::Str)) {
        return (format.type == 0 || format.type == 's') && format.sign == 0 &&
               format.grouping == 0 && !format.isAlternate && format.align != '=';
    }
    if (isOneOf(format.type, "eEfFgG%")) {
        return true;
    }
    if (value.is(Kind::Float)) {
        return format.type == 0;
    }
    if (format.type == 'c' && (format.sign != 0 || format.isAlternate || format.grouping != 0)) {
        return false;
    }
    return format.type != 's' && !format.precision &&
           (format.grouping != ',' || !isOneOf(format.type, "boxX"));
}

std::string padded(Machine& m, const std::string& head, std::string_view body, const Format& format,
                   char ownAlign) {
    const auto missing = std::max<std::int64_t>(
        format.width - static_cast<std::int64_t>(head.size() + countCharacters(body)), 0);
    m.spend(20 + 4 * missing + std::ssize(body));
    const auto filler = [&](std::int64_t count) {
        return encode(std::u32string(count, format.fill));
    };
    switch (format.align != 0 ? format.align : ownAlign) {
    case '<':
        return head + std::string(body) + filler(missing);
    case '>':
        return filler(missing) + head + std::string(body);
    case '=':
        return head + filler(missing) + std::string(body);
    default:
        return filler(missing / 2) + head + std::string(body) + filler(missing - missing / 2);
    }
}

/// Puts a mark between groups of digits. Zeros that fill the width are grouped too.
std::string grouped(std::string_view digits, char mark, std::size_t groupSize, std::int64_t width) {
    std::string reversed;
    for (std::size_t i = 0; i < digits.size() || std::ssize(reversed) < width; ++i) {
        if (i > 0 && i % groupSize == 0) {
            reversed += mark;
        }
        reversed += i < digits.size() ? digits[digits.size() - 1 - i] : '0';
    }
    return {reversed.rbegin(), reversed.rend()};
}

std::string floatDigits(double size, const Format& format) {
    if (format.type == 0 && !format.precision) {
        if (format.isAlternate) {
            refuse("{:#}");
        }
        return floatText(size);
    }
    const int precision = format.precision.value_or(6);
    if (format.type == '%') {
        return floatText(size * 100, 'f', precision, format.isAlternate) + '%';
    }
    return floatText(size, lowerCase({format.type})[0], precision, format.isAlternate);
}

int baseOfType(char type) {
    switch (type) {
    case 'b':
        return 2;
    case 'o':
        return 8;
    case 'x':
    case 'X':
        return 16;
    default:
        return 10;
    }
}

} // namespace

int takeWidth(std::string_view& text) {
    int width = 0;
    for (; !text.empty() && isDigit(text[0]); text.remove_prefix(1)) {
        width = 10 * width + digitValue(text[0]);
        if (width > 1'000'000) {
            refuseMemory();
        }
    }
    return width;
}

void failFormat(Machine& m, std::string_view format, Value value, Error error) {
    fail(error,
         TR("python", "The format %1 doesn't fit `%2`. Check its letter, and the number of values.")
             .with(brief(m, m.string(std::string(format))), brief(m, value)));
}

std::string formatText(Machine& m, std::string_view text, const Format& format) {
    std::size_t end = format.precision ? 0 : text.size();
    for (int kept = 0; end < text.size() && kept < format.precision; ++kept) {
        readCharacter(text, end);
    }
    return padded(m, "", text.substr(0, end), format, '<');
}

std::string formatNumber(Machine& m, Value number, Format format) {
    if (format.type == 'c') {
        if (number.bits < 0 || number.bits > 0x10FFFF ||
            !isCharacter(static_cast<char32_t>(number.bits))) {
            refuse("chr(" + brief(m, number) + ')');
        }
        return padded(m, "", encode(static_cast<char32_t>(number.bits)), format, '>');
    }
    m.spend(workOfDigits + std::int64_t{10} * format.precision.value_or(0) +
            (std::abs(number.real()) > 1e20 ? 1000 : 0));
    const bool isReal = number.is(Kind::Float) || isOneOf(format.type, "eEfFgG%");
    const bool isNegative = std::signbit(number.real()) && !std::isnan(number.real());
    const int base = baseOfType(format.type);
    const auto bits = static_cast<std::uint64_t>(number.bits);
    std::string body = isReal ? floatDigits(std::abs(number.real()), format)
                              : digitsOf(isNegative ? 0 - bits : bits, base);
    if (!isReal && format.precision > std::ssize(body)) {
        body.insert(0, *format.precision - body.size(), '0'); // Only % allows this.
    }

    std::string head = isNegative ? "-" : "";
    if (!isNegative && isOneOf(format.sign, "+ ")) {
        head = format.sign;
    }
    if (format.isAlternate && base != 10) {
        head += {'0', format.type};
    }
    if (isOneOf(format.type, "EFGX")) {
        std::ranges::transform(body, body.begin(), [](char c) {
            return c >= 'a' ? static_cast<char>(c - 'a' + 'A') : c;
        });
    }
    const std::size_t whole =
        isReal ? std::min(body.find_first_not_of("0123456789"), body.size()) : body.size();
    if (format.grouping != 0 && whole > 0) {
        m.spend(2 * format.width);
        const std::int64_t room =
            format.fill == '0' && format.align == '='
                ? format.width - static_cast<std::int64_t>(head.size() + body.size() - whole)
                : 0;
        body.replace(0, whole,
                     grouped(std::string_view(body).substr(0, whole), format.grouping,
                             base == 10 ? 3 : 4, room));
    }
    return padded(m, head, body, format, '>');
}

std::string formatField(Machine& m, Value value, std::string_view format, char conversion) {
    if (conversion != 0) {
        value = m.string(conversion == 'r' ? repr(m, value) : str(m, value));
    }
    if (format.empty()) {
        return str(m, value);
    }
    if (!value.isNumber() && !value.is(Kind::Str)) {
        failFormat(m, format, value, Error::TypeError);
    }
    m.spend(std::ssize(format));
    const std::optional<Format> read = readFormat(format, value.isNumber());
    if (!read || !suits(*read, value)) {
        failFormat(m, format, value);
    }
    return value.isNumber() ? formatNumber(m, value, *read) : formatText(m, m[value].text, *read);
}

} // namespace simcore::python
