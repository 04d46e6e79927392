// Margolus's block automata: the grid is cut into 2 × 2 blocks, and a table says what each becomes.
#include "engine/shapes.h"
#include "engine/spelling.h"
#include "markers.h"
#include "sand/brush.h"
#include "sand/grid_model.h"
#include "sand/picture.h"

#include <array>
#include <bit>
#include <set>

namespace simcore::sand {
namespace {

/// A block is a number: its cells count 1 and 2 in the top row, and 4 and 8 in the bottom one.
using Table = std::array<unsigned, 16>;
constexpr std::array<Cell, 4> corners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

Table tableOf(const std::string& typed) {
    constexpr std::string_view digits = "0123456789abcdef";
    const Spelling spelling(typed);
    Table table{};
    const std::size_t fault =
        std::min({spelling.plain.find_first_not_of(digits), spelling.plain.size(), table.size()});
    if (fault < table.size() || spelling.plain.size() > table.size()) {
        throw BadInput(TR("errors", "A table is 16 digits from 0 to f, one for each block."),
                       spelling.places[fault]);
    }
    std::ranges::transform(spelling.plain, table.begin(),
                           [&](char digit) { return static_cast<unsigned>(digits.find(digit)); });
    return table;
}

bool conservesGrains(const Table& table) {
    unsigned block = 0;
    return std::ranges::all_of(
        table, [&block](unsigned next) { return std::popcount(next) == std::popcount(block++); });
}

/// If no two blocks become the same one, every step can be undone.
bool isReversible(const Table& table) {
    return std::set(table.begin(), table.end()).size() == table.size();
}

void advance(Grid& grid, const Table& table, std::int64_t step, auto& trace) {
    // [blockCut] The cuts shift by one cell in every other step.
    // Otherwise nothing could ever leave its block.
    const int shift = step % 2 == 0 ? 1 : 0;

    for (int y = shift; y + 1 < grid.height(); y += 2) {
        for (int x = shift; x + 1 < grid.width(); x += 2) {
            // [blockLook] Read the four cells as a number, and
            // write back what the table has in that place.
            unsigned block = 0;
            for (unsigned i = 0; i < 4; ++i) {
                block |= unsigned{grid.at({x + corners.at(i).x, y + corners.at(i).y})} << i;
            }
            for (unsigned i = 0; i < 4; ++i) {
                grid.set({x + corners.at(i).x, y + corners.at(i).y},
                         (table.at(block) >> i & 1U) != 0);
            }
            trace(Cell{x, y}, block);
        }
    }
}

Text drawn(unsigned block) {
    const auto dot = [block](unsigned bit) { return (block & bit) != 0 ? "●" : "○"; };
    return symbols("%1%2/%3%4").with(dot(1), dot(2), dot(4), dot(8));
}

class Blocks final : public ModelOf<Blocks, GridModel> {
public:
    Blocks(const Settings& settings, Seed seed) {
        grid_ = Grid(settings.integer("width"), settings.integer("height"));
        for (std::size_t i = 0; i < grid_.cells().size(); ++i) {
            const Vec2 at = grid_.cellAt(i).centre();
            const bool inCloud = length(at - Vec2{grid_.width() * 0.5, grid_.height() * 0.35}) <
                                 grid_.height() * 0.28;
            grid_.set(grid_.cellAt(i),
                      inCloud && Dice(seed, 0).forEntity(i).uniform() < settings.real("fill"));
        }
    }

    static void fields(auto& self, auto& visit) { visit(self.grid_); }

    void configure(const Settings& settings) override { table_ = tableOf(settings.text("table")); }
    void advance(const Dice& dice) override { sand::advance(grid_, table_, dice.step(), noTrace); }

    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override {
        const Blocks before = *this;
        std::vector<std::pair<Cell, unsigned>> blocks;
        const auto note = [&blocks](Cell corner, unsigned block) {
            blocks.emplace_back(corner, block);
        };
        sand::advance(grid_, table_, dice.step(), note);
        const Cell cell = subjectOf(entity, before.grid_);
        const auto found = std::ranges::find_if(blocks, [cell](const auto& each) {
            return std::ranges::count(corners, Cell{cell.x - each.first.x, cell.y - each.first.y}) >
                   0;
        });
        const bool inBlock = found != blocks.end();
        Explanation story{static_cast<Entity>(grid_.indexOf(cell))};
        story.phases.push_back(
            (inBlock ? before : *this)
                .phaseAt(cell, "cut", marker::blockCut, TR("lab", "Block"),
                         TR("lab", "Which block holds this cell in this step?"),
                         symbols("(x, y) = %1").with(cell.corner()),
                         inBlock
                             ? TR("lab", "The one that starts at %1.").with(found->first.corner())
                             : TR("lab", "None. At the edge it waits for the next step.")));
        if (inBlock) {
            const auto [corner, block] = *found;
            story.phases.push_back(phaseAt(
                cell, "look_up", marker::blockLook, TR("lab", "Look up"),
                TR("lab", "new block = table[block]"), symbols("%1 = %2").with(drawn(block), block),
                symbols("%1 = %2").with(drawn(table_.at(block)), table_.at(block))));
            for (Phase& phase : story.phases) {
                phase.scene.lines.push_back(
                    frameAround({corner.corner(), corner.corner() + Vec2{2, 2}}, Colour::first));
            }
        }
        return story;
    }

    void paint(const Paint& stroke) override {
        forCellsUnder(stroke, grid_, [&](Cell cell) { grid_.set(cell, stroke.brush == 0); });
    }

    [[nodiscard]] Values quantities() const override {
        double sumOfRows = 0;
        for (int y = 0; y < grid_.height(); ++y) {
            sumOfRows += y * static_cast<double>(std::ranges::count(grid_.row(y), Grid::sand));
        }
        const double grains = count(Grid::sand);
        return {grains, grains > 0 ? sumOfRows / grains : noValue,
                conservesGrains(table_) ? 1.0 : 0.0, isReversible(table_) ? 1.0 : 0.0};
    }
    [[nodiscard]] bool isValid() const override { return grid_.holdsAtMost(Grid::sand); }
    [[nodiscard]] std::vector<StatePart> state() const override { return rows(".s"); }

    [[nodiscard]] Scene scene(Entity selected) const override {
        Scene scene = picture({Colour::none, Colour::sand}, selected);
        scene.remark =
            symbols("%1  %2").with(conservesGrains(table_) ? TR("lab", "Grains are conserved.")
                                                           : TR("lab", "Grains are not conserved."),
                                   isReversible(table_) ? TR("lab", "The rule is reversible.")
                                                        : TR("lab", "The rule is not reversible."));
        return scene;
    }

private:
    Table table_{};
};

} // namespace

Scenario rules() {
    Parameter table = written(
        "table", "048c4ccd8ccecdef", [](const std::string& typed) { tableOf(typed); },
        TR("lab", "Table"),
        TR("lab", "What each 2 × 2 block becomes. Click a cell after an arrow to change it."));
    table.isBlockTable = true;
    return {
        .id = "sand/rules",
        .title = TR("lab", "Your own rules"),
        .summary = TR("lab", "Design an automaton from 16 blocks."),
        .parameters =
            std::vector{table} + sizeParameters(120, 80, 2048) + std::vector{fillParameter(0.6)},
        .presets = {{TR("sand", "Sand"), {}},
                    {TR("lab", "Lattice gas"), {{"table", "084c2a9e165d3b7f"}}},
                    {TR("lab", "Billiards"), {{"table", "0843259716abcdef"}, {"fill", 0.2}}},
                    {TR("lab", "Growing squares"), {{"table", "f123456789abcde0"}, {"fill", 1.0}}}},
        .quantities = {quantity("grains", TR("sand", "Grains")),
                       quantity("centre_y", TR("lab", "Mean row")),
                       quantity("conserves", TR("lab", "Conserves grains (1 or 0)")),
                       quantity("reversible", TR("lab", "Reversible (1 or 0)"))},
        .entityName = TR("sand", "Cell %1"),
        .entityQuantities = GridModel::cellQuantities("sand", TR("sand", "Grains")),
        .brushes = sandBrushes(),
        .usesChance = true,
        .stepsPerSecond = 40,
        .plot = {"grains"},
        .start = startModel<Blocks>,
    };
}

} // namespace simcore::sand
