// Opening files, and what is kept from one start of Passo to the next.
#include "files/output_file.h"
#include "measurements/import_dialog.h"
#include "text/wording.h"
#include "ui/window/noted_documents.h"

#include <simcore/program.h>

#include <QFileOpenEvent>
#include <QPushButton>
#include <QStandardPaths>

namespace test {

class OpeningTest : public QObject {
    Q_OBJECT
private slots:
    static void passoStartsWhereItWasLeft() {
        const QTemporaryDir folder;
        const QString path = fileWithNote(folder, "a", "forces/projectile");
        {
            User user("sand/fall");
            user.window().fileCommands().open({path});
            user.goTo(77);
            QVERIFY(user.window().close());
        }
        std::uint64_t hash = 0;
        {
            User user("sand/fall", "en", false);
            user.window().fileCommands().resume();
            user.settle();
            QCOMPARE(user.document().origin().path, path);
            QCOMPARE(user.frame().now.step, 77);
            user.click("part1");
            user.enter("angle", "61");
            user.goTo(12);
            hash = user.frame().hash;
            QVERIFY(user.window().close());
        }
        User user("sand/fall", "en", false);
        user.window().fileCommands().resume();
        user.settle();
        QCOMPARE(user.bench().study.exercise()->name, "target");
        QVERIFY(user.bench().study.isStaged() && !user.window().isWindowModified());
        QCOMPARE(user.frame().hash, hash);
        QCOMPARE(notesOf(user.document().contents()), QStringList{"a"});
    }

    static void loggingOutAsksOnceOrKeepsTheAutosave() {
        {
            User asked("forces/mass");
            addNote(asked, "discarded");
            answerTheQuestion(QMessageBox::Cancel);
            QVERIFY(!asked.window().fileCommands().mayLogOut(true));
            answerTheQuestion(QMessageBox::Discard);
            QVERIFY(asked.window().fileCommands().mayLogOut(true));
            QVERIFY(asked.window().close());
        }
        QVERIFY(ui::AbandonedAutosave::find().empty());
        {
            User hurried("forces/mass");
            addNote(hurried, "kept");
            QVERIFY(hurried.window().fileCommands().mayLogOut(false));
            QVERIFY(hurried.window().close());
        }
        std::vector<ui::AbandonedAutosave> found = ui::AbandonedAutosave::find();
        QCOMPARE(notesOf(found.at(0).contents()), QStringList{"kept"});
        found[0].remove();
    }

    static void anotherComputersAutosaveIsOffered() {
        const QDir root(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                        "/autosave");
        const QTemporaryDir folder;
        const QByteArray bytes = bytesOf(fileWithNote(folder, "from the lab", "forces/mass"));
        QVERIFY(root.mkpath("other"));
        ui::writeFile(root.filePath("other/document.passo"), bytes);
        ui::writeFile(root.filePath("other.lock"), "1\npasso\nlab-07\nanother machine\n\n");
        User user("sand/fall");
        QString question;
        whenOpen<QMessageBox>([&question](QMessageBox& box) {
            question = box.text();
            box.defaultButton()->click();
        });
        user.window().fileCommands().recover();
        QVERIFY(question.contains("lab-07"));
        QCOMPARE(notesOf(user.document().contents()), QStringList{"from the lab"});
        QVERIFY(!root.exists("other"));
    }

    static void cancellingStopsTheReplayOfAHugeFile() {
        const QTemporaryDir folder;
        ui::Run run(simcore::findScenario("snow/blizzard"));
        run.step = simcore::maxStep;
        const QByteArray bytes = recordingOf(run).replace("\"step\":", R"("hash": "1", "step":)");
        ui::writeFile(folder.filePath("huge.passo"), bytes);
        User user("forces/mass");
        user.window().fileCommands().open({folder.filePath("huge.passo")});
        waitUntil([&] { return user.find("cancelSeek").isVisible(); });
        user.click("cancelSeek");
        QCOMPARE(user.frame().now.step, 0);
        QVERIFY(!user.document().frames().lastRequest().checksSaved);
        QCOMPARE(user.document().recording().current().length, simcore::maxStep);
    }

    static void correctedResultsAreAnnouncedOnce() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.passo");
        ui::writeFile(path,
                      bytesOf(SOURCE_ROOT "/tests/releases/0.1.0/recordings/forces-orbits.passo"));
        User user("forces/mass");
        QStringList notices;
        QObject::connect(&user.document().notices(), &ui::Notices::posted, &user.window(),
                         [&notices](const simcore::Text& text) { notices << ui::say(text); });
        user.window().fileCommands().open({path});
        user.settle();
        QVERIFY(user.text("notice").contains("have been corrected: Orbits"));
        user.press("PgDown PgDown Ctrl+S");
        user.window().fileCommands().open({path});
        user.settle();
        QCOMPARE(notices.size(), 1);
        QCOMPARE(notesIn(path).first(), "Ask first.\nThen play.");
    }

    static void aFileOfAnotherKindIsNotCalledDamaged() {
        const auto refusalOf = [](const QByteArray& bytes) {
            try {
                std::ignore = ui::readDocument(bytes);
                return QString();
            } catch (const simcore::BadInput& error) {
                return ui::say(error.message());
            }
        };
        User user("forces/spring");
        QCOMPARE(refusalOf("%PDF-1.7"), "It is not a Passo document or recording.");
        for (const QByteArray& damaged : {QByteArray("{\"a"), QByteArray(), QByteArray(9, '\0')}) {
            QVERIFY(refusalOf(damaged).contains("damaged"));
        }

        const QTemporaryDir folder;
        const QString path = folder.filePath("a.txt");
        ui::writeFile(path, recordingOf(ui::Run(simcore::findScenario("forces/pendulum"))));
        user.window().fileCommands().open({path});
        QCOMPARE(user.document().scenario().id, "forces/pendulum");
        ui::writeFile(path, "t,x\n0,1\n1,2\n");
        ui::writeFile(folder.filePath("a.py"), "x = 1\n");
        user.window().fileCommands().open({path, folder.filePath("a.py")});
        QTRY_VERIFY(user.window().findChild<ui::ImportDialog*>() != nullptr);
        QCOMPARE(user.document().scenario().program->source, "x = 1\n");
    }

    static void aFileThatArrivesAsAnEventOpens() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.passo");
        ui::writeFile(path, recordingOf(ui::Run(simcore::findScenario("growth/tree"))));
        User user("sand/fall");
        QFileOpenEvent event(path);
        QCoreApplication::sendEvent(qGuiApp, &event);
        QCOMPARE(user.document().scenario().id, "growth/tree");
    }
};

const bool openingAdded = addSuite<OpeningTest>("opening");

} // namespace test

#include "opening_test.moc"
