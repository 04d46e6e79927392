// Adds, changes, moves and deletes the slides of a lecture.
#include "controllers/lecture.h"

namespace ui {

Bookmark Lecture::bookmarkOfShown() const {
    Bookmark bookmark = bookmarkOf(document_->run());
    bookmark.showsPlot = bookmark.showsPlot || document_->needs().plotViews > 0;
    bookmark.phase = walker_->isInside() ? std::optional(walker_->index()) : std::nullopt;
    bookmark.sweep = sweeper_->plan();
    return bookmark;
}

// A bookmark can only show a run of the document.
Bookmark Lecture::keepShown() {
    sweeper_->renew();
    Bookmark added = bookmarkOfShown();
    if (document_->showsLessonRun()) {
        document_->keepRun();
        added.branch = document_->recording().current().id;
        added.viewState.compared = bookmarkOf(document_->run()).viewState.compared;
    }
    return added;
}

void Lecture::addBookmark() {
    const Bookmark added = keepShown();
    standOn(document_->bookmarks().size());
    document_->editContents(TR("undo", "New bookmark"), [&](Contents& contents) {
        contents.put(document_->run());
        contents.bookmarks.push_back(added);
    });
    emit changed();
}

void Lecture::addTextSlide() {
    const std::size_t place = bookmark() ? *bookmark() + 1 : document_->bookmarks().size();
    document_->editContents(TR("undo", "New bookmark"), [&](Contents& contents) {
        if (contents.runs.empty()) {
            contents.put(document_->showsLessonRun() ? Run(document_->scenario())
                                                     : document_->run());
        }
        Bookmark added = bookmarkOf(contents.openRun());
        added.showsScene = false;
        added.showsPlot = false;
        contents.bookmarks.insert(contents.bookmarks.begin() + static_cast<std::ptrdiff_t>(place),
                                  added);
    });
    revealed_.clear();
    goToBookmark(place);
}

void Lecture::retake() {
    if (!bookmark()) {
        return;
    }
    const std::size_t index = *bookmark();
    Bookmark taken = keepShown();
    document_->editContents(TR("undo", "Change of a bookmark"), [&](Contents& contents) {
        contents.put(document_->run());
        static_cast<Slide&>(taken) = contents.bookmarks[index];
        taken.showsScene = true;
        contents.bookmarks[index] = taken;
    });
    goToBookmark(index);
}

void Lecture::changeBookmark(const std::function<void(Bookmark&)>& change) {
    if (const std::optional<std::size_t> index = bookmark()) {
        document_->editContents(TR("undo", "Change of a bookmark"), [&](Contents& contents) {
            Bookmark& changed = contents.bookmarks[*index];
            const bool showedPlot = changed.showsPlot;
            change(changed);
            // Otherwise the run would keep this pin, and it would count for all slides.
            if (showedPlot && !changed.showsPlot) {
                contents.runs.at(changed.scenario->id).pins.controls.erase(Control::plot);
            }
        });
    }
}

void Lecture::moveBookmark(std::size_t from, std::size_t to) {
    if (from == to || std::max(from, to) >= document_->bookmarks().size()) {
        return;
    }
    document_->editContents(TR("undo", "Change of a bookmark"), [&](Contents& contents) {
        std::vector<Bookmark>& all = contents.bookmarks;
        const Bookmark moved = all[from];
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(from));
        all.insert(all.begin() + static_cast<std::ptrdiff_t>(to), moved);
    });
    revealed_.clear();
    goToBookmark(to);
}

void Lecture::deleteBookmark() {
    if (const std::optional<std::size_t> index = bookmark()) {
        revealed_.clear();
        document_->editContents(TR("undo", "Deletion of a bookmark"), [&](Contents& contents) {
            contents.bookmarks.erase(contents.bookmarks.begin() +
                                     static_cast<std::ptrdiff_t>(*index));
        });
        emit changed();
    }
}

} // namespace ui
