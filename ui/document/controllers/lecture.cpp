#include "controllers/lecture.h"

namespace ui {

Lecture::Lecture(Document& document, Player& player) : document_(&document), player_(&player) {
    connect(document_, &Document::opened, this, [this] {
        nextQuestion_.reset();
        awaited_.reset();
        wipe();
        emit changed();
    });
    connect(document_, &Document::replaced, this, [this] {
        bookmark_.reset();
        revealed_.clear();
        holdAtNextQuestion();
        emit changed();
    });
    connect(document_, &Document::changed, this, &Lecture::holdAtNextQuestion);
    connect(player_, &Player::changed, this, [this] {
        const std::vector<Bookmark>& bookmarks = document_->bookmarks();
        const std::optional<std::size_t> awaited =
            player_->isPlaying() ? std::nullopt : std::exchange(awaited_, {});
        if (awaited && *awaited < bookmarks.size() &&
            bookmarks[*awaited].step == document_->step()) {
            goToBookmark(*awaited);
        }
    });
}

void Lecture::setPresenting(bool presenting) {
    if (std::exchange(presenting_, presenting) == presenting) {
        return;
    }
    blank_ = false;
    revealed_.clear();
    wipe();
    setTool(Tool::none);
    if (presenting && !document_->bookmarks().empty()) {
        goToBookmark(0);
    }
    holdAtNextQuestion();
    emit changed();
}

void Lecture::setBlank(bool blank) {
    blank_ = blank && presenting_;
    emit changed();
}

std::optional<std::size_t> Lecture::bookmark() const {
    const std::size_t count = document_->bookmarks().size();
    return bookmark_ && count > 0 ? std::optional(std::min(*bookmark_, count - 1)) : std::nullopt;
}

void Lecture::addBookmark() {
    if (document_->showsLessonRun()) {
        document_->keepRun();
    }
    bookmark_ = document_->bookmarks().size();
    document_->editContents(TR("undo", "New bookmark"), [this](Contents& contents) {
        contents.put(document_->run());
        contents.bookmarks.push_back(bookmarkOf(document_->run()));
    });
    emit changed();
}

void Lecture::goToBookmark(std::size_t index) {
    const Bookmark target = document_->bookmarks().at(index);
    bookmark_ = index;
    awaited_.reset();
    // Coming back to a question asks it again.
    revealed_.erase(index);
    player_->pause();
    wipe();
    goingToBookmark_ = true;
    document_->open(*target.scenario);
    document_->holdAt(simcore::maxStep);
    document_->switchTo(target.branch, target.step);
    document_->changeViewState([&](ViewState& viewState) {
        viewState.compared = target.compared;
        viewState.view = target.view;
    });
    goingToBookmark_ = false;
    holdAtNextQuestion();
    emit changed();
}

void Lecture::click(int direction) {
    const std::size_t count = document_->bookmarks().size();
    const std::optional<std::size_t> at = bookmark();
    if (blank_) {
        setBlank(false);
    } else if (direction > 0 && openQuestion() != nullptr) {
        reveal();
    } else if (clickerSteps_ || count == 0) {
        player_->stepBy(direction);
    } else if (!at) {
        goToBookmark(0);
    } else if (direction < 0) {
        goToBookmark(std::max<std::size_t>(*at, 1) - 1);
    } else if (*at + 1 < count) {
        goToBookmark(*at + 1);
    } else {
        player_->pause();
    }
}

void Lecture::holdAtNextQuestion() {
    if (goingToBookmark_) {
        return;
    }
    const Run& run = document_->run();
    nextQuestion_.reset();
    for (std::size_t i = 0; i < document_->bookmarks().size() && presenting_; ++i) {
        const Bookmark& each = document_->bookmarks()[i];
        // The question being asked stays, whatever branch an edit opens.
        const bool holds =
            document_->isInShownRun(each) && !each.question.isEmpty() && !revealed_.contains(i) &&
            (each.branch == run.recording.current().id || i == bookmark_) && each.step >= run.step;
        if (holds && (!nextQuestion_ || each.step < document_->bookmarks()[*nextQuestion_].step)) {
            nextQuestion_ = i;
        }
    }
    document_->holdAt(nextQuestion_ ? document_->bookmarks()[*nextQuestion_].step
                                    : simcore::maxStep);
}

const Bookmark* Lecture::openQuestion() const {
    const Run& run = document_->run();
    const bool reached = nextQuestion_ && *nextQuestion_ < document_->bookmarks().size() &&
                         document_->bookmarks()[*nextQuestion_].step == run.step;
    return reached ? &document_->bookmarks()[*nextQuestion_] : nullptr;
}

void Lecture::reveal() {
    if (openQuestion() == nullptr) {
        return;
    }
    bookmark_ = nextQuestion_;
    revealed_.insert(*nextQuestion_);
    holdAtNextQuestion();
    const Run& run = document_->run();
    const std::size_t next = *bookmark_ + 1;
    const bool leadsThere = next < document_->bookmarks().size() &&
                            document_->isInShownRun(document_->bookmarks()[next]) &&
                            document_->bookmarks()[next].branch == run.recording.current().id &&
                            document_->bookmarks()[next].step > run.step;
    if (!clickerSteps_) {
        player_->playTo(leadsThere ? document_->bookmarks()[next].step : simcore::maxStep);
        awaited_ = leadsThere ? std::optional(next) : std::nullopt;
    }
    emit changed();
}

void Lecture::setTool(Tool tool) {
    tool_ = tool;
    emit marked();
}

void Lecture::pointAt(simcore::Vec3 point) {
    spot_ = point;
    if (tool_ == Tool::spotlight) {
        emit marked();
    }
}

void Lecture::draw(simcore::Vec3 point, bool newStroke) {
    if (newStroke || strokes_.empty()) {
        strokes_.emplace_back();
    }
    strokes_.back().push_back(point);
    emit marked();
}

void Lecture::wipe() {
    strokes_.clear();
    spot_.reset();
    emit marked();
}

} // namespace ui
