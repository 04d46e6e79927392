#pragma once

#include <string>

namespace simcore {

/// With a to z in place of A to Z. Unlike std::tolower, it is the same under every locale.
[[nodiscard]] inline std::string lowerCase(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return text;
}

} // namespace simcore
