// The scenarios sand/fall, sand/scatter and sand/pile. Their rule is in scan.h.
#include "engine/declare.h"
#include "engine/units.h"
#include "sand/brush.h"
#include "sand/grid_model.h"
#include "sand/narrator.h"
#include "sand/picture.h"

namespace simcore::sand {
namespace {

/// Counts the grains that move. A top-down scan meets a falling grain
/// again in every row, and that must count once.
class MoveCounter {
public:
    explicit MoveCounter(const Grid& grid)
        : arrivals_(2 * static_cast<std::size_t>(grid.width()), -1) {}

    void operator()(Event event, Cell from, Cell to) {
        if (event == Event::settled && from != to) {
            count_ += lastArrival(from) == from.y ? 0 : 1;
            lastArrival(to) = to.y;
        }
    }
    [[nodiscard]] int count() const { return count_; }

private:
    // Only two rows are ever in play, so each column has a slot for odd and for even rows.
    int& lastArrival(Cell cell) {
        return arrivals_[2 * static_cast<std::size_t>(cell.x) +
                         static_cast<std::size_t>(cell.y % 2)];
    }

    std::vector<int> arrivals_;
    int count_ = 0;
};

class Sandbox final : public ModelOf<Sandbox, GridModel> {
public:
    Sandbox(Rule rule, const Settings& settings, Seed seed) : automaton_{rule} {
        grid_ = Grid(settings.integer("width"), settings.integer("height"));
        // Each cell gets its fair share of the grains still to place, so the total is exact.
        const std::size_t cells = grid_.cells().size();
        double grains = std::round(settings.real("fill") * static_cast<double>(cells));
        const Dice dice(seed, 0);
        for (std::size_t i = 0; i < cells && grains > 0; ++i) {
            if (dice.forEntity(i).uniform() * static_cast<double>(cells - i) < grains) {
                grid_.set(grid_.cellAt(i), true);
                --grains;
            }
        }
    }

    static void fields(auto& self, auto& visit) { visit(self.grid_, self.moving_); }

    void configure(const Settings& settings) override {
        automaton_.order = settings.choice<Order>("scan");
        automaton_.pour = settings.integer("pour");
    }

    void advance(const Dice& dice) override {
        MoveCounter counter(grid_);
        sand::advance(grid_, automaton_, dice, counter);
        moving_ = counter.count();
    }

    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override {
        Sandbox counted = *this;
        counted.advance(dice);
        moving_ = counted.moving_;
        const auto cell =
            entity ? std::optional(grid_.cellAt(static_cast<std::size_t>(*entity))) : std::nullopt;
        return sand::advanceExplained(grid_, automaton_, dice, cell);
    }

    void paint(const Paint& stroke) override {
        forCellsUnder(stroke, grid_, [&](Cell cell) { grid_.set(cell, stroke.brush == 0); });
    }

    [[nodiscard]] Values quantities() const override {
        std::int64_t grains = 0;
        std::int64_t sumOfColumns = 0;
        for (int y = 0; y < grid_.height(); ++y) {
            for (int x = 0; x < grid_.width(); ++x) {
                grains += grid_.hasSand({x, y}) ? 1 : 0;
                sumOfColumns += grid_.hasSand({x, y}) ? x : 0;
            }
        }
        const auto total = static_cast<double>(grains);
        return {total, static_cast<double>(moving_),
                grains > 0 ? static_cast<double>(sumOfColumns) / total : noValue};
    }

    [[nodiscard]] std::vector<Vec3> outline() const override { return surfaceOf(grid_); }

    [[nodiscard]] Scene scene(Entity selected) const override {
        Scene scene = pictureOf(grid_, automaton_.pour);
        if (selected != noEntity) {
            mark(scene, grid_.cellAt(static_cast<std::size_t>(selected)), Colour::first);
        }
        return scene;
    }

    [[nodiscard]] bool isValid() const override { return grid_.holdsAtMost(Grid::sand); }
    [[nodiscard]] std::vector<StatePart> state() const override { return rows(".s"); }

private:
    Automaton automaton_;
    int moving_ = 0;
};

std::vector<Parameter> parameters(double fill, double pour) {
    return sizeParameters(160, 90, 4096) +
           std::vector<Parameter>{
               {.name = "fill",
                .defaultValue = fill,
                .range = {0, 1},
                .label = TR("sand", "Fill"),
                .help =
                    TR("sand",
                       "The share of the cells that hold sand at the start, chosen at random.")},
               {.name = "pour",
                .type = ParameterType::integer,
                .timing = Timing::live,
                .defaultValue = pour,
                .range = {0, 4096},
                .slider = Range{0, 20},
                .unit = units::perStep(),
                .label = TR("sand", "Pouring"),
                .help = TR(
                    "sand",
                    "Grains added in each step by the spout at the top centre. 0 turns it off.")},
               {.name = "scan",
                .type = ParameterType::choice,
                .timing = Timing::live,
                .defaultValue = "bottom_up",
                .choices = {{"bottom_up", TR("sand", "Bottom up")},
                            {"alternating", TR("sand", "Alternating")},
                            {"top_down", TR("sand", "Top down")}},
                .label = TR("sand", "Scan order"),
                .help =
                    TR("sand", "The order in which a step visits the cells. Going left to right in "
                               "every row makes a pile lean, which alternating avoids.")},
           };
}

Scenario classic(const char* id, Rule rule, const Text& title, const Text& summary, double fill,
                 double pour) {
    return {
        .id = id,
        .title = title,
        .summary = summary,
        .parameters = parameters(fill, pour),
        .quantities = {{"grains", TR("sand", "Grains"), {}},
                       {"moving", TR("sand", "Moving grains"), {}},
                       {"centre_x", TR("sand", "Mean column"), units::cells()}},
        .entityName = TR("sand", "Cell %1"),
        .entityQuantities = GridModel::cellQuantities("sand", TR("sand", "Grains")),
        .brushes = sandBrushes(),
        .usesChance = true,
        .stepsPerSecond = 60,
        .plot = {"grains", "moving"},
        .start = [rule](const Settings& settings,
                        Seed seed) { return std::make_unique<Sandbox>(rule, settings, seed); },
    };
}

} // namespace

Scenario fall() {
    return classic("sand/fall", Rule::fall, TR("sand", "Falling sand"),
                   TR("sand", "A grain drops if the cell below is empty."), 0.15, 0);
}

Scenario scatter() {
    return classic("sand/scatter", Rule::scatter, TR("sand", "Scattering sand"),
                   TR("sand", "Each grain drops left, straight or right by chance."), 0.05, 5);
}

Scenario pile() {
    return classic("sand/pile", Rule::pile, TR("sand", "Sand pile"),
                   TR("sand", "Grains fall, then slide, and a heap grows."), 0.05, 2);
}

} // namespace simcore::sand
