// Starts the Game of Life, and declares the scenario. The rules are in life.h.
#include "sand/life/life.h"

#include "sand/specs.h"

namespace simcore::sand {

void Life::start(const Dice& dice) {
    grid = Grid(width, height);
    // A rule of one dimension grows downwards from the top row.
    const bool isOneDimensional = parseLifeRule(ruleText).wolframNumber.has_value();
    const Cell centre{width / 2, isOneDimensional ? 0 : height / 2};
    if (startPattern == LifePattern::random) {
        const std::size_t cells = isOneDimensional ? grid.row(0).size() : grid.cells().size();
        for (std::size_t i = 0; i < cells; ++i) {
            grid.put(grid.cellAt(i), dice.forEntity(i).uniform() < fill ? livingCell : deadCell);
        }
    } else if (startPattern == LifePattern::own) {
        PatternRows rows = decodeRle(ownPattern);
        if (isOneDimensional && !rows.empty()) {
            rows.erase(rows.begin(), rows.end() - 1); // The last row is the newest generation.
        }
        stamp(rows, centre);
    } else {
        stamp(rowsOf(startPattern), centre);
    }
}

void Life::applyParameters() { rule = parseLifeRule(ruleText); }

/// Adds the living cells of a pattern, as far as they lie inside the grid.
void Life::stamp(const PatternRows& rows, Cell centre) {
    int y = centre.y - static_cast<int>(rows.size()) / 2;
    for (const std::string_view row : rows) {
        int x = centre.x - static_cast<int>(row.size()) / 2;
        for (const char letter : row) {
            if (letter == 'o' && grid.contains({x, y})) {
                grid.put({x, y}, livingCell);
            }
            ++x;
        }
        ++y;
    }
}

bool Life::isValid() const { return grid.largestValue() <= livingCell; }

std::vector<StatePart> Life::state() const {
    return {rowsPart([](std::uint8_t value) { return value == livingCell ? 'o' : '.'; })};
}

namespace {

void checkOwnPattern(const std::string& rle) {
    // Every saved step holds a copy of the parameters.
    constexpr std::size_t longest = 500'000;
    if (rle.size() > longest) {
        throw BadInput(
            TR("errors", "A pattern can have at most %1 characters in RLE.").with(longest));
    }
    std::ignore = decodeRle(rle);
}

} // namespace

Scenario life() {
    using Option = ChoiceSpec<LifePattern>::Option;
    const Option glider{LifePattern::glider, "glider", TR("lab", "Glider")};
    const Option spaceship{LifePattern::spaceship, "spaceship", TR("lab", "Spaceship")};
    const Option pentomino{LifePattern::rPentomino, "r_pentomino", TR("lab", "R-pentomino")};
    const Option gun{LifePattern::gliderGun, "gun", TR("lab", "Glider gun")};
    const Text ownPattern = TR("lab", "Own pattern");

    Declaration<Life> declare({
        .id = "sand/life",
        .title = TR("lab", "Game of Life"),
        .summary = TR("lab", "Birth and survival by counting neighbours."),
        .presets = {{gun.label, {{"pattern", gun.name}}},
                    {pentomino.label, {{"pattern", pentomino.name}}},
                    {TR("lab", "Rule %1").with(90), {{"pattern", "point"}, {"rule", "90"}}},
                    {TR("lab", "Rule %1").with(30), {{"pattern", "point"}, {"rule", "30"}}}},
        .usesChance = true,
        .stepsPerSecond = 15,
    });

    declare.parameter(
        &Life::ruleText,
        {.name = "rule",
         .label = TR("lab", "Rule"),
         .timing = live,
         .initial = "B3/S23",
         .check = [](const std::string& typed) { parseLifeRule(typed); },
         .help = TR("lab", "B3/S23 means born with 3 neighbours, and surviving with 2 or 3. A "
                           "number from 0 to 255 is a rule of one dimension.")});
    declare.parameter(
        &Life::wraps,
        {.name = "wrap",
         .label = TR("lab", "Wrap around"),
         .timing = live,
         .initial = false,
         .help = TR("lab", "Joins opposite edges. Otherwise all beyond the edge is dead.")});
    declare.parameter(&Life::startPattern,
                      {.name = "pattern",
                       .label = TR("lab", "Pattern"),
                       .initial = LifePattern::random,
                       .options = {glider,
                                   spaceship,
                                   pentomino,
                                   gun,
                                   {LifePattern::oneCell, "point", TR("lab", "One cell")},
                                   {LifePattern::random, "random", TR("lab", "Random")},
                                   {LifePattern::own, "own", ownPattern}},
                       .help = TR("lab", "What is there at the start.")});
    declare.parameter(
        &Life::ownPattern,
        {.name = "rle",
         .label = ownPattern,
         .initial = "bo$3bo$2o2b3o!", // The acorn, found by Charles Corderman
         .check = checkOwnPattern,
         .help = TR("lab",
                    "The cells of “Own pattern”, in RLE: b is dead, o is alive and $ ends a row. "
                    "You can also paste or drop a whole RLE or .cells file on the scene.")});
    declare.parameter(&Life::fill, fillSpec(0.3));
    declare.parameter(&Life::width, widthSpec(121, largestLifeSide));
    declare.parameter(&Life::height, heightSpec(68, largestLifeSide));

    declare.quantity(&Life::population,
                     {.name = "population", .label = TR("lab", "Living cells"), .plotted = true});
    declareCells(declare).quantity(&CellReading::value,
                                   {.name = "alive", .label = TR("lab", "Living cells")});

    declare.brush(&Life::draw,
                  {.name = "draw", .label = TR("lab", "Draw"), .colour = Colour::first});
    declare.brush(&Life::erase, eraserSpec());
    for (const Option& option : {glider, spaceship, pentomino, gun}) {
        const auto stamp = [pattern = option.value](Life& model, const Paint& stroke) {
            model.stamp(rowsOf(pattern),
                        {static_cast<int>(stroke.to.x), static_cast<int>(stroke.to.y)});
        };
        declare.brush(stamp,
                      {.name = option.name, .label = option.label, .kind = Brush::Kind::stamp});
    }
    return declare.scenario();
}

} // namespace simcore::sand
