#include "menus/course_menu.h"

#include "authoring/authoring.h"
#include "authoring/check.h"
#include "controls/controls.h"
#include "controls/file_dialogs.h"
#include "controls/form_dialog.h"
#include "controls/long_task.h"
#include "controls/messages.h"
#include "files/output_file.h"
#include "lesson/marks_dialog.h"
#include "lesson/student_name.h"
#include "lesson/summary.h"
#include "marking/finding.h"
#include "menus/menus.h"
#include "reading/packed_course.h"
#include "saving/questions.h"

#include <QCheckBox>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>

namespace ui {

namespace {

/// Returns whether the hand-in was written.
bool askAndExport(QWidget* parent, const HandIn& work, Workbench& bench) {
    Progress& progress = bench.study.progress();
    const QString name = work.course == progress.work().course
                             ? asFileName(work.student)
                             : asFileName(work.student) + '-' + asFileName(work.course);
    const QString path =
        askToSave(parent, TR("marking", "Hand-in"), fileNameFor(name, HandIn::ending));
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
        const HandIn work = progress.work();
        if (onlyOthers || (confirmHandIn(parent, *bench.study.course(), work) &&
                           askAndExport(parent, work, bench))) {
            // Work under an earlier name or course that is in no file would be lost on quitting.
            exportUnsavedHandIns(parent, bench);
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
                !bench.study.course()->isEditable()
                    ? askForFolder(parent,
                                   TR("lesson", "Choose your course's folder, or an empty one"))
                    : bench.study.course()->path;
            attempt(parent, [&] {
                if (!folder.isEmpty()) {
                    const QString id = writeLessonFrom(chosen, folder, words);
                    bench.study.addCourse(folder);
                    bench.study.openLesson(bench.study.course(), id);
                    bench.document.notices().post(
                        TR("lesson",
                           "The lesson's files are in %1. Edit them with any text editor.")
                            .with(QDir::toNativeSeparators(folder + '/' + id).toStdString()));
                }
            });
        };
    });
}

/// Gives nothing if the user cancels.
std::optional<Problems> problemsOf(QWidget* parent, const Course& course) {
    Problems problems;
    const auto check = [&](const ProgressCallback& report) {
        problems = checkCourse(course, report);
    };
    return runLongTask(parent, TR("lesson", "Check the course"), check) ? std::optional(problems)
                                                                        : std::nullopt;
}

void showProblems(QWidget* parent, const CoursePtr& course, const Problems& problems) {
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

void checkOpenCourse(QWidget* parent, Workbench& bench) {
    const CoursePtr course =
        bench.study.shelf().find(bench.study.course()->path); // Kept, though it is read again.
    if (const std::optional<Problems> problems = problemsOf(parent, *course)) {
        showProblems(parent, course, *problems);
    }
}

void packOpenCourse(QWidget* parent, Workbench& bench) {
    const CoursePtr course = bench.study.course();
    const std::optional<Problems> problems = problemsOf(parent, *course);
    if (problems && !problems->empty()) {
        showProblems(parent, course, *problems);
    } else if (problems) {
        const QString path = askToSave(parent, TR("lesson", "Packed course"),
                                       fileNameFor(course->name, packedCourseEnding));
        attempt(parent, [&] {
            if (!path.isEmpty()) {
                writeFile(path, packCourse(*course));
                bench.document.notices().post(
                    TR("course", "The class's copy is in %1.")
                        .with(QDir::toNativeSeparators(path).toStdString()));
            }
        });
    }
}

void addCourse(QWidget* parent, Study& study, const QString& path) {
    if (!path.isEmpty()) {
        attempt(parent, [&] { study.addCourse(path); });
    }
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

void exportUnsavedHandIns(QWidget* parent, Workbench& bench) {
    bool goesOn = true;
    for (const HandIn& work : bench.study.progress().unsaved()) {
        goesOn = goesOn && askAndExport(parent, work, bench);
    }
}

void fillCourseMenu(QMenu* menu, Actions& actions, Workbench& bench) {
    Study& study = bench.study;
    actions.add(menu, "studentName", TR("exercise", "Your name…"), {},
                [&] { withStudent(actions.frontWindow(), study, {}, true); });
    actions.add(menu, "exportHandIn", TR("marking", "Summary and hand-in…"), {},
                [&] { exportHandIn(actions.frontWindow(), bench); });
    menu->addSeparator();
    actions.add(menu, "addCourse", TR("lesson", "Add a course from a file…"), {}, [&] {
        QWidget* parent = actions.frontWindow();
        addCourse(parent, study,
                  askToOpen(parent, TR("lesson", "Packed course"), {packedCourseEnding}));
    });
    actions.enableWhen(actions.add(menu, "removeCourse",
                                   TR("lesson", "Remove this course from the list"), {},
                                   [&study] { study.shelf().remove(study.course()); }),
                       [&study] { return !study.course()->isBuiltIn(); });
    menu->addSeparator();
    actions.add(menu, "openCourse", TR("lesson", "Open a course's folder…"), {}, [&] {
        QWidget* parent = actions.frontWindow();
        addCourse(parent, study, askForFolder(parent, TR("lesson", "Choose the course's folder")));
    });
    actions.add(menu, "makeLesson", TR("lesson", "Make a lesson from this run…"), {},
                [&] { makeLesson(actions.frontWindow(), bench); });
    const auto isTeachers = [&study] { return study.course()->isEditable(); };
    actions.enableWhen(actions.add(menu, "checkCourse", TR("lesson", "Check the course"), {},
                                   [&] { checkOpenCourse(actions.frontWindow(), bench); }),
                       isTeachers);
    actions.enableWhen(actions.add(menu, "packCourse",
                                   TR("lesson", "Pack the course for the class…"), {},
                                   [&] { packOpenCourse(actions.frontWindow(), bench); }),
                       isTeachers);
    actions.add(menu, "markHandIns", TR("marking", "Mark hand-ins…"), {},
                [&] { markFolder(actions.frontWindow(), study); });
}

} // namespace ui
