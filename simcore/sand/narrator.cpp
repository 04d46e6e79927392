#include "sand/narrator.h"

#include "markers.h"
#include "sand/picture.h"

#include <algorithm>

namespace simcore::sand {
namespace {

struct Visit {
    Cell from;
    Cell to;
};

std::vector<Visit> visitsOfScan(Grid grid, const Automaton& automaton, const Dice& dice) {
    std::vector<Visit> visits;
    auto collect = [&](Event event, Cell from, Cell to) {
        if (event == Event::settled) {
            visits.push_back({from, to});
        }
    };
    advance(grid, automaton, dice, collect);
    return visits;
}

class Narrator {
public:
    Narrator(const Grid& grid, const Automaton& automaton, Cell subject)
        : grid_(&grid), automaton_(automaton), subject_(subject) {}

    void operator()(Event event, Cell grain, Cell other) {
        if (event == Event::poured) {
            tellPouring();
        } else if (grain != subject_) {
            return;
        } else if (event == Event::reached) {
            add("reach", marker::sandReach, TR("sand", "Reach"),
                TR("sand", "Is there a grain at (x, y)?"),
                symbols("(x, y) = %1").with(grain.corner()),
                TR("sand", "Yes, so it takes its turn."));
        } else if (event == Event::lookedDown) {
            add("look", marker::sandLook, TR("sand", "Look down"),
                TR("sand", "Is (x, y + 1) free?"),
                symbols("%1 + %2 = %3")
                    .with(grain.corner(), other.corner() - grain.corner(), other.corner()),
                verdictOn(other));
            markLookAt(other);
        } else if (event == Event::drew) {
            add("draw", marker::sandDraw, TR("sand", "Random draw"),
                TR("sand", "Draw dx from −1, 0 and 1. Is (x + dx, y + 1) free?"),
                symbols("dx = %1  →  %2").with(other.x - grain.x, other.corner()),
                verdictOn(other));
            markLookAt(other);
        } else {
            tellMove(grain, other);
        }
    }

    std::vector<Phase> finish() {
        const auto grains = std::ranges::count(grid_->cells(), 1);
        add("rest", marker::sandRest, TR("sand", "Rest of the scan"),
            TR("sand", "Every other cell takes its turn in the same way."),
            TR("sand", "Cells visited: %1").with(grid_->cells().size()),
            TR("sand", "Grains in the grid: %1").with(grains));
        return std::move(phases_);
    }

private:
    void tellPouring() {
        if (automaton_.pour > 0) {
            add("pour", marker::sandPour, TR("sand", "Pour"),
                TR("sand", "The spout fills its free cells."),
                TR("sand", "Width of the spout: %1").with(automaton_.pour),
                TR("sand", "Grains in the grid: %1").with(std::ranges::count(grid_->cells(), 1)));
        }
    }

    void tellMove(Cell from, Cell to) {
        add("move", marker::sandMove, TR("sand", "Move"),
            TR("sand", "The grain moves if its target is free."),
            symbols("%1 → %2").with(from.corner(), to.corner()),
            from == to ? TR("sand", "The grain stays.") : TR("sand", "The grain has moved."));
        if (from != to) {
            phases_.back().scene.arrows.push_back({.from = from.centre(),
                                                   .value = to.centre() - from.centre(),
                                                   .colour = Colour::first});
        }
    }

    [[nodiscard]] Text verdictOn(Cell target) const {
        if (!grid_->contains(target)) {
            return TR("sand", "No, that is outside the grid.");
        }
        if (grid_->at(target) == Grid::wall) {
            return TR("sand", "No, that is a wall.");
        }
        return grid_->isFree(target) ? TR("sand", "Yes, that cell is free.")
                                     : TR("sand", "No, that cell holds a grain.");
    }

    void markLookAt(Cell target) {
        const bool free = grid_->isFree(target);
        mark(phases_.back().scene, target, free ? Colour::velocity : Colour::force,
             free ? Stroke::solid : Stroke::dashed);
    }

    void add(const char* name, const Marker& marker, const Text& title, const Text& formula,
             const Text& substituted, const Text& result) {
        Scene scene = pictureOf(*grid_, automaton_.pour);
        mark(scene, subject_, Colour::first);
        scene.closeUp = Box::around(subject_.centre(), 3.5);
        phases_.push_back({name, title, formula, substituted, result, listingAt(marker),
                           std::move(scene), valuesOf(*grid_, subject_)});
    }

    const Grid* grid_;
    Automaton automaton_;
    Cell subject_;
    std::vector<Phase> phases_;
};

} // namespace

Values valuesOf(const Grid& grid, Cell cell) {
    return {cell.corner().x, cell.corner().y, grid.hasSand(cell) ? 1.0 : 0.0};
}

Explanation advanceExplained(Grid& grid, const Automaton& automaton, const Dice& dice,
                             std::optional<Cell> cell) {
    // A rehearsal on a copy shows which grains take a turn, and in what order.
    const std::vector<Visit> visits = visitsOfScan(grid, automaton, dice);
    auto visit = cell ? std::ranges::find(visits, *cell, &Visit::from)
                      : std::ranges::find_if(visits, [](Visit v) { return v.from != v.to; });
    if (visit == visits.end()) {
        visit = cell ? std::ranges::find(visits, *cell, &Visit::to) : visits.begin();
    }
    const Cell subject = visit != visits.end() ? visit->from : cell.value_or(Cell{});

    Narrator narrator(grid, automaton, subject);
    advance(grid, automaton, dice, narrator);

    const auto entityOf = [&](Cell place) { return static_cast<Entity>(grid.indexOf(place)); };
    Explanation explanation{entityOf(subject), narrator.finish()};
    if (visit != visits.end() && visit != visits.begin()) {
        explanation.previous = entityOf((visit - 1)->from);
    }
    if (visit != visits.end() && visit + 1 != visits.end()) {
        explanation.next = entityOf((visit + 1)->from);
    }
    return explanation;
}

} // namespace simcore::sand
