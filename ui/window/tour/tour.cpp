#include "tour/tour.h"

#include "controls/actions.h"
#include "controls/value_field.h"
#include "text/language.h"
#include "tour/callout.h"
#include "workbench.h"

#include <QApplication>
#include <QMainWindow>
#include <QUuid>

namespace ui {
namespace {

/// The user sees what they have done before the tour goes on.
constexpr std::chrono::milliseconds lingering(700);

} // namespace

Tour::Tour(QMainWindow& window, Workbench& bench, Actions& actions, Docks& docks)
    : QObject(&window), window_(&window), bench_(&bench), docks_(&docks) {
    QAction* action = actions.add(nullptr, "tour", TR("tour", "Tour"), {}, [this] { start(); });
    actions.enableWhen(action, [&bench] { return !bench.lecture.isPresenting(); });
    window.findChild<QMenu*>("helpMenu")->insertAction(actions["keys"], action);

    // No one signal tells that a control has moved, or that the user has let go of it.
    watchTimer_.setInterval(50);
    connect(&watchTimer_, &QTimer::timeout, this, &Tour::watch);
    connect(&bench.lecture, &Lecture::changed, this, [this] {
        if (bench_->lecture.isPresenting()) {
            end();
        }
    });
}

void Tour::start() {
    end();
    const Study& study = bench_->study;
    before_ = {.scenario = &bench_->document.scenario(),
               .version = bench_->document.version(),
               .layout = window_->saveState(),
               .speed = bench_->player.speed(),
               .course = study.course()->path,
               .lesson = study.lesson() != nullptr ? study.lesson()->id : QString(),
               .exercise = study.exercise() != nullptr ? study.exercise()->name : QString()};
    purpose_ = QUuid::createUuid().toString();
    bench_->player.pause();
    bench_->player.setSpeed({});
    bench_->document.setUpLesson({Run(tourScenario()), purpose_});

    stops_ = tourStops(*window_, *bench_, *docks_);
    callout_ = new Callout(window_);
    connect(callout_, &Callout::nextClicked, this, &Tour::next);
    connect(callout_, &Callout::endClicked, this, &Tour::end);
    window_->activateWindow();
    arriveAt(0);
    onLanguage(callout_, [this] { showStop(); });
    watchTimer_.start();
}

void Tour::arriveAt(std::size_t stop) {
    stop_ = stop;
    stops_[stop_].prepare();
    showStop();
    callout_->takeFocus();
    doneFor_.start();
}

void Tour::showStop() {
    const std::size_t count = stops_.size() - 1;
    callout_->showWords(say(TR("tour", "Tour: %1 of %2").with(std::min(stop_ + 1, count), count)),
                        say(stops_[stop_].words), stop_ == count);
    if (QWidget* control = stops_[stop_].control()) {
        callout_->pointAt(control);
    }
}

void Tour::next() {
    if (stop_ + 1 == stops_.size() || !showsItsRun()) {
        end();
        return;
    }
    if (!stops_[stop_].isDone()) {
        stops_[stop_].demonstrate();
    }
    arriveAt(stop_ + 1);
}

void Tour::watch() {
    if (!showsItsRun()) {
        end();
        return;
    }
    showStop();
    const bool isBusy = QApplication::mouseButtons() != Qt::NoButton ||
                        QApplication::activePopupWidget() != nullptr ||
                        QApplication::activeModalWidget() != nullptr;
    if (!stops_[stop_].isDone() || isBusy) {
        doneFor_.start();
    } else if (doneFor_.hasExpired(lingering.count())) {
        arriveAt(stop_ + 1);
    }
}

bool Tour::hasItsRun() const {
    const std::optional<LessonRun>& lessonRun = bench_->document.lessonRun();
    return lessonRun && lessonRun->purpose == purpose_;
}

bool Tour::showsItsRun() const { return bench_->document.showsLessonRun() && hasItsRun(); }

void Tour::end() {
    if (!isRunning()) {
        return;
    }
    watchTimer_.stop();
    // One of its buttons may be handling the click that has led here.
    Callout* callout = std::exchange(callout_, nullptr);
    callout->hide();
    callout->deleteLater();
    bench_->player.setSpeed(before_.speed);
    // "Back to my run" shows the user's run of the tour's scenario, which isn't where they were.
    const Document& document = bench_->document;
    const bool askedForOwnRun = hasItsRun() && &document.scenario() == &tourScenario() &&
                                document.version() == before_.version;
    if (showsItsRun() || askedForOwnRun) {
        goBack();
    }
}

void Tour::goBack() {
    finishTyping();
    bench_->player.pause();
    Document& document = bench_->document;
    UndoHistory& history = document.undoHistory();
    // Undoing brings back the lesson's earlier run, and leaves Ctrl+Z for the user's own edits.
    // That is not possible after one of those, such as a change to a bookmark, during the tour.
    if (document.version() == before_.version) {
        while (hasItsRun() && !history.undoText().isEmpty()) {
            history.undo();
        }
        history.forgetRedo();
    }
    if (showsItsRun()) {
        document.open(*before_.scenario);
    }
    if (const CoursePtr course = bench_->study.shelf().find(before_.course)) {
        bench_->study.turnTo(course, before_.lesson, before_.exercise);
    }
    window_->restoreState(before_.layout);
    emit returned();
}

} // namespace ui
