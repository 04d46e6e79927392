#include "run/moving_edits.h"

#include "run/variation.h"

#include <algorithm>

namespace ui {
namespace {

using simcore::Branch;
using simcore::Edit;
using simcore::Script;
using simcore::SetParameter;

bool changes(const Edit& edit, const std::string& name) {
    const auto* change = std::get_if<SetParameter>(&edit.action);
    return change != nullptr && change->name == name;
}

void replaceCurrent(simcore::Recording& recording, const Branch& branch) {
    std::vector<Branch> branches = recording.branches();
    *std::ranges::find(branches, branch.id, &Branch::id) = branch;
    recording = simcore::Recording(branches, branch.id);
}

} // namespace

void goToBranchWith(Run& run, const Script& script) {
    simcore::Recording& recording = run.recording;
    if (const Branch* same = run.branchWith(script)) {
        // Going to the branch compared with swaps the two.
        if (run.viewState.compared == same->id) {
            run.viewState.compared = recording.current().id;
        }
        recording.select(same->id);
    } else if (script.edits().empty()) {
        recording.restart(script.start(), script.seed());
    } else {
        recording.open(std::make_shared<const Script>(script), 0);
    }
}

namespace {

Script withoutLast(const Script& script, std::size_t edits) {
    Script shorter = script;
    shorter.truncate(script.edits().size() - edits);
    return shorter;
}

/// Whether the current branch was opened only for the changes that no step has felt yet.
bool isOnlyForUnfelt(const Run& run) {
    const Branch& branch = run.recording.current();
    const Branch* parent = branch.parent ? run.recording.find(*branch.parent) : nullptr;
    return parent != nullptr && branch.fork == run.step &&
           pastOf(*parent->script, run.step - 1) ==
               withoutLast(*branch.script, unfeltChanges(run).size()).fingerprint();
}

} // namespace

std::span<const Edit> unfeltChanges(const Run& run) {
    const std::span<const Edit> edits = run.recording.script().edits();
    const auto isUnfelt = [&run](const Edit& edit) {
        return edit.step == run.step && run.step == run.recording.current().length &&
               std::holds_alternative<SetParameter>(edit.action);
    };
    std::size_t first = edits.size();
    while (first > 0 && isUnfelt(edits[first - 1])) {
        --first;
    }
    return edits.subspan(first);
}

void carryChangesBack(Run& run, Step target) {
    Branch branch = run.recording.current();
    const std::span<const Edit> unfelt = unfeltChanges(run);
    const Script played = withoutLast(*branch.script, unfelt.size());
    Script moved = played;
    moved.truncate(played.editsThrough(target));
    for (const Edit& edit : unfelt) {
        moved.append({target, edit.action});
    }

    // A branch that was opened only for these changes moves with them.
    const bool isOnlyForThem = isOnlyForUnfelt(run);
    branch.script = std::make_shared<const Script>(isOnlyForThem ? moved : played);
    if (isOnlyForThem) {
        branch.fork = branch.length = target;
    }
    replaceCurrent(run.recording, branch);
    if (!isOnlyForThem) {
        run.recording.open(std::make_shared<const Script>(std::move(moved)), target);
    }
    run.step = target;
}

void dropUnfeltChanges(Run& run) {
    Branch branch = run.recording.current();
    const std::size_t unfelt = unfeltChanges(run).size();
    if (unfelt > 0 && isOnlyForUnfelt(run)) {
        run.removeBranch(branch.id);
    } else if (unfelt > 0) {
        branch.script = std::make_shared<const Script>(withoutLast(*branch.script, unfelt));
        replaceCurrent(run.recording, branch);
    }
}

void startAgainWith(Run& run, const simcore::Settings& values) {
    if (run.step > 0 && !unfeltChanges(run).empty()) {
        carryChangesBack(run, 0);
    }
    const Script& old = run.recording.script();
    Script fresh(old.scenario(), values, old.seed());
    for (const Edit& edit : std::span(old.edits()).first(old.editsThrough(0))) {
        if (!std::holds_alternative<SetParameter>(edit.action)) {
            fresh.append(edit);
        }
    }
    goToBranchWith(run, fresh);
    run.step = 0;
}

const Edit* lastChangeOf(const Script& script, const std::string& name) {
    const auto last = std::find_if(script.edits().rbegin(), script.edits().rend(),
                                   [&name](const Edit& edit) { return changes(edit, name); });
    return last != script.edits().rend() && last->step > 0 ? &*last : nullptr;
}

void applyFromStart(Run& run, const std::string& name) {
    const Script& old = run.recording.script();
    goToBranchWith(run,
                   holdingThroughout(old, {{name, old.settingsAt(simcore::maxStep).value(name)}}));
    run.recording.reach(run.recording.current().id, run.step);
}

} // namespace ui
