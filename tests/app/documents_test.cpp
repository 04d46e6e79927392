// What the commands do with a document of several runs, with notes, and with a hidden value.
#include "app/passo.h"

#include <QJsonArray>
#include <QJsonObject>

namespace test {
namespace {

QJsonObject savedRun(const QTemporaryDir& folder, const QString& arguments) {
    const QString path = folder.filePath("run.passo");
    passo("run " + arguments + " --save " + path);
    return QJsonDocument::fromJson(contentOf(path)).object();
}

/// A spring at step 30, which is open, and a pile at step 20. Each has a bookmark with a note.
QString writeLecture(const QTemporaryDir& folder) {
    QJsonObject document = savedRun(folder, "forces/spring --steps 30");
    document["format"] = "passo-document";
    document["other_runs"] = QJsonArray{savedRun(folder, "sand/pile --steps 20")};
    document["bookmarks"] = QJsonArray{
        QJsonObject{{"scenario", "sand/pile"}, {"step", 20}, {"branch", 0}, {"note", "secret 1"}},
        QJsonObject{{"step", 30}, {"branch", 0}, {"note", "secret 2"}}};
    QFile file(folder.filePath("lecture.passo"));
    return file.open(QIODevice::WriteOnly) && file.write(QJsonDocument(document).toJson()) > 0
               ? file.fileName()
               : QString();
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT
private slots:
    static void aCommandTakesOneRunAndSavingKeepsTheRest() {
        const QTemporaryDir folder;
        const QString path = writeLecture(folder);
        QCOMPARE(passo("run --json " + path).json()["step"], 30);
        QCOMPARE(passo("run --json --scenario sand/pile " + path).json()["step"], 20);
        QCOMPARE(passo("run --scenario forces/mass " + path).exit, 2);
        QCOMPARE(passo("run forces/mass --scenario forces/mass").exit, 2);

        const QJsonObject spring = passo("run --json " + path).json().object();
        QCOMPARE(
            passo(
                QString("run %1 --scenario sand/pile --steps 5 --at 20:pour=7 --save %1").arg(path))
                .exit,
            0);
        const Outcome again = passo("run --json --scenario forces/spring " + path);
        QCOMPARE(again.json().object(), spring);
        QCOMPARE(again.error, "");
        const QJsonDocument saved = QJsonDocument::fromJson(contentOf(path));
        QCOMPARE(saved["step"], 25);
        QCOMPARE(saved["other_runs"][0]["hash"], spring["hash"]);
        QCOMPARE(saved["bookmarks"][1]["note"], "secret 2");
        // The edit stands at the bookmark's step, so it has opened a branch.
        QCOMPARE(saved["branches"].toArray().size(), 2);
    }

    static void notesGoIntoTheHandoutOnlyOnRequest() {
        NEEDS_LINUX_FOR("Poppler");
        const QTemporaryDir folder;
        const QString command =
            "render " + writeLecture(folder) + " --handout --out " + folder.filePath("a.pdf");
        for (const bool withNotes : {false, true}) {
            QCOMPARE(passo(command + (withNotes ? " --notes" : "")).exit, 0);
            const QString text = textOfPdf(folder.filePath("a.pdf"));
            QCOMPARE(text.count('\f'), 2);
            QCOMPARE(text.count("secret"), withNotes ? 2 : 0);
        }
    }

    static void noCommandTellsAHiddenValue() {
        const QTemporaryDir folder;
        QJsonObject run = savedRun(folder, "forces/projectile --set gravity=3.7654 --steps 30");
        run["hidden"] = "gravity";
        run["withheld"] = QJsonArray{"vy"};
        QFile file(folder.filePath("hidden.passo"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QJsonDocument(run).toJson()) > 0);
        file.close();
        const QString copy = folder.filePath("copy.passo");
        QCOMPARE(passo("run " + file.fileName() + " --set speed=9 --steps 9 --save " + copy).exit,
                 0);
        QVERIFY(!contentOf(copy).contains("3.7654"));
        QCOMPARE(passo("run --json " + copy).json()["hash"],
                 passo("run forces/projectile --set gravity=3.7654 --set speed=9 --steps 9 --json")
                     .json()["hash"]);
        for (const char* command : {"run --json", "explain", "explain --json", "run --csv -"}) {
            const Outcome outcome = passo(command + (' ' + copy));
            QVERIFY2(outcome.exit == 0 && !outcome.out.contains("3.765"), command);
        }
        const QJsonValue quantities = passo("run --json " + copy).json()["quantities"];
        QVERIFY(quantities["vy"].isNull() && quantities["vx"].isDouble());
        for (const char* command : {"run --set gravity=2", "run --at 9:gravity=2",
                                    "run --json --state", "sweep --vary gravity=1,2 --csv -"}) {
            QCOMPARE(passo(command + (' ' + copy)).exit, 2);
        }
    }
};

const bool documentsAdded = addSuite<DocumentsTest>("documents");

} // namespace test

#include "documents_test.moc"
