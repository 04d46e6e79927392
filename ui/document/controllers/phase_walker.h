#pragma once

#include "controllers/player.h"

#include <deque>

namespace ui {

/// A place inside the step that led to the current one. Walking past its last phase goes on
/// to the next grain of a scan, or to the next step. A program's phases are the lines that it ran.
class PhaseWalker : public QObject {
    Q_OBJECT
public:
    PhaseWalker(Document& document, Player& player);

    /// One phase forwards (1) or backwards (−1).
    void walk(int direction) { walk({direction, false}); }
    /// The same, but past all the lines of the functions that a program's line calls.
    void walkOver(int direction) { walk({direction, true}); }
    /// Goes on until a line of the program next runs.
    void runToLine(int number);
    /// Goes back to the line that last changed a variable.
    void goToChangeOf(const simcore::Variable& variable);
    void enter(std::size_t phase);
    void leave();

    /// Whether the scene shows a phase, and not the finished step.
    [[nodiscard]] bool isInside() const { return inside_; }
    [[nodiscard]] std::size_t index() const;
    /// The chosen phase of the frame that is shown, if that has been explained.
    [[nodiscard]] const simcore::Phase* phase() const;

signals:
    void changed();
    void entered();

private:
    enum class Landing : std::uint8_t { none, first, last, lastOfGrain };

    struct Move {
        int direction = 1;
        bool skipsCalls = false;
    };

    void walk(Move move);
    void setInside(bool inside);
    void proceed();
    void move(int direction, const simcore::Explanation& explanation);
    void changeStep(int direction);

    // For programs, in line_walking.cpp.
    void proceedThroughLines();
    void moveThroughLines(Move move, const simcore::Explanation& explanation);
    void showLine(std::size_t line);
    void search(LineSearch search, const Text& ifNotFound);
    void endSearch();

    Document* document_;
    Player* player_;
    bool inside_ = false;
    std::size_t index_ = 0;
    Step step_ = 0;
    ScriptPtr script_; ///< As it was on entering.
    /// Keys may come faster than frames, so moves wait here for their explanation.
    std::deque<Move> waiting_;
    Landing landing_ = Landing::none;
    std::optional<Text> searchFailure_; ///< What to say if the search under way finds nothing.
};

} // namespace ui
