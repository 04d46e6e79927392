#include "app/scratch_folder.h"

namespace test {

class OverwritingTest : public QObject {
    Q_OBJECT

    /// Whether the command is refused, and leaves the file as it was.
    static bool spares(const QString& path, const QString& command) {
        const QByteArray before = contentOf(path);
        const Outcome outcome = passo(command);
        return outcome.exit == 2 && outcome.error.contains("--force") && outcome.out.isEmpty() &&
               !before.isEmpty() && contentOf(path) == before;
    }
    static bool worksTwice(const QString& command) {
        const int first = passo(command).exit;
        return first == 0 && passo(command).exit == 0;
    }
    /// A recording of falling sand, in which one piece of text is replaced.
    static QByteArray recordingWith(const QByteArray& from = {}, const QByteArray& to = {}) {
        passo("run sand/fall --steps 3 --save bare.passo");
        QByteArray text = contentOf("bare.passo");
        return from.isEmpty() ? text : text.replace(from, to);
    }
    static QByteArray withBookmark(const QByteArray& note) {
        return recordingWith(R"("bookmarks": [])",
                             R"("bookmarks": [{"step": 1, "branch": 0, "note": "NOTE"}])")
            .replace("NOTE", note);
    }

private slots:
    static void noCommandReplacesItsInput() {
        const ScratchFolder scratch;
        putFile("a.png", recordingWith());
        putFile("notes.txt", "words");
        QVERIFY(spares("a.png", "run a.png --csv a.png"));
        QVERIFY(spares("a.png", "render a.png --out ./a.png"));
        QVERIFY(spares("a.png",
                       "sweep a.png --vary seed=1,2 --csv " + QDir::current().filePath("a.png")));
        QVERIFY(spares("notes.txt", "mark notes.txt --csv ./notes.txt"));
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link("notes.txt", "link.csv"));
        QVERIFY(spares("notes.txt", "mark notes.txt --csv link.csv"));
#endif
        QCOMPARE(passo("run a.png --csv a.png --force").exit, 0);
        QVERIFY(contentOf("a.png").startsWith("step,"));
    }

    static void noTableReplacesOneOfPassosFiles() {
        const ScratchFolder scratch;
        const std::map<QString, QByteArray> files{{"recording", recordingWith()},
                                                  {"document", R"({"format": "passo-document"})"},
                                                  {"damaged.passo", recordingWith().left(30)},
                                                  {"mine.py", "x = 1"},
                                                  {"m/a.handin", handInOf("A")},
                                                  {"m/first.last", handInOf("B")},
                                                  {"c/course.toml", "name = 'C'"},
                                                  {"c/1/lesson.toml", "scenario = 'sand/fall'"},
                                                  {"c/1/en.md", "# Title"},
                                                  {"c/1/plot.png", "picture"}};
        for (const auto& [path, bytes] : files) {
            putFile(path, bytes);
        }
        for (const auto& [path, bytes] : files) {
            // So many steps would never end, if the refusal came after the work.
            QVERIFY2(spares(path, "run sand/fall --steps 100000000 --csv " + path),
                     qPrintable(path));
            QVERIFY2(path == "recording" || spares(path, "run sand/fall --save " + path),
                     qPrintable(path));
        }
        QVERIFY(spares("m/a.handin", "mark --csv m/a.handin m/first.last"));
        QVERIFY(spares("c/1/plot.png", "course pack c --out c/1/plot.png"));
        QVERIFY(worksTwice("render sand/fall --size 64x64 --out c/1/plot.png"));
    }

    static void savingSparesWhatWasMadeByHand() {
        const ScratchFolder scratch;
        const auto withEdit = [](const QByteArray& edit) {
            return recordingWith(R"("edits": [])", R"("edits": [{"step": 1, )" + edit + "}]");
        };
        for (const QByteArray& bytes :
             {withBookmark(""), recordingWith(R"("name": "")", R"("name": "Mine")"),
              recordingWith(R"("measurements": [])", R"("measurements": [{"times": [1]}])"),
              withEdit(R"("brush": "sand", "from": [1, 1], "to": [2, 2], "radius": 1)"),
              withEdit(R"("drag": 0, "to": [2, 2])"),
              recordingWith("passo-recording", "passo-document"), QByteArray("Any other file")}) {
            putFile("lecture.passo", bytes);
            QVERIFY2(spares("lecture.passo", "run sand/fall --save lecture.passo"),
                     bytes.constData());
        }
        QCOMPARE(passo("run sand/fall --save lecture.passo --force").exit, 0);
        QCOMPARE(passo("run lecture.passo").exit, 0);
        QCOMPARE(passo("run sand/fall --save both --csv ./both").exit, 2);
        QVERIFY(!QFile::exists("both"));
    }

    static void aCommandCanBeRepeated() {
        const ScratchFolder scratch;
        putFile("a.passo", withBookmark("Look"));
        putFile("m/a.handin", handInOf("A"));
        putFile("empty", {});
        QVERIFY(worksTwice("run bodies/accelerated --steps 5 --at 2:acceleration=2 --save empty"));
        QVERIFY(worksTwice("run sand/fall --save empty --csv t.csv"));
        QVERIFY(worksTwice("sweep sand/fall --vary seed=1,2 --csv t.csv"));
        QVERIFY(worksTwice("mark m --csv m/marks.csv"));
        QVERIFY(worksTwice("run a.passo --seed 2 --save b.passo"));
        QVERIFY(worksTwice("run a.passo --steps 1 --save ./a.passo"));
        QVERIFY(worksTwice("run a.passo --steps 2 --save b.passo"));
        putFile("b.passo", contentOf("b.passo").replace("Look", "Look closely"));
        QVERIFY(spares("b.passo", "run a.passo --steps 2 --save b.passo"));

        putFile("lecture.passo", withBookmark("Look").replace("passo-recording", "passo-document"));
        QVERIFY(worksTwice("run lecture.passo --steps 1 --save copy.passo"));
        QVERIFY(spares("copy.passo", "run a.passo --save copy.passo"));
    }

    static void streamsAreWrittenTo() {
#ifdef Q_OS_UNIX
        const ScratchFolder scratch;
        const auto shell = [](const QString& line) {
            return QProcess::execute("sh", {"-c", line, PASSO});
        };
        const QByteArray table = passo("run sand/fall --csv -").out;
        QVERIFY(passo("run sand/fall --csv /dev/stdout").out.startsWith(table));
        QVERIFY(passo("run sand/fall --save /dev/stdout").out.contains("passo-recording"));
        putFile("log", "before\n");
        QCOMPARE(shell(R"("$0" run sand/fall --csv /dev/fd/5 5>>log >/dev/null)"), 0);
        QCOMPARE(contentOf("log"), "before\n" + table);

        QCOMPARE(shell("mkfifo pipe.png"), 0);
        QProcess reader;
        reader.start("cat", {"pipe.png"});
        QCOMPARE(passo("render sand/fall --size 64x64 --out pipe.png").exit, 0);
        QVERIFY(reader.waitForFinished());
        QVERIFY(reader.readAll().startsWith("\x89PNG"));
        QVERIFY(!QFileInfo("pipe.png").isFile());
#endif
    }
};

const bool overwritingAdded = addSuite<OverwritingTest>("overwriting");

} // namespace test

#include "overwriting_test.moc"
