// One document holds a whole lecture, and nothing in it is lost or leaks.
#include "authoring/authoring.h"
#include "files/output_file.h"
#include "formats/handout.h"
#include "saving/file_commands.h"
#include "text/wording.h"
#include "ui/window/noted_documents.h"

#include <simcore/program.h>

#include <QCheckBox>
#include <QDialog>
#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

namespace test {
namespace {

void showScenario(User& user, const char* id) {
    user.bench().study.showScenario(simcore::findScenario(id));
    user.settle();
}

void openHiddenExercise(User& user) {
    user.bench().study.progress().setStudent("Kim");
    user.click("part2");
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT
private slots:
    static void aLectureOverFourScenariosIsOneFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lecture.passo");
        const std::array ids{"forces/spring", "sand/pile", "waves/string", "forces/spring",
                             "bodies/gas"};
        std::vector<std::uint64_t> hashes;
        {
            User user("snow/fall");
            user.press("Shift+Right");
            QVERIFY(user.document().contents().runs.empty() && !user.window().isWindowModified());
            for (const char* id : ids) {
                showScenario(user, id);
                user.viewport().setFocus();
                user.press("Shift+Right");
                addNote(user, QString("secret ") + id);
                hashes.push_back(user.frame().hash);
            }
            QVERIFY(saveDocumentAs(user, path));
            QVERIFY(user.window().close());
        }
        User user("forces/mass");
        user.window().fileCommands().open({path});
        QCOMPARE(user.document().contents().runs.size(), 4);
        user.press("F5");
        for (std::size_t i = 0; i < ids.size(); ++i) {
            QCOMPARE(user.document().scenario().id, ids.at(i));
            QCOMPARE(user.frame().hash, hashes[i]);
            user.press("PgDown");
        }
        user.press("PgUp PgUp Esc");
        QCOMPARE(user.document().scenario().id, "waves/string");
        QVERIFY(!user.window().isWindowModified());

        const QString shared = folder.filePath("class.passo");
        QVERIFY(user.window().fileCommands().saver().share(shared));
        QCOMPARE(notesIn(shared), QStringList(5));
        for (const bool withNotes : {false, true}) {
            const QString handout = folder.filePath(withNotes ? "mine.pdf" : "theirs.pdf");
            user.press("Ctrl+P");
            user.find<QCheckBox>("withNotes").setChecked(withNotes);
            chooseTheFile(handout);
            qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept();
            waitUntil([&] { return QFile::exists(handout); });
            user.settle();
            NEEDS_LINUX_FOR("Poppler");
            QCOMPARE(textOfPdf(handout).count('\f'), 5);
            QCOMPARE(textOfPdf(handout).count("secret"), withNotes ? 5 : 0);
        }
    }

    static void oneHistoryUndoesAcrossScenarios() {
        User user("forces/mass");
        user.enter("wind", "0.3");
        showScenario(user, "forces/spring");
        user.enter("damping", "2");
        user.viewport().setFocus();
        user.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(user.text("wind"), "0.05");
        QVERIFY(user.document().contents().runs.empty() && !user.window().isWindowModified());
        user.press("Ctrl+Y Ctrl+Y");
        QCOMPARE(user.text("damping"), "2");
        QCOMPARE(user.document().contents().runs.size(), 2);
    }

    static void aBookmarkKeepsWhatItShowed() {
        User user("forces/projectile");
        std::vector<std::uint64_t> hashes;
        const auto mark = [&] {
            user.viewport().setFocus();
            user.press("M");
            hashes.push_back(user.frame().hash);
        };
        user.enter("angle", "30");
        mark();
        user.enter("angle", "60");
        mark();
        user.enter("drag", "0.01");
        user.goTo(20);
        mark();
        user.enter("gravity", "3");
        mark();
        user.document().act(simcore::Drag{0, {5, 5}}, {});
        user.settle();
        user.viewport().setFocus();
        user.press("Ctrl+Up");
        user.enter("mass", "3");
        QCOMPARE(std::set(hashes.begin(), hashes.end()).size(), 4);
        for (std::size_t i = 0; i < hashes.size(); ++i) {
            user.bench().lecture.goToBookmark(i);
            user.settle();
            QCOMPARE(user.frame().hash, hashes[i]);
        }
    }

    static void openingAnotherFileAsksFirst() {
        const QTemporaryDir folder;
        const QString other = fileWithNote(folder, "other", "forces/mass");
        User user("forces/mass");
        addNote(user, "mine");
        answerTheQuestion(QMessageBox::Cancel);
        user.window().fileCommands().open({other});
        QCOMPARE(notesOf(user.document().contents()), QStringList{"mine"});
        answerTheQuestion(QMessageBox::Save);
        chooseTheFile(folder.filePath("mine.passo"));
        user.window().fileCommands().open({other});
        QCOMPARE(notesOf(user.document().contents()), QStringList{"other"});
        QCOMPARE(notesIn(folder.filePath("mine.passo")), QStringList{"mine"});
        user.settle();
        user.press("Ctrl+N");
        QVERIFY(user.document().contents().runs.empty() && user.document().origin().path.isEmpty());
    }

    static void aLessonHasARunOfItsOwn() {
        const QTemporaryDir folder;
        User user("forces/projectile");
        user.enter("angle", "30");
        addNote(user, "mine");
        user.click("part1");
        user.enter("angle", "62");
        QVERIFY(user.find("lessonRunBar").isVisible());
        openHiddenExercise(user);
        answerTheQuestion(QMessageBox::Save);
        chooseTheFile(folder.filePath("a.passo"));
        QVERIFY(user.window().fileCommands().mayQuit());
        const ui::Contents saved = ui::openDocument(folder.filePath("a.passo")).contents;
        QCOMPARE(notesOf(saved), QStringList{"mine"});
        QCOMPARE(saved.openRun().recording.branches().size(), 1);
        QCOMPARE(saved.openRun().recording.script().start().real("angle"), 30);

        const std::uint64_t hash = user.frame().hash;
        triggerAction(user, "keepRun");
        QVERIFY(user.window().isWindowModified() && !user.find("lessonRunBar").isVisible());
        QCOMPARE(user.frame().hash, hash);
        QCOMPARE(user.text("gravity"), "?");
        user.bench().lecture.goToBookmark(0);
        user.settle();
        QCOMPARE(user.text("gravity"), "9.81");
        QCOMPARE(user.text("angle"), "30");
    }

    static void aHiddenValueIsInNoFile() {
        const QTemporaryDir folder;
        User user("forces/projectile");
        openHiddenExercise(user);
        const QByteArray value =
            QByteArray::number(user.document().recording().script().start().real("gravity"));
        user.goTo(40);
        addNote(user, "which planet?");
        const std::uint64_t hash = user.frame().hash;
        const QString path = folder.filePath("a.passo");
        QVERIFY(saveDocumentAs(user, path));
        QVERIFY(!bytesOf(path).contains(value) && !bytesOf(path).contains("zstd"));
        user.window().fileCommands().open({path});
        user.settle();
        QCOMPARE(user.frame().hash, hash);
        QCOMPARE(user.text("gravity"), "?");
        QVERIFY_THROWS_EXCEPTION(
            simcore::BadInput, ui::writeLessonFrom(user.document().contents(), folder.path(), "a"));
        ui::saveHandout(user.document().contents(), folder.filePath("a.pdf"), {});
        NEEDS_LINUX_FOR("Poppler");
        QVERIFY(textOfPdf(folder.filePath("a.pdf")).contains("Gravity: ?"));
    }

    static void undoNeverChangesThePath() {
        const QTemporaryDir folder;
        const QString original = fileWithNote(folder, "original", "forces/mass");
        const QByteArray before = bytesOf(original);
        User user("forces/mass");
        user.window().fileCommands().open({original});
        user.enter("wind", "0.3");
        QVERIFY(saveDocumentAs(user, folder.filePath("copy.passo")));
        user.viewport().setFocus();
        user.press("Ctrl+Z Ctrl+Z");
        QVERIFY(user.window().isWindowModified());
        user.press("Ctrl+S");
        QVERIFY(!user.window().isWindowModified());
        QCOMPARE(bytesOf(original), before);
    }

    static void whatIsBeingTypedIsSavedAndPinsCount() {
        const QTemporaryDir folder;
        const QString path = fileWithNote(folder, "a", "forces/mass");
        User user("forces/mass");
        user.window().fileCommands().open({path});
        user.find("wind").setFocus();
        user.press("Ctrl+A");
        user.type("0.4");
        user.press("Ctrl+S");
        QCOMPARE(
            ui::openDocument(path).contents.openRun().recording.script().settingsAt(0).real("wind"),
            0.4);
        QVERIFY(!user.window().isWindowModified());
        user.click("windPin");
        QVERIFY(user.window().isWindowModified());
        user.press("Ctrl+S");
        user.find("wind").setFocus();
        user.type("1");
        answerTheQuestion(QMessageBox::Cancel);
        QVERIFY(!user.window().close());
    }

    static void deletingAsksAboutNotes() {
        User user("forces/projectile");
        addNote(user, "first");
        user.enter("angle", "30");
        addNote(user, "second");
        for (const char* keys : {"Ctrl+Del", "Ctrl+R"}) {
            answerTheQuestion(QMessageBox::Cancel);
            user.press(keys);
            QCOMPARE(user.document().bookmarks().size(), 2);
        }
        answerTheQuestion(QMessageBox::Yes);
        user.press("Ctrl+Del");
        QCOMPARE(notesOf(user.document().contents()), QStringList{"first"});
        user.press("Ctrl+Z");
        QCOMPARE(notesOf(user.document().contents()), (QStringList{"first", "second"}));
    }

    static void aSweepDoesNotCarryAHiddenValueIntoAnotherRun() {
        User user("forces/projectile");
        openHiddenExercise(user);
        user.bench().sweeper.start(user.document().scenario().defaults().parameter("speed"),
                                   {5.0, 6.0}, Step{3});
        user.bench().study.openExercise({});
        QVERIFY(user.bench().sweeper.runs().empty());
    }

    static void aSweepOverAProgramsChoicesKeepsTheirWords() {
        const ui::Run run(
            simcore::programScenario("p", "from passo import *\nm = choice('オイラー', 'b')"));
        ui::Contents contents(run);
        contents.bookmarks = {bookmarkAt(run, 0)};
        contents.bookmarks[0].sweep = {
            .parameter = "m", .values = {"オイラー"}, .duration = Step{1}};
        const QTemporaryDir folder;
        ui::saveDocument(folder.filePath("a.passo"), contents, ui::FileFormat::document, {});
        QVERIFY(ui::openDocument(folder.filePath("a.passo"))
                    .contents.bookmarks.at(0)
                    .sweep.value()
                    .values == contents.bookmarks[0].sweep.value().values);
    }

    // A slow save lets events through, and one of them may finish a fit.
    static void anEditDuringASaveIsStillUnsaved() {
        User user("bodies/drop");
        user.enter("height", "3");
        const std::uint64_t written = user.document().version();
        user.enter("gravity", "5");
        user.document().markSaved({}, written);
        QVERIFY(user.document().isModified());
        user.document().undoHistory().undo();
        QVERIFY(!user.document().isModified());
    }

    static void aQuestionsPageHoldsBackItsAnswer() {
        NEEDS_LINUX_FOR("Poppler");
        // The pages are the same, however the run goes on after the question.
        const auto pagesWith = [](double laterDrag, const QString& question) {
            ui::Run run(simcore::findScenario("forces/projectile"));
            run.recording.edit({50, simcore::SetParameter{"drag", laterDrag}});
            run.recording.reach(0, 200);
            ui::Contents contents(run);
            contents.bookmarks = {bookmarkAt(run, 10), bookmarkAt(run, 40, {.question = question})};
            const QTemporaryDir folder;
            ui::saveHandout(contents, folder.filePath("a.pdf"), {});
            return outputOf("pdftoppm", {"-r", "40", folder.filePath("a.pdf")});
        };
        QVERIFY(pagesWith(0.01, "Where?") == pagesWith(0.1, "Where?"));
        QVERIFY(pagesWith(0.01, "") != pagesWith(0.1, ""));
    }
};

const bool documentAdded = addSuite<DocumentTest>("document");

} // namespace test

#include "document_test.moc"
