#pragma once

#include <simcore/explanation.h>

#include <span>
#include <string_view>
#include <vector>

// A rule is a template that calls trace(…) after each of its phases. An ordinary step
// passes NoTrace, and the compiler removes the calls. To explain a step, the very same
// rule runs with a narrator, so the explanation cannot drift from the computation.
namespace simcore {

struct NoTrace {
    void operator()(const auto&... /*whatHappened*/) const {}
};

inline constexpr NoTrace noTrace;

/// What became of an if, an else, a case or a loop.
struct BranchOutcome {
    // NOLINTNEXTLINE(google-explicit-constructor): a narrator just lists its conditions.
    BranchOutcome(bool condition) : entered(condition), passedBy(!condition) {}
    /// For a branch that was reached several times, and may have gone both ways.
    BranchOutcome(bool everEntered, bool everPassedBy)
        : entered(everEntered), passedBy(everPassedBy) {}

    bool entered;
    bool passedBy;
};

/// A place in the source. The build makes one, named marker::x, for each comment
/// that starts with x in square brackets. Using one that is missing doesn't compile.
struct Marker {
    std::string_view name;
    std::string_view file;
    std::span<const unsigned char> text;
    std::vector<BranchOutcome> outcomes;

    /// Says which way the rule went at each branch that it reached after the marker, in the order
    /// of the source. A branch without an outcome counts as entered.
    [[nodiscard]] Marker taking(std::vector<BranchOutcome> ways) const {
        return {name, file, text, std::move(ways)};
    }
};

/// The function around a marker. The marker names the lines from its comment to the next empty
/// line, the next marker or the end of the block. Those of them that ran are the current ones.
[[nodiscard]] Listing listingAt(const Marker& marker);

} // namespace simcore
