// The rule of sand/pile, in scan.h, between walls that narrow to a neck.
#include "engine/units.h"
#include "sand/brush.h"
#include "sand/grid_model.h"
#include "sand/narrator.h"

#include <algorithm>

namespace simcore::sand {
namespace {

constexpr int bulbWidth = 32; // From the neck to the side.
constexpr int bulbHeight = 48;
constexpr Automaton sliding{Rule::pile, Order::alternating};

class Hourglass final : public ModelOf<Hourglass, GridModel> {
public:
    explicit Hourglass(const Settings& settings) : neck_(settings.integer("neck")) {
        // The neck is the middle row. From there each row is a cell wider on both sides.
        grid_ = Grid(neck_ + 2 * bulbWidth, 2 * bulbHeight + 1);
        for (std::size_t i = 0; i < grid_.cells().size(); ++i) {
            const Cell cell = grid_.cellAt(i);
            const int fromNeck = std::max(bulbWidth - cell.x, cell.x - (bulbWidth + neck_ - 1));
            const int glass = fromNeck - std::abs(cell.y - bulbHeight);
            grid_.put(cell, glass <= 0 ? Grid::empty : Grid::wall);
        }
        auto grains = std::llround(settings.real("fill") * (count(Grid::empty) - neck_) / 2);
        for (std::size_t i = grid_.indexOf({0, bulbHeight}); i-- > 0 && grains > 0;) {
            if (grid_.isFree(grid_.cellAt(i))) {
                grid_.set(grid_.cellAt(i), true);
                --grains;
            }
        }
    }

    static void fields(auto& self, auto& visit) { visit(self.grid_, self.flipped_, self.flow_); }

    void configure(const Settings& settings) override {
        if (std::exchange(flipped_, settings.isOn("flipped")) != settings.isOn("flipped")) {
            // Read backwards, a grid is turned by half a circle.
            std::ranges::reverse(grid_.cells());
        }
    }

    void advance(const Dice& dice) override {
        const double before = above();
        sand::advance(grid_, sliding, dice, noTrace);
        flow_ = before - above();
    }

    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override {
        const double before = above();
        const auto cell =
            entity ? std::optional(grid_.cellAt(static_cast<std::size_t>(*entity))) : std::nullopt;
        Explanation story = sand::advanceExplained(grid_, sliding, dice, cell);
        flow_ = before - above();
        return story;
    }

    void paint(const Paint& stroke) override {
        forCellsUnder(stroke, grid_, [&](Cell cell) {
            if (grid_.at(cell) != Grid::wall) {
                grid_.set(cell, stroke.brush == 0);
            }
        });
    }

    [[nodiscard]] Values quantities() const override {
        return {count(Grid::sand), above(), count(Grid::sand) - above(), flow_};
    }
    [[nodiscard]] Values quantitiesOf(std::size_t cell) const override {
        return valuesOf(grid_, grid_.cellAt(cell));
    }
    [[nodiscard]] bool isValid() const override { return grid_.holdsAtMost(Grid::wall); }
    [[nodiscard]] std::vector<StatePart> state() const override { return rows(".s#"); }

    [[nodiscard]] Scene scene(Entity selected) const override {
        Scene scene = picture({Colour::none, Colour::sand, Colour::faint}, selected);
        const double middle = grid_.width() / 2.0;
        scene.handles.push_back(
            {{middle + neck_ / 2.0 + 8, bulbHeight + 0.5},
             [middle](Vec2 to) -> Changes { return {{"neck", 2 * (to.x - 8 - middle)}}; }});
        return scene;
    }

private:
    [[nodiscard]] double above() const {
        return static_cast<double>(std::ranges::count(
            std::span(grid_.cells()).first(grid_.indexOf({0, bulbHeight})), Grid::sand));
    }

    int neck_;
    bool flipped_ = false;
    double flow_ = 0;
};

} // namespace

Scenario hourglass() {
    return {
        .id = "sand/hourglass",
        .title = TR("lab", "Hourglass"),
        .summary = TR("lab", "The neck sets the flow, not the load."),
        .parameters = {toggle("flipped", live, false, TR("lab", "Turned over"),
                              TR("lab", "Each change turns the hourglass upside down.")),
                       whole("neck", setUp, {3, {1, 25}}, units::cells(), TR("lab", "Neck"),
                             TR("lab", "The width of the narrowest row.")),
                       real("fill", setUp, {0.6, {0, 1}}, "", TR("sand", "Fill"),
                            TR("lab", "The share of the upper bulb that is filled at the start."))},
        .presets = {{TR("lab", "One grain at a time"), {{"neck", 1.0}}},
                    {TR("lab", "Wide neck"), {{"neck", 9.0}}}},
        .quantities = {quantity("grains", TR("sand", "Grains")),
                       quantity("above", TR("lab", "Above the neck")),
                       quantity("below", TR("lab", "Below the neck")),
                       quantity("flow", TR("lab", "Flow"), units::perStep())},
        .entityName = TR("sand", "Cell %1"),
        .entityQuantities = GridModel::cellQuantities("sand", TR("sand", "Grains")),
        .brushes = sandBrushes(),
        .usesChance = true,
        .stepsPerSecond = 60,
        .plot = {"above", "below"},
        .start = startModel<Hourglass>,
    };
}

} // namespace simcore::sand
