#include <simcore/text.h>

#include "engine/overloaded.h"

#include <array>
#include <charconv>
#include <string_view>

namespace simcore {
namespace {

// to_chars ignores the locale; printf and streams don't.
template <class... Format> std::string digits(double value, Format... format) {
    std::array<char, 32> buffer{};
    char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format...).ptr;
    return {buffer.data(), end};
}

std::string rounded(double value) { return digits(value, std::chars_format::general, 6); }

std::string inEnglish(const Text::Argument& argument) {
    return std::visit(Overloaded{
                          [](double value) { return rounded(value); },
                          [](Exact exact) { return digits(exact.value); },
                          [](std::int64_t value) { return std::to_string(value); },
                          [](Vec2 v) { return "(" + rounded(v.x) + ", " + rounded(v.y) + ")"; },
                          [](Vec3 v) {
                              return "(" + rounded(v.x) + ", " + rounded(v.y) + ", " +
                                     rounded(v.z) + ")";
                          },
                          [](const std::string& words) { return words; },
                          [](const Text::Nested& text) { return text->english(); },
                      },
                      argument);
}

} // namespace

std::string Text::english() const {
    const std::string_view source = source_;
    std::string result;
    for (std::size_t i = 0; i < source.size(); ++i) {
        const bool isPlaceholder = source[i] == '%' && i + 1 < source.size();
        const auto index = isPlaceholder ? static_cast<std::size_t>(source[i + 1] - '1') : 0;
        if (isPlaceholder && index < arguments_.size()) {
            result += inEnglish(arguments_[index]);
            ++i;
        } else {
            result += source[i];
        }
    }
    return result;
}

} // namespace simcore
