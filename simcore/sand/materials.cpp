// Sand, liquids, gases and fire. The rule is in passes.h.
#include "engine/units.h"
#include "markers.h"
#include "sand/brush.h"
#include "sand/grid_model.h"
#include "sand/materials_kernel.h"

#include <array>

namespace simcore::sand {
namespace {

enum class Scenery : std::uint8_t { none, block, bonfire };

/// In the order of the brushes and of the quantities.
constexpr std::array painted{grain, water, oil, wall, wood, fire, smoke, steam, air};
constexpr std::array colours{Colour::steam, Colour::smoke, Colour::flame, Colour::none,
                             Colour::oil,   Colour::water, Colour::sand,  Colour::fire,
                             Colour::wood,  Colour::wall};

Text nameOf(Material material) {
    const std::array names{TR("lab", "Steam"), TR("lab", "Smoke"), TR("lab", "Flame"),
                           TR("lab", "Air"),   TR("lab", "Oil"),   TR("lab", "Water"),
                           TR("sand", "Sand"), TR("lab", "Fire"),  TR("lab", "Wood"),
                           TR("lab", "Wall")};
    return names.at(material);
}

Material sceneryAt(Scenery scenery, Vec2 share) {
    const auto [x, y] = share;
    if (scenery == Scenery::block) {
        return x < 0.5 && y > 5.0 / 9 ? water : air;
    }
    // A stack of logs with a spark under it, beside a trough of oil, below a wooden tub of water.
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

class Materials final : public ModelOf<Materials, GridModel> {
public:
    Materials(const Settings& settings, Seed seed) {
        grid_ = Grid(settings.integer("width"), settings.integer("height"));
        const auto scenery = settings.choice<Scenery>("scenery");
        const std::size_t cells = grid_.cells().size();
        // Each cell draws from what is left to place, so the three amounts are exactly equal.
        const double each = std::floor(settings.real("fill") * static_cast<double>(cells) / 3);
        std::array<double, 3> left{each, each, each};
        for (std::size_t i = 0; i < cells; ++i) {
            Random random = Dice(seed, 0).forEntity(i);
            const Cell cell = grid_.cellAt(i);
            Material material = scenery == Scenery::none
                                    ? air
                                    : sceneryAt(scenery, {cell.centre().x / grid_.width(),
                                                          cell.centre().y / grid_.height()});
            double draw = random.uniform() * static_cast<double>(cells - i);
            for (std::size_t kind = 0; kind < left.size() && material == air;
                 draw -= left.at(kind++)) {
                if (draw < left.at(kind)) {
                    material = painted.at(kind);
                    --left.at(kind);
                }
            }
            set(cell, material, random.uniform() < 0.5);
        }
    }

    static void fields(auto& self, auto& visit) { visit(self.grid_); }

    void configure(const Settings& settings) override {
        spout_ = settings.integer("pour");
        poured_ = painted.at(settings.choice<std::size_t>("source"));
        awake_.wakeAll(grid_); // The grid may have just been loaded.
    }

    void advance(const Dice& dice) override {
        advanceQuickly(grid_, awake_, poured_, spout_, dice);
    }

    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override {
        Materials after = *this;
        after.advance(dice);
        const Cell cell = subjectOf(entity, after.grid_);
        Explanation story{static_cast<Entity>(grid_.indexOf(cell))};
        Grid last = grid_;
        const auto narrate = [&](Pass pass) {
            story.phases.push_back(tell(pass, cell, std::exchange(last, grid_)));
        };
        sand::advance(grid_, poured_, spout_, dice, narrate);
        awake_.wakeAll(grid_);
        return story;
    }

    void paint(const Paint& stroke) override {
        forCellsUnder(stroke, grid_, [&](Cell cell) {
            set(cell, painted.at(stroke.brush), (cell.x + cell.y) % 2 == 0);
        });
        awake_.wakeAll(grid_);
    }

    [[nodiscard]] Values quantities() const override {
        auto [counts, sumOfColumns] = censusOf(grid_);
        counts[fire] += counts[flame];
        Values values;
        for (const Material material : std::span(painted).first(painted.size() - 1)) {
            values.push_back(static_cast<double>(counts.at(material)));
        }
        values.push_back(counts[grain] > 0 ? static_cast<double>(sumOfColumns) / values.front()
                                           : noValue);
        return values;
    }

    [[nodiscard]] Values quantitiesOf(std::size_t cell) const override {
        Values values = GridModel::quantitiesOf(cell);
        values.back() = materialOf(grid_.cells()[cell]);
        return values;
    }

    [[nodiscard]] bool isValid() const override {
        return std::ranges::all_of(grid_.cells(), [](std::uint8_t cell) {
            return materialOf(cell) <= wall && cell < hasMoved;
        });
    }
    [[nodiscard]] std::vector<StatePart> state() const override {
        const std::string letters = "vmf.owsft#??????"; // Once for each direction.
        return rows(letters + letters);
    }

    [[nodiscard]] Scene scene(Entity selected) const override {
        // The flags make no difference to the colour.
        std::vector<Colour> palette(std::size_t{2} * hasMoved);
        for (std::size_t cell = 0; cell < palette.size(); ++cell) {
            palette[cell] = colours.at((cell & materialBits) % colours.size());
        }
        Scene scene = picture(palette, selected);
        scene.night = true;
        return scene;
    }

private:
    void set(Cell cell, Material material, bool right) {
        grid_.put(cell, static_cast<std::uint8_t>(material |
                                                  (isLiquid(material) && right ? headsRight : 0U)));
    }

    [[nodiscard]] Phase tell(Pass pass, Cell cell, const Grid& before) const {
        std::int64_t changed = 0;
        for (std::size_t i = 0; i < before.cells().size(); ++i) {
            changed += materialOf(before.cells()[i]) != materialOf(grid_.cells()[i]) ? 1 : 0;
        }
        const auto phase = [&](const char* name, const Marker& marker, const Text& title,
                               const Text& rule) {
            return phaseAt(cell, name, marker, title, rule,
                           TR("lab", "Cells changed by this pass: %1").with(changed),
                           symbols("%1:  %2 → %3")
                               .with(cell.corner(), nameOf(materialOf(before.at(cell))),
                                     nameOf(materialOf(grid_.at(cell)))));
        };
        switch (pass) {
        case Pass::poured:
            return phase("pour", marker::passPour, TR("sand", "Pour"),
                         TR("sand", "The spout fills its free cells."));
        case Pass::fell:
            return phase("fall", marker::passFall, TR("lab", "Fall"),
                         TR("lab", "A cell swaps with a lighter one below it."));
        case Pass::slid:
            return phase(
                "slide", marker::passSlide, TR("lab", "Slide"),
                TR("lab", "A cell that didn't fall may swap with a lighter one diagonally below."));
        case Pass::flowed:
            return phase("flow", marker::passFlow, TR("lab", "Spread"),
                         TR("lab", "A liquid runs up to 8 cells in its direction."));
        case Pass::reacted:
            break;
        }
        return phase("react", marker::passReact, TR("lab", "React"),
                     TR("lab", "Fire spreads to wood and oil, and water puts it out."));
    }

    int spout_ = 0;
    Material poured_ = grain;
    Wakefulness awake_;
};

} // namespace

Scenario materials() {
    constexpr std::array names{"sand", "water", "oil", "wall", "wood", "fire", "smoke", "steam"};
    std::vector<Quantity> quantities;
    std::vector<Brush> brushes;
    for (std::size_t i = 0; i < names.size(); ++i) {
        quantities.push_back(quantity(names.at(i), nameOf(painted.at(i))));
        brushes.push_back({nameOf(painted.at(i)), Brush::Kind::paint, colours.at(painted.at(i))});
    }
    quantities.push_back(quantity("centre_x", TR("sand", "Mean column"), units::cells()));
    brushes.push_back({TR("sand", "Eraser"), Brush::Kind::erase});
    const Text block = TR("lab", "Block of water");
    const Text bonfire = TR("lab", "Bonfire");
    return {
        .id = "sand/materials",
        .title = TR("lab", "Materials"),
        .summary = TR("lab", "Sand, water, oil and fire in one grid."),
        .parameters =
            sizeParameters(160, 90, 4096) +
            std::vector{
                real("fill", setUp, {0.3, {0, 1}}, "", TR("sand", "Fill"),
                     TR("lab", "The share of the cells that start with sand, water and oil, in "
                               "equal parts.")),
                choice("scenery", setUp, "none",
                       {{"none", TR("lab", "None")}, {"block", block}, {"bonfire", bonfire}},
                       TR("lab", "Scenery"), TR("lab", "What is there at the start.")),
                whole("pour", live, {3, {0, 4096}, Range{0, 20}}, units::perStep(),
                      TR("sand", "Pouring"),
                      TR("lab", "Cells filled in each step by the spout at the top centre. 0 turns "
                                "it off.")),
                choice("source", live, "sand",
                       {{"sand", nameOf(grain)}, {"water", nameOf(water)}, {"oil", nameOf(oil)}},
                       TR("lab", "Spout"), TR("lab", "What the spout pours."))},
        .presets = {{bonfire, {{"scenery", "bonfire"}, {"fill", 0.0}, {"pour", 0.0}}},
                    {block, {{"scenery", "block"}, {"fill", 0.0}, {"pour", 0.0}}},
                    {TR("lab", "Empty"), {{"fill", 0.0}, {"pour", 0.0}}},
                    {symbols("1920 × 1080"),
                     {{"width", 1920.0}, {"height", 1080.0}, {"pour", 40.0}}}},
        .quantities = quantities,
        .entityName = TR("sand", "Cell %1"),
        .entityQuantities = GridModel::cellQuantities("density_rank", TR("lab", "Rank by density")),
        .brushes = brushes,
        .usesChance = true,
        .stepsPerSecond = 60,
        .plot = {"water", "sand", "oil", "fire"},
        .start = startModel<Materials>,
    };
}

} // namespace simcore::sand
