#include "study/study.h"

#include "run/moving_edits.h"
#include "study/kept_program.h"
#include "study/staging.h"
#include "text/language.h"
#include "text/plain_text.h"

namespace ui {
namespace {

/// A lesson's start, standing still.
Setup openingSceneOf(const Lesson& lesson) {
    const auto start = lesson.setups.find("start");
    Setup setup = start != lesson.setups.end()
                      ? start->second
                      : Setup{.script = std::make_shared<const simcore::Script>(*lesson.scenario)};
    setup.playTo.reset();
    return setup;
}

} // namespace

Study::Study(Document& document, Player& player, PhaseWalker& walker)
    : document_(&document), player_(&player), walker_(&walker), shelf_(document.notices()),
      progress_(document.notices()), course_(shelf_.courses().back()) {
    connect(&shelf_, &Shelf::changed, this, &Study::followShelf);
    connect(&document, &Document::opened, this, &Study::followScenario);
    connect(&document, &Document::changed, this, &Study::markScene);
    connect(&document, &Document::frameArrived, this, &Study::markScene, Qt::QueuedConnection);
    connect(&document, &Document::drafted, this, &Study::keepProgramText);
    connect(&document, &Document::edited, this, &Study::keepProgramText);
    connect(&progress_, &Progress::changed, this, &Study::markScene);
    connect(&progress_, &Progress::studentChanged, this, &Study::followStudent);
    followShelf();
}

void Study::addCourse(const QString& path) {
    const CoursePtr added = shelf_.add(path);
    if (!added->lessons.empty()) {
        openLesson(added, added->lessons.front().id);
    } else {
        enter(added, {});
    }
    emit shown();
}

void Study::enter(CoursePtr course, const QString& lesson, const QString& exercise) {
    const CoursePtr left =
        std::exchange(course_, std::move(course)); // The scene may still refer to it.
    left_ = lesson.isEmpty() ? left_ : std::nullopt;
    lesson_ = lesson;
    exercise_ = exercise;
    markScene();
    if (progress_.work().course != course_->name) {
        progress_.setCourse(course_->name);
    }
    emit changed();
}

void Study::followShelf() {
    for (const CoursePtr& each : shelf_.courses()) {
        progress_.setCourse(each->name);
    }
    const CoursePtr same = shelf_.find(course_->path);
    enter(same ? same : shelf_.courses().front(), same ? lesson_ : QString(), exercise_);
    if (lesson() == nullptr) {
        followScenario();
    }
    followEdition();
}

void Study::followEdition() {
    if (exercise() == nullptr || !document_->showsLessonRun() || isStaged()) {
        return;
    }
    const QString staged = document_->lessonRun()->purpose;
    const QString prefix = purposePrefixOf(*exercise());
    if (staged.startsWith(prefix) && !staged.startsWith(prefix + exercise()->edition + '\n')) {
        emit exerciseOpened();
        resumeExercise();
    }
}

void Study::followScenario() {
    if (lesson() != nullptr && lesson()->uses(document_->scenario())) {
        return;
    }
    // Undo may have brought back the program of an exercise in another lesson.
    const auto user = std::ranges::find_if(
        course_->lessons, [this](const Lesson& each) { return each.uses(document_->scenario()); });
    if (document_->showsLessonRun() && user != course_->lessons.end()) {
        enter(course_, user->id);
        return;
    }
    const bool staysInCourse = course_->lessonOn(document_->scenario()) != nullptr;
    const CoursePtr course = staysInCourse ? course_ : shelf_.courses().front();
    const Lesson* found = course->lessonOn(document_->scenario());
    enter(course, found != nullptr ? found->id : QString());
}

void Study::followStudent(const QString& before) {
    if (comparableName(before) == comparableName(progress_.student())) {
        return;
    }
    if (!before.isEmpty()) {
        runIsAnothers_ = true;
        parked_.clear();
    }
    if (exercise() != nullptr && !isStaged()) {
        emit exerciseOpened();
        resumeExercise();
    }
}

const Exercise* Study::exercise() const {
    return lesson() != nullptr ? lesson()->exercise(exercise_) : nullptr;
}

void Study::turnTo(const CoursePtr& course, const QString& lesson, const QString& exercise) {
    const Lesson* wanted = course->lesson(lesson);
    if (wanted == nullptr) {
        return;
    }
    enter(course, wanted->id, exercise);
    if (wanted->scenario == nullptr || wanted->uses(document_->scenario())) {
        return;
    }
    if (wanted->scenario->isEditable()) {
        follow(openingSceneOf(*wanted)); // The user's own program of that name may be another.
    } else {
        document_->open(*wanted->scenario);
    }
}

void Study::openLesson(const CoursePtr& course, const QString& lesson) {
    const Lesson* wanted = course->lesson(lesson);
    if (wanted == nullptr) {
        return;
    }
    enter(course, wanted->id);
    if (wanted->scenario != nullptr) {
        follow(openingSceneOf(*wanted));
        emit changed();
    }
}

void Study::openExercise(const QString& name) {
    if (!name.isEmpty()) {
        emit roomWanted();
    }
    const bool leavesAnExercise = shownExercise_ != nullptr;
    turnTo(course_, QString(lesson_), name);
    if (exercise() == nullptr) {
        if (leavesAnExercise) {
            openLesson(course_, QString(lesson_));
        }
        return;
    }
    if (isStaged()) {
        document_->showLessonRun();
    } else {
        emit exerciseOpened();
        resumeExercise();
    }
    if (!walker_->isInside() && !exercise()->isCode()) {
        const auto* goal = std::get_if<GoalTask>(&exercise()->task);
        emit formWanted(goal != nullptr ? QString::fromStdString(goal->allowed.front())
                                        : QString());
    }
}

void Study::resumeExercise() {
    const Exercise& open = *exercise();
    const QString purpose = purposeOf(open, progress_.student());
    const auto kept = parked_.find(purpose);
    // A program that the student hasn't changed starts again, if the language is another by now.
    if (kept != parked_.end() &&
        (!open.isCode() || keptProgram(progress_, *lesson(), open) ||
         kept->second.programText() == startingProgram(open, currentLanguage()))) {
        const Run run = kept->second;
        player_->pause();
        setUpRun(run, purpose);
        return;
    }
    if (open.isCode()) {
        stageProgram(open, keptProgram(progress_, *lesson(), open), purpose);
        return;
    }
    stage(open, progress_.student());
    // After a restart, the values of the last attempt are back in the form.
    const Attempt* last = progress_.workOn(*lesson()).decidingAttempt(*lesson(), open);
    if (last != nullptr && std::holds_alternative<simcore::Changes>(last->answer)) {
        try {
            stage(open, progress_.student(), last->answer);
        } catch (const simcore::BadInput&) { // The exercise doesn't allow them any more.
            return;
        }
    }
}

void Study::stageProgram(const Exercise& exercise, const std::optional<QString>& text,
                         const QString& purpose) {
    const Setup setup = setupOf(exercise, {}, {});
    const simcore::Scenario& start = setup.script->scenario();
    player_->pause();
    // The versions that the student has run stay as branches.
    Run run = staged(runToGoOnWith(start, purpose), setup, {});
    run.drafts.erase(&start);
    if (text) {
        run.drafts[&start] = *text;
    }
    setUpRun(std::move(run), purpose);
    present(setup);
}

void Study::keepProgramText() {
    if (lesson() == nullptr || !document_->showsLessonRun() || runIsAnothers_) {
        return;
    }
    const QString& student = progress_.student();
    for (const Exercise& each : lesson()->exercises) {
        if (each.isCode() && document_->scenario().isEditable() &&
            document_->lessonRun()->purpose == purposeOf(each, student)) {
            keepProgram(student, *lesson(), each, document_->run().programText());
        }
    }
}

Run Study::runToGoOnWith(const simcore::Scenario& scenario, const QString& purpose) const {
    const std::optional<LessonRun>& last = document_->lessonRun();
    const bool goesOn = !runIsAnothers_ && last && shareRun(&last->run.scenario(), &scenario) &&
                        last->purpose == purpose;
    return goesOn ? last->run : Run(scenario);
}

void Study::setUpRun(Run run, const QString& purpose) {
    const std::optional<LessonRun>& last = document_->lessonRun();
    const bool wasAnothers = std::exchange(runIsAnothers_, false);
    if (!wasAnothers && last && !last->purpose.isEmpty()) {
        parked_.insert_or_assign(last->purpose, last->run);
    }
    document_->setUpLesson({std::move(run), purpose});
    if (wasAnothers) {
        document_->undoHistory().clear(); // Undo would hand their work to this student.
    }
}

void Study::showScenario(const simcore::Scenario& scenario) {
    const CoursePtr& builtIn = shelf_.courses().front();
    const Lesson* found = builtIn->lessonOn(scenario);
    document_->openUntouchedAs(found != nullptr ? staged(Run(scenario), openingSceneOf(*found), {})
                                                : Run(scenario));
    enter(builtIn, found != nullptr ? found->id : QString());
}

void Study::showOpeningOf(const std::string& chapter) {
    const CoursePtr& builtIn = shelf_.courses().front();
    const auto found = std::ranges::find(builtIn->lessons, chapter, &Lesson::chapter);
    if (found != builtIn->lessons.end()) {
        openLesson(builtIn, found->id);
    }
}

void Study::showOwnRun() {
    const bool isLessons = lesson() != nullptr && lesson()->uses(document_->scenario());
    document_->open(isLessons ? *lesson()->scenario : document_->scenario());
}

QString Study::purposePrefixOf(const Exercise& exercise) const {
    return course_->name + '\n' + lesson_ + '\n' + exercise.name + '\n';
}

QString Study::purposeOf(const Exercise& exercise, const QString& student) const {
    // Only a hidden value depends on the student.
    return purposePrefixOf(exercise) + exercise.edition + '\n' +
           (exercise.hidden().empty() ? QString() : comparableName(student));
}

void Study::revealHidden() {
    if (!isStaged()) {
        return;
    }
    LessonRun shown = *document_->lessonRun();
    std::vector<simcore::Branch> branches = shown.run.recording.branches();
    for (simcore::Branch& branch : branches) {
        branch.hidden.clear();
    }
    shown.run.recording = simcore::Recording(branches, shown.run.recording.current().id);
    document_->setUpLesson(std::move(shown));
}

bool Study::isStaged() const {
    const std::optional<LessonRun>& lessonRun = document_->lessonRun();
    return lessonRun && exercise() != nullptr && !runIsAnothers_ &&
           lessonRun->purpose == purposeOf(*exercise(), progress_.student());
}

bool Study::awaitsPrediction() const {
    return lesson() != nullptr && lesson()->page() != nullptr && lesson()->page()->prediction &&
           progress_.workOn(*lesson()).predictionFor(*lesson()) == nullptr;
}

void Study::leaveFor(const std::function<void()>& turnAway) {
    const Place here{course_, lesson_, exercise_};
    turnAway();
    left_ = here.course->lesson(here.lesson) != nullptr ? std::optional(here) : std::nullopt;
    emit changed();
}

void Study::goBack() {
    if (const std::optional<Place> place = std::exchange(left_, {})) {
        const CoursePtr course = shelf_.find(place->course->path);
        const std::optional<LessonRun>& last = document_->lessonRun();
        const Lesson* wanted = course ? course->lesson(place->lesson) : nullptr;
        if (wanted != nullptr && last && wanted->uses(last->run.scenario())) {
            document_->showLessonRun();
        }
        turnTo(course ? course : course_, place->lesson, place->exercise);
        emit shown();
    }
}

void Study::markScene() {
    const Exercise* shown = document_->showsLessonRun() && isStaged() ? exercise() : nullptr;
    // The user's own run of the scenario must not show the answer beside the question either.
    const Exercise* asked =
        exercise() != nullptr && &exercise()->scenario() == &document_->scenario() ? exercise()
                                                                                   : nullptr;
    if (std::exchange(shownExercise_, shown) != shown) {
        emit sceneChanged();
    }
    ExerciseMarks marks;
    if (asked != nullptr) {
        marks = marksOf(*asked, progress_.isSolved(*lesson(), *asked), document_->frame().get());
    }
    if (shown == nullptr) {
        marks.targets.clear();
    }
    marks.withholdsTheory =
        exercise() == nullptr && document_->showsLessonRun() && awaitsPrediction();
    if (marks != document_->viewState().exercise) {
        document_->changeViewState([&marks](ViewState& viewState) { viewState.exercise = marks; });
    }
}

const Exercise* Study::shownExercise() const {
    return shownExercise_ != nullptr && &shownExercise_->scenario() == &document_->scenario()
               ? shownExercise_
               : nullptr;
}

void Study::resetParameters() {
    document_->resetParameters(shownExercise() != nullptr ? *shownExercise_->start.script
                                                          : simcore::Script(document_->scenario()));
}

void Study::follow(const Setup& setup, const std::string& hidden, const QString& purpose) {
    const simcore::Scenario& scenario = setup.script->scenario();
    player_->pause();
    if (!setup.changesRun && scenario.isEditable() && &scenario != &document_->scenario()) {
        // What it plots and selects is known only for the lesson's own version of the program.
        Setup whole = setup;
        whole.changesRun = true;
        setUpRun(staged(runToGoOnWith(scenario, purpose), whole, {}), purpose);
    } else if (setup.changesRun) {
        Run run = runToGoOnWith(scenario, purpose);
        if (!purpose.isEmpty()) {
            dropUnfeltChanges(run);
        }
        run = staged(std::move(run), setup, hidden);
        if (!hidden.empty()) {
            run.telltales = setup.telltales;
        }
        // The usual name of a branch tells how it differs, which may be what an exercise asks.
        if (!purpose.isEmpty() && setup.compared && run.other() != nullptr) {
            run.recording.rename(run.other()->id,
                                 say(TR("exercise", "for comparison")).toStdString());
            run.recording.rename(run.recording.current().id,
                                 say(TR("exercise", "this exercise")).toStdString());
        }
        setUpRun(std::move(run), purpose);
    } else {
        if (&scenario != &document_->scenario()) {
            document_->open(scenario);
        }
        document_->changeViewState(
            [&](ViewState& shown) { shown = staged(document_->run(), setup, {}).viewState; });
    }
    present(setup);
}

void Study::present(const Setup& setup) {
    if (setup.plot) {
        emit plotWanted();
    }
    if (setup.playTo) {
        player_->playTo(*setup.playTo, setup.pace);
    } else if (setup.phase > 0) {
        walker_->enter(setup.phase - 1);
    }
}

void Study::stage(const Exercise& exercise, const QString& student,
                  const std::optional<Answer>& answer) {
    const Setup setup = setupOf(exercise, student, answer);
    const QString purpose = purposeOf(exercise, student);
    if (!exercise.isCode()) {
        follow(setup, answer ? std::string() : exercise.hidden(), purpose);
    } else if (answer) {
        stageProgram(exercise, std::get<SourceCode>(*answer).text, purpose + '\n' + student);
        emit runWanted();
    } else {
        stageProgram(exercise, {}, purpose);
    }
}

} // namespace ui
