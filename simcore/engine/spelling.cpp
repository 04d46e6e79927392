#include "engine/spelling.h"

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>

namespace simcore {
namespace {

std::u32string charactersOf(const std::string& utf8) {
    std::u32string characters;
    for (const char each : utf8) {
        // In UTF-8, a byte that starts with exactly one 1 bit continues the character before it.
        const auto byte = static_cast<unsigned char>(each);
        const int ones = std::countl_one(byte);
        const auto bits = static_cast<char32_t>(byte & (0xffU >> static_cast<unsigned>(ones)));
        if (ones == 1 && !characters.empty()) {
            characters.back() = characters.back() << 6U | bits;
        } else {
            characters += bits;
        }
    }
    return characters;
}

std::string meaningOf(char32_t character) {
    constexpr char32_t fullWidthOffset = 0xfee0;
    character -= character >= U'！' && character <= U'～' ? fullWidthOffset : 0;
    if (character > U' ' && character <= U'~') {
        const bool capital = character >= U'A' && character <= U'Z';
        return {static_cast<char>(capital ? character - U'A' + U'a' : character)};
    }
    constexpr std::array<std::pair<std::u32string_view, const char*>, 8> signs{
        {{U" \t\u00a0\u2009\u202f\u3000", " "},
         {U"−–‐ー", "-"},
         {U"×·⋅∙・", "*"},
         {U"÷", "/"},
         {U"。", "."},
         {U"、", ","},
         {U"π", " pi "},
         {U"√", " sqrt "}}};
    for (const auto& [characters, meaning] : signs) {
        if (characters.find(character) != std::u32string_view::npos) {
            return meaning;
        }
    }
    return "?";
}

} // namespace

Spelling::Spelling(const std::string& typed) {
    constexpr std::u32string_view raised = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    constexpr std::string_view lowered = "0123456789-";
    std::size_t place = 0;
    bool inExponent = false;
    for (const char32_t character : charactersOf(typed)) {
        const std::size_t digit = raised.find(character);
        const bool isRaised = digit != std::u32string_view::npos;
        // A space after the exponent keeps x²3 from becoming x^23.
        if (isRaised != inExponent) {
            plain += isRaised ? '^' : ' ';
        }
        inExponent = isRaised;
        plain += isRaised ? std::string{lowered[digit]} : meaningOf(character);
        places.resize(plain.size(), place++);
    }
    places.push_back(place);
}

} // namespace simcore
