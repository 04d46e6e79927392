#pragma once

#include <optional>
#include <string>
#include <string_view>

// Sources and strings are UTF-8, where a character takes one to four bytes.
namespace simcore::python {

[[nodiscard]] constexpr bool isDigit(char32_t c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool isAsciiLetter(char32_t c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
[[nodiscard]] constexpr bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80;
}
[[nodiscard]] constexpr bool isCharacter(char32_t c) {
    return c < 0xD800 || (c > 0xDFFF && c <= 0x10FFFF);
}
[[nodiscard]] bool isSpace(char32_t c);
/// Whether a name may have this character. Outside ASCII, all but signs and symbols pass.
[[nodiscard]] bool isNameCharacter(char32_t c);
/// The value of a digit in any base up to 36, or else 36.
[[nodiscard]] int digitValue(char32_t c);

/// Reads the character at a byte, and moves past it. Gives 0 for bytes that aren't UTF-8.
char32_t readCharacter(std::string_view text, std::size_t& at);
[[nodiscard]] std::u32string decode(std::string_view text);
[[nodiscard]] std::string encode(char32_t c);
[[nodiscard]] std::string encode(std::u32string_view text);
[[nodiscard]] std::size_t countCharacters(std::string_view text);

/// Without the underscores that may stand between digits. Empty if one stands elsewhere.
[[nodiscard]] std::string withoutUnderscores(std::string_view number, int base);
/// Reads all of a text such as "1.5e3" or "inf", without a sign, under any locale.
[[nodiscard]] std::optional<double> readFloat(std::string_view text);

} // namespace simcore::python
