// Starts and measures the box of sand, and declares its three scenarios.
#include "sand/classic/classic.h"

#include "engine/common.h"
#include "sand/specs.h"

namespace simcore::sand {
namespace {

/// A trace that counts the grains that move. A top-down scan meets a falling grain again in
/// every row, so a grain that has just arrived in a cell isn't counted a second time.
class MoveCounter {
public:
    explicit MoveCounter(const Grid& grid)
        : arrivals_(2 * static_cast<std::size_t>(grid.width()), -1) {}

    void operator()(ScanEvent event, Cell from, Cell to) {
        if (event == ScanEvent::finishedTurn && from != to) {
            count_ += lastArrival(from) == from.y ? 0 : 1;
            lastArrival(to) = to.y;
        }
    }
    [[nodiscard]] int count() const { return count_; }

private:
    /// The last row in which a grain arrived in the cell's column. The scan works on two rows at
    /// a time, so each column needs only one entry for even rows and one for odd rows.
    int& lastArrival(Cell cell) {
        return arrivals_[2 * static_cast<std::size_t>(cell.x) +
                         static_cast<std::size_t>(cell.y % 2)];
    }

    std::vector<int> arrivals_;
    int count_ = 0;
};

/// What sets one of the three scenarios apart.
struct SandboxVariant {
    std::string id;
    Text title;
    Text summary;
    GrainRule rule{};
    double fill = 0;
    double spoutWidth = 0;
};

Scenario sandboxScenario(const SandboxVariant& variant) {
    Sandbox prototype;
    prototype.scan.rule = variant.rule;
    Declaration<Sandbox> declare({.id = variant.id,
                                  .title = variant.title,
                                  .summary = variant.summary,
                                  .usesChance = true,
                                  .stepsPerSecond = 60},
                                 prototype);

    declare.parameter(&Sandbox::width, widthSpec(160, 4096));
    declare.parameter(&Sandbox::height, heightSpec(90, 4096));
    declare.parameter(
        &Sandbox::fill,
        fillSpec(
            variant.fill,
            TR("sand", "The share of the cells that hold sand at the start, chosen at random.")));
    declare.parameter(
        nested(&Sandbox::scan, &Scan::spoutWidth),
        pourSpec(variant.spoutWidth,
                 TR("sand",
                    "Grains added in each step by the spout at the top centre. 0 turns it off.")));
    declare.parameter(
        nested(&Sandbox::scan, &Scan::order),
        {.name = "scan",
         .label = TR("sand", "Scan order"),
         .timing = live,
         .initial = ScanOrder::bottomUp,
         .options = {{ScanOrder::bottomUp, "bottom_up", TR("sand", "Bottom up")},
                     {ScanOrder::alternating, "alternating", TR("sand", "Alternating")},
                     {ScanOrder::topDown, "top_down", TR("sand", "Top down")}},
         .help = TR("sand", "The order in which a step visits the cells. Going left to right in "
                            "every row makes a pile lean, which alternating avoids.")});

    const auto totals = declare.quantitiesFrom(&Sandbox::grainTotals);
    totals.quantity(&GrainTotals::count, common::plotted(grainsSpec()));
    declare.quantity(&Sandbox::movingGrains,
                     {.name = "moving", .label = TR("sand", "Moving grains"), .plotted = true});
    totals.quantity(&GrainTotals::meanColumn, meanColumnSpec());
    declareSandCells(declare);

    declare.conserved(
        [](const Sandbox& box) { return static_cast<double>(box.grainTotals().count); },
        exactCount<Sandbox>([](const Sandbox& box) { return box.scan.spoutWidth == 0; }));
    declare.mayFailWhen([](const Sandbox& box) { return box.scan.order == ScanOrder::topDown; });

    declare.brush(&Sandbox::paintSand, sandBrushSpec());
    declare.brush(&Sandbox::erase, eraserSpec());
    return declare.scenario();
}

} // namespace

void Sandbox::start(const Dice& dice) {
    grid = Grid(width, height);
    // A cell gets a grain with the probability (grains left) / (cells left). That places exactly
    // the number of grains wanted, and makes every arrangement equally likely.
    const std::size_t cells = grid.cells().size();
    double grainsLeft = std::round(fill * static_cast<double>(cells));
    for (std::size_t i = 0; i < cells && grainsLeft > 0; ++i) {
        if (dice.forEntity(i).uniform() * static_cast<double>(cells - i) < grainsLeft) {
            grid.put(grid.cellAt(i), content::sand);
            --grainsLeft;
        }
    }
}

void Sandbox::advance(const Dice& dice) {
    MoveCounter counter(grid);
    scanGrid(grid, scan, dice, counter);
    movingGrains = counter.count();
}

GrainTotals Sandbox::grainTotals() const {
    std::int64_t count = 0;
    std::int64_t sumOfColumns = 0;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            count += hasSand(grid, {x, y}) ? 1 : 0;
            sumOfColumns += hasSand(grid, {x, y}) ? x : 0;
        }
    }
    return {.count = count, .sumOfColumns = sumOfColumns};
}

Text Sandbox::limitation() const {
    return scan.order == ScanOrder::topDown
               ? TR("warnings", "A scan from the top moves a grain many times in one step: this is "
                                "the method's error.")
               : Text();
}

bool Sandbox::isValid() const { return grid.largestValue() <= content::sand; }

std::vector<StatePart> Sandbox::state() const { return {rowsPart(letterOfContent)}; }

Scenario fall() {
    return sandboxScenario({.id = "sand/fall",
                            .title = TR("sand", "Falling sand"),
                            .summary = TR("sand", "A grain drops if the cell below is empty."),
                            .rule = GrainRule::fall,
                            .fill = 0.15,
                            .spoutWidth = 0});
}

Scenario scatter() {
    return sandboxScenario(
        {.id = "sand/scatter",
         .title = TR("sand", "Scattering sand"),
         .summary = TR("sand", "Each grain drops left, straight or right by chance."),
         .rule = GrainRule::scatter,
         .fill = 0.05,
         .spoutWidth = 5});
}

Scenario pile() {
    return sandboxScenario({.id = "sand/pile",
                            .title = TR("sand", "Sand pile"),
                            .summary = TR("sand", "Grains fall, then slide, and a heap grows."),
                            .rule = GrainRule::pile,
                            .fill = 0.05,
                            .spoutWidth = 2});
}

} // namespace simcore::sand
