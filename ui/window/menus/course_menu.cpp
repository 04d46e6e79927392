#include "authoring/authoring.h"
#include "authoring/check.h"
#include "controls/controls.h"
#include "controls/file_dialogs.h"
#include "controls/form_dialog.h"
#include "controls/long_task.h"
#include "controls/messages.h"
#include "lesson/exercise_view.h"
#include "lesson/marks_dialog.h"
#include "marking/finding.h"
#include "menus/menus.h"
#include "saving/questions.h"
#include "settings/preferences.h"
#include "workbench.h"

#include <QCheckBox>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>

namespace ui {

namespace {

void switchCourse(Study& study, const QString& folder, const QString& lesson = {}) {
    study.open(folder);
    preferences::setCourse(study.course()->folder);
    if (!lesson.isEmpty()) {
        study.show(lesson);
    } else if (!study.isBuiltIn() && !study.course()->lessons.empty()) {
        study.show(study.course()->lessons.front().id);
    }
    emit study.shown();
}

/// Returns whether the hand-in was written.
bool askAndExport(QWidget* parent, const HandIn& work, Workbench& bench) {
    Progress& progress = bench.study.progress();
    const QString name = work.course == progress.work().course
                             ? asFileName(work.student)
                             : asFileName(work.student) + '-' + asFileName(work.course);
    const QString path = askToSave(parent, TR("marking", "Hand-in"), name + '.' + HandIn::ending);
    return !path.isEmpty() && attempt(parent, [&] {
        progress.exportHandIn(work.course, work.student, path);
        bench.document.notices().post(TR("marking", "Your hand-in is in %1.")
                                          .with(QDir::toNativeSeparators(path).toStdString()));
    });
}

void exportHandIn(QWidget* parent, Workbench& bench) {
    withStudent(parent, bench.study, [parent, &bench] {
        Progress& progress = bench.study.progress();
        const bool onlyOthers = !progress.flush() && progress.work().attempts.empty();
        bool goesOn = onlyOthers || askAndExport(parent, HandIn(progress.work()), bench);
        // Work under an earlier name or course that is in no file would be lost on quitting.
        for (const HandIn& work : progress.unsaved()) {
            goesOn = goesOn && askAndExport(parent, work, bench);
        }
    });
}

void makeLesson(QWidget* parent, Workbench& bench) {
    bench.player.pause();
    auto* dialog = new FormDialog(parent, TR("lesson", "Make a lesson from this run"));
    const QLineEdit* title =
        dialog->addField("title", TR("bookmarks", "Title"), say(bench.document.scenario().title));
    const Contents run = bench.document.shownContents();
    const QCheckBox* withNotes = addNotesSwitch(*dialog, run);
    dialog->askAndThen([parent, title, run, withNotes, &bench] {
        return [parent, words = title->text().simplified(),
                chosen = withNotes->isChecked() ? run : run.withoutNotes(), &bench] {
            const QString folder =
                bench.study.isBuiltIn()
                    ? askForFolder(parent,
                                   TR("lesson", "Choose your course's folder, or an empty one"))
                    : bench.study.course()->folder;
            attempt(parent, [&] {
                if (!folder.isEmpty()) {
                    const QString id = writeLessonFrom(chosen, folder, words);
                    switchCourse(bench.study, folder, id);
                    bench.document.notices().post(
                        TR("lesson",
                           "The lesson's files are in %1. Edit them with any text editor.")
                            .with(QDir::toNativeSeparators(folder + '/' + id).toStdString()));
                }
            });
        };
    });
}

void checkOpenCourse(QWidget* parent, const std::shared_ptr<const Course>& course) {
    Problems problems;
    if (!runLongTask(parent, TR("lesson", "Check the course"), [&](const ProgressCallback& report) {
            problems = checkCourse(*course, report);
        })) {
        return;
    }
    QStringList lines{
        say(problems.empty()
                ? TR("course", "The course is in order. Lessons: %1.").with(course->lessons.size())
                : TR("course", "Problems found: %1.").with(problems.size()))};
    for (const Problem& problem :
         std::span(problems).first(std::min<std::size_t>(6, problems.size()))) {
        lines << problem.text().left(300);
    }
    QMessageBox box(QMessageBox::NoIcon, course->name, lines.join("\n\n"), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void markFolder(QWidget* parent, Study& study) {
    const QString folder = askForFolder(parent, TR("marking", "Choose the folder of hand-ins"));
    const auto course = study.course();
    FoundFiles found;
    std::vector<MarkedFile> rows;
    const auto mark = [&](const ProgressCallback& report) {
        found = findHandIns(folder);
        if (found.handIns.isEmpty() && found.passedOver.isEmpty()) {
            throw simcore::BadInput(
                TR("marking", "The folder “%1” holds no hand-ins.").with(folder.toStdString()));
        }
        rows = markFiles(*course, found.handIns, report);
    };
    if (!folder.isEmpty() && runLongTask(parent, TR("marking", "Marks"), mark)) {
        auto* dialog = new MarksDialog(parent, study, course, std::move(rows));
        dialog->listPassedOver(folder, found.passedOver);
        dialog->show();
    }
}

} // namespace

void fillCourseMenu(QMenu* menu, Actions& actions, Workbench& bench) {
    Study& study = bench.study;
    actions.add(menu, "studentName", TR("exercise", "Your name…"), {},
                [&] { withStudent(actions.frontWindow(), study, {}, true); });
    actions.add(menu, "exportHandIn", TR("marking", "Export your hand-in…"), {},
                [&] { exportHandIn(actions.frontWindow(), bench); });
    menu->addSeparator();
    actions.add(menu, "openCourse", TR("lesson", "Open a course…"), {}, [&] {
        if (const QString folder =
                askForFolder(actions.frontWindow(), TR("lesson", "Choose the course's folder"));
            !folder.isEmpty()) {
            attempt(actions.frontWindow(), [&] { switchCourse(study, folder); });
        }
    });
    const auto isTeachers = [&study] { return !study.isBuiltIn(); };
    actions.enableWhen(actions.add(menu, "builtInCourse",
                                   TR("lesson", "Back to the built-in course"), {},
                                   [&study] { switchCourse(study, Course::builtIn); }),
                       isTeachers);
    menu->addSeparator();
    actions.add(menu, "makeLesson", TR("lesson", "Make a lesson from this run…"), {},
                [&] { makeLesson(actions.frontWindow(), bench); });
    actions.enableWhen(actions.add(menu, "checkCourse", TR("lesson", "Check the course"), {},
                                   [&] { checkOpenCourse(actions.frontWindow(), study.course()); }),
                       isTeachers);
    actions.add(menu, "markHandIns", TR("marking", "Mark hand-ins…"), {},
                [&] { markFolder(actions.frontWindow(), study); });
    QObject::connect(&study, &Study::changed, &actions, &Actions::refresh);
}

} // namespace ui
