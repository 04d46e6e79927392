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

    const auto from =
        std::find_if(marked, last, [](const auto& line) { return !beginsWith(line, "//"); });
    const auto to = std::find_if(from, last, [&](const auto& line) {
        return indentOf(line) < indentOf(*marked) || beginsWith(line, "trace(");
    });

    Listing listing{.file = std::string(marker.file)};
    for (auto line = first; line <= last; ++line) {
        if (!beginsWith(*line, "trace(")) {
            const int number = static_cast<int>(line - lines.begin()) + 1;
            listing.lines.push_back({number, withoutMarker(*line), line >= from && line < to});
        }
    }
    return listing;
}

} // namespace simcore
