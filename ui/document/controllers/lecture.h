#pragma once

#include "controllers/phase_walker.h"
#include "controllers/sweeper.h"

namespace ui {

/// The state of a presentation: the way through the bookmarks, the question that holds
/// back the future, and the lecturer's spotlight and pen.
class Lecture : public QObject {
    Q_OBJECT
public:
    enum class Tool : std::uint8_t { none, spotlight, pen };

    Lecture(Document& document, Player& player, PhaseWalker& walker, Sweeper& sweeper);

    void setPresenting(bool presenting);
    [[nodiscard]] bool isPresenting() const { return presenting_; }
    void setBlank(bool blank);
    [[nodiscard]] bool isBlank() const { return blank_; }

    // Editing the slides, in slide_editing.cpp. Each of these can be undone.
    /// Adds a bookmark of all that is shown, after the last.
    void addBookmark();
    /// Adds a slide without a scene, after the current one.
    void addTextSlide();
    /// Makes the current bookmark show what is shown now. Its words stay.
    void retake();
    void changeBookmark(const std::function<void(Bookmark&)>& change);
    void moveBookmark(std::size_t from, std::size_t to);
    void deleteBookmark();

    void goToBookmark(std::size_t index);
    /// The bookmark that was last added or visited.
    [[nodiscard]] std::optional<std::size_t> bookmark() const;
    /// That bookmark, unless the lecturer has since turned to another run.
    [[nodiscard]] const Bookmark* slide() const;

    /// A clicker's key: reveals the open question, walks on in the slide, or goes to another.
    void click(int direction);
    /// Unless this is none, the clicker does nothing but walk, whatever the slide says.
    void setFreeWalk(Slide::Walk walk) { freeWalk_ = walk; }
    [[nodiscard]] Slide::Walk freeWalk() const { return freeWalk_; }

    /// The bookmark whose question the lecture has reached and cannot pass.
    [[nodiscard]] const Bookmark* openQuestion() const;
    /// Whether the question of the current bookmark has been revealed.
    [[nodiscard]] bool isRevealed() const { return bookmark_ && revealed_.contains(*bookmark_); }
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
    /// A bookmark has been gone to, and its panels should come up.
    void visited();
    /// The spotlight or the pen's drawing has changed.
    void marked();

private:
    void followDocument();
    void holdAtNextQuestion();
    /// Returns false if the slide has nothing more to show in that direction.
    bool walkInSlide(int direction);
    [[nodiscard]] Bookmark bookmarkOfShown() const;
    [[nodiscard]] Bookmark keepShown();
    void standOn(std::size_t index);

    Document* document_;
    Player* player_;
    PhaseWalker* walker_;
    Sweeper* sweeper_;
    bool presenting_ = false;
    bool blank_ = false;
    Slide::Walk freeWalk_ = Slide::Walk::none;
    bool goingToBookmark_ = false;
    std::optional<std::size_t> bookmark_;
    /// The step of the run that a slide without a scene covers. If the run moves, it is uncovered.
    std::optional<Step> coveredStep_;
    std::optional<std::size_t> nextQuestion_;
    std::optional<std::size_t> awaited_; ///< The bookmark that a reveal is playing towards.
    std::set<std::size_t> revealed_;
    Tool tool_ = Tool::none;
    std::optional<simcore::Vec3> spot_;
    std::vector<std::vector<simcore::Vec3>> strokes_;
};

} // namespace ui
