// The commands, with a .py file in place of a scenario.
#include "app/scratch_folder.h"

namespace test {
namespace {

const QByteArray countingProgram = R"(from passo import *
limit = slider(3, 0, 9, whole=True)
rate = slider(1, 0, 9)
room = 12 // limit
time = 0
trail = {"cells": Grid(2, 1), "at": [Vec(1, 2)]}
print("start")
def step():
    global time
    time += rate
    print("größe\x1b", time)
    assert time < 3
def draw():
    polygon([(0, 0), (4, 0), (0, 1 / (2 - time))])
)";

} // namespace

class ProgramFilesTest : public QObject {
    Q_OBJECT
private slots:
    static void outputKeepsClearOfJson() {
        const ScratchFolder folder;
        putFile("a.py", countingProgram);
        const Outcome plain = passo("run a.py --steps 2");
        QCOMPARE(plain.lines().mid(0, 3),
                 (QStringList{"start", "größe\uFFFD 1.0", "größe\uFFFD 2.0"}));
        const Outcome json = passo("run a.py --steps 2 --at 1:rate=0.5 --json --state");
        QVERIFY(json.error.startsWith("start\n"));
        QCOMPARE(json.json()["quantities"]["time"], 1.5);
        QCOMPARE(json.json()["state"]["trail"],
                 QJsonDocument::fromJson(R"({"cells": [[0, 0]], "at": [[1, 2, 0]]})").object());
        QCOMPARE(passo("run a.py --csv -").lines().front(), "step,time,room,time_variable");
    }

    static void aFaultIsOneLineWithItsPlace() {
        const ScratchFolder folder;
        putFile("in/a.py", countingProgram);
        putFile("b.py", "x = 1\nif x = 1:\n    pass\n");
        const auto ending = [](const QString& command) {
            const Outcome outcome = passo(command);
            return QString::number(outcome.exit) + ' ' +
                   outcome.error.trimmed().section('\n', -1).section(' ', 0, 0);
        };
        QCOMPARE(ending("run b.py"), "2 b.py:2:6:");
        QCOMPARE(ending("run in/a.py --set limit=0"), "2 in/a.py:4:8:");
        QCOMPARE(ending("run in/a.py --steps 9"), "3 in/a.py:12:5:");
        QCOMPARE(ending("sweep in/a.py --steps 2 --vary rate=1,2 --csv -"), "3 in/a.py:12:5:");
        QCOMPARE(ending("render in/a.py --steps 2 --out a.svg"), "3 in/a.py:14:34:");
        QCOMPARE(passo("run in/a.py --steps 9 --json").json()["step"], 2);
        QVERIFY(passo("run b.py --lang de").error != passo("run b.py").error);
    }

    static void aRecordingHoldsItsSource() {
        const ScratchFolder folder;
        putFile("a.py", countingProgram);
        const QByteArray direct =
            passo("run a.py --steps 2 --set rate=0.25 --json --save a.passo").out;
        QCOMPARE(passo("run a.py --csv a.py").exit, 2);
        QVERIFY(QFile::remove("a.py"));
        QCOMPARE(passo("run a.passo --json").out, direct);
        QCOMPARE(QJsonDocument::fromJson(contentOf("a.passo"))["language"], 1);
        QCOMPARE(passo("explain a.passo --json").json()["phases"][0]["result"], "time = 0.5");
    }

    static void readsAFileAsEditorsSaveIt() {
        const ScratchFolder folder;
        const QString text = "größe = 2\nif größe:\n\tgröße += 1";
        const QString windows = QChar(0xFEFF) + QString(text).replace('\n', "\r\n");
        for (const QByteArray& bytes :
             {text.toUtf8(), windows.toUtf8(),
              QByteArray(reinterpret_cast<const char*>(windows.utf16()), 2 * windows.size())}) {
            putFile("a.py", bytes);
            QCOMPARE(passo("run a.py --json").json()["quantities"]["größe"], 3);
        }
        putFile("a.py", text.toLatin1());
        QVERIFY(passo("run a.py").error.contains("UTF-8"));
    }
};

const bool programFilesAdded = addSuite<ProgramFilesTest>("program_files");

} // namespace test

#include "program_files_test.moc"
