#include "sand/materials/regions.h"

#include <algorithm>

namespace simcore::sand {

std::vector<Run> runsOf(std::span<const std::uint8_t> row, Material liquid) {
    std::vector<Run> runs;
    for (int x = 0; x < std::ssize(row); ++x) {
        const Medium medium = mediumOf(row[static_cast<std::size_t>(x)], liquid);
        if (runs.empty() || runs.back().medium != medium) {
            runs.push_back({.begin = x, .medium = medium});
        }
        runs.back().end = x + 1;
    }
    return runs;
}

Regions::Regions(const Grid& grid, Material liquid, RunFinder findRuns)
    : grid_(&grid), liquid_(liquid), findRuns_(findRuns),
      rows_(static_cast<std::size_t>(grid.height())) {}

int Regions::numberAt(Cell cell) {
    const Run& run = runsTouching(cell.y, cell.x, cell.x + 1).front();
    if (run.region == 0) {
        fillFrom(cell);
    }
    return run.region;
}

std::vector<Cell> Regions::topsOfNewRegionAt(Cell cell) {
    std::vector<Cell> tops;
    for (const auto& [y, run] : fillFrom(cell)) {
        for (const Run& above : runsTouching(y - 1, run->begin, run->end)) {
            if (above.medium == run->medium) {
                continue;
            }
            for (int x = std::max(above.begin, run->begin); x < std::min(above.end, run->end);
                 ++x) {
                tops.push_back({x, y});
            }
        }
    }
    return tops;
}

/// Gives a new number to the region of a cell, unless it has one. Returns the runs that got it.
std::vector<Regions::Reached> Regions::fillFrom(Cell start) {
    const Medium medium = mediumOf(grid_->at(start), liquid_);
    const int number = ++count_;
    std::vector<Reached> reached;
    const auto spreadTo = [&](int y, int begin, int end) {
        for (Run& run : runsTouching(y, begin, end)) {
            if (run.medium == medium && run.region == 0) {
                run.region = number;
                reached.push_back({y, &run});
            }
        }
    };

    spreadTo(start.y, start.x, start.x + 1);
    bool isOutside = false;
    // The list grows while we go through it.
    for (std::size_t next = 0; next < reached.size();) {
        const auto [y, run] = reached[next++];
        spreadTo(y - 1, run->begin, run->end);
        spreadTo(y + 1, run->begin, run->end);
        if (y == 0 && medium == Medium::open && !isOutside) {
            isOutside = true;
            spreadTo(0, 0, grid_->width());
        }
    }
    return reached;
}

/// The runs of a row that have a cell in the columns from "begin" up to "end".
std::span<Run> Regions::runsTouching(int y, int begin, int end) {
    if (y < 0 || y >= grid_->height()) {
        return {};
    }
    Row& row = rows_[static_cast<std::size_t>(y)];
    if (row.runs.empty()) {
        row = cutRow(y);
    }
    std::size_t first = row.shortcuts[static_cast<std::size_t>(begin / shortcutSpacing)];
    while (row.runs[first].end <= begin) {
        ++first;
    }
    std::size_t last = first;
    while (row.runs[last].end < end) {
        ++last;
    }
    return std::span(row.runs).subspan(first, last - first + 1);
}

Regions::Row Regions::cutRow(int y) const {
    Row row{.runs = findRuns_(grid_->row(y), liquid_)};
    row.shortcuts.reserve(static_cast<std::size_t>(grid_->width() / shortcutSpacing) + 1);
    std::size_t run = 0;
    for (int x = 0; x < grid_->width(); x += shortcutSpacing) {
        while (row.runs[run].end <= x) {
            ++run;
        }
        row.shortcuts.push_back(run);
    }
    return row;
}

} // namespace simcore::sand
