#include "files/recording_file.h"
#include "ui/user.h"
#include "window/filing.h"

#include <QMessageBox>
#include <QMimeData>
#include <QStringEncoder>

namespace test {
namespace {

constexpr const char* firstVersion = SOURCE_ROOT "/tests/recordings/version-1.passo";

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString faultIn(const QByteArray& bytes) {
    try {
        std::ignore = ui::readRecording(bytes);
        return {};
    } catch (const simcore::BadInput& error) {
        return error.what();
    }
}

void answerTheQuestion(QMessageBox::StandardButton answer) {
    QTimer::singleShot(0, [answer] {
        qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->done(answer);
    });
}

} // namespace

class RecordingsTest : public QObject {
    Q_OBJECT
private slots:
    static void whatIsSavedInItalianOpensInJapanese() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lezione 砂.passo");
        std::uint64_t hash = 0;
        {
            User user("sand/pile", "it");
            user.press("Shift+Right");
            user.drag(user.viewport(), {user.onScreen({20, 10}), user.onScreen({60, 30})});
            user.press("Ctrl+Right Shift+Left");
            user.enter("pour", "7");
            user.press("Escape Ctrl+Right C R T M");
            user.enter("bookmarkTitle", "Perché? \"모래\"");
            hash = user.frame().hash;
            QVERIFY(user.window().isWindowModified());
            QVERIFY(user.window().filing().saveAs(path));
            QVERIFY(!user.window().isWindowModified());
        }
        User user("forces/mass", "ja", false);
        user.choose("recentMenu", "lezione");
        QCOMPARE(user.frame().hash, hash);
        QVERIFY(user.frame().other && !user.find("notice").isVisible());
        QCOMPARE(user.document().run().bookmarks.at(0).title, "Perché? \"모래\"");
        QCOMPARE(ui::writeRecording(user.document().run(), hash), bytesOf(path));
    }

    static void theFirstVersionStillOpens() {
        const ui::Recorded recorded = ui::openRecording(firstVersion);
        simcore::Playhead playhead{simcore::History()};
        playhead.seek(recorded.run.recording.script(), recorded.run.step);
        QVERIFY(recorded.doubtAbout(playhead.simulation().hash()).empty());
        QCOMPARE(recorded.run.recording.script().settingsAt(recorded.run.step).real("acceleration"),
                 2);
        QCOMPARE(recorded.run.recording.branches().size(), 2);
    }

    static void aFileFromAnEditorOpens() {
        const QByteArray bytes = bytesOf(firstVersion);
        const QString text = '\n' + QString::fromUtf8(bytes)
                                        .replace('\n', "\r\n")
                                        .replace("\"format\"", R"("author": [1], "format")");
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& edited :
             {QByteArray("\xef\xbb\xbf" + text.toUtf8()), QByteArray(utf16(text))}) {
            QCOMPARE(ui::writeRecording(ui::readRecording(edited).run, 0),
                     ui::writeRecording(ui::readRecording(bytes).run, 0));
        }
    }

    static void aBadFileNamesItsField() {
        const QByteArray good = bytesOf(firstVersion);
        const std::initializer_list<std::array<const char*, 3>> cases{
            {"\"version\": 1", "\"version\": 7", "version 7"},
            {"bodies/accelerated", "bodies/acelerated", "scenario: "},
            {"\"x0\":160", "\"x0\":-5", "branches[0].parameters.x0: "},
            {"\"value\":2", R"("value":"two")", "branches[1].edits[0]: "},
            {"\"parent\": 0", "\"parent\": 1", "branches[1].parent: "},
            {"\"inherits\": 1", "\"inherits\": 9", "branches[1].inherits: "},
            {"\"step\": 60", "\"step\": 1e99", "step: "}};
        for (const auto& [from, to, named] : cases) {
            QVERIFY2(faultIn(QByteArray(good).replace(from, to)).contains(named), named);
        }
        for (qsizetype size = 0; size < good.size() - 2; size += 7) {
            QVERIFY(faultIn(good.left(size)).contains("line"));
        }
        QVERIFY(faultIn(QByteArray(100'000, '[')).contains("line"));
        QVERIFY(faultIn(QByteArray(65 << 20, ' ')).contains("64 MB"));
    }

    static void aFailureLeavesTheRunAlone() {
        User user("forces/mass");
        user.enter("wind", "0.3");
        const std::uint64_t hash = user.frame().hash;
        user.window().filing().open(SOURCE_ROOT "/LICENSE");
        user.settle();
        QVERIFY(user.window().findChild<QMessageBox*>()->text().contains("LICENSE"));
        user.press("Escape");
        answerTheQuestion(QMessageBox::Ok);
        QVERIFY(!user.window().filing().saveAs("/no/such/folder/a.passo"));
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(user.frame().hash, hash);
    }

    static void aDroppedFileThatDisagreesOpensAndSaysSo() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("edited.passo"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytesOf(firstVersion).replace("\"value\":2", "\"value\":3"));
        file.close();
        User user("bodies/accelerated");
        user.enter("vx0", "7");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file.fileName())});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &enter);
        QApplication::sendEvent(&user.window(), &drop);
        user.settle();
        QCOMPARE(user.text("acceleration"), "3");
        QVERIFY(user.text("notice").contains("doesn't give the state"));
        user.press("Ctrl+Z");
        QCOMPARE(user.text("vx0"), "7");
    }

    static void closingAsksAboutUnsavedWorkInAnyScenario() {
        User user("forces/mass");
        user.enter("wind", "0.3");
        user.openScenario("pulses");
        answerTheQuestion(QMessageBox::Cancel);
        QVERIFY(!user.window().close());
        answerTheQuestion(QMessageBox::Discard);
        QVERIFY(user.window().close());
    }
};

const bool recordingsAdded = addSuite<RecordingsTest>("recordings");

} // namespace test

#include "recordings_test.moc"
