#include "saving/file_commands.h"
#include "storage/autosave.h"
#include "ui/user.h"

#include <QAbstractButton>
#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>

namespace test {

namespace {

int countAutosaves() {
    int count = 0;
    for (QDirIterator files(usersDataFolder(), {"*.passo"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext(); files.next()) {
        ++count;
    }
    return count;
}

/// A second Passo, in a process of its own, that has made edits and has autosaved them.
void startAnotherPasso(QProcess& process) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("PASSO_TEST_DATA", variables.value("XDG_DATA_HOME"));
    process.setProcessEnvironment(variables);
    process.start(QCoreApplication::applicationFilePath(), {"autosave", "worksUntilKilled"});
    waitUntil([] { return countAutosaves() == 1; });
}

void answerRecovery(QMessageBox::ButtonRole role) {
    whenOpen<QMessageBox>([role](QMessageBox& box) {
        for (QAbstractButton* button : box.buttons()) {
            if (box.buttonRole(button) == role) {
                button->click();
            }
        }
    });
}

} // namespace

class AutosaveTest : public QObject {
    Q_OBJECT
private slots:
    static void worksUntilKilled() {
        if (!qEnvironmentVariableIsSet("PASSO_TEST_DATA")) {
            QSKIP("The other tests start this one in a process of its own.");
        }
        User user("forces/mass");
        user.press("Ctrl+Right");
        user.enter("wind", "0.3");
        user.openScenario("pulses");
        user.press("M");
        user.find("bookmarkNote").setFocus();
        user.type("書きかけ");
        waitUntil([] { return false; });
    }

    static void workIsOfferedAfterACrashAndNotBefore() {
        QProcess other;
        startAnotherPasso(other);
        waitUntil([] {
            QDirIterator files(usersDataFolder(), {"*.passo"}, QDir::Files,
                               QDirIterator::Subdirectories);
            return files.hasNext() && bytesOf(files.next()).contains("書きかけ");
        });
        QVERIFY(ui::AbandonedAutosave::find().empty());
        other.kill();
        other.waitForFinished();
        {
            User undecided("sand/fall");
            answerRecovery(QMessageBox::RejectRole);
            undecided.window().fileCommands().recover();
            QVERIFY(!undecided.document().isModified());
        }
        {
            User user("sand/fall");
            answerRecovery(QMessageBox::AcceptRole);
            user.window().fileCommands().recover();
            user.settle();
            QVERIFY(user.window().isWindowModified());
            QCOMPARE(user.document().bookmarks().at(0).note, "書きかけ");
            user.document().open(simcore::findScenario("forces/mass"));
            user.settle();
            QCOMPARE(user.text("wind"), "0.3");
            QCOMPARE(user.document().step(), 100);
            // The work now stands in this Passo's own autosave, and only there.
            QCOMPARE(countAutosaves(), 1);
            QVERIFY(ui::AbandonedAutosave::find().empty());
        }
        QCOMPARE(countAutosaves(), 0);
    }

    static void discardingRemovesTheWork() {
        QProcess other;
        startAnotherPasso(other);
        other.kill();
        other.waitForFinished();
        User user("sand/fall");
        answerRecovery(QMessageBox::DestructiveRole);
        user.window().fileCommands().recover();
        QCOMPARE(countAutosaves(), 0);
    }

    static void savingRemovesTheAutosave() {
        const QTemporaryDir folder;
        User user("forces/mass");
        user.enter("wind", "0.3");
        waitUntil([] { return countAutosaves() == 1; });
        QVERIFY(user.window().fileCommands().saver().saveAs(folder.filePath("a.passo")));
        waitUntil([] { return countAutosaves() == 0; });
    }
};

const bool autosaveAdded = addSuite<AutosaveTest>("autosave");

} // namespace test

#include "autosave_test.moc"
