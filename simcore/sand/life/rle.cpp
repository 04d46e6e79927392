#include "sand/life/rle.h"

#include <simcore/text.h>

#include <algorithm>
#include <utility>

namespace simcore::sand {

PatternRows cropped(PatternRows rows) {
    const auto isEmpty = [](const std::string& row) { return row.find('o') == std::string::npos; };
    while (!rows.empty() && isEmpty(rows.back())) {
        rows.pop_back();
    }
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isEmpty));
    std::size_t left = std::string::npos;
    std::size_t right = 0;
    for (const std::string& row : rows) {
        if (!isEmpty(row)) {
            left = std::min(left, row.find('o'));
            right = std::max(right, row.rfind('o') + 1);
        }
    }
    for (std::string& row : rows) {
        row.resize(right, '.');
        row.erase(0, left);
    }
    return rows;
}

PatternRows decodeRle(std::string_view rle) {
    constexpr std::size_t largest = largestLifeSide;
    PatternRows rows(1);
    std::size_t count = 0; // The number before the next sign, or 0 if there is none.
    for (std::size_t at = 0; at < rle.size() && rle[at] != '!'; ++at) {
        const auto isAmong = [&](std::string_view signs) {
            return signs.find(rle[at]) != std::string_view::npos;
        };
        const auto takeCount = [&] { return std::max<std::size_t>(1, std::exchange(count, 0)); };
        if (isAmong("0123456789")) {
            count = 10 * count + static_cast<std::size_t>(rle[at] - '0');
        } else if (isAmong("bB.")) {
            rows.back().append(takeCount(), '.');
        } else if (isAmong("oOA")) {
            rows.back().append(takeCount(), 'o');
        } else if (isAmong("$")) {
            rows.resize(rows.size() + takeCount());
        } else if (!isAmong(" \t\r\n")) {
            throw BadInput(TR("errors", "A pattern in RLE has only numbers, b for a dead cell, o "
                                        "for a living one, $ after a row and ! at its end."),
                           at);
        }
        if (std::max({count, rows.size(), rows.back().size()}) > largest) {
            throw BadInput(
                TR("errors", "A pattern can be at most %1 cells wide and high.").with(largest), at);
        }
    }
    return cropped(std::move(rows));
}

std::string encodeRle(const PatternRows& rows, std::size_t lineLength) {
    // First write a sign for every cell, then count the runs of equal signs.
    std::string signs;
    for (const std::string& row : rows) {
        const std::size_t lastLiving = row.rfind('o');
        signs += row.substr(0, lastLiving == std::string::npos ? 0 : lastLiving + 1) + '$';
    }
    signs.resize(signs.empty() ? 1 : signs.size());
    signs.back() = '!';
    std::ranges::replace(signs, '.', 'b');

    std::string rle;
    std::size_t lineStart = 0;
    for (std::size_t at = 0; at < signs.size();) {
        const std::size_t end = std::min(signs.find_first_not_of(signs[at], at), signs.size());
        const std::string run = (end - at > 1 ? std::to_string(end - at) : "") + signs[at];
        if (rle.size() - lineStart + run.size() > lineLength) {
            rle += '\n';
            lineStart = rle.size();
        }
        rle += run;
        at = end;
    }
    return rle;
}

} // namespace simcore::sand
