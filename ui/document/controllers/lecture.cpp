#include "controllers/lecture.h"

namespace ui {

Lecture::Lecture(Document& document, Player& player, PhaseWalker& walker, Sweeper& sweeper)
    : document_(&document), player_(&player), walker_(&walker), sweeper_(&sweeper) {
    connect(document_, &Document::opened, this, [this] {
        nextQuestion_.reset();
        awaited_.reset();
        coveredStep_.reset();
        wipe();
        emit changed();
    });
    connect(document_, &Document::replaced, this, [this] {
        bookmark_.reset();
        revealed_.clear();
        if (presenting_ && !document_->bookmarks().empty()) {
            goToBookmark(0);
        }
        holdAtNextQuestion();
        emit changed();
    });
    connect(document_, &Document::changed, this, &Lecture::followDocument);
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
    freeWalk_ = presenting ? freeWalk_ : Slide::Walk::none;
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

const Bookmark* Lecture::slide() const {
    const Bookmark* current = bookmark() ? &document_->bookmarks()[*bookmark()] : nullptr;
    const bool isUp = current != nullptr && (current->showsScene ? document_->isInShownRun(*current)
                                                                 : coveredStep_.has_value());
    return isUp ? current : nullptr;
}

void Lecture::standOn(std::size_t index) {
    bookmark_ = index;
    coveredStep_ = document_->step();
}

void Lecture::goToBookmark(std::size_t index) {
    const Bookmark target = document_->bookmarks().at(index);
    awaited_.reset();
    // Coming back to a question asks it again.
    revealed_.erase(index);
    player_->pause();
    walker_->leave();
    wipe();
    goingToBookmark_ = true;
    if (target.showsScene) {
        document_->goTo(target);
        sweeper_->show(target.sweep);
        if (target.phase || (presenting_ && target.walk == Slide::Walk::phases)) {
            walker_->enter(target.phase.value_or(0));
        }
    }
    standOn(index);
    goingToBookmark_ = false;
    holdAtNextQuestion();
    emit changed();
    emit visited();
}

void Lecture::click(int direction) {
    const std::size_t count = document_->bookmarks().size();
    const std::optional<std::size_t> at = bookmark();
    if (blank_) {
        setBlank(false);
    } else if (direction > 0 && openQuestion() != nullptr) {
        reveal();
    } else if (freeWalk_ == Slide::Walk::phases) {
        walker_->walk(direction);
    } else if (freeWalk_ == Slide::Walk::steps || count == 0) {
        player_->stepBy(direction);
    } else if (!at) {
        goToBookmark(0);
    } else if (walkInSlide(direction)) {
        return;
    } else if (direction < 0) {
        goToBookmark(std::max<std::size_t>(*at, 1) - 1);
    } else if (*at + 1 < count) {
        goToBookmark(*at + 1);
    } else {
        player_->pause();
    }
}

bool Lecture::walkInSlide(int direction) {
    const Bookmark* current = slide();
    if (!presenting_ || current == nullptr || !current->showsScene) {
        return false;
    }
    if (current->walk == Slide::Walk::steps) {
        const Step walked = document_->step() + direction - current->step;
        if (walked < 0 || walked > current->stepsToWalk) {
            return false;
        }
        player_->stepBy(direction);
        return true;
    }
    if (current->walk != Slide::Walk::phases || !walker_->isInside()) {
        return false;
    }
    if (!document_->isSettled() || walker_->phase() == nullptr) {
        return true; // How many phases there are is not known yet.
    }
    const simcore::Explanation& explained = *document_->frame()->explanation;
    const std::size_t phases = std::max(explained.ranLines.size(), explained.phases.size());
    const std::size_t next = walker_->index() + static_cast<std::size_t>(direction);
    if (next < phases) {
        walker_->enter(next);
    }
    return next < phases;
}

void Lecture::followDocument() {
    if (coveredStep_ && *coveredStep_ != document_->step()) {
        coveredStep_.reset();
        emit changed();
    }
    holdAtNextQuestion();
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
        const bool holds = document_->isInShownRun(each) && each.asks() && !revealed_.contains(i) &&
                           (each.branch == run.recording.current().id || i == bookmark_) &&
                           each.step >= run.step;
        if (holds && (!nextQuestion_ || each.step < document_->bookmarks()[*nextQuestion_].step)) {
            nextQuestion_ = i;
        }
    }
    document_->holdAt(nextQuestion_ ? document_->bookmarks()[*nextQuestion_].step
                                    : simcore::maxStep);
}

const Bookmark* Lecture::openQuestion() const {
    if (const Bookmark* current = slide(); current != nullptr && !current->showsScene) {
        return presenting_ && current->asks() && !isRevealed() ? current : nullptr;
    }
    // A question waits for its turn while an earlier slide shows the same step.
    const Bookmark* question = nextQuestion_ && *nextQuestion_ < document_->bookmarks().size()
                                   ? &document_->bookmarks()[*nextQuestion_]
                                   : nullptr;
    const bool waits = question != nullptr && slide() != nullptr && slide() != question &&
                       slide()->step == question->step;
    return question != nullptr && question->step == document_->step() && !waits ? question
                                                                                : nullptr;
}

void Lecture::reveal() {
    if (openQuestion() == nullptr) {
        return;
    }
    const Bookmark asked = *openQuestion();
    const std::size_t index = asked.showsScene ? *nextQuestion_ : *bookmark();
    bookmark_ = index;
    revealed_.insert(index);
    holdAtNextQuestion();
    const Run& run = document_->run();
    const std::vector<Bookmark>& all = document_->bookmarks();
    const std::size_t next = index + 1;
    const bool leadsThere = next < all.size() && document_->isInShownRun(all[next]) &&
                            all[next].branch == run.recording.current().id &&
                            all[next].step > run.step;
    if (asked.showsScene && asked.walk == Slide::Walk::none && freeWalk_ == Slide::Walk::none) {
        player_->playTo(leadsThere ? all[next].step : simcore::maxStep);
        // The choices stay up, with the right one marked, until the next click.
        awaited_ = leadsThere && asked.choices.isEmpty() ? std::optional(next) : std::nullopt;
    }
    emit changed();
    if (!asked.showsScene && !asked.rightChoice && next < all.size()) {
        goToBookmark(next); // There is nothing to reveal here.
    }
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
