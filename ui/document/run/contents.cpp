#include "run/contents.h"

namespace ui {
namespace {

/// Whether a bookmark would show something else if a branch had another script.
bool dependsOnChange(const Bookmark& bookmark, const simcore::Branch& old,
                     const simcore::Script& edited) {
    // A compared branch may have steps of another length, so all of it counts.
    const Step step = bookmark.branch == old.id ? bookmark.step : simcore::maxStep;
    return shareRun(bookmark.scenario, &edited.scenario()) &&
           (bookmark.branch == old.id || bookmark.compared == old.id) &&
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

} // namespace

Bookmark bookmarkOf(const Run& run) {
    return {.scenario = &run.scenario(),
            .step = run.step,
            .branch = run.recording.current().id,
            .compared = run.other() != nullptr ? run.viewState.compared : std::nullopt,
            .view = run.viewState.view};
}

std::vector<const simcore::Scenario*> Contents::programs() const {
    std::vector<const simcore::Scenario*> found;
    for (const auto& [id, run] : runs) {
        if (run.scenario().program) {
            found.push_back(&run.scenario());
        }
    }
    return found;
}

Run Contents::runAt(const Bookmark& bookmark) const {
    Run run = runOf(*bookmark.scenario);
    run.recording.select(bookmark.branch);
    run.step = bookmark.step;
    run.viewState.compared = bookmark.compared;
    run.viewState.view = bookmark.view;
    run.followScenario();
    return run;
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
    std::erase_if(bookmarks,
                  [&](const Bookmark& each) { return shareRun(each.scenario, &scenario); });
    if (shareRun(open, &scenario)) {
        open = runs.empty() ? nullptr : &runs.begin()->second.scenario();
    }
}

void Contents::removeBranch(const simcore::Scenario& scenario, simcore::BranchId branch) {
    Run& run = runs.at(scenario.id);
    run.removeBranch(branch);
    std::erase_if(bookmarks, [&](const Bookmark& each) {
        return shareRun(each.scenario, &scenario) && each.branch == branch;
    });
    for (Bookmark& each : bookmarks) {
        if (shareRun(each.scenario, &scenario) && each.compared == branch) {
            each.compared.reset();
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
