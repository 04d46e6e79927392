// The grid of cells on which every automaton of this chapter runs.
#pragma once

#include <simcore/geometry.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace simcore::sand {

/// A cell's column and row. Row 0 is at the top.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
    [[nodiscard]] Cell below(int dx = 0) const { return {x + dx, y + 1}; }
    [[nodiscard]] Vec2 corner() const { return {static_cast<double>(x), static_cast<double>(y)}; }
    [[nodiscard]] Vec2 centre() const { return corner() + Vec2{0.5, 0.5}; }
};

/// One byte for each cell, row after row. Each automaton gives the bytes its own meaning.
class Grid {
public:
    Grid(int width, int height)
        : width_(width), height_(height),
          cells_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] const std::vector<std::uint8_t>& cells() const { return cells_; }
    [[nodiscard]] std::span<std::uint8_t> cells() { return cells_; }
    [[nodiscard]] std::span<const std::uint8_t> row(int y) const {
        return std::span(cells_).subspan(indexOf({0, y}), static_cast<std::size_t>(width_));
    }
    [[nodiscard]] std::span<std::uint8_t> row(int y) {
        return cells().subspan(indexOf({0, y}), static_cast<std::size_t>(width_));
    }

    [[nodiscard]] std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(cell.x);
    }
    [[nodiscard]] Cell cellAt(std::size_t index) const {
        return {static_cast<int>(index) % width_, static_cast<int>(index) / width_};
    }

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_;
    }
    [[nodiscard]] std::uint8_t at(Cell cell) const { return cells_[indexOf(cell)]; }
    void put(Cell cell, std::uint8_t value) { cells_[indexOf(cell)] = value; }

    [[nodiscard]] std::int64_t count(std::uint8_t value) const {
        return std::ranges::count(cells_, value);
    }
    [[nodiscard]] std::uint8_t largestValue() const { return std::ranges::max(cells_); }

    static void fields(auto& self, auto& visit) { visit(self.cells_); }

private:
    int width_;
    int height_;
    std::vector<std::uint8_t> cells_;
};

/// The first column of a spout in the middle of the top row.
constexpr int leftOfSpout(int gridWidth, int spoutWidth) {
    return (gridWidth - spoutWidth + 1) / 2;
}

} // namespace simcore::sand
