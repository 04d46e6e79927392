// Which run is shown, how edits enter the document, and how they are undone.
#include "editing/document.h"

#include "run/merging.h"

namespace ui {
namespace {

/// Whether two forms of a run differ only in how far they were played and how they are looked at.
bool holdSameWork(const Run& a, const Run& b) {
    const auto isSame = [](const simcore::Branch& x, const simcore::Branch& y) {
        return x.id == y.id && x.script == y.script && x.name == y.name;
    };
    return std::ranges::equal(a.recording.branches(), b.recording.branches(), isSame) &&
           a.measurements == b.measurements && a.measurementsSetAside == b.measurementsSetAside &&
           a.derived == b.derived && a.pins == b.pins && a.drafts == b.drafts;
}

/// Playing and looking are no edits, so Undo doesn't take them back.
void carryOver(const Run& present, Run& restored, bool withView) {
    if (withView) {
        restored.viewState = present.viewState;
    }
    restored.saved = present.saved;
    for (const auto& [version, text] : present.drafts) {
        // What Redo runs again is no draft any more.
        const auto isItsText = [source = text.toStdString(),
                                &present](const simcore::Branch& each) {
            return each.script->scenario().program->source == source &&
                   present.recording.find(each.id) == nullptr;
        };
        if (std::ranges::none_of(restored.recording.branches(), isItsText)) {
            restored.drafts[version] = text;
        }
    }
    restored.followScenario();
    for (const simcore::Branch& branch : present.recording.branches()) {
        const simcore::Branch* same = restored.recording.find(branch.id);
        if (same != nullptr && same->script == branch.script) {
            restored.recording.reach(branch.id, branch.length);
        }
    }
}

} // namespace

Run* Document::State::find(Place place) {
    if (place.inLesson) {
        return lessonRun ? &lessonRun->run : nullptr;
    }
    auto& runs = contents.has(*place.scenario) ? contents.runs : lookedAt;
    return &runs.try_emplace(place.scenario->id, *place.scenario).first->second;
}

Document::Document(const simcore::Scenario& scenario) {
    connect(&frames_, &FrameSource::settled, this, &Document::followFrame);
    connect(&frames_, &FrameSource::arrived, this, &Document::frameArrived);
    connect(&frames_, &FrameSource::replayed, this, &Document::checkReplay);
    connect(&frames_, &FrameSource::progressed, this, [this] { seekIsLong_ = true; });
    connect(&history_, &UndoHistory::changed, this, &Document::historyChanged);
    enter({&scenario, false});
}

const Run& Document::run() const {
    if (place_.inLesson) {
        return state_.lessonRun->run;
    }
    return showsOwnRun() ? contents().runOf(scenario()) : state_.lookedAt.at(scenario().id);
}

void Document::show(Place place) {
    if (place != place_) {
        endGesture();
        stopLongSeek();
        enter(place);
    }
}

void Document::openUntouchedAs(const Run& start) {
    const Place place{&start.scenario(), false};
    Run& present = *state_.find(place);
    const bool isThereAlready = place == place_ && present.recording.script().fingerprint() ==
                                                       start.recording.script().fingerprint();
    if (contents().has(start.scenario()) || present.recording.current().length > 0 ||
        isThereAlready) {
        show(place);
        return;
    }
    endGesture();
    stopLongSeek();
    present = start;
    enter(place);
}

void Document::enter(Place place) {
    place_ = place;
    place_.scenario = &shownRun().scenario();
    shownRun().followScenario();
    lengthBeforeSeek_ = shownRun().recording.current().length;
    if (showsOwnRun()) {
        state_.contents.open = place_.scenario;
    }
    frames_.clear();
    needs_.preview = false;
    needs_.search.reset();
    lastShown_ = simcore::maxStep;
    seekIsLong_ = false;
    replayedUpTo_.reset();
    emit opened();
    update();
}

void Document::markSaved(Origin origin, std::uint64_t written) {
    origin_ = std::move(origin);
    savedVersion_ = written;
    history_.splitGesture();
    emit historyChanged();
}

void Document::replace(const Contents& contents, Origin origin, bool isSaved) {
    savedVersion_ = ++newestVersion_;
    state_ = {.contents = contents, .version = isSaved ? newestVersion_ : ++newestVersion_};
    origin_ = std::move(origin);
    enter({contents.open != nullptr ? contents.open : place_.scenario, false});
    history_.clear();
    emit replaced();
    emit edited();
    emit historyChanged();
}

void Document::edit(const Text& description, const std::function<void(Run&)>& change) {
    Run edited = run();
    change(edited);
    State after = state_;
    if (place_.inLesson) {
        after.lessonRun->run = std::move(edited);
    } else {
        after.contents.put(std::move(edited));
        after.version = ++newestVersion_;
    }
    commit(std::move(after), place_, description, Undoing::keepsView);
}

void Document::editContents(const Text& description, const std::function<void(Contents&)>& change) {
    State after = state_;
    change(after.contents);
    after.version = ++newestVersion_;
    commit(std::move(after), place_, description, Undoing::leavesPlayhead);
}

void Document::insert(const Contents& other, const Text& description) {
    endGesture();
    stopLongSeek();
    State after = state_;
    insertInto(after.contents, other);
    after.version = ++newestVersion_;
    commit(std::move(after), {other.open, false}, description, Undoing::restoresView);
}

void Document::keepRun() {
    if (!showsOwnRun()) {
        insert(Contents(run()), TR("undo", "Keeping of a run"));
    }
}

void Document::reset(const Text& description) {
    endGesture();
    stopLongSeek();
    State after = state_;
    if (place_.inLesson) {
        after.lessonRun = {Run(scenario())};
    } else {
        after.version = showsOwnRun() ? ++newestVersion_ : after.version;
        after.contents.remove(scenario());
        after.lookedAt.erase(scenario().id);
    }
    lastShown_ = simcore::maxStep;
    commit(std::move(after), place_, description, Undoing::restoresView);
}

void Document::setUpLesson(LessonRun lessonRun) {
    endGesture();
    stopLongSeek();
    const Place place{&lessonRun.run.scenario(), true};
    State after = state_;
    after.lessonRun = std::move(lessonRun);
    lastShown_ = simcore::maxStep;
    commit(std::move(after), place, TR("undo", "Set-up from the lesson"), Undoing::restoresView);
}

void Document::setDraft(const QString& text) {
    if (text == run().programText()) {
        return;
    }
    Run edited = run();
    if (text.toStdString() == scenario().program->source) {
        edited.drafts.erase(&scenario());
    } else {
        edited.drafts[&scenario()] = text;
    }
    if (place_.inLesson) {
        state_.lessonRun->run = std::move(edited);
    } else {
        state_.contents.put(std::move(edited));
        state_.version = ++newestVersion_;
    }
    emit drafted();
}

void Document::beginGesture() {
    history_.beginGesture();
    beforeGesture_ = recording();
}

void Document::commit(State after, Place place, const Text& description, Undoing undoing) {
    // Undo goes back to where the change was made, and Redo to where it led.
    auto swap = [this, stored = std::exchange(state_, std::move(after)), undoing,
                 places = std::pair(place_, place)]() mutable {
        exchange(stored, undoing == Undoing::leavesPlayhead ? place_ : places.first, undoing);
        std::swap(places.first, places.second);
    };
    const bool isElsewhere = place != place_;
    place_ = isElsewhere ? place : place_;
    lengthBeforeSeek_ = shownRun().recording.current().length;
    if (isElsewhere || hasChangedVersion()) {
        enter(place);
    }
    history_.add(description, std::move(swap));
    emit edited();
    update();
}

void Document::exchange(State& stored, Place place, Undoing undoing) {
    stopLongSeek();
    std::swap(state_, stored);
    const auto reconcile = [&](Place each) {
        const Run* present = stored.find(each);
        Run* restored = state_.find(each);
        if (present == nullptr || restored == nullptr ||
            !shareRun(&present->scenario(), &restored->scenario())) {
            return;
        }
        const bool wasChangedHere = each == place && undoing != Undoing::leavesPlayhead;
        if (!wasChangedHere && holdSameWork(*present, *restored)) {
            *restored = *present;
        } else {
            const auto drafts = restored->drafts;
            carryOver(*present, *restored, undoing != Undoing::restoresView);
            if (restored->drafts != drafts && !each.inLesson) {
                state_.version = ++newestVersion_; // No file has this mix yet.
            }
        }
    };
    reconcile({place.scenario, true});
    // They are listed first, because looking a run up may add it.
    std::set<const simcore::Scenario*> scenarios;
    for (const auto* runs : {&stored.contents.runs, &stored.lookedAt}) {
        for (const auto& [id, each] : *runs) {
            scenarios.insert(&each.scenario());
        }
    }
    for (const simcore::Scenario* each : scenarios) {
        reconcile({each, false});
    }

    if (place != place_ || &state_.find(place)->scenario() != place_.scenario) {
        enter(place);
    }
    lengthBeforeSeek_ = shownRun().recording.current().length;
    emit edited();
    seek(step());
}

} // namespace ui
