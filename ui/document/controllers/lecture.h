#pragma once

#include "controllers/player.h"

namespace ui {

/// The state of a presentation: the way through the bookmarks, the question that holds
/// back the future, and the lecturer's spotlight and pen.
class Lecture : public QObject {
    Q_OBJECT
public:
    enum class Tool : std::uint8_t { none, spotlight, pen };

    Lecture(Document& document, Player& player);

    void setPresenting(bool presenting);
    [[nodiscard]] bool isPresenting() const { return presenting_; }
    void setBlank(bool blank);
    [[nodiscard]] bool isBlank() const { return blank_; }

    void addBookmark();
    void goToBookmark(std::size_t index);
    /// The bookmark that was last added or visited.
    [[nodiscard]] std::optional<std::size_t> bookmark() const;

    /// A clicker's key: reveals the open question, goes to the next or previous bookmark, or steps.
    void click(int direction);
    void setClickerSteps(bool steps) { clickerSteps_ = steps; }
    [[nodiscard]] bool clickerSteps() const { return clickerSteps_; }

    /// The bookmark whose question the playhead has reached and cannot pass.
    [[nodiscard]] const Bookmark* openQuestion() const;
    /// Lets the run play on, up to the next bookmark if that lies ahead on its branch.
    void reveal();

    void setTool(Tool tool);
    [[nodiscard]] Tool tool() const { return tool_; }
    void pointAt(simcore::Vec3 point);
    [[nodiscard]] std::optional<simcore::Vec3> spot() const { return spot_; }
    void draw(simcore::Vec3 point, bool newStroke);
    void wipe();
    [[nodiscard]] const std::vector<std::vector<simcore::Vec3>>& strokes() const {
        return strokes_;
    }

signals:
    void changed();
    /// The spotlight or the pen's drawing has changed.
    void marked();

private:
    void holdAtNextQuestion();

    Document* document_;
    Player* player_;
    bool presenting_ = false;
    bool blank_ = false;
    bool clickerSteps_ = false;
    bool goingToBookmark_ = false;
    std::optional<std::size_t> bookmark_;
    std::optional<std::size_t> nextQuestion_;
    std::optional<std::size_t> awaited_; ///< The bookmark that a reveal is playing towards.
    std::set<std::size_t> revealed_;
    Tool tool_ = Tool::none;
    std::optional<simcore::Vec3> spot_;
    std::vector<std::vector<simcore::Vec3>> strokes_;
};

} // namespace ui
