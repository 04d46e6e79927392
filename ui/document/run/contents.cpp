#include "run/contents.h"

namespace ui {
namespace {

/// Whether a bookmark would show something else if a branch had another script.
bool dependsOnChange(const Bookmark& bookmark, const simcore::Branch& old,
                     const simcore::Script& edited) {
    // A compared branch may have steps of another length, so all of it counts.
    const Step step = bookmark.branch == old.id ? bookmark.step : simcore::maxStep;
    return bookmark.shows(edited.scenario()) &&
           (bookmark.branch == old.id || bookmark.viewState.compared == old.id) &&
           pastOf(*old.script, step) != pastOf(edited, step);
}

/// Gives the current branch its old script back, and opens a new branch with the edited one.
void moveEditToNewBranch(Run& run, const simcore::Branch& old) {
    const simcore::Branch edited = run.recording.current();
    std::vector<simcore::Branch> branches = run.recording.branches();
    *std::ranges::find(branches, old.id, &simcore::Branch::id) = old;
    run.recording = simcore::Recording(branches, old.id);
    run.recording.open(edited.script, forkBetween(*old.script, *edited.script));
    run.recording.reach(run.recording.current().id, edited.length);
}

/// Gives a slide without a scene another place, because its own is about to go.
void moveTo(const Run& run, Bookmark& bookmark) {
    const Slide slide = bookmark;
    bookmark = bookmarkOf(run);
    static_cast<Slide&>(bookmark) = slide;
}

} // namespace

std::vector<const simcore::Scenario*> Contents::programs() const {
    std::vector<const simcore::Scenario*> found;
    for (const auto& [id, run] : runs) {
        if (run.scenario().isEditable()) {
            found.push_back(&run.scenario());
        }
    }
    return found;
}

Run Contents::runAt(const Bookmark& bookmark) const {
    Run run = runOf(*bookmark.scenario);
    standAt(bookmark, run);
    run.pins = pinsAt(bookmark, run, bookmarks);
    return run;
}

Step Contents::lastShownAt(std::size_t bookmark) const {
    const Bookmark& here = bookmarks.at(bookmark);
    Step last = simcore::maxStep;
    for (const Bookmark& each : std::span(bookmarks).subspan(bookmark)) {
        if (each.asks() && each.shows(*here.scenario) && each.branch == here.branch &&
            each.step >= here.step) {
            last = std::min(last, each.step);
        }
    }
    return last;
}

void Contents::put(Run run) {
    const simcore::Scenario& scenario = run.scenario();
    // Only the current branch is ever edited in place.
    const simcore::Branch* old =
        has(scenario) ? runOf(scenario).recording.find(run.recording.current().id) : nullptr;
    if (old != nullptr && std::ranges::any_of(bookmarks, [&](const Bookmark& bookmark) {
            return dependsOnChange(bookmark, *old, run.recording.script());
        })) {
        moveEditToNewBranch(run, *old);
    }
    run.followScenario();
    runs.insert_or_assign(scenario.id, std::move(run));
    open = &scenario;
}

void Contents::remove(const simcore::Scenario& scenario) {
    runs.erase(scenario.id);
    std::erase_if(bookmarks, [&](const Bookmark& each) { return each.shows(scenario); });
    if (runs.empty() && !bookmarks.empty()) {
        runs.emplace(scenario.id, scenario);
    }
    if (shareRun(open, &scenario)) {
        open = runs.empty() ? nullptr : &runs.begin()->second.scenario();
    }
    for (Bookmark& each : bookmarks) {
        if (shareRun(each.scenario, &scenario)) {
            moveTo(openRun(), each);
        }
    }
}

void Contents::removeBranch(const simcore::Scenario& scenario, simcore::BranchId branch) {
    Run& run = runs.at(scenario.id);
    run.removeBranch(branch);
    std::erase_if(bookmarks, [&](const Bookmark& each) {
        return each.shows(scenario) && each.branch == branch;
    });
    for (Bookmark& each : bookmarks) {
        if (shareRun(each.scenario, &scenario) && each.branch == branch) {
            moveTo(run, each);
        } else if (shareRun(each.scenario, &scenario) && each.viewState.compared == branch) {
            each.viewState.compared.reset();
        }
    }
}

Contents Contents::only(const simcore::Scenario& scenario) const {
    Contents part(runOf(scenario));
    std::ranges::copy_if(bookmarks, std::back_inserter(part.bookmarks),
                         [&](const Bookmark& each) { return shareRun(each.scenario, &scenario); });
    return part;
}

Contents Contents::withoutNotes() const {
    Contents copy = *this;
    for (Bookmark& bookmark : copy.bookmarks) {
        bookmark.note.clear();
    }
    return copy;
}

} // namespace ui
