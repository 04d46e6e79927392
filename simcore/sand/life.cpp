// Life-like automata, and the 256 of one dimension. Their rules are in generations.h.
#include "engine/spelling.h"
#include "markers.h"
#include "sand/brush.h"
#include "sand/generations.h"
#include "sand/grid_model.h"

#include <array>
#include <charconv>

namespace simcore::sand {
namespace {

enum class Start : std::uint8_t { glider, spaceship, pentomino, gun, point, random };

// In the order of Start, row by row. The gun is Gosper's.
constexpr std::array<std::string_view, 4> patterns{
    ".o./..o/ooo", "o..o./....o/o...o/.oooo", ".oo/oo./.o.",
    "........................o/......................o.o/............oo......oo............oo/"
    "...........o...o....oo............oo/oo........o.....o...oo/oo........o...o.oo....o.o/"
    "..........o.....o.......o/...........o...o/............oo"};

void stamp(Grid& grid, std::string_view pattern, Cell centre) {
    std::vector<Cell> cells;
    Cell size;
    Cell at;
    for (const char mark : pattern) {
        if (mark == 'o') {
            cells.push_back(at);
            size = {std::max(size.x, at.x + 1), at.y + 1};
        }
        at = mark == '/' ? Cell{0, at.y + 1} : Cell{at.x + 1, at.y};
    }
    for (const Cell cell : cells) {
        if (const Cell placed{centre.x + cell.x - size.x / 2, centre.y + cell.y - size.y / 2};
            grid.contains(placed)) {
            grid.set(placed, true);
        }
    }
}

LifeRule ruleOf(const std::string& typed) {
    const Spelling spelling(typed);
    const std::string& text = spelling.plain;
    std::size_t at = 0;
    const auto take = [&](std::string_view allowed) {
        const std::size_t from =
            std::exchange(at, std::min(text.find_first_not_of(allowed, at), text.size()));
        return std::string_view(text).substr(from, at - from);
    };
    const auto takeCounts = [&] {
        unsigned counts = 0;
        for (const char digit : take("012345678")) {
            counts |= 1U << static_cast<unsigned>(digit - '0');
        }
        return counts;
    };
    LifeRule rule;
    bool fits = false;
    take(" ");
    if (take("b") == "b") {
        rule.born = takeCounts();
        take(" /");
        fits = take("s") == "s";
        rule.survives = takeCounts();
    } else {
        const std::string_view digits = take("0123456789");
        fits = std::from_chars(digits.data(), digits.data() + digits.size(), rule.number.emplace())
                       .ec == std::errc() &&
               rule.number <= 255U;
        at = fits ? at : 0;
    }
    take(" ");
    if (!fits || at < text.size()) {
        throw BadInput(
            TR("errors",
               "A rule is either like B3/S23, with digits from 0 to 8, or a number from 0 to 255."),
            spelling.places[at]);
    }
    return rule;
}

class Life final : public ModelOf<Life, GridModel> {
public:
    Life(const Settings& settings, Seed seed) {
        grid_ = Grid(settings.integer("width"), settings.integer("height"));
        const auto start = settings.choice<Start>("pattern");
        const bool isLine = ruleOf(settings.text("rule")).number.has_value();
        const Cell middle{grid_.width() / 2, isLine ? 0 : grid_.height() / 2};
        if (start == Start::random) {
            for (std::size_t i = 0; i < (isLine ? grid_.row(0).size() : grid_.cells().size());
                 ++i) {
                grid_.set(grid_.cellAt(i),
                          Dice(seed, 0).forEntity(i).uniform() < settings.real("fill"));
            }
        } else {
            stamp(grid_, start == Start::point ? "o" : patterns.at(static_cast<std::size_t>(start)),
                  middle);
        }
    }

    static void fields(auto& self, auto& visit) { visit(self.grid_); }

    void configure(const Settings& settings) override {
        typed_ = settings.text("rule");
        rule_ = ruleOf(typed_);
        wraps_ = settings.isOn("wrap");
    }

    void advance(const Dice& dice) override { step(dice, noTrace); }

    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override {
        const Life before = *this;
        std::vector<std::int8_t> seen(grid_.cells().size(), -1);
        int newestRow = 0;
        step(dice, [&](Cell cell, int value) {
            seen[grid_.indexOf(cell)] = static_cast<std::int8_t>(value);
            newestRow = cell.y;
        });
        Cell cell = subjectOf(entity, before.grid_);
        cell.y = rule_.number ? newestRow : cell.y;
        const auto value = std::int64_t{static_cast<std::uint8_t>(seen[grid_.indexOf(cell)])};
        const Text place = symbols("(x, y) = %1").with(cell.corner());
        const Text fate = grid_.hasSand(cell) ? TR("lab", "The cell is now alive.")
                                              : TR("lab", "The cell is now dead.");
        const auto subject = static_cast<Entity>(grid_.indexOf(cell));
        if (rule_.number) {
            return {
                subject,
                {phaseAt(cell, "count", marker::lineCount, TR("lab", "Neighbours"),
                         TR("lab", "Read the three cells above as a binary number."), place,
                         symbols("%1%2%3 = %4").with(value / 4, value / 2 % 2, value % 2, value)),
                 phaseAt(cell, "decide", marker::lineDecide, TR("lab", "Rule"),
                         TR("lab", "Take that bit of the rule's number."),
                         symbols("⌊%1 / 2^%2⌋ mod 2").with(*rule_.number, value), fate)}};
        }
        return {subject,
                {before.phaseAt(cell, "count", marker::lifeCount, TR("lab", "Neighbours"),
                                TR("lab", "How many of its eight neighbours are alive?"), place,
                                symbols("n = %1").with(value)),
                 phaseAt(cell, "decide", marker::lifeDecide, TR("lab", "Rule"),
                         before.grid_.hasSand(cell)
                             ? TR("lab", "It lives. Is n among the digits after S?")
                             : TR("lab", "It is dead. Is n among the digits after B?"),
                         symbols("n = %1   %2").with(value, typed_), fate)}};
    }

    void paint(const Paint& stroke) override {
        if (stroke.brush < 2) {
            forCellsUnder(stroke, grid_, [&](Cell cell) { grid_.set(cell, stroke.brush == 0); });
        } else {
            stamp(grid_, patterns.at(stroke.brush - 2),
                  {static_cast<int>(stroke.to.x), static_cast<int>(stroke.to.y)});
        }
    }

    [[nodiscard]] Values quantities() const override { return {count(1)}; }
    [[nodiscard]] bool isValid() const override { return grid_.holdsAtMost(Grid::sand); }
    [[nodiscard]] std::vector<StatePart> state() const override { return rows(".o"); }
    [[nodiscard]] Scene scene(Entity selected) const override {
        return picture({Colour::none, Colour::first}, selected);
    }

private:
    void step(const Dice& dice, const auto& trace) {
        if (rule_.number) {
            descend(grid_, *rule_.number, wraps_, dice.step(), trace);
        } else {
            breed(grid_, rule_, wraps_, trace);
        }
    }

    std::string typed_;
    LifeRule rule_;
    bool wraps_ = false;
};

} // namespace

Scenario life() {
    const std::vector<Choice> stamps{{"glider", TR("lab", "Glider")},
                                     {"spaceship", TR("lab", "Spaceship")},
                                     {"r_pentomino", TR("lab", "R-pentomino")},
                                     {"gun", TR("lab", "Glider gun")}};
    std::vector<Brush> brushes{{TR("lab", "Draw"), Brush::Kind::paint, Colour::first},
                               {TR("sand", "Eraser"), Brush::Kind::erase}};
    for (const Choice& each : stamps) {
        brushes.push_back({each.label, Brush::Kind::stamp});
    }
    return {
        .id = "sand/life",
        .title = TR("lab", "Game of Life"),
        .summary = TR("lab", "Birth and survival by counting neighbours."),
        .parameters =
            std::vector{
                written(
                    "rule", "B3/S23", [](const std::string& typed) { ruleOf(typed); },
                    TR("lab", "Rule"),
                    TR("lab", "B3/S23 means born with 3 neighbours, and surviving with 2 or 3. A "
                              "number from 0 to 255 is a rule of one dimension.")),
                toggle("wrap", live, false, TR("lab", "Wrap around"),
                       TR("lab", "Joins opposite edges. Otherwise all beyond the edge is dead.")),
                choice("pattern", setUp, "random",
                       stamps + std::vector<Choice>{{"point", TR("lab", "One cell")},
                                                    {"random", TR("lab", "Random")}},
                       TR("lab", "Pattern"), TR("lab", "What is there at the start.")),
                fillParameter(0.3)} +
            sizeParameters(121, 68, 2048),
        .presets = {{stamps[3].label, {{"pattern", "gun"}}},
                    {stamps[2].label, {{"pattern", "r_pentomino"}}},
                    {TR("lab", "Rule %1").with(90), {{"pattern", "point"}, {"rule", "90"}}},
                    {TR("lab", "Rule %1").with(30), {{"pattern", "point"}, {"rule", "30"}}}},
        .quantities = {quantity("population", TR("lab", "Living cells"))},
        .entityName = TR("sand", "Cell %1"),
        .entityQuantities = GridModel::cellQuantities("alive", TR("lab", "Living cells")),
        .brushes = brushes,
        .usesChance = true,
        .stepsPerSecond = 15,
        .plot = {"population"},
        .start = startModel<Life>,
    };
}

} // namespace simcore::sand
