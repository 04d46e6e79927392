#include "sand/materials/pressure.h"

#include <algorithm>
#include <tuple>

namespace simcore::sand {
namespace {

/// The tops that are free to move, because they have a gas above them or above their oil.
std::vector<Surface> freeSurfaces(const Grid& grid, std::span<const Cell> tops) {
    const auto isRestingOil = [&](Cell cell) {
        return cell.y >= 0 && mediumOf(grid.at(cell), oil) == Medium::liquid;
    };
    std::vector<Surface> surfaces;
    for (const Cell top : tops) {
        Surface surface{.top = top, .height = grid.height() - top.y};
        while (isRestingOil(surface.overOil())) {
            ++surface.oilDepth;
        }
        if (surface.overOil().y >= 0 && isGas(grid.at(surface.overOil()))) {
            surfaces.push_back(surface);
        }
    }
    return surfaces;
}

/// Moving a cell closes a gap by two cells, so a gap of just one would only change sides.
bool standsHigher(const Surface& one, const Surface& other) {
    return one.level() - other.level() > 10;
}

/// Takes the surfaces of one body under the same air, from the lowest to the highest.
void pairOff(std::span<const Surface> surfaces, std::vector<Transfer>& transfers) {
    // [passLevel] The highest surface gives a cell to the lowest,
    // the second highest to the second lowest, and so on.
    while (surfaces.size() >= 2 && standsHigher(surfaces.back(), surfaces.front())) {
        transfers.push_back({.from = surfaces.back(), .to = surfaces.front()});
        surfaces = surfaces.subspan(1, surfaces.size() - 2);
    }
}

bool areLevel(std::span<const Surface> surfaces) {
    if (surfaces.empty()) {
        return true;
    }
    const auto [lowest, highest] = std::ranges::minmax(surfaces, {}, &Surface::level);
    return !standsHigher(highest, lowest);
}

} // namespace

std::vector<Cell> cellsUnderRoofs(const Grid& grid, Material liquid) {
    std::vector<Cell> cells;
    for (int y = 1; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (isRoof(grid.at({x, y - 1})) &&
                mediumOf(grid.at({x, y}), liquid) == Medium::liquid) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

std::vector<Transfer> findTransfers(const Grid& grid, Material liquid, std::span<const Cell> roofed,
                                    RunFinder findRuns) {
    std::vector<Transfer> transfers;
    if (roofed.empty()) {
        return transfers;
    }
    Regions regions(grid, liquid, findRuns);
    for (const Cell cell : roofed) {
        std::vector<Surface> surfaces = freeSurfaces(grid, regions.topsOfNewRegionAt(cell));
        if (areLevel(surfaces)) {
            continue;
        }
        for (Surface& surface : surfaces) {
            surface.airRegion = regions.numberAt(surface.overOil());
        }
        // The place settles ties, so that every way of sorting gives the same order.
        std::ranges::sort(surfaces, {}, [](const Surface& each) {
            return std::tuple(each.airRegion, each.level(), each.top.x, each.top.y);
        });
        for (auto first = surfaces.begin(); first != surfaces.end();) {
            const auto end =
                std::ranges::upper_bound(surfaces, first->airRegion, {}, &Surface::airRegion);
            pairOff({first, end}, transfers);
            first = end;
        }
    }
    return transfers;
}

void carryOut(Grid& grid, const Transfer& transfer) {
    const auto exchange = [&](Cell one, Cell other) {
        std::swap(grid.cells()[grid.indexOf(one)], grid.cells()[grid.indexOf(other)]);
    };
    // The first and last exchange let any oil ride down and up on the water.
    const auto& [from, to] = transfer;
    exchange(from.top, from.topOfOil());
    exchange(from.topOfOil(), to.overOil());
    exchange(to.overOil(), to.overTop());
}

} // namespace simcore::sand
