// Writing a program in the window, running it, and walking through its lines.
#include "files/output_file.h"
#include "program/code_editor.h"
#include "program/vocabulary.h"
#include "reading/examples.h"
#include "run/branch_names.h"
#include "run/versions.h"
#include "saving/file_commands.h"
#include "storage/document_file.h"
#include "ui/user.h"
#include "ui/window/layout_faults.h"

#include <simcore/program.h>

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace test {
namespace {

const QString fallingProgram = R"(from passo import *
g = slider(2, 0, 9)
y = 0
hits = 0
def fall(by):
    global y
    y += by
def step():
    global hits
    fall(g)
    if y == 6:
        hits += 1
def on_key(key):
    fall(100)
def draw():
    rect(0, y, 1, 1)
)";

class Author : public User {
public:
    explicit Author(const QString& source = fallingProgram, const char* language = "en")
        : User("forces/spring", language, true, {1366, 700}) {
        bench().programmer.startNew("mine", source);
        settle();
    }

    ui::CodeEditor& editor() { return find<ui::CodeEditor>("editor"); }
    void change(const QString& from, const QString& to) {
        editor().changeSource(editor().source().replace(from, to));
    }
    void runText() {
        press("Ctrl+Return");
        waitUntil([this] { return !bench().programmer.isBusy(); });
        settle();
    }
    /// The step and the number of the line that the step view shows.
    std::pair<Step, int> place() {
        settle();
        return {document().step(), frame().explanation->ranLines.at(bench().walker.index()).number};
    }
};

} // namespace

class EditorTest : public QObject {
    Q_OBJECT
private slots:
    static void aChangedLineIsABranchWithTheOldFutureAsItsGhost() {
        Author user;
        user.document().setParameters({{"g", 3.0}});
        user.goTo(10);
        user.change("y = 0", "before = 7\ny = 1");
        user.runText();
        QCOMPARE(user.quantity("y"), 31);
        const auto y = simcore::findQuantity(user.document().scenario().quantities, "y");
        QCOMPARE(user.frame().other->quantities[y], 30);
        QCOMPARE(user.document().viewState().plot.curves.front().index, y);
        QCOMPARE(ui::labelOf(user.document().recording().current(), user.document().recording()),
                 "3: before = 7 · 4: y = 1");

        user.document().switchTo(0, 10);
        QCOMPARE(user.editor().source(), fallingProgram);
        user.settle();
        QCOMPARE(user.quantity("y"), 30);
    }

    static void aNewViewIsNotWidenedByTheGhostsOldOne() {
        Author user;
        user.goTo(3);
        user.change("    rect(", "    view(-2, -1, 2, 3)\n    rect(");
        user.runText();
        const ui::Picture picture = user.viewport().shownPicture().picture;
        QCOMPARE(picture.main.scene->bounds.high.x, 2);
        QCOMPARE(picture.other->scene->bounds.high.x, 2);
    }

    static void aDocumentKeepsVersionsInputAndUnrunText() {
        Author user;
        user.goTo(4);
        user.press("Escape A");
        user.window().findChild<QAction*>("addBookmark")->trigger();
        user.settle();
        QCOMPARE(user.quantity("y"), 108);
        user.change("y += by", "y -= by");
        user.runText();
        user.change("def step", "def unfinished(\ndef step");
        const ui::Contents read = ui::readDocument(ui::writeDocument(user.document().contents(),
                                                                     ui::FileFormat::document))
                                      .contents;
        QCOMPARE(read.openRun().programText(), user.editor().source());
        QCOMPARE(read.openRun().recording.script().fingerprint(),
                 user.document().recording().script().fingerprint());
        QCOMPARE(read.runAt(read.bookmarks.front()).programText(), fallingProgram);
    }

    static void undoingTheRunKeepsTheText() {
        Author user;
        user.change("y += by", "y -= by");
        const QString typed = user.editor().source();
        user.runText();
        user.document().undoHistory().undo();
        QCOMPARE(user.branchCount(), 1);
        QCOMPARE(user.editor().source(), typed);
    }

    static void textThatOutlastsAnUndoIsStillUnsaved() {
        Author user;
        user.document().markSaved({}, user.document().version());
        user.document().setParameters({{"g", 3.0}});
        user.change("y += by", "y -= by");
        user.document().undoHistory().undo();
        QVERIFY(user.editor().source().contains("y -= by"));
        QVERIFY(user.document().isModified());
    }

    static void aMeasurementOutlivesItsVariable() {
        Author user;
        user.document().edit({}, [](ui::Run& run) {
            run.measurements = {std::make_shared<const ui::Measurement>(
                ui::Measurement{"lab", {}, 1, QList<QPointF>{{0, 1}}, "hits"})};
        });
        user.change("hits", "bumps");
        user.runText();
        QVERIFY(user.document().run().measurements.empty());
        ui::Run read = runIn(recordingOf(user.document().run()));
        read.recording.select(0);
        read.followScenario();
        QCOMPARE(read.measurements.at(0)->column, 1);
    }

    static void aFaultIsMarkedAndItsRepairGoesOnToTheSameStep() {
        Author user;
        user.goTo(20);
        user.change("    global hits\n", "");
        user.runText();
        QCOMPARE(user.document().step(), 2);
        QVERIFY(user.text("faultWords").contains("global hits"));
        QCOMPARE(user.editor().extraSelections().front().cursor.selectedText(), "hits");
        user.goTo(1);
        QVERIFY(user.find("faultWords").isVisible());
        user.editor().moveCursor(QTextCursor::Start);
        user.press("Alt+2 Alt+1");
        QCOMPARE(user.editor().textCursor().position(), 0);

        user.goTo(2);
        user.change("hits += 1", "print（y）");
        user.runText();
        user.click("replaceFullWidth");
        QTRY_COMPARE(user.document().step(), 20);
        QTRY_VERIFY(user.find<QPlainTextEdit>("output").toPlainText().endsWith("3 │ 6.0"));
        QVERIFY(!user.find("faultWords").isVisible());
    }

    static void walksIntoAndOverCallsInBothDirections() {
        Author user;
        using Place = std::pair<Step, int>;
        for (const auto& [keys, place] : {std::pair{"F7", Place{1, 10}},
                                          {"F7", {1, 7}},
                                          {"F7 F7", {2, 10}},
                                          {"F6", {2, 11}},
                                          {"Shift+F6", {2, 10}},
                                          {"Shift+F7 Shift+F7", {1, 7}}}) {
            user.press(keys);
            QCOMPARE(user.place(), place);
        }
        user.bench().walker.runToLine(12);
        QCOMPARE(user.place(), (Place{3, 12}));

        user.goTo(50);
        user.press("F7");
        auto& variables = user.find<QTreeWidget>("variables");
        emit variables.itemClicked(variables.findItems("hits", Qt::MatchExactly).at(0), 0);
        QCOMPARE(user.place(), (Place{3, 12}));
        emit variables.itemClicked(variables.findItems("hits •", Qt::MatchExactly).at(0), 0);
        QCOMPARE(user.place(), (Place{3, 12}));
        QVERIFY(user.text("notice").contains("No earlier line"));
    }

    static void indentsAndCompletesAsOneTypes() {
        Author user("velocity = 1\n");
        user.editor().setFocus();
        user.editor().moveCursor(QTextCursor::End);
        for (const char* line :
             {"def f(x):", "if x: # a note", "x = 1", "else:", "return vel\t", "\bf(1)"}) {
            for (const char* key = line; *key != 0; ++key) {
                QTest::keyClick(&user.editor(), *key);
            }
            QTest::keyClick(&user.editor(), Qt::Key_Return);
        }
        QCOMPARE(user.editor().source(), "velocity = 1\ndef f(x):\n    if x: # a note\n        x = "
                                         "1\n    else:\n        return velocity\nf(1)\n");
        QCOMPARE(ui::completionsAt("math.sq", 7), QStringList{"sqrt"});
        QVERIFY(ui::completionsAt("# pri", 5).isEmpty());
        for (const QString& name : ui::builtinNamesOf("passo")) {
            QVERIFY2(ui::helpAt(name, 1).startsWith(name + '('), qPrintable(name));
        }
    }

    static void followsItsFileAndNeverOverwritesAnotherEditor() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("outside.py");
        ui::writeFile(path, "x = 1\n");
        User user("forces/spring");
        user.window().fileCommands().open({path});
        const auto waitFor = [&user](double x) {
            waitUntil([&] {
                return user.document().frame() && user.frame().now.quantities == simcore::Values{x};
            });
        };
        waitFor(1);
        QVERIFY(!user.document().isModified());
        ui::writeFile(path, "x = 2\n");
        waitFor(2);
        user.document().setDraft("x = 3\n");
        user.bench().programmer.run();
        QCOMPARE(bytesOf(path), "x = 3\n");
        waitFor(3);

        user.document().setDraft("x = 4\n");
        ui::writeFile(path, "x = 5\n");
        user.bench().programmer.run();
        waitFor(5);
        QCOMPARE(bytesOf(path), "x = 5\n");

        user.document().setDraft("x = 6\n");
        user.document().open(simcore::findScenario("forces/spring"));
        QVERIFY(user.window().fileCommands().saver().saveAs(folder.filePath("a.passo")));
        QCOMPARE(bytesOf(path), "x = 6\n");
    }

    static void twoFilesOfOneNameAreTwoPrograms() {
        const QTemporaryDir anna;
        const QTemporaryDir bob;
        ui::writeFile(anna.filePath("main.py"), "x = 1\n");
        ui::writeFile(bob.filePath("main.py"), "x = 2\n");
        User user("forces/spring");
        for (const QTemporaryDir* folder : {&anna, &bob, &anna}) {
            user.window().fileCommands().open({folder->filePath("main.py")});
            waitUntil([&] { return !user.bench().programmer.isBusy(); });
            QCOMPARE(user.bench().programmer.filePath(), folder->filePath("main.py"));
        }
        QCOMPARE(user.document().contents().runs.size(), 2);
    }

    static void aNewVersionWaitsForAnOpenDialog() {
        Author user;
        const simcore::Scenario* first = &user.document().scenario();
        user.change("y == 6", "y == 8");
        QDialog dialog(&user.window());
        dialog.open();
        user.bench().programmer.run();
        QTest::qWait(300);
        QCOMPARE(&user.document().scenario(), first);
        dialog.close();
        QTRY_VERIFY(&user.document().scenario() != first);
    }

    static void aNewVersionKeepsTheSweepsSetUp() {
        Author user;
        user.find<QLineEdit>("sweepTo").setText("5");
        auto& outcome = user.find<QComboBox>("sweepOutcome");
        QTest::keyClick(&outcome, outcome.currentIndex() == 0 ? Qt::Key_Down : Qt::Key_Up);
        const QString chosen = outcome.currentText();
        user.change("y == 6", "y == 8");
        user.runText();
        QCOMPARE(user.text("sweepTo"), "5");
        QCOMPARE(outcome.currentText(), chosen);
    }

    static void redoLeavesNoDraftOnTheOldVersion() {
        Author user;
        user.change("y == 6", "y == 8");
        user.runText();
        user.document().undoHistory().undo();
        user.document().undoHistory().redo();
        QVERIFY(user.document().run().drafts.empty());
    }

    static void aVersionWithoutTheHiddenSliderHidesNothing() {
        ui::Run run(simcore::programScenario("p", fallingProgram.toStdString()));
        run.recording = simcore::Recording(run.recording.script(), "g");
        ui::openVersion(run, simcore::programScenario("p", "x = 1"));
        QCOMPARE(runIn(recordingOf(run)).hidden(), "");
    }

    static void emptiedTextComesBackWithUndo() {
        Author user;
        user.editor().selectAll();
        user.editor().textCursor().removeSelectedText();
        user.document().setParameters({{"g", 3.0}});
        user.editor().undo();
        QCOMPARE(user.editor().source(), fallingProgram);
    }

    static void everyExampleOpensInEveryLanguageAndFits() {
        for (const char* language : {"en", "it", "de", "ko", "ja"}) {
            Author user(fallingProgram + "def on_press(x, y):\n    print(x / 0)\n", language);
            user.document().act(simcore::Input{}, {});
            user.press("Ctrl+3 Escape");
            QTRY_COMPARE(faultsOfWidgets(user.window(), false).join('\n'), "");
            for (const ui::Example& each : ui::programTemplates()) {
                QCOMPARE(
                    ui::say(simcore::programScenario(each.name, each.source.toStdString()).title),
                    each.title());
            }
            int twins = 0;
            for (const simcore::Scenario& scenario : simcore::catalog()) {
                if (!ui::hasTwin(scenario)) {
                    continue;
                }
                ++twins;
                user.document().open(scenario);
                user.press("Ctrl+Shift+R F7");
                QVERIFY(user.document().scenario().isEditable() && !user.frame().fault);
                QTRY_COMPARE(faultsOfWidgets(user.window(), false).join('\n'), "");
                QCOMPARE(user.window().width(), 1366);
            }
            QCOMPARE(twins, 25);
        }
    }
};

const bool editorAdded = addSuite<EditorTest>("editor");

} // namespace test

#include "editor_test.moc"
