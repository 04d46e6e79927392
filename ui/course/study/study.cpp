#include "study/study.h"

#include "study/staging.h"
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
}

void Study::followScenario() {
    if (lesson() != nullptr && lesson()->scenario == &document_->scenario()) {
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
    runIsAnothers_ = runIsAnothers_ || !before.isEmpty();
    if (exercise() != nullptr && !isStaged()) {
        stage(*exercise(), progress_.student());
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
    if (wanted->scenario != nullptr && wanted->scenario != &document_->scenario()) {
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
    turnTo(course_, QString(lesson_), name);
    if (exercise() == nullptr) {
        return;
    }
    if (isStaged()) {
        document_->showLessonRun();
    } else {
        emit exerciseOpened();
        stage(*exercise(), progress_.student());
    }
    if (!walker_->isInside()) {
        const auto* goal = std::get_if<GoalTask>(&exercise()->task);
        emit formWanted(goal != nullptr ? QString::fromStdString(goal->allowed.front())
                                        : QString());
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

QString Study::purposeOf(const Exercise& exercise, const QString& student) const {
    // Only a hidden value depends on the student.
    return QStringList{course_->name, lesson_, exercise.name,
                       exercise.hidden().empty() ? QString() : comparableName(student)}
        .join('\n');
}

bool Study::isStaged() const {
    const std::optional<LessonRun>& lessonRun = document_->lessonRun();
    return lessonRun && exercise() != nullptr && !runIsAnothers_ &&
           lessonRun->purpose == purposeOf(*exercise(), progress_.student());
}

void Study::markScene() {
    const Exercise* shown = document_->showsLessonRun() && isStaged() ? exercise() : nullptr;
    // The marks stay while the student looks something up in the lesson's text.
    const bool keepsMarks = shown == nullptr && document_->showsLessonRun() &&
                            !document_->lessonRun()->purpose.isEmpty();
    if (std::exchange(shownExercise_, shown) != shown) {
        emit sceneChanged();
    }
    const ExerciseMarks marks =
        shown != nullptr
            ? marksOf(*shown, progress_.isSolved(*lesson(), *shown), document_->frame().get())
            : ExerciseMarks();
    if (!keepsMarks && marks != document_->viewState().exercise) {
        document_->changeViewState([&marks](ViewState& viewState) { viewState.exercise = marks; });
    }
}

void Study::resetParameters() {
    document_->resetParameters(shownExercise_ != nullptr ? *shownExercise_->start.script
                                                         : simcore::Script(document_->scenario()));
}

void Study::follow(const Setup& setup, const std::string& hidden, const QString& purpose) {
    const simcore::Scenario& scenario = setup.script->scenario();
    player_->pause();
    if (setup.changesRun) {
        const std::optional<LessonRun>& last = document_->lessonRun();
        const bool goesOn = !std::exchange(runIsAnothers_, false) && last &&
                            &last->run.scenario() == &scenario &&
                            (hidden.empty() || last->purpose == purpose);
        Run run = staged(goesOn ? last->run : Run(scenario), setup, hidden);
        run.viewState.exercise = {};
        document_->setUpLesson({std::move(run), purpose});
    } else {
        if (&scenario != &document_->scenario()) {
            document_->open(scenario);
        }
        document_->changeViewState(
            [&](ViewState& shown) { shown = staged(document_->run(), setup, {}).viewState; });
    }
    if (setup.plot) {
        emit plotWanted();
    }
    if (setup.playTo) {
        player_->playTo(*setup.playTo);
    } else if (setup.phase > 0) {
        walker_->enter(setup.phase - 1);
    }
}

void Study::stage(const Exercise& exercise, const QString& student,
                  const std::optional<Answer>& answer) {
    follow(setupOf(exercise, student, answer), answer ? std::string() : exercise.hidden(),
           purposeOf(exercise, student));
}

} // namespace ui
