#include "run/merging.h"

#include "run/deriving.h"
#include "run/renaming.h"
#include "text/wording.h"

namespace ui {
namespace {

using simcore::Branch;
using simcore::BranchId;
/// For each branch that was taken over, its id in the run that took it.
using NewIds = std::map<BranchId, BranchId>;

Run runOrFreshOne(const Contents& contents, const simcore::Scenario& scenario) {
    return contents.has(scenario) ? contents.runOf(scenario) : Run(scenario);
}

bool isSameFuture(const Branch& a, const Branch& b) {
    return a.script->fingerprint() == b.script->fingerprint() && a.hidden == b.hidden;
}

NewIds addBranches(Run& run, std::span<const Branch> added) {
    std::vector<Branch> branches = run.recording.branches();
    NewIds ids;
    for (Branch branch : added) {
        const auto same = std::ranges::find_if(branches, [&](const Branch& own) {
            return isSameFuture(own, branch) &&
                   (own.name == branch.name || own.name.empty() || branch.name.empty());
        });
        if (same != branches.end()) {
            same->length = std::max(same->length, branch.length);
            same->name = same->name.empty() ? branch.name : same->name;
            ids[branch.id] = same->id;
            continue;
        }
        const bool hasParent = branch.parent && ids.contains(*branch.parent);
        branch.parent = hasParent ? std::optional(ids.at(*branch.parent)) : std::nullopt;
        branch.fork = hasParent ? branch.fork : 0;
        ids[branch.id] = branches.back().id + 1;
        branch.id = branches.back().id + 1;
        branches.push_back(std::move(branch));
    }
    run.recording = simcore::Recording(branches, run.recording.current().id);
    return ids;
}

bool isSameData(const Measurement& a, const Measurement& b) {
    return a.name == b.name && a.probe.entity == b.probe.entity && a.quantity == b.quantity &&
           a.points == b.points;
}

bool hasMeasurement(const Run& run, const MeasurementPtr& wanted) {
    const auto isIt = [&](const MeasurementPtr& each) { return isSameData(*each, *wanted); };
    return std::ranges::any_of(run.measurements, isIt) ||
           std::ranges::any_of(run.measurementsSetAside, isIt);
}

std::optional<simcore::Fingerprint> fittedScriptOf(const Measurement& measurement) {
    return measurement.fit ? std::optional(measurement.fit->script) : std::nullopt;
}

bool hasLinedUp(const Run& run, const Measurement& wanted) {
    return std::ranges::any_of(run.measurements, [&](const MeasurementPtr& each) {
        return isSameData(*each, wanted) && each->alignment == wanted.alignment &&
               fittedScriptOf(*each) == fittedScriptOf(wanted);
    });
}

/// Takes over the measurements that they have lined up or fitted anew. Where I have done so too,
/// both are kept.
void mergeAlignments(Run& mine, const Run& base, const Run& theirs) {
    for (const MeasurementPtr& their : theirs.measurements) {
        if (!hasMeasurement(base, their) || hasLinedUp(base, *their) || hasLinedUp(mine, *their)) {
            continue;
        }
        const auto outdated =
            std::ranges::find_if(mine.measurements, [&](const MeasurementPtr& own) {
                return isSameData(*own, *their) && hasLinedUp(base, *own);
            });
        if (outdated != mine.measurements.end()) {
            *outdated = their;
        } else {
            mine.measurements.push_back(their);
        }
    }
}

/// Takes over the derived quantities that only they have rewritten.
void takeOverFormulas(Run& mine, const Run& base, const Run& theirs) {
    using simcore::Derivation;
    std::vector<Derivation> all = derivationsOf(mine.derived);
    const std::span<const Derivation> their = theirs.derived.derivations();
    for (Derivation& own : all) {
        const auto namesake = std::ranges::find(their, own.name, &Derivation::name);
        if (namesake != their.end() && std::ranges::count(base.derived.derivations(), own) > 0) {
            own = *namesake;
        }
    }
    mine.derived = simcore::DerivedQuantities(all);
    mine.followScenario();
}

/// Makes each name of a derived quantity mean one formula on both sides. Where we have both
/// written it anew, theirs gets another name.
void reconcileFormulas(Contents& mine, const Contents& base, Contents& theirs) {
    for (auto& [id, their] : theirs.runs) {
        const simcore::Scenario& scenario = their.scenario();
        const Run old = runOrFreshOne(base, scenario);
        if (mine.has(scenario) && their.derived != old.derived) {
            Run& own = mine.runs.at(id);
            takeOverFormulas(own, old, their);
            takeOverFormulas(their, old, own);
            renameClashingFormulas(theirs, own);
        }
    }
}

bool hasLines(const QString& text, const QString& lines) {
    return QString('\n' + text + '\n').contains('\n' + lines.trimmed() + '\n');
}

/// Takes over what they have typed. Where I have typed too, their text follows mine as a comment.
void mergeDrafts(Run& mine, const Run& base, const Run& theirs) {
    for (const auto& [version, text] : theirs.drafts) {
        const auto old = base.drafts.find(version);
        const std::optional<QString> before =
            old != base.drafts.end() ? std::optional(old->second) : std::nullopt;
        if (text == before) {
            continue;
        }
        QString& own = mine.drafts.try_emplace(version, text).first->second;
        if (own == before) {
            own = text;
        } else if (!hasLines(own, text)) {
            const QString heading = say(TR("files", "This text was typed elsewhere:"));
            own += QString('\n' + heading + '\n' + text).replace('\n', "\n# ") + '\n';
        }
    }
}

/// Takes over some branches of another run, and whatever else that run has and its base hadn't.
NewIds joinRun(Contents& mine, const Run& other, std::span<const Branch> branches,
               const Run& base) {
    const auto [place, isNew] = mine.runs.try_emplace(other.scenario().id, other);
    Run& run = place->second;
    if (isNew) {
        NewIds same;
        for (const Branch& branch : other.recording.branches()) {
            same[branch.id] = branch.id;
        }
        return same;
    }
    for (const MeasurementPtr& measurement : other.measurements) {
        if (!hasMeasurement(run, measurement) && !hasMeasurement(base, measurement)) {
            run.measurements.push_back(measurement);
        }
    }
    std::ranges::copy_if(other.measurementsSetAside, std::back_inserter(run.measurements),
                         [&](const MeasurementPtr& each) {
                             return !hasMeasurement(run, each) && !hasMeasurement(base, each);
                         });
    mergeAlignments(run, base, other);
    addDerived(run, other.derived == base.derived ? run.derived : other.derived);
    mergeDrafts(run, base, other);
    run.telltales.insert(other.telltales.begin(), other.telltales.end());
    std::ranges::set_difference(other.pins.parameters, base.pins.parameters,
                                std::inserter(run.pins.parameters, run.pins.parameters.end()));
    return addBranches(run, branches);
}

std::optional<BranchId> newIdOf(std::optional<BranchId> id, const NewIds& ids) {
    return id && ids.contains(*id) ? std::optional(ids.at(*id)) : std::nullopt;
}

void appendBookmarks(Contents& mine, const std::vector<Bookmark>& added,
                     const std::map<std::string, NewIds>& ids) {
    for (Bookmark bookmark : added) {
        bookmark.branch = ids.at(bookmark.scenario->id).at(bookmark.branch);
        bookmark.viewState.compared =
            newIdOf(bookmark.viewState.compared, ids.at(bookmark.scenario->id));
        mine.bookmarks.push_back(bookmark);
    }
}

/// What a bookmark shows, in a form that doesn't depend on how a file numbers its branches.
std::pair<simcore::Fingerprint, Step> momentOf(const Bookmark& bookmark, const Contents& owner) {
    const Branch* branch = owner.runOf(*bookmark.scenario).recording.find(bookmark.branch);
    return {pastOf(*branch->script, bookmark.step), bookmark.step};
}

bool hasBookmark(const Contents& contents, const Bookmark& wanted, const Contents& owner) {
    return std::ranges::any_of(contents.bookmarks, [&](const Bookmark& each) {
        return static_cast<const Slide&>(each) == wanted &&
               momentOf(each, contents) == momentOf(wanted, owner);
    });
}

/// Takes over the words that only they have rewritten, and returns the bookmarks that are new.
std::vector<Bookmark> mergeWords(Contents& mine, const Contents& base, const Contents& theirs) {
    std::vector<Bookmark> added;
    for (const Bookmark& their : theirs.bookmarks) {
        if (hasBookmark(base, their, theirs) || hasBookmark(mine, their, theirs)) {
            continue;
        }
        const auto outdated = std::ranges::find_if(mine.bookmarks, [&](const Bookmark& own) {
            return momentOf(own, mine) == momentOf(their, theirs) && hasBookmark(base, own, mine) &&
                   !hasBookmark(theirs, own, mine);
        });
        if (outdated == mine.bookmarks.end()) {
            added.push_back(their);
        } else {
            static_cast<Slide&>(*outdated) = their;
        }
    }
    return added;
}

} // namespace

void insertInto(Contents& mine, Contents other) {
    reconcileFormulas(mine, {}, other);
    std::map<std::string, NewIds> ids;
    for (auto& [id, added] : other.runs) {
        if (mine.has(added.scenario())) {
            // The inserted run is shown next, so its typed text comes first.
            std::swap(mine.runs.at(id).drafts, added.drafts);
        }
        ids[id] = joinRun(mine, added, added.recording.branches(), Run(added.scenario()));
        Run& run = mine.runs.at(id);
        run.recording.select(ids[id].at(added.recording.current().id));
        run.step = added.step;
        run.saved = added.saved;
        run.viewState = added.viewState;
        run.viewState.compared = newIdOf(added.viewState.compared, ids[id]);
        run.followScenario();
    }
    appendBookmarks(mine, other.bookmarks, ids);
    mine.open = other.open;
}

void mergeInto(Contents& mine, const Contents& base, Contents theirs) {
    reconcileFormulas(mine, base, theirs);
    const std::vector<Bookmark> added = mergeWords(mine, base, theirs);
    std::map<std::string, NewIds> ids;
    for (const auto& [id, their] : theirs.runs) {
        const simcore::Scenario& scenario = their.scenario();
        const Run old = runOrFreshOne(base, scenario);
        // A branch that the base had is left out, because I may have deleted or edited it.
        const auto isWanted = [&](const Branch& branch) {
            const auto isIt = [&](const Branch& each) {
                return isSameFuture(each, branch) && each.name == branch.name;
            };
            const auto showsIt = [&](const Bookmark& each) {
                return shareRun(each.scenario, &scenario) &&
                       (each.branch == branch.id || each.viewState.compared == branch.id);
            };
            return !base.has(scenario) || std::ranges::none_of(old.recording.branches(), isIt) ||
                   std::ranges::any_of(added, showsIt);
        };
        std::vector<Branch> wanted;
        std::ranges::copy_if(their.recording.branches(), std::back_inserter(wanted), isWanted);
        const auto wasThere = [&](const MeasurementPtr& each) { return hasLinedUp(old, *each); };
        if (mine.has(scenario) || !wanted.empty() || their.derived != old.derived ||
            !std::ranges::all_of(their.measurements, wasThere)) {
            ids[id] = joinRun(mine, their, wanted, old);
        }
    }
    appendBookmarks(mine, added, ids);
    if (mine.open == nullptr && !mine.runs.empty()) {
        mine.open = &mine.runs.begin()->second.scenario();
    }
}

} // namespace ui
