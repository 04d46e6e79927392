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

/// The whole state of the automaton: one byte a cell.
class Grid {
public:
    static constexpr std::uint8_t empty = 0;
    static constexpr std::uint8_t sand = 1;
    static constexpr std::uint8_t wall = 2;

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
    [[nodiscard]] bool hasSand(Cell cell) const { return at(cell) == sand; }
    /// The outside is never free, so no grain leaves the grid.
    [[nodiscard]] bool isFree(Cell cell) const { return contains(cell) && at(cell) == empty; }

    [[nodiscard]] bool holdsAtMost(std::uint8_t value) const {
        return std::ranges::max(cells_) <= value;
    }

    void put(Cell cell, std::uint8_t value) { cells_[indexOf(cell)] = value; }
    void set(Cell cell, bool filled) { put(cell, filled ? sand : empty); }
    void move(Cell from, Cell to) {
        set(from, false);
        set(to, true);
    }

    static void fields(auto& self, auto& visit) { visit(self.cells_); }

private:
    int width_;
    int height_;
    std::vector<std::uint8_t> cells_;
};

} // namespace simcore::sand
