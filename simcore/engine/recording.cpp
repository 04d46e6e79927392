#include <simcore/recording.h>

#include <algorithm>

namespace simcore {
namespace {

// Whether the later edit makes the earlier one redundant. A slider that is dragged while paused
// then records one edit, not one for each pixel.
bool replaces(const Edit& later, const Edit& earlier) {
    if (later.step != earlier.step || later.action.index() != earlier.action.index()) {
        return false;
    }
    if (const auto* change = std::get_if<SetParameter>(&later.action)) {
        // Only numbers are replaced. A choice may have a lasting effect even if it is changed back
        // at once: switching the strategy frees a stuck ball.
        return change->name == std::get<SetParameter>(earlier.action).name &&
               std::holds_alternative<double>(change->value);
    }
    if (const auto* drag = std::get_if<Drag>(&later.action)) {
        const auto& before = std::get<Drag>(earlier.action);
        return drag->entity == before.entity && (drag->velocity || !before.velocity);
    }
    return false;
}

bool hasNothingToLose(const Branch& branch) {
    return branch.length == 0 && branch.name.empty() &&
           std::ranges::all_of(branch.script->edits(), [](const Edit& edit) {
               return std::holds_alternative<SetParameter>(edit.action);
           });
}

} // namespace

Recording::Recording(const Script& script, std::string hidden)
    : branches_{{.script = std::make_shared<const Script>(script), .hidden = std::move(hidden)}} {}

Recording::Recording(std::vector<Branch> branches, BranchId current)
    : branches_(std::move(branches)) {
    select(current);
    nextId_ = branches_.back().id + 1;
}

void Recording::edit(const Edit& edit) {
    Script edited = script();
    edited.truncate(edited.editsThrough(edit.step));
    if (!edited.edits().empty() && replaces(edit, edited.edits().back())) {
        edited.truncate(edited.edits().size() - 1);
    }
    edited.append(edit);

    if (edit.step < current().length) {
        open(std::make_shared<const Script>(std::move(edited)), edit.step);
    } else {
        branch(current_).script = std::make_shared<const Script>(std::move(edited));
        reach(current_, edit.step);
    }
}

void Recording::restart(const Settings& settings, Seed seed) {
    const auto fresh = std::make_shared<const Script>(script().scenario(), settings, seed);
    if (hasNothingToLose(current())) {
        branch(current_).script = fresh;
    } else {
        open(fresh, 0);
    }
}

void Recording::open(std::shared_ptr<const Script> script, Step fork) {
    const Step lastEdit = script->edits().empty() ? 0 : script->edits().back().step;
    branches_.push_back({.id = nextId_,
                         .parent = current_,
                         .fork = fork,
                         .length = std::max(fork, lastEdit),
                         .script = std::move(script),
                         .hidden = current().hidden});
    current_ = nextId_++;
}

void Recording::select(BranchId id) { current_ = branch(id).id; }

void Recording::rename(BranchId id, std::string name) { branch(id).name = std::move(name); }

void Recording::remove(BranchId id) {
    const Branch removed = branch(id);
    if (branches_.size() == 1) {
        return;
    }
    std::erase_if(branches_, [id](const Branch& other) { return other.id == id; });
    for (Branch& child : branches_) {
        if (child.parent == id) {
            child.parent = removed.parent;
            child.fork = std::min(child.fork, removed.fork);
        }
    }
    if (current_ == id) {
        current_ = removed.parent.value_or(branches_.front().id);
    }
}

void Recording::reach(BranchId id, Step step) {
    Branch& played = branch(id);
    played.length = std::max(played.length, step);
}

void Recording::endAt(Step step) {
    // The branch never ends before its last edit, so that those edits are kept if it forks.
    const std::vector<Edit>& edits = script().edits();
    branch(current_).length = std::max(step, edits.empty() ? 0 : edits.back().step);
}

const Branch* Recording::find(BranchId id) const {
    const auto found = std::ranges::find(branches_, id, &Branch::id);
    return found == branches_.end() ? nullptr : &*found;
}

Branch& Recording::branch(BranchId id) {
    const auto found = std::ranges::find(branches_, id, &Branch::id);
    if (found == branches_.end()) {
        throw BadInput(TR("errors", "There is no branch %1.").with(id));
    }
    return *found;
}

} // namespace simcore
