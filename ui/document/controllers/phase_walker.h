#pragma once

#include "controllers/player.h"

#include <deque>

namespace ui {

/// A place inside the step that led to the current one. Walking past its last phase goes on
/// to the next grain of a scan, or to the next step.
class PhaseWalker : public QObject {
    Q_OBJECT
public:
    PhaseWalker(Document& document, Player& player);

    /// One phase forwards (1) or backwards (−1).
    void walk(int direction);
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

    void setInside(bool inside);
    void proceed();
    void move(int direction, const simcore::Explanation& explanation);
    void changeStep(int direction);

    Document* document_;
    Player* player_;
    bool inside_ = false;
    std::size_t index_ = 0;
    Step step_ = 0;
    /// Keys may come faster than frames, so moves wait here for their explanation.
    std::deque<int> waiting_;
    Landing landing_ = Landing::none;
};

} // namespace ui
