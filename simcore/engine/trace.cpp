#include "engine/trace.h"

#include <algorithm>
#include <string>
#include <vector>

namespace simcore {
namespace {

std::vector<std::string> linesOf(std::span<const unsigned char> text) {
    std::vector<std::string> lines(1);
    for (const unsigned char byte : text) {
        if (byte == '\n') {
            lines.emplace_back();
        } else if (byte != '\r') {
            lines.back() += static_cast<char>(byte);
        }
    }
    return lines;
}

std::size_t indentOf(const std::string& line) {
    return std::min(line.find_first_not_of(' '), line.size());
}

bool beginsWith(const std::string& line, std::string_view start) {
    return std::string_view(line).substr(indentOf(line)).starts_with(start);
}

std::string withoutMarker(std::string line) {
    if (beginsWith(line, "// [")) {
        const std::size_t open = line.find('[');
        line.erase(open, line.find("] ") + 2 - open);
    }
    return line;
}

bool beginsWithAny(const std::string& line, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](auto start) { return beginsWith(line, start); });
}

/// Follows a rule through its lines, which must be laid out as clang-format does it.
class PathFinder {
public:
    using Line = std::vector<Listing::Line>::iterator;

    explicit PathFinder(std::span<const BranchOutcome> outcomes) : outcomes_(outcomes) {}

    /// Makes the lines that ran current. Returns whether the rule got to the end of them.
    bool follow(Line line, Line end) {
        while (line != end) {
            if (beginsWith(line->text, "//")) {
                ++line;
                continue;
            }
            // A statement is a head of one or more lines, and maybe a body that is indented.
            const auto body = std::find_if(line, end - 1, endsHead) + 1;
            const auto next = std::find_if(body, end, [&](const Listing::Line& each) {
                return indentOf(each.text) <= indentOf(line->text);
            });
            if (!followStatement(line, body, next)) {
                return false;
            }
            line = next;
        }
        return true;
    }

private:
    static bool endsHead(const Listing::Line& line) {
        return line.text.find_last_of(";{}:") == line.text.size() - 1;
    }

    static void markAsRun(Line from, Line to) {
        std::for_each(from, to, [](Listing::Line& line) { line.current = true; });
    }

    bool followStatement(Line head, Line body, Line end) {
        const bool hasCondition = beginsWithAny(head->text, {"if (", "for (", "while ("});
        if (!hasCondition && !beginsWithAny(head->text, {"} else", "case ", "default:"})) {
            if (!beginsWith(head->text, "}")) {
                markAsRun(head, end);
            }
            return !beginsWithAny(head->text, {"return ", "return;", "break;", "continue;"});
        }
        const BranchOutcome outcome = used_ < outcomes_.size() ? outcomes_[used_++] : true;
        if (hasCondition || outcome.entered) {
            markAsRun(head, body);
        }
        return !outcome.entered || follow(body, end) || outcome.passedBy;
    }

    std::span<const BranchOutcome> outcomes_;
    std::size_t used_ = 0;
};

} // namespace

Listing listingAt(const Marker& marker) {
    const std::vector<std::string> lines = linesOf(marker.text);
    const std::string tag = "// [" + std::string(marker.name) + "]";
    const auto marked =
        std::ranges::find_if(lines, [&](const auto& line) { return beginsWith(line, tag); });

    // Find the function around the marked line. It starts with an unindented line after an empty
    // one, and ends with an unindented closing brace.
    auto first = marked;
    while (first != lines.begin() &&
           (first->empty() || indentOf(*first) > 0 || !(first - 1)->empty())) {
        --first;
    }
    const auto last = std::find_if(marked, lines.end() - 1,
                                   [](const auto& line) { return line.starts_with('}'); });

    const auto end = std::find_if(marked + 1, last, [&](const auto& line) {
        return indentOf(line) < indentOf(*marked) || beginsWith(line, "// [");
    });
    const auto numberOf = [&](auto line) { return static_cast<int>(line - lines.begin()) + 1; };

    Listing listing{.file = std::string(marker.file)};
    for (auto line = first; line <= last; ++line) {
        if (!beginsWith(*line, "trace(")) {
            listing.lines.push_back({numberOf(line), withoutMarker(*line)});
        }
    }
    const auto listed = [&](auto line) {
        return std::ranges::lower_bound(listing.lines, numberOf(line), {}, &Listing::Line::number);
    };
    PathFinder(marker.outcomes).follow(listed(marked), listed(end));
    return listing;
}

} // namespace simcore
