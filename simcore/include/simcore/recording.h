#pragma once

#include <simcore/script.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace simcore {

using BranchId = int;

/// One future. Its script is complete, so it outlives the branch that it came from.
struct Branch {
    BranchId id = 0;
    std::optional<BranchId> parent;
    Step fork = 0;   ///< The step at which it leaves its parent.
    Step length = 0; ///< The furthest step that it has been played to.
    std::string name;
    std::shared_ptr<const Script> script;
    /// The parameter that an exercise asks for, and that must not be shown. New branches inherit
    /// it.
    std::string hidden;
};

/// The tree of all the futures tried in one scenario. Copying it is cheap.
class Recording {
public:
    explicit Recording(const Script& script, std::string hidden = {});
    /// Takes branches in the order of their ids. Throws BadInput if the current one isn't there.
    Recording(std::vector<Branch> branches, BranchId current);

    /// Edits the current branch at its end. Before the end, opens a new branch
    /// and leaves the old future as it was. Throws BadInput like Script::append.
    void edit(const Edit& edit);
    /// Opens a branch from step 0. One that has nothing to lose is reused.
    void restart(const Settings& settings, Seed seed);
    /// Opens a branch with any script of this scenario.
    void open(std::shared_ptr<const Script> script, Step fork);

    void select(BranchId id);
    void rename(BranchId id, std::string name);
    /// Removes a branch, unless it is the only one. Its children stay.
    void remove(BranchId id);
    /// Notes that a branch has been played up to a step.
    void reach(BranchId id, Step step);
    /// Shortens the current branch to the last step that could be computed.
    void endAt(Step step);

    [[nodiscard]] const std::vector<Branch>& branches() const { return branches_; }
    [[nodiscard]] const Branch* find(BranchId id) const;
    [[nodiscard]] const Branch& current() const { return *find(current_); }
    [[nodiscard]] const Script& script() const { return *current().script; }

private:
    Branch& branch(BranchId id);

    std::vector<Branch> branches_;
    BranchId current_ = 0;
    BranchId nextId_ = 1;
};

} // namespace simcore
