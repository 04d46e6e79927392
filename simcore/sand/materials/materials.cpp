// Starts and measures the materials, and declares the scenario. The rule is in passes.h.
#include "sand/materials/materials.h"

#include "sand/brush.h"
#include "sand/specs.h"

#include <array>

namespace simcore::sand {
namespace {

/// A stack of logs with a spark under it, beside a trough of oil, below a wooden tub of water.
Material bonfireAt(double x, double y) {
    const auto inside = [&](double left, double right, double top, double bottom) {
        return x > left && x < right && y > top && y < bottom;
    };
    if (inside(0.47, 0.53, 0.95, 1)) {
        return fire;
    }
    if (inside(0.42, 0.58, 0.12, 0.27)) {
        return water;
    }
    const bool log = y > 0.3 && std::abs(x - 0.5) < (y - 0.2) / 3.5 &&
                     (std::fmod(y, 0.1) > 0.05 || std::fmod(x, 0.07) < 0.025);
    if (log || inside(0.4, 0.6, 0.1, 0.31)) {
        return wood;
    }
    if (inside(0.75, 0.77, 0.9, 1)) {
        return wall;
    }
    return inside(0.77, 1, 0.92, 1) ? oil : air;
}

/// A tube with two arms, of which the left one is full of water.
Material uTubeAt(double x, double y) {
    const double fromMiddle = std::abs(x - 0.5);
    if (y < 0.1 || fromMiddle > 0.3) {
        return air;
    }
    if (fromMiddle > 0.2 || y > 0.9 || (fromMiddle < 0.08 && y < 0.8)) {
        return wall;
    }
    return x < 0.5 ? water : air;
}

/// Here x and y run from 0 to 1 across the grid, so that the scenery fits any size.
Material sceneryAt(Scenery scenery, double x, double y) {
    switch (scenery) {
    case Scenery::blockOfWater:
        return x < 0.5 && y > 5.0 / 9 ? water : air;
    case Scenery::bonfire:
        return bonfireAt(x, y);
    case Scenery::uTube:
        return uTubeAt(x, y);
    case Scenery::none:
        break;
    }
    return air;
}

/// How many cells of a material are still to be placed.
struct Supply {
    Material material;
    double left;
};

/// Picks a material with the probability (its supply left) / (cells left), and otherwise air.
/// The draw is a random number from 0 to the number of cells left.
Material takeFrom(std::span<Supply> supplies, double draw) {
    for (Supply& supply : supplies) {
        if (draw < supply.left) {
            --supply.left;
            return supply.material;
        }
        draw -= supply.left;
    }
    return air;
}

/// Flames count as fire.
std::int64_t amountOf(Material material, const MaterialCounts& totals) {
    return totals.counts.at(material) + (material == fire ? totals.counts[flame] : 0);
}

double meanColumnOfSand(const MaterialCounts& totals) {
    const auto grains = static_cast<double>(totals.counts[grain]);
    return grains > 0 ? static_cast<double>(totals.sumOfGrainColumns) / grains : noValue;
}

ChoiceSpec<Material>::Option optionFor(Material material) {
    const Appearance appearance = appearanceOf(material);
    return {material, appearance.name, appearance.label};
}

/// Only the spout and fire change the amounts. Fire uses up oil and wood, and turns water to steam.
void declareInvariants(Declaration<Materials>& declare) {
    const auto cellsOf = [](const std::vector<Material>& kinds) {
        return [kinds](const Materials& model) {
            std::int64_t count = 0;
            for (const Material kind : kinds) {
                count += countMaterial(model.grid, kind);
            }
            return static_cast<double>(count);
        };
    };
    const auto unlessPouring = [](Material kind) {
        return exactCount<Materials>([kind](const Materials& model) {
            return model.spoutWidth == 0 || model.poured != kind;
        });
    };
    declare.conserved(cellsOf({grain}), unlessPouring(grain));
    declare.conserved(cellsOf({water, steam}), unlessPouring(water));
    declare.neverRises(cellsOf({oil, wood}), unlessPouring(oil));
}

} // namespace

/// Builds the scenery, and scatters equal amounts of sand, water and oil over the air around it.
void Materials::start(const Dice& dice) {
    grid = Grid(width, height);
    const std::size_t cells = grid.cells().size();
    const auto sceneryOf = [this](Cell cell) {
        return sceneryAt(scenery, cell.centre().x / width, cell.centre().y / height);
    };
    double airLeft = 0;
    for (std::size_t i = 0; i < cells; ++i) {
        airLeft += sceneryOf(grid.cellAt(i)) == air ? 1 : 0;
    }
    const double each = std::floor(fill * airLeft / 3);
    std::array<Supply, 3> supplies{{{grain, each}, {water, each}, {oil, each}}};
    for (std::size_t i = 0; i < cells; ++i) {
        const Cell cell = grid.cellAt(i);
        Random random = dice.forEntity(i);
        const double draw = random.uniform() * airLeft;
        Material material = sceneryOf(cell);
        if (material == air) {
            material = takeFrom(supplies, draw);
            --airLeft;
        }
        grid.put(cell, cellHolding(material, random.uniform() < 0.5));
    }
}

/// This also runs after rewinding, when any row may have changed.
void Materials::applyParameters() { activeRows.activateAll(grid); }

void Materials::paintMaterial(const Paint& stroke, Material material) {
    // Drops face left and right in turn, so that a painted liquid spreads to both sides.
    forCellsUnder(stroke, grid, [&](Cell cell) {
        grid.put(cell, cellHolding(material, (cell.x + cell.y) % 2 == 0));
    });
    activeRows.activateAll(grid);
}

bool Materials::isValid() const {
    return std::ranges::all_of(grid.cells(), [](std::uint8_t cell) {
        return materialOf(cell) <= wall && cell < hasMoved;
    });
}

std::vector<StatePart> Materials::state() const {
    return {rowsPart([](std::uint8_t cell) { return appearanceOf(materialOf(cell)).letter; })};
}

Scenario materials() {
    const Text block = TR("lab", "Block of water");
    const Text bonfire = TR("lab", "Bonfire");
    const Text uTube = TR("lab", "U-tube");
    Declaration<Materials> declare({
        .id = "sand/materials",
        .revision = 2,
        .title = TR("lab", "Materials"),
        .summary = TR("lab", "Sand, water, oil and fire in one grid."),
        .presets = {{bonfire, {{"scenery", "bonfire"}, {"fill", 0.0}, {"pour", 0.0}}},
                    {block, {{"scenery", "block"}, {"fill", 0.0}, {"pour", 0.0}}},
                    {uTube, {{"scenery", "u_tube"}, {"fill", 0.0}, {"pour", 0.0}}},
                    {TR("lab", "Empty"), {{"fill", 0.0}, {"pour", 0.0}}},
                    {symbols("1920 × 1080"),
                     {{"width", 1920.0}, {"height", 1080.0}, {"pour", 40.0}}}},
        .usesChance = true,
        .stepsPerSecond = 60,
    });

    declare.parameter(&Materials::width, widthSpec(160, 4096));
    declare.parameter(&Materials::height, heightSpec(90, 4096));
    declare.parameter(
        &Materials::fill,
        fillSpec(
            0.3,
            TR("lab",
               "The share of the cells that start with sand, water and oil, in equal parts.")));
    declare.parameter(&Materials::scenery, {.name = "scenery",
                                            .label = TR("lab", "Scenery"),
                                            .initial = Scenery::none,
                                            .options = {{Scenery::none, "none", TR("lab", "None")},
                                                        {Scenery::blockOfWater, "block", block},
                                                        {Scenery::bonfire, "bonfire", bonfire},
                                                        {Scenery::uTube, "u_tube", uTube}},
                                            .help = TR("lab", "What is there at the start.")});
    declare.parameter(
        &Materials::spoutWidth,
        pourSpec(3,
                 TR("lab",
                    "Cells filled in each step by the spout at the top centre. 0 turns it off.")));
    declare.parameter(&Materials::poured,
                      {.name = "source",
                       .label = TR("lab", "Spout"),
                       .timing = live,
                       .initial = grain,
                       .options = {optionFor(grain), optionFor(water), optionFor(oil)},
                       .help = TR("lab", "What the spout pours.")});

    // Each of these materials has a quantity and a brush.
    const auto totals = declare.quantitiesFrom(&Materials::materialCounts);
    for (const Material material : {grain, water, oil, wall, wood, fire, smoke, steam}) {
        const Appearance appearance = appearanceOf(material);
        const bool plotted = material == grain || isLiquid(material) || material == fire;
        totals.quantity(std::bind_front(amountOf, material),
                        {.name = appearance.name, .label = appearance.label, .plotted = plotted});
        declare.brush(
            [material](Materials& model, const Paint& stroke) {
                model.paintMaterial(stroke, material);
            },
            {.name = appearance.name, .label = appearance.label, .colour = appearance.colour});
    }
    totals.quantity(meanColumnOfSand, meanColumnSpec());
    declare.brush([](Materials& model, const Paint& stroke) { model.paintMaterial(stroke, air); },
                  eraserSpec());

    declareCells(declare).quantity([](const CellReading& cell) { return materialOf(cell.value); },
                                   {.name = "density_rank", .label = TR("lab", "Rank by density")});
    declareInvariants(declare);

    // The first curve of a plot is blue, which suits the water.
    Scenario scenario = declare.scenario();
    std::ranges::stable_partition(scenario.plot,
                                  [](const std::string& name) { return name == "water"; });
    return scenario;
}

} // namespace simcore::sand
