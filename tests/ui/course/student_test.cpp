// A student's way through a course: predicting, goals, names, written answers and the hand-in.
#include "files/output_file.h"
#include "lesson/summary.h"
#include "marking/marking.h"
#include "plots/plot_view.h"
#include "run/deriving.h"
#include "saving/file_commands.h"
#include "storage/step_table.h"
#include "ui/course/throws_course.h"
#include "ui/user.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDir>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QTreeWidget>
#include <QTreeWidgetItemIterator>

namespace test {
namespace {

double gravityOf(User& user) {
    return user.document().recording().script().start().real("gravity");
}

} // namespace

class StudentTest : public QObject {
    Q_OBJECT
private slots:
    static void init() { QDir(usersDataFolder()).removeRecursively(); }

    static void openingALessonSetsUpItsSceneButNotOverTheUsersRun() {
        User user("sand/fall");
        user.openScenario("Projectile");
        QCOMPARE(user.text("angle"), "45");
        QVERIFY(!user.window().isWindowModified());
        user.enter("angle", "20");
        user.openScenario("Projectile");
        QCOMPARE(user.text("angle"), "20");
        user.bench().study.openLesson(user.bench().study.course(), "forces/projectile");
        user.settle();
        QCOMPARE(user.text("angle"), "45");
        user.click("ownRunButton");
        QCOMPARE(user.text("angle"), "20");
    }

    static void everyLessonAsksBeforeItTells() {
        for (const ui::Lesson& lesson : ui::openCourse(ui::Course::builtIn).lessons) {
            for (const auto& [language, page] : lesson.pages) {
                QVERIFY2(lesson.scenario == nullptr ||
                             (page.prediction && page.prediction->outcome.line > 0 &&
                              page.prediction->rest.line > 0),
                         qPrintable(page.file));
            }
        }
    }

    static void aPredictionUnfoldsTheLessonAndIsKept() {
        const QTemporaryDir folder;
        {
            User user("sand/fall");
            user.bench().study.addCourse(writeCourse(folder));
            QVERIFY(pageText(user).contains("How high?") && !pageText(user).contains("Play it."));
            user.enter("prediction", "high");
            QCOMPARE(user.text("predictionError"), "“high” can't be read as a number in m.");
            user.enter("prediction", "h = 750 cm");
            QVERIFY(pageText(user).simplified().contains(
                "Play it. Your prediction 7.5 m What happened 5.1 m Gravity wins. Understand"));
            user.bench().study.progress().setStudent("Kim");
        }
        User again("forces/projectile", "en", false);
        QVERIFY(!again.find("predicting").isVisible());
        QCOMPARE(again.bench().study.progress().work().attempts.at(0).answer, ui::Answer(7.5));
        again.bench().study.progress().setStudent("Lee");
        again.click("skipPrediction");
        QVERIFY(pageText(again).contains("Gravity wins.") &&
                !pageText(again).contains("Your prediction"));
    }

    static void aGoalIsDrawnAndJudgedAtItsTime() {
        const QTemporaryDir folder;
        User user("sand/fall");
        user.bench().study.progress().setStudent("Kim");
        user.bench().study.addCourse(writeCourse(folder));
        user.click("part1");
        QVERIFY(user.find("angle").property("allowed").toBool());
        QVERIFY(!user.find("mass").property("allowed").toBool());
        QVERIFY(!user.find("angleReset").isVisible());
        QVERIFY(std::isnan(user.quantity("vy")));
        const ui::StepTable table(user.document().runAsShown());
        const auto exported = table.rowOf(stateOf(user.document().recording().script(), 1));
        for (const std::string name : {"vx", "vy"}) {
            const std::size_t column =
                table.columnOf(ui::channelNamed(name, user.document().run()));
            QCOMPARE(std::isnan(std::get<double>(exported.at(column))), name == "vy");
        }
        QVERIFY(user.find("angle").toolTip().startsWith("<qt>Range"));
        user.enter("dt", "0.002");
        user.enter("angle", "61");
        waitUntil(
            [&] { return user.document().viewState().exercise.targets.at(0).steps.to == 500; });
        const ui::Band band = user.find<ui::PlotView>("plot").chart().bands.at(0);
        QCOMPARE(band.name, "Goal: 12 to 13 m");
        QCOMPARE(band.x.max, 1.0);
        user.click("check");
        // y = 20 sin 61° − 9.81 / 2
        QVERIFY2(user.text("feedback").contains("y at 1\u00a0s: 12.587"),
                 qPrintable(user.text("feedback")));
        QVERIFY(!std::isnan(user.quantity("vy")));
        user.click("resetAll");
        QCOMPARE(user.text("angle"), "30");
    }

    static void checkUsesWhatWasEnteredLast() {
        const QTemporaryDir folder;
        ui::writeFile(folder.filePath("course.toml"), "name = \"Wind\"");
        QDir(folder.path()).mkdir("1");
        ui::writeFile(folder.filePath("1/en.md"), "# Wind\n## @far Far");
        ui::writeFile(folder.filePath("1/lesson.toml"), R"(scenario = "forces/projectile"
[[exercise]]
name = "far"
kind = "goal"
set = { speed = 10, angle = 45 }
allowed = ["gravity"]
goals = [{ quantity = "range", time = 5, min = 19, max = 21 }]
solution = { gravity = 5 })");
        User user("sand/fall");
        user.bench().study.progress().setStudent("Kim");
        user.bench().study.addCourse(folder.path());
        user.click("part1");
        user.goTo(40);
        user.enter("gravity", "5");
        user.goTo(90);
        user.goTo(0);
        user.enter("mass", "heavy");
        user.click("check");
        QVERIFY(user.text("feedback").startsWith("Correct the value"));
        QVERIFY(user.bench().study.progress().work().attempts.empty());
        user.enter("mass", "1");
        user.click("check");
        QVERIFY(user.text("feedback").startsWith("Solved!"));
    }

    static void eachAttemptKeepsABranchWithItsOwnValue() {
        User user("bodies/accelerated");
        user.bench().study.progress().setStudent("Kim");
        user.click("part1");
        for (const char* value : {"0.7", "0.6", "0.5"}) {
            user.enter("acceleration", value);
            user.click("check");
        }
        std::vector<double> tried;
        for (const simcore::Branch& branch : user.document().recording().branches()) {
            QVERIFY(branch.script->edits().empty());
            tried.push_back(branch.script->start().real("acceleration"));
        }
        QCOMPARE(tried, (std::vector{0.7, 0.6, 0.5}));
    }

    static void editingTheRuleLeavesAWayBackToTheExercise() {
        User user("bodies/accelerated");
        user.click("part2");
        user.press("Escape Ctrl+Shift+R");
        QVERIFY(user.document().scenario().program && user.find("lessonRunBar").isVisible());
        user.window().findChild<QAction*>("backToLesson")->trigger();
        user.settle();
        QCOMPARE(user.bench().study.shownExercise(), user.lesson().exercise("sideways"));
        QVERIFY(user.find("check").isVisible());
    }

    static void theSceneBelongsToTheStudentWhoIsNamed() {
        User user("forces/projectile");
        const ui::Exercise& planet = *user.lesson().exercise("planet");
        user.click("part1");
        user.click("part2");
        user.press("Escape");
        QCOMPARE(user.bench().study.exercise()->name, "target");
        QVERIFY(user.find("part1").property("checked").toBool() &&
                !user.find("part2").property("checked").toBool());
        user.click("part2");
        user.enter("student", "Kim");
        waitUntil([&] { return user.bench().study.exercise() == &planet; });
        const double kims = gravityOf(user);
        user.goTo(10);
        user.click("studentButton");
        user.enter("student", "Lee");
        QCOMPARE(user.text("studentButton"), "Lee");
        QCOMPARE(gravityOf(user), ui::startFor(planet, "Lee")->start().real("gravity"));
        QVERIFY(gravityOf(user) != kims);
        QCOMPARE(user.branchCount(), 1);
    }

    static void aSolvedExerciseShowsItsAnswerAfterARestart() {
        {
            User user("forces/projectile");
            user.bench().study.progress().setStudent("Kim");
            user.click("part1");
            user.enter("angle", "62");
            user.click("check");
        }
        User again("forces/projectile", "en", false);
        again.click("part1");
        QCOMPARE(again.text("feedback"), "Solved! Your answer was: Angle: 62°");
        QVERIFY(pageText(again, "exercise").contains("Why it is right"));
    }

    static void anExerciseIsFoundAsItWasLeft() {
        {
            User user("forces/projectile");
            user.bench().study.progress().setStudent("Kim");
            user.click("part1");
            user.enter("angle", "64");
            user.enter("mass", "heavy");
            user.click("part0");
            QCOMPARE(user.text("angle"), "45");
            QCOMPARE(user.text("mass"), "1");
            user.click("part2");
            user.enter("answer", "1000");
            user.click("hint");
            user.find("answer").setFocus();
            user.press("Ctrl+A");
            user.type("4.5");
            QCOMPARE(user.text("feedback"), "Your last attempt was not right: 1000\u00a0m/s²");
            user.click("part1");
            QCOMPARE(user.text("angle"), "64");
        }
        User again("forces/projectile", "en", false);
        again.click("part2");
        QCOMPARE(again.text("answer"), "4.5");
        QVERIFY(pageText(again, "exercise").contains("Hint"));
    }

    static void aWarningWaitsUntilTheFaultIsFound() {
        const QTemporaryDir folder;
        ui::writeFile(folder.filePath("course.toml"), "name = \"Sand\"");
        QDir(folder.path()).mkdir("1");
        ui::writeFile(folder.filePath("1/en.md"), "# Sand\n## @bug Find the bug");
        ui::writeFile(folder.filePath("1/lesson.toml"), R"(scenario = "sand/fall"
[[exercise]]
name = "bug"
kind = "choice"
set = { scan = "top_down" }
choices = ["speed", "again"]
solution = "again")");
        User user("sand/fall");
        user.bench().study.progress().setStudent("Kim");
        user.bench().study.addCourse(folder.path());
        user.click("part1");
        QVERIFY(user.frame().now.scene->warning.empty());
        user.find<QAbstractButton>("choiceB").click();
        user.click("check");
        QVERIFY(!user.frame().now.scene->warning.empty());
    }

    static void everyExerciseIsWhollyInSight() {
        for (const char* language : {"de", "ja"}) {
            User user("sand/fall", language, true, {1366, 738});
            ui::Study& study = user.bench().study;
            study.progress().setStudent("Kim");
            for (const ui::Lesson& lesson : study.course()->lessons) {
                for (const ui::Exercise& exercise : lesson.exercises) {
                    study.turnTo(study.course(), lesson.id);
                    study.openExercise(exercise.name);
                    user.settle();
                    // The docks take a few events to make room.
                    QTRY_VERIFY2(
                        user.find<QTextBrowser>("exercise").verticalScrollBar()->maximum() <= 12,
                        qPrintable(lesson.id + '/' + exercise.name));
                }
            }
        }
    }

    static void searchFindsChoicesAndLessonText() {
        User user("sand/fall");
        const auto matches = [&user](const char* words) {
            user.find("search").setProperty("text", words);
            QStringList ids;
            for (QTreeWidgetItemIterator item(&user.find<QTreeWidget>("chapters"),
                                              QTreeWidgetItemIterator::NotHidden);
                 *item != nullptr; ++item) {
                ids << (*item)->data(0, Qt::UserRole).toString();
            }
            return ids;
        };
        QVERIFY(matches("euler").contains("forces/pendulum") &&
                !matches("euler").contains("sand/life"));
        QVERIFY(matches("smallest mass").contains("forces/friction"));
        QCOMPARE(matches("sauerkraut"), QStringList());
        QVERIFY(matches("parabola").contains("forces/projectile"));
    }

    static void aWrittenAnswerAndPointsReachTheTeacher() {
        const QTemporaryDir folder;
        User user("sand/fall");
        user.bench().study.progress().setStudent("Kim <b>");
        user.bench().study.addCourse(writeCourse(folder));
        user.enter("prediction", "4");
        user.click("part2");
        user.find<QPlainTextEdit>("answerText").setPlainText("=Because x<y");
        user.click("part1"); // Without a click on its button.
        for (const char* angle : {"40", "61"}) {
            user.enter("angle", angle);
            user.click("check");
        }
        QString summary;
        whenOpen<QDialog>([&](QDialog& dialog) {
            summary = dialog.findChild<QTextBrowser*>("summary")->toPlainText();
            chooseTheFile(folder.filePath("kim"));
            dialog.accept();
        });
        user.window().findChild<QAction*>("exportHandIn")->trigger();
        QVERIFY(summary.contains("Kim <b>") && summary.contains("=Because x<y") &&
                summary.contains("Points: 3 of 3"));

        QString csv;
        ui::TableWriter table(ui::TableForm::plain,
                              [&csv](const QByteArray& line) { csv += line; });
        const ui::Course& course = *user.bench().study.course();
        ui::writeMarks(table, course, ui::markFiles(course, {folder.filePath("kim.handin")}));
        const QStringList lines = csv.trimmed().split('\n');
        QCOMPARE(lines[0].section(',', 4),
                 "solved,1/high,1/why,points,attempts,1/high:attempts,1:prediction");
        QCOMPARE(lines[1].section(',', 2), "ok,,1,1,'=Because x<y,3,2,2,4");
    }
};

const bool studentAdded = addSuite<StudentTest>("student");

} // namespace test

#include "student_test.moc"
