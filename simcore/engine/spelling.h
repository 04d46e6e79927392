#pragma once

#include <string>
#include <vector>

namespace simcore {

/// Typed text in plain ASCII: full-width characters, superscripts and the signs of typeset
/// mathematics become what they obviously mean. Anything else becomes a question mark.
struct Spelling {
    explicit Spelling(const std::string& typed);

    std::string plain;
    /// For each character of plain, and for its end, how many characters were typed before it.
    std::vector<std::size_t> places;
};

} // namespace simcore
