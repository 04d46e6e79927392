// Run-length encoding (RLE), the usual way to write down a pattern of the Game of Life.
//
//     b   a dead cell        $   the end of a row
//     o   a living cell      !   the end of the pattern
//
// A number repeats the sign after it, and the dead cells at the end of a row are left out. So
// the glider, whose rows are .o. and ..o and ooo, is bo$2bo$3o!
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace simcore::sand {

/// The most cells on a side of the grid, and so of a pattern.
inline constexpr int largestLifeSide = 2048;

/// The rows of a pattern from the top, with "o" for a living cell and "." for a dead one.
using PatternRows = std::vector<std::string>;

/// Without the dead rows and columns around the living cells, and with rows of equal length.
[[nodiscard]] PatternRows cropped(PatternRows rows);

/// Gives cropped rows. Throws BadInput for a faulty or an oversized pattern.
[[nodiscard]] PatternRows decodeRle(std::string_view rle);

/// Breaks the text into lines no longer than lineLength.
[[nodiscard]] std::string encodeRle(const PatternRows& rows,
                                    std::size_t lineLength = std::string::npos);

} // namespace simcore::sand
