#pragma once

#include "run/bookmark.h"

#include <map>

namespace ui {

/// What a document holds: a run for each of some scenarios, and one list of bookmarks over all of
/// them. Copying it is cheap.
struct Contents {
    Contents() = default;
    explicit Contents(const Run& only) : runs{{only.scenario().id, only}}, open(&only.scenario()) {}

    std::map<std::string, Run> runs; ///< By the id of their scenario.
    std::vector<Bookmark> bookmarks; ///< In the order of the lecture.
    /// The scenario whose run was shown last. Null only if there is no run.
    const simcore::Scenario* open = nullptr;

    [[nodiscard]] bool has(const simcore::Scenario& scenario) const {
        return runs.contains(scenario.id);
    }
    [[nodiscard]] const Run& runOf(const simcore::Scenario& scenario) const {
        return runs.at(scenario.id);
    }
    [[nodiscard]] const Run& openRun() const { return runOf(*open); }
    /// The current version of each program.
    [[nodiscard]] std::vector<const simcore::Scenario*> programs() const;
    /// The bookmark's run, standing where the bookmark is.
    [[nodiscard]] Run runAt(const Bookmark& bookmark) const;

    /// The step at which a question holds the run while a bookmark is presented.
    [[nodiscard]] Step lastShownAt(std::size_t bookmark) const;

    /// Adds a run, or takes it for the edited form of the one that is here. An edit that would
    /// change what a bookmark shows is moved to a new branch.
    void put(Run run);
    /// Removes a run with the bookmarks that show it.
    void remove(const simcore::Scenario& scenario);
    /// Removes a branch with the bookmarks that show it. Those that compared with it no longer do.
    void removeBranch(const simcore::Scenario& scenario, simcore::BranchId branch);

    /// One run, with its bookmarks.
    [[nodiscard]] Contents only(const simcore::Scenario& scenario) const;
    [[nodiscard]] Contents withoutNotes() const;
};

} // namespace ui
