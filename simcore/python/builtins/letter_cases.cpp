// The methods of strings that know about letters.
//
// Unicode's tables grow with each version, and results must not depend on the system's. So Passo
// has a small table of its own, for Western European, Greek, Cyrillic, Japanese and Korean text. It
// refuses other letters.

#include "python/operations/mistakes.h"
#include "python/syntax/characters.h"

#include <algorithm>
#include <array>

namespace simcore::python {
namespace letters {
namespace {

enum class Sort : std::uint8_t { Upper, Lower, Caseless, Digit, Other };

struct Block {
    char32_t first;
    char32_t last;
    Sort sort;
    int toOtherCase = 0;
};

/// The first block that holds a character counts.
constexpr auto blocks = std::to_array<Block>({
    {U'A', U'Z', Sort::Upper, 32},    {U'a', U'z', Sort::Lower, -32},
    {U'0', U'9', Sort::Digit},        {0, U'©', Sort::Other},
    {U'«', U'±', Sort::Other},        {U'¶', U'·', Sort::Other},
    {U'»', U'»', Sort::Other},        {U'¿', U'¿', Sort::Other},
    {U'×', U'×', Sort::Other},        {U'÷', U'÷', Sort::Other},
    {U'À', U'Þ', Sort::Upper, 32},    {U'ß', U'ß', Sort::Lower},
    {U'à', U'þ', Sort::Lower, -32},   {U'Α', U'Ρ', Sort::Upper, 32},
    {U'Τ', U'Ω', Sort::Upper, 32},    {U'α', U'ρ', Sort::Lower, -32},
    {U'σ', U'ω', Sort::Lower, -32},   {U'А', U'Я', Sort::Upper, 32},
    {U'а', U'я', Sort::Lower, -32},   {0x2000, 0x206F, Sort::Other},
    {U'€', U'€', Sort::Other},        {U'←', 0x22FF, Sort::Other},
    {0x2500, 0x2775, Sort::Other}, // Punctuation and symbols
    {0x3000, U'〃', Sort::Other},     {U'〈', U'】', Sort::Other},
    {U'・', U'・', Sort::Other},      {U'々', U'々', Sort::Caseless},
    {U'ぁ', U'ゖ', Sort::Caseless},   {U'ァ', U'ヿ', Sort::Caseless},
    {U'一', 0x9FA5, Sort::Caseless},  {U'ㄱ', U'ㅣ', Sort::Caseless},
    {U'가', U'힣', Sort::Caseless},   {U'Ａ', U'Ｚ', Sort::Upper, 32},
    {U'ａ', U'ｚ', Sort::Lower, -32}, {U'０', U'９', Sort::Digit},
    {U'！', U'～', Sort::Other},      {0x1F300, 0x1FAFF, Sort::Other}, // Emoji
});

const Block& blockOf(Machine& m, char32_t c) {
    m.spend(c < 0x80 ? 6 : 25);
    const auto block = std::ranges::find_if(
        blocks, [c](const Block& each) { return c >= each.first && c <= each.last; });
    if (block == blocks.end()) {
        fail(Error::Refused,
             TR("python",
                "Passo's Python doesn't know whether “%1” is a letter, or what its case is.")
                 .with(encode(c)));
    }
    return *block;
}

/// Gives each letter the case that a rule picks from its own, and from what comes before it.
Value recased(Machine& m, Value string, const auto& wantsUpper) {
    m.spend(2 * std::ssize(m[string].text));
    std::string result;
    bool followsLetter = false;
    for (const char32_t c : decode(m[string].text)) {
        const Block& block = blockOf(m, c);
        const bool isUpper = block.sort == Sort::Upper;
        const bool changes = wantsUpper(isUpper, result.empty(), followsLetter) != isUpper;
        // The capital of ß is SS, or Ss at the start of a word that goes on in small letters.
        if (changes && c == U'ß') {
            result += wantsUpper(false, false, true) ? "SS" : "Ss";
        } else {
            result += encode(changes ? c + block.toOtherCase : c);
        }
        followsLetter = block.sort <= Sort::Lower;
    }
    return m.string(std::move(result));
}

/// Whether a string has a character of some sorts, and none of others.
Value consistsOf(Machine& m, Value string, std::initializer_list<Sort> wanted,
                 std::initializer_list<Sort> tolerated = {}) {
    m.spend(2 * std::ssize(m[string].text));
    bool found = false;
    for (const char32_t c : decode(m[string].text)) {
        const Sort sort = blockOf(m, c).sort;
        if (std::ranges::count(wanted, sort) > 0) {
            found = true;
        } else if (std::ranges::count(tolerated, sort) == 0) {
            return Value::ofBool(false);
        }
    }
    return Value::ofBool(found);
}

Value isAllSpace(Machine& m, const Arguments& a) {
    m.spend(4 * std::ssize(m[a[0]].text));
    return Value::ofBool(m[a[0]].count > 0 && std::ranges::all_of(decode(m[a[0]].text), isSpace));
}

} // namespace
} // namespace letters

void addLetterCases(Library& library) {
    using namespace letters;
    using enum Sort;
    library.add(Kind::Str,
                {
                    {"upper", 0, 0,
                     [](Machine& m, const Arguments& a) {
                         return recased(m, a[0], [](bool, bool, bool) { return true; });
                     }},
                    {"lower", 0, 0,
                     [](Machine& m, const Arguments& a) {
                         return recased(m, a[0], [](bool, bool, bool) { return false; });
                     }},
                    {"swapcase", 0, 0,
                     [](Machine& m, const Arguments& a) {
                         return recased(m, a[0], [](bool isUpper, bool, bool) { return !isUpper; });
                     }},
                    {"capitalize", 0, 0,
                     [](Machine& m, const Arguments& a) {
                         return recased(m, a[0], [](bool, bool isFirst, bool) { return isFirst; });
                     }},
                    {"title", 0, 0,
                     [](Machine& m, const Arguments& a) {
                         return recased(m, a[0], [](bool, bool, bool followsLetter) {
                             return !followsLetter;
                         });
                     }},
                    {"isdigit", 0, 0,
                     [](Machine& m, const Arguments& a) { return consistsOf(m, a[0], {Digit}); }},
                    {"isdecimal", 0, 0,
                     [](Machine& m, const Arguments& a) { return consistsOf(m, a[0], {Digit}); }},
                    {"isalpha", 0, 0,
                     [](Machine& m, const Arguments& a) {
                         return consistsOf(m, a[0], {Upper, Lower, Caseless});
                     }},
                    {"isalnum", 0, 0,
                     [](Machine& m, const Arguments& a) {
                         return consistsOf(m, a[0], {Upper, Lower, Caseless, Digit});
                     }},
                    {"isupper", 0, 0,
                     [](Machine& m, const Arguments& a) {
                         return consistsOf(m, a[0], {Upper}, {Caseless, Digit, Other});
                     }},
                    {"islower", 0, 0,
                     [](Machine& m, const Arguments& a) {
                         return consistsOf(m, a[0], {Lower}, {Caseless, Digit, Other});
                     }},
                    {"isspace", 0, 0, isAllSpace},
                });
}

} // namespace simcore::python
