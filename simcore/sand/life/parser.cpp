// Reads the rule that the user typed.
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
    LifeRule rule;
    bool isWellFormed = false;
    take(" ");
    if (take("b") == "b") {
        rule.born = takeCounts();
        take(" /");
        isWellFormed = take("s") == "s";
        rule.survives = takeCounts();
    } else {
        const std::string_view digits = take("0123456789");
        isWellFormed = std::from_chars(digits.data(), digits.data() + digits.size(),
                                       rule.wolframNumber.emplace())
                               .ec == std::errc() &&
                       rule.wolframNumber <= 255U;
        at = isWellFormed ? at : 0;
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

} // namespace simcore::sand
