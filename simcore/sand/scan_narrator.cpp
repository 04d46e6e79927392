#include "sand/scan_narrator.h"

#include "markers.h"
#include "sand/picture.h"

#include <algorithm>

namespace simcore::sand {
namespace {

/// One grain's turn. The two cells are the same if it stays.
struct Turn {
    Cell from;
    Cell to;
};

/// Scans a copy of the grid, to learn which grains take a turn, and in what order.
std::vector<Turn> turnsOfScan(Grid grid, const Scan& scan, const Dice& dice) {
    std::vector<Turn> turns;
    auto collect = [&](ScanEvent event, Cell from, Cell to) {
        if (event == ScanEvent::finishedTurn) {
            turns.push_back({from, to});
        }
    };
    scanGrid(grid, scan, dice, collect);
    return turns;
}

/// A trace that makes a phase of each event of one grain.
class ScanNarrator {
public:
    ScanNarrator(const GridModel& model, const Scan& scan, Cell subject)
        : model_(&model), scan_(scan), subject_(subject), marked_(subject),
          grainsAtStart_(model.grid.count(content::sand)) {}

    void operator()(ScanEvent event, Cell grain, Cell other) {
        if (event == ScanEvent::poured) {
            explainPouring();
        } else if (grain != subject_) {
            return;
        } else if (event == ScanEvent::reached) {
            add("reach", marker::sandReach.taking({false}), TR("sand", "Reach"),
                TR("sand", "Is there a grain at (x, y)?"),
                symbols("(x, y) = %1").with(grain.corner()),
                TR("sand", "Yes, so it takes its turn."));
        } else if (event == ScanEvent::lookedDown) {
            const bool isDecided = isFree(model_->grid, other) || scan_.rule == GrainRule::fall;
            add("look", marker::sandLook.taking({isDecided}), TR("sand", "Look down"),
                TR("sand", "Is (x, y + 1) free?"),
                symbols("%1 + %2 = %3")
                    .with(grain.corner(), other.corner() - grain.corner(), other.corner()),
                answerFor(other));
            markTarget(other);
        } else if (event == ScanEvent::drew) {
            add("draw", marker::sandDraw, TR("sand", "Random draw"),
                TR("sand", "Draw dx from −1, 0 and 1. Is (x + dx, y + 1) free?"),
                symbols("dx = %1  →  %2").with(other.x - grain.x, other.corner()),
                answerFor(other));
            for (const int dx : {-1, 0, 1}) {
                if (grain.below(dx) != other) {
                    markAsked(phases_.back().scene, grain.below(dx));
                }
            }
            markTarget(other);
        } else {
            explainMove(grain, other);
        }
    }

    std::vector<Phase> finish() {
        const auto grains = model_->grid.count(content::sand);
        add("rest", marker::sandRest, TR("sand", "Rest of the scan"),
            TR("sand", "Every other cell takes its turn in the same way."),
            TR("sand", "Cells visited: %1").with(model_->grid.cells().size()),
            TR("sand", "Grains in the grid: %1").with(grains));
        return std::move(phases_);
    }

private:
    void explainPouring() {
        if (scan_.spoutWidth > 0) {
            const std::int64_t grains = model_->grid.count(content::sand);
            add("pour", marker::sandPour, TR("sand", "Pour"),
                TR("sand", "The spout fills its free cells."),
                TR("sand", "Width of the spout: %1").with(scan_.spoutWidth),
                TR("sand", "Grains in the grid: %1").with(grains));
            phases_.back().cases = {grains > grainsAtStart_ ? "poured" : "blocked"};
        }
    }

    void explainMove(Cell from, Cell to) {
        marked_ = to;
        add("move", marker::sandMove, TR("sand", "Move"),
            TR("sand", "The grain moves if its target is free."),
            symbols("%1 → %2").with(from.corner(), to.corner()),
            from == to ? TR("sand", "The grain stays.") : TR("sand", "The grain has moved."));
        phases_.back().cases = {from != to ? "moved" : "stayed"};
        if (from != to) {
            markMove(phases_.back().scene, from, to);
        }
    }

    [[nodiscard]] Text answerFor(Cell target) const {
        if (!model_->grid.contains(target)) {
            return TR("sand", "No, that is outside the grid.");
        }
        if (model_->grid.at(target) == content::wall) {
            return TR("sand", "No, that is a wall.");
        }
        return isFree(model_->grid, target) ? TR("sand", "Yes, that cell is free.")
                                            : TR("sand", "No, that cell holds a grain.");
    }

    void markTarget(Cell target) {
        const bool free = isFree(model_->grid, target);
        phases_.back().cases = {free ? "free" : "blocked"};
        markAnswer(phases_.back().scene, target, free);
    }

    void add(const char* name, const Marker& marker, const Text& title, const Text& formula,
             const Text& substituted, const Text& result) {
        Scene scene = model_->scene(model_->entityOf(marked_));
        scene.closeUp = closeUpOf(subject_);
        phases_.push_back({name, title, formula, substituted, result, listingAt(marker),
                           std::move(scene), model_->quantitiesOf(model_->grid.indexOf(subject_))});
    }

    const GridModel* model_;
    Scan scan_;
    Cell subject_;
    Cell marked_; ///< Where the subject's grain is by now.
    std::int64_t grainsAtStart_;
    std::vector<Phase> phases_;
};

} // namespace

Explanation scanGridExplained(GridModel& model, const Scan& scan, const Dice& dice,
                              std::optional<Entity> chosen) {
    const std::vector<Turn> turns = turnsOfScan(model.grid, scan, dice);
    const auto cell = chosen ? std::optional(model.cellOf(*chosen)) : std::nullopt;
    auto turn = cell ? std::ranges::find(turns, *cell, &Turn::from)
                     : std::ranges::find_if(turns, [](Turn each) { return each.from != each.to; });
    if (turn == turns.end()) {
        turn = cell ? std::ranges::find(turns, *cell, &Turn::to) : turns.begin();
    }
    const Cell subject = turn != turns.end() ? turn->from : cell.value_or(Cell{});

    ScanNarrator narrator(model, scan, subject);
    scanGrid(model.grid, scan, dice, narrator);

    Explanation explanation{model.entityOf(subject), narrator.finish()};
    if (turn != turns.end() && turn != turns.begin()) {
        explanation.previous = model.entityOf((turn - 1)->from);
    }
    if (turn != turns.end() && turn + 1 != turns.end()) {
        explanation.next = model.entityOf((turn + 1)->from);
    }
    return explanation;
}

} // namespace simcore::sand
