#include "study/study.h"

#include "settings/preferences.h"
#include "study/staging.h"
#include "text/plain_text.h"

#include <QDirIterator>

namespace ui {

Study::Study(Document& document, Player& player, PhaseWalker& walker)
    : document_(&document), player_(&player), walker_(&walker), progress_(document.notices()) {
    // An editor saves in several moves, and some replace the file.
    reloadTimer_.setSingleShot(true);
    reloadTimer_.setInterval(200);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &reloadTimer_,
            qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &reloadTimer_,
            qOverload<>(&QTimer::start));
    connect(&reloadTimer_, &QTimer::timeout, this, &Study::reload);
    connect(&document, &Document::opened, this, &Study::followScenario);
    try {
        open(preferences::course().isEmpty() ? Course::builtIn : preferences::course());
    } catch (const simcore::BadInput&) {
        open(Course::builtIn);
    }
}

void Study::open(const QString& folder) {
    course_ = std::make_shared<const Course>(openCourse(folder));
    lesson_.clear();
    watch();
    progress_.setCourse(course_->name);
    followScenario();
}

void Study::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    QStringList folders{course_->folder};
    for (qsizetype i = 0; i < folders.size() && !isBuiltIn(); ++i) {
        const QDir folder(folders[i]);
        watcher_.addPath(folder.path());
        for (const QFileInfo& file :
             folder.entryInfoList({"*.md", "*.toml", "*.png", "*.jpg", "*.jpeg", "*.gif", "*.svg"},
                                  QDir::Files | QDir::NoSymLinks)) {
            watcher_.addPath(file.filePath());
        }
        const bool goesDeeper = folders[i].count('/') < course_->folder.count('/') + 2;
        for (const QFileInfo& inner :
             goesDeeper ? folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)
                        : QFileInfoList()) {
            folders << inner.filePath();
        }
    }
}

void Study::reload() {
    try {
        course_ = std::make_shared<const Course>(openCourse(course_->folder));
    } catch (const simcore::BadInput& error) {
        document_->notices().post(error.message());
    }
    watch();
    if (progress_.work().course != course_->name) {
        progress_.setCourse(course_->name);
    }
    if (lesson() == nullptr) {
        followScenario();
    }
    emit changed();
}

void Study::followScenario() {
    if (lesson() == nullptr || lesson()->scenario != &document_->scenario()) {
        const auto found =
            std::ranges::find(course_->lessons, &document_->scenario(), &Lesson::scenario);
        lesson_ = found != course_->lessons.end() ? found->id : QString();
        exercise_.clear();
        emit changed();
    }
}

const Exercise* Study::exercise() const {
    return lesson() != nullptr ? lesson()->exercise(exercise_) : nullptr;
}

void Study::show(const QString& lesson, const QString& exercise) {
    const Lesson* wanted = course_->lesson(lesson);
    if (wanted == nullptr) {
        return;
    }
    lesson_ = wanted->id;
    exercise_ = exercise;
    if (wanted->scenario != nullptr && wanted->scenario != &document_->scenario()) {
        document_->open(*wanted->scenario);
    }
    emit changed();
}

void Study::openExercise(const QString& name) {
    show(lesson_, name);
    if (exercise() == nullptr) {
        return;
    }
    if (isStaged()) {
        document_->showLessonRun();
    } else {
        emit exerciseOpened();
    }
    if (!walker_->isInside()) {
        const auto* goal = std::get_if<GoalTask>(&exercise()->task);
        emit formWanted(goal != nullptr ? QString::fromStdString(goal->allowed.front())
                                        : QString());
    }
}

void Study::showScenario(const simcore::Scenario& scenario) {
    document_->open(scenario);
    followScenario(); // It may have been open already, behind a chapter's opening.
}

void Study::showOpeningOf(const std::string& chapter) {
    const auto found = std::ranges::find(course_->lessons, chapter, &Lesson::chapter);
    if (found != course_->lessons.end()) {
        show(found->id);
    }
}

QString Study::purposeOf(const Exercise& exercise, const QString& student) const {
    return QStringList{course_->name, lesson_, exercise.name, comparableName(student)}.join('\n');
}

bool Study::isStaged() const {
    const std::optional<LessonRun>& lessonRun = document_->lessonRun();
    return lessonRun && exercise() != nullptr &&
           lessonRun->purpose == purposeOf(*exercise(), progress_.student());
}

void Study::follow(const Setup& setup, const std::string& hidden, const QString& purpose) {
    const simcore::Scenario& scenario = setup.script->scenario();
    player_->pause();
    if (setup.changesRun) {
        const std::optional<LessonRun>& last = document_->lessonRun();
        const bool goesOn = last && &last->run.scenario() == &scenario;
        document_->setUpLesson(
            {staged(goesOn ? last->run : Run(scenario), setup, hidden), purpose});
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
    Setup setup = exercise.start;
    setup.script = answer ? runOf(exercise, *answer, student) : startFor(exercise, student);
    if (const auto* task = std::get_if<GoalTask>(&exercise.task); task != nullptr && answer) {
        setup.step = task->goals.back().reading.steps.to;
        setup.playTo.reset();
        setup.phase = 0;
    }
    const auto* task = std::get_if<NumberTask>(&exercise.task);
    follow(setup, task != nullptr && !answer ? task->hidden : std::string(),
           purposeOf(exercise, student));
}

Study::Tally Study::tallyOf(const std::string& id) const {
    Tally tally;
    for (const Lesson& each : course_->lessons) {
        for (const Exercise& exercise : each.exercises) {
            if (each.scenario->id == id || each.scenario->chapter() == id) {
                ++tally.all;
                tally.solved += progress_.isSolved(each, exercise) ? 1 : 0;
            }
        }
    }
    return tally;
}

} // namespace ui
