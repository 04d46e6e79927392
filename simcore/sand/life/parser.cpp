// Reads a rule in any of its usual notations, and writes it in the most common one.
#include "sand/life/life.h"

#include "engine/lower_case.h"

#include <charconv>

namespace simcore::sand {

LifeRule parseLifeRule(const std::string& typed) {
    const std::string text = lowerCase(typed);
    std::size_t at = 0;
    // Reads on for as long as the characters are among the allowed ones, and returns them.
    const auto take = [&](std::string_view allowed) {
        const std::size_t from =
            std::exchange(at, std::min(text.find_first_not_of(allowed, at), text.size()));
        return std::string_view(text).substr(from, at - from);
    };
    // Reads digits, and sets bit n for each digit n.
    const auto takeCounts = [&] {
        unsigned counts = 0;
        for (const char digit : take("012345678")) {
            counts |= 1U << static_cast<unsigned>(digit - '0');
        }
        return counts;
    };
    // Passes over one of the words, if it comes next.
    const auto takeWord = [&](std::initializer_list<std::string_view> words) {
        const auto* found = std::ranges::find_if(words, [&](std::string_view word) {
            return std::string_view(text).substr(at).starts_with(word);
        });
        at += found == words.end() ? 0 : found->size();
        return found != words.end();
    };
    LifeRule rule;
    bool isWellFormed = true;
    take(" ");
    if (takeWord({"life"})) {
        rule = {.born = 1U << 3U, .survives = 1U << 2U | 1U << 3U};
    } else if (takeWord({"b"})) { // B3/S23
        rule.born = takeCounts();
        take(" /");
        isWellFormed = takeWord({"s"});
        rule.survives = takeCounts();
    } else if (takeWord({"s"})) { // S23/B3
        rule.survives = takeCounts();
        take(" /");
        isWellFormed = takeWord({"b"});
        rule.born = takeCounts();
    } else if (text.find('/') != std::string::npos) { // 23/3, in which survival comes first
        rule.survives = takeCounts();
        take(" ");
        isWellFormed = takeWord({"/"});
        take(" ");
        rule.born = takeCounts();
    } else { // 30, W30 or Rule 30
        takeWord({"w", "rule", "regel", "regola"});
        take(" ");
        const std::string_view digits = take("0123456789");
        isWellFormed = std::from_chars(digits.data(), digits.data() + digits.size(),
                                       rule.wolframNumber.emplace())
                               .ec == std::errc() &&
                       rule.wolframNumber <= 255U;
        at -= isWellFormed ? 0 : digits.size();
    }
    take(" ");
    if (!isWellFormed || at < text.size()) {
        throw BadInput(
            TR("errors",
               "A rule is either like B3/S23, with digits from 0 to 8, or a number from 0 to 255."),
            at);
    }
    return rule;
}

std::string nameOf(const LifeRule& rule) {
    const auto digitsOf = [](unsigned counts) {
        std::string digits;
        for (unsigned n = 0; n <= 8; ++n) {
            digits += (counts >> n & 1U) == 1 ? std::to_string(n) : "";
        }
        return digits;
    };
    return rule.wolframNumber ? 'W' + std::to_string(*rule.wolframNumber)
                              : 'B' + digitsOf(rule.born) + "/S" + digitsOf(rule.survives);
}

} // namespace simcore::sand
