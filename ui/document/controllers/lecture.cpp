#include "controllers/lecture.h"

namespace ui {

Lecture::Lecture(Document& document, Player& player) : document_(&document), player_(&player) {
    connect(document_, &Document::opened, this, [this] {
        bookmark_.reset();
        holding_.reset();
        revealed_.clear();
        wipe();
        emit changed();
    });
    connect(document_, &Document::changed, this, &Lecture::holdAtNextQuestion);
    connect(player_, &Player::changed, this, [this] {
        const std::vector<Bookmark>& bookmarks = document_->run().bookmarks;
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
    if (presenting && !document_->run().bookmarks.empty()) {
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
    const std::size_t count = document_->run().bookmarks.size();
    return bookmark_ && count > 0 ? std::optional(std::min(*bookmark_, count - 1)) : std::nullopt;
}

void Lecture::addBookmark() {
    bookmark_ = document_->run().bookmarks.size();
    document_->edit(TR("undo", "New bookmark"), [](Run& run) {
        const auto compared = run.other() != nullptr ? run.viewState.compared : std::nullopt;
        run.bookmarks.push_back(
            {run.step, run.recording.current().id, compared, run.viewState.view});
    });
    emit changed();
}

void Lecture::goToBookmark(std::size_t index) {
    const Bookmark target = document_->run().bookmarks.at(index);
    bookmark_ = index;
    awaited_.reset();
    // Coming back to a question asks it again.
    revealed_.erase(index);
    player_->pause();
    wipe();
    travelling_ = true;
    document_->holdAt(simcore::maxStep);
    document_->switchTo(target.branch, target.step);
    document_->changeViewState([&](ViewState& viewState) {
        viewState.compared = target.compared;
        viewState.view = target.view;
    });
    travelling_ = false;
    holdAtNextQuestion();
    emit changed();
}

void Lecture::click(int direction) {
    const std::size_t count = document_->run().bookmarks.size();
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
    if (travelling_) {
        return;
    }
    const Run& run = document_->run();
    holding_.reset();
    for (std::size_t i = 0; i < run.bookmarks.size() && presenting_; ++i) {
        const Bookmark& each = run.bookmarks[i];
        // The question being asked stays, whatever branch an edit opens.
        const bool holds = !each.question.isEmpty() && !revealed_.contains(i) &&
                           (each.branch == run.recording.current().id || i == bookmark_) &&
                           each.step >= run.step;
        if (holds && (!holding_ || each.step < run.bookmarks[*holding_].step)) {
            holding_ = i;
        }
    }
    document_->holdAt(holding_ ? run.bookmarks[*holding_].step : simcore::maxStep);
}

const Bookmark* Lecture::openQuestion() const {
    const Run& run = document_->run();
    const bool reached =
        holding_ && *holding_ < run.bookmarks.size() && run.bookmarks[*holding_].step == run.step;
    return reached ? &run.bookmarks[*holding_] : nullptr;
}

void Lecture::reveal() {
    if (openQuestion() == nullptr) {
        return;
    }
    bookmark_ = holding_;
    revealed_.insert(*holding_);
    holdAtNextQuestion();
    const Run& run = document_->run();
    const std::size_t next = *bookmark_ + 1;
    const bool leadsThere = next < run.bookmarks.size() &&
                            run.bookmarks[next].branch == run.recording.current().id &&
                            run.bookmarks[next].step > run.step;
    if (!clickerSteps_) {
        player_->playTo(leadsThere ? run.bookmarks[next].step : simcore::maxStep);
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
