#pragma once

#include <simcore/explanation.h>

#include <span>
#include <string_view>

// A rule is a template that calls trace(…) after each of its phases. An ordinary step
// passes NoTrace, and the compiler removes the calls. To explain a step, the very same
// rule runs with a narrator, so the explanation cannot drift from the computation.
namespace simcore {

struct NoTrace {
    void operator()(const auto&... /*whatHappened*/) const {}
};

inline constexpr NoTrace noTrace;

/// A place in the source. The build makes one, named marker::x, for each comment
/// that starts with x in square brackets. Using one that is missing doesn't compile.
struct Marker {
    std::string_view name;
    std::string_view file;
    std::span<const unsigned char> text;
};

/// The function around a marker. Its current lines run from the marker's comment
/// to the next empty line, the next trace call or the end of the block.
[[nodiscard]] Listing listingAt(const Marker& marker);

} // namespace simcore
