// Explains a step of the hourglass by the turn of one hole.
#include "sand/hourglass/hourglass.h"

#include "markers.h"
#include "sand/picture.h"

#include <algorithm>

namespace simcore::sand {
namespace {

struct Move {
    Cell from;
    Cell to;
};

/// Scans a copy of the grid, to learn which grains move, and in what order.
std::vector<Move> movesOfStep(Grid grid, const Dice& dice) {
    std::vector<Move> moves;
    auto collect = [&](HoleEvent event, Cell hole, Cell source) {
        if (event == HoleEvent::finishedTurn && source != hole) {
            moves.push_back({source, hole});
        }
    };
    fillHoles(grid, dice, collect);
    return moves;
}

Phase lookPhase(const Hourglass& model, Cell hole) {
    const std::vector<Cell> sliding = grainsThatCanSlideInto(model.grid, hole);
    Phase phase = model.phaseAt(
        hole, "look", marker::holeLook, TR("lab", "Look upwards"),
        TR("lab", "Which grains in the row above, at most 3 columns away, can't fall?"),
        symbols("(x, y) = %1").with(hole.corner()),
        TR("lab", "Grains that can slide into this hole: %1").with(sliding.size()));
    for (int dx = -longestSlide; dx <= longestSlide; ++dx) {
        const Cell asked{hole.x + dx, hole.y - 1};
        if (std::ranges::count(sliding, asked) > 0) {
            markAnswer(phase.scene, asked, true);
        } else if (model.grid.contains(asked)) {
            markAsked(phase.scene, asked);
        }
    }
    return phase;
}

/// The source is the hole itself if no grain came.
Phase fillPhase(const Hourglass& model, Cell hole, Cell source, bool couldSlide) {
    const bool isFilled = source != hole;
    Phase phase = model.phaseAt(
        hole, "move", marker::holeFill.taking({couldSlide, isFilled}), TR("sand", "Move"),
        TR("lab", "One of them slides in, at random. If there is none, the grain above falls."),
        isFilled ? symbols("%1 → %2").with(source.corner(), hole.corner())
                 : symbols("(x, y) = %1").with(hole.corner()),
        isFilled ? TR("sand", "The grain has moved.") : TR("lab", "The cell stays empty."));
    if (isFilled) {
        markMove(phase.scene, source, hole);
    }
    return phase;
}

Phase restPhase(const Hourglass& model, Cell subject, double grainsAboveBefore) {
    return model.phaseAt(
        subject, "rest", marker::holeRest, TR("sand", "Rest of the scan"),
        TR("lab", "Every empty cell takes a turn, from the bottom row upwards."),
        TR("lab", "Grains above the neck: %1 → %2").with(grainsAboveBefore, model.grainsAbove()),
        TR("lab", "Grains through the neck: %1").with(model.flow));
}

} // namespace

/// Explains the move that fills the chosen cell, or else the one that empties it. If no cell is
/// chosen, it explains the first move.
Explanation Hourglass::advanceExplained(const Dice& dice, std::optional<Entity> entity) {
    const std::vector<Move> moves = movesOfStep(grid, dice);
    const Cell chosen = entity ? cellOf(*entity) : Cell{bulbWidth, neckRow};
    auto move = entity ? std::ranges::find(moves, chosen, &Move::to) : moves.begin();
    if (move == moves.end()) {
        move = std::ranges::find(moves, chosen, &Move::from);
    }
    const Cell subject = move != moves.end() ? move->to : chosen;

    Explanation explanation{entityOf(subject)};
    bool couldSlide = false;
    auto narrate = [&](HoleEvent event, Cell hole, Cell source) {
        if (hole == subject && event == HoleEvent::looked) {
            couldSlide = !grainsThatCanSlideInto(grid, hole).empty();
            explanation.phases.push_back(lookPhase(*this, hole));
        } else if (hole == subject) {
            explanation.phases.push_back(fillPhase(*this, hole, source, couldSlide));
        }
    };
    const double before = grainsAbove();
    step(dice, narrate);
    explanation.phases.push_back(restPhase(*this, subject, before));
    // The close-up shows as far as a hole looks, and the walls, which matter to it.
    for (Phase& phase : explanation.phases) {
        phase.scene.closeUp = closeUpOf(subject, longestSlide);
        phase.scene.cells->palette[content::wall] = Colour::faint;
    }

    if (move != moves.end() && move != moves.begin()) {
        explanation.previous = entityOf((move - 1)->to);
    }
    if (move != moves.end() && move + 1 != moves.end()) {
        explanation.next = entityOf((move + 1)->to);
    }
    return explanation;
}

} // namespace simcore::sand
