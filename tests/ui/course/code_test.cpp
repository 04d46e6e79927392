// Exercises in which students write programs, and lessons on a teacher's program.
#include "authoring/authoring.h"
#include "authoring/check.h"
#include "files/output_file.h"
#include "marking/marking.h"
#include "program/code_editor.h"
#include "reading/examples.h"
#include "reading/packed_course.h"
#include "text/language.h"
#include "text/program_words.h"
#include "ui/user.h"

#include <simcore/program.h>

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace test {
namespace {

constexpr const char* cartProgram = R"(from passo import *
speed = slider(2, 0, 10)
x = 0
def step():
    global x
    x += speed
)";

constexpr const char* cartData = R"(program = "cart.py"
[do.fast]
set = { speed = 5 }
step = 4
plot = ["x"]
[numbers]
far = { run = "fast", quantity = "x", value = 20 }
[[exercise]]
name = "roll"
kind = "code"
program = "start.py"
solution = "cart.py"
same = ["x"]
steps = 10
cases = [{ set = { speed = 7.25 } }]
[[exercise]]
name = "forwards"
kind = "code"
program = "start.py"
solution = "secret.py"
check = "check.py"
steps = 3
[[exercise]]
name = "reach"
kind = "goal"
allowed = ["speed"]
goals = [{ quantity = "x", step = 10, min = 29, max = 31 }]
solution = { speed = 3 }
)";

constexpr const char* cartCheck = R"(def check():
    before = x
    step()
    assert x > before, "The cart does not move forwards, although the exercise asks for just that."
)";

QString cartWith(const QString& line) { return QString(cartProgram).replace("x += speed", line); }

QString writeCartCourse(const QTemporaryDir& folder) {
    QDir(folder.path()).mkpath("carts/1");
    ui::writeFile(folder.filePath("carts/course.toml"), "name = \"Carts\"");
    const std::map<QString, QString> files{
        {"lesson.toml", cartData},
        {"en.md",
         "# A cart\n[Go](do:fast) {{far}}\n## @roll Roll\n## @forwards On\n## @reach Reach"},
        {"cart.py", cartProgram},
        {"start.py", cartWith("pass")},
        {"secret.py", cartWith("x += 1")},
        {"check.py", cartCheck}};
    for (const auto& [name, text] : files) {
        ui::writeFile(folder.filePath("carts/1/" + name), text.toUtf8());
    }
    return folder.filePath("carts");
}

QString verdictOnCode(const ui::Lesson& lesson, const char* exercise, const QString& source) {
    return ui::sayVerdict(ui::judge(*lesson.exercise(exercise), ui::SourceCode{source}, {}));
}

QString faultsOfCourse(const QString& path) {
    QStringList lines;
    for (const ui::Problem& problem : ui::checkCourse(ui::openCourse(path))) {
        lines << problem.text();
    }
    return lines.join('\n');
}

ui::CodeEditor& editorOf(User& user) { return user.find<ui::CodeEditor>("editor"); }

void checkAndWait(User& user) {
    user.click("check");
    waitUntil([&] { return !user.bench().programmer.isBusy(); });
    user.settle();
}

} // namespace

class CodeTest : public QObject {
    Q_OBJECT
private slots:
    static void init() {
        ui::switchLanguage("en");
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
            .removeRecursively();
    }

    static void theFeedbackSaysWhatFailed() {
        const QTemporaryDir folder;
        const ui::Course course = ui::openCourse(writeCartCourse(folder));
        const std::initializer_list<std::tuple<const char*, QString, const char*>> cases{
            {"roll", cartWith("x = speed + x"), "Solved!"},
            {"roll", cartWith("x += speed").replace("slider(2", "slider(9"), "Solved!"},
            {"roll", cartWith("pass"), "Not yet. At step 1, “x” is too low."},
            {"roll", cartWith("x += 2"), "another seed.\nAt step 1, “x” is too low."},
            {"roll", cartWith("x += (speed"), "Not yet. Line 6: "},
            {"roll", cartWith("x += speed + 0 / (x - 4)"), "stops in step 3. Line 6: "},
            {"roll", cartWith("while True: pass"), "stops in step 1. Line 6: "},
            {"roll", cartWith("pass").replace('x', 'y'), "reads the variable “x”"},
            {"roll", cartWith("x += 2").replace("slider(2, 0, 10)", "2"), "parameter “speed”"},
            {"roll", "", "Not yet."},
            {"forwards", cartWith("x += 0.5"), "Solved!"},
            {"forwards", cartWith("x -= 1"),
             "Not yet. The cart does not move forwards, although the exercise asks for just that."},
            {"forwards", cartWith("pass") + "def check(): pass", "does not move forwards"},
            {"forwards", cartWith("pass") + "'''", "Not yet. Line 7: "},
            {"forwards", cartWith("x += 1 + 0 / (x - 3)"), "Not yet. Line 6: "},
            {"forwards", cartWith("pass").replace('x', 'y'), "Keep the names"}};
        for (const auto& [exercise, source, expected] : cases) {
            const QString verdict = verdictOnCode(course.lessons.at(0), exercise, source);
            QVERIFY2(verdict.contains(expected) && !verdict.contains("7.25"),
                     qPrintable(source + '\n' + verdict));
        }
    }

    static void theBuiltInExercisesTellNearMissesFromOtherSolutions() {
        const ui::Course course = ui::openCourse(ui::Course::builtIn);
        // Each changes one thing in the solution.
        const std::initializer_list<std::array<const char*, 5>> cases{
            {"forces/friction", "bug", "velocity.unit()", "Vec(1, 0)", "other values"},
            {"forces/friction", "bug", ".unit()", " / velocity.length()", "Line 15"},
            {"forces/friction", "bug", ".unit()", " / (velocity.length() + 0.001)", "Solved"},
            {"sand/fall", "bug", "reversed(range(grid.height - 1))", "range(0)", "did not fall"},
            {"sand/fall", "bug", "reversed(range(grid.height - 1))", "range(rows - 2, -1, -1)",
             "Solved"},
            {"snow/drift", "write", "self.vz * dt", "drift * dt", "own vz"},
            {"snow/drift", "write", "self.vz = drift", "self.vz = 0.4", "other values"},
            {"snow/starfield", "write", "(d / (d - self.z))", "(2 / (2 - self.z))", "other values"},
            {"bodies/strategies", "write", "if stuck:", "if False:", "“y” is too low"},
            {"sand/materials", "write", "[-1, 1]", "[1]", "not become level"},
            {"sand/materials", "write", "side, y)", "side, y + 1)", "not become level"}};
        for (const auto& [id, name, from, to, expected] : cases) {
            const ui::Lesson& lesson = *course.lesson(id);
            const auto& task = std::get<ui::CodeTask>(lesson.exercise(name)->task);
            const QString verdict = verdictOnCode(
                lesson, name,
                QString::fromStdString(task.solution->program->source).replace(from, to));
            QVERIFY2(verdict.contains(expected), qPrintable(to + ('\n' + verdict)));
        }
    }

    static void theBuiltInProgramsSpeakEveryLanguage() {
        const QRegularExpression message(R"((?m)^ *assert .*, \x22\K.+(?=\x22$))");
        for (const ui::Lesson& lesson : ui::openCourse(ui::Course::builtIn).lessons) {
            for (const ui::Exercise& exercise : lesson.exercises) {
                const auto* task = std::get_if<ui::CodeTask>(&exercise.task);
                if (task == nullptr) {
                    continue;
                }
                const QString source = exercise.scenario().program->source.c_str();
                QStringList words = ui::wordsIn(source);
                for (const auto& match : message.globalMatch(QString(task->check.c_str()))) {
                    words << match.captured();
                }
                for (const char* language : {"it", "de", "ko", "ja"}) {
                    std::ignore = simcore::programScenario(
                        "translated", ui::translatedProgram(source, language).toStdString());
                    for (const QString& each : words) {
                        QVERIFY2(ui::translatedWords(each.toStdString(), language) !=
                                     each.toStdString(),
                                 qPrintable(each));
                    }
                }
            }
        }
    }

    static void theCourseCheckFindsAnAuthorsSlips() {
        const std::initializer_list<std::array<const char*, 4>> cases{
            {"start.py", "  pass", "  x += speed", "“roll” is solved without doing anything"},
            {"secret.py", "+= 1", "-= 1", "The solution of “forwards” doesn't solve it"},
            {"start.py", "  pass", "  pass(", "lesson.toml:11: exercise[0].program: start.py:6"},
            {"check.py", "def check", "def test", "must define check()"},
            {"lesson.toml", "same = [\"x\"]", "", "needs “same”, “check” or both"},
            {"lesson.toml", "same = [\"x\"]", "same = [\"y\"]", "exercise[0].same[0]"},
            {"lesson.toml", "secret.py", "../secret.py", "in the lesson's folder"},
            {"lesson.toml", "secret.py", "none.py", "There is no such file"}};
        for (const auto& [file, from, to, named] : cases) {
            const QTemporaryDir folder;
            const QString course = writeCartCourse(folder);
            QCOMPARE(faultsOfCourse(course), "");
            const QString path = course + "/1/" + file;
            ui::writeFile(path, bytesOf(path).replace(from, to));
            QVERIFY2(faultsOfCourse(course).contains(named), qPrintable(faultsOfCourse(course)));
        }
    }

    static void aHandInIsMarkedByReplayAgainstThePackedCourse() {
        const QTemporaryDir folder;
        const ui::Course original = ui::openCourse(writeCartCourse(folder));
        ui::writeFile(folder.filePath("a.passocourse"), ui::packCourse(original));
        const ui::Course packed = ui::openCourse(folder.filePath("a.passocourse"));
        QCOMPARE(ui::checkCourse(packed).size(), 0);
        QVERIFY(!packed.lessons.at(0).programs.contains("secret.py"));

        const auto claim = [&](const char* name, const QString& line) {
            const ui::Exercise& exercise = *original.lessons.at(0).exercise(name);
            return ui::Attempt{"1",
                               name,
                               "program/start",
                               simcore::languageVersion,
                               {},
                               ui::SourceCode{cartWith(line)},
                               true,
                               exercise.edition};
        };
        const ui::HandIn work{"Carts",
                              "Kim",
                              {claim("roll", "x += 2"), claim("forwards", "while True: pass"),
                               claim("forwards", "x += 1")}};
        ui::writeFile(folder.filePath("kim.handin"), ui::writeHandIn(work));
        const ui::MarkedFile row = ui::markFiles(packed, {folder.filePath("kim.handin")}).at(0);
        QCOMPARE(row.work.attempts.at(0).answer, work.attempts.at(0).answer);
        QCOMPARE(row.status, ui::MarkedFile::Status::disputed);
        QVERIFY(!row.marks.at(0).passed && row.marks.at(1).passed);
        QCOMPARE(row.marks.at(1).tries, 2);
    }

    static void aChoiceThatHasBecomeARepairIsNotCountedAsWrong() {
        const QTemporaryDir folder;
        const ui::Course course = ui::openCourse(ui::Course::builtIn);
        const ui::HandIn work{
            course.name, "Kim", {{"sand/fall", "bug", "sand/fall", 1, {}, QString("again"), true}}};
        ui::writeFile(folder.filePath("kim.handin"), ui::writeHandIn(work));
        const ui::MarkedFile row = ui::markFiles(course, {folder.filePath("kim.handin")}).at(0);
        QCOMPARE(row.status, ui::MarkedFile::Status::otherRevision);
        QCOMPARE(row.work.attempts.at(0).answer, ui::Answer(QString("again")));
    }

    static void checkTakesTheEditorsTextAndRunsIt() {
        User user("forces/friction");
        user.bench().study.progress().setStudent("Kim");
        user.click("part1");
        QVERIFY(editorOf(user).isVisible() && user.find("exercise").isVisible());
        checkAndWait(user);
        QCOMPARE(user.text("feedback"), "Not yet. At step 10, “position.x” is too low.");
        editorOf(user).changeSource(
            editorOf(user).source().replace("velocity * -c", "-c * velocity.unit()") +
            "extra = slider(1, 0, 2)\n");
        checkAndWait(user);
        QVERIFY(user.text("feedback").startsWith("Solved!"));
        QCOMPARE(user.document().scenario().program->source, editorOf(user).source().toStdString());
        QCOMPARE(user.lesson().id, "forces/friction");
        user.bench().study.resetParameters();
        user.click("ownRunButton");
        QCOMPARE(user.document().scenario().id, "forces/friction");
        checkAndWait(user); // It goes back to the student's program first.
        QVERIFY(user.text("feedback").startsWith("Solved!"));
        user.click("part0");
        QCOMPARE(user.document().scenario().id, "forces/friction");
        QVERIFY(!user.window().isWindowModified());
    }

    static void theStudentsTextIsNeverLost() {
        QString typed;
        {
            User user("sand/fall");
            user.click("part1");
            const QString start = editorOf(user).source();
            typed = start + "unfinished = (\n";
            editorOf(user).changeSource(typed);
            user.bench().study.progress().setStudent("Kim");
            user.click("part2");
            user.click("part1");
            QCOMPARE(editorOf(user).source(), typed);
            user.click("setUp");
            QCOMPARE(editorOf(user).source(), start);
            user.document().undoHistory().undo();
            QCOMPARE(editorOf(user).source(), typed);
            user.bench().study.progress().setStudent("Lee");
            QCOMPARE(editorOf(user).source(), start);
            user.bench().study.progress().setStudent("Kim");
            QCOMPARE(editorOf(user).source(), typed);
            user.click("part0");
        }
        User again("sand/fall", "de", false);
        again.click("part1");
        QCOMPARE(editorOf(again).source(), typed);
        again.bench().study.progress().setStudent("Lee");
        QVERIFY(editorOf(again).source().contains("Eiliger Sand"));
    }

    static void undoDoesNotHandOneStudentsProgramToTheNext() {
        const QTemporaryDir folder;
        User user("sand/fall");
        user.bench().study.progress().setStudent("Kim");
        user.bench().study.addCourse(writeCartCourse(folder));
        user.click("part1");
        editorOf(user).changeSource(cartWith("x += 41"));
        user.bench().study.progress().setStudent("Lee");
        editorOf(user).undo();
        user.document().undoHistory().undo();
        QVERIFY(!editorOf(user).source().contains("41"));
    }

    static void lookingAtAnAttemptLeavesTheTeachersOwnText() {
        const QTemporaryDir folder;
        User user("sand/fall");
        ui::Study& study = user.bench().study;
        study.addCourse(writeCartCourse(folder));
        user.click("part1");
        editorOf(user).changeSource(cartWith("x += 3"));
        study.stage(*study.exercise(), "Kim", ui::SourceCode{cartWith("x += 4")});
        waitUntil([&] { return !user.bench().programmer.isBusy(); });
        QCOMPARE(editorOf(user).source(), cartWith("x += 4"));
        user.click("part1");
        QCOMPARE(editorOf(user).source(), cartWith("x += 3"));
    }

    static void aLessonWorksOnTheTeachersProgram() {
        const QTemporaryDir folder;
        User user("sand/fall");
        ui::Study& study = user.bench().study;
        study.progress().setStudent("Kim");
        study.addCourse(writeCartCourse(folder));
        user.settle();
        QCOMPARE(editorOf(user).source(), cartProgram);
        editorOf(user).changeSource("a = 1\nb = 2\n" + cartWith("x -= 1"));
        user.bench().programmer.run();
        waitUntil([&] { return !user.bench().programmer.isBusy(); });
        QCOMPARE(user.lesson().title(), "A cart");
        study.follow(user.lesson().setups.at("fast"));
        user.settle();
        QCOMPARE(user.quantity("x"), 20);
        QCOMPARE(user.branchCount(), 3);

        const QString id =
            ui::writeLessonFrom(user.document().shownContents(), folder.filePath("made"), "Mine");
        QCOMPARE(faultsOfCourse(folder.filePath("made")), "");
        QCOMPARE(ui::openCourse(folder.filePath("made")).lesson(id)->scenario,
                 user.lesson().scenario);

        user.click("part3");
        user.document().setParameters({{"speed", 3.0}});
        user.click("check");
        QVERIFY(user.text("feedback").startsWith("Solved!"));
    }
};

const bool codeAdded = addSuite<CodeTest>("code");

} // namespace test

#include "code_test.moc"
