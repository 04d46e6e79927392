#include "app/scratch_folder.h"

#include <QStringEncoder>

namespace test {

class CourseFilesTest : public QObject {
    Q_OBJECT
private slots:
    static void markingKnowsAHandInByItsContent() {
        const ScratchFolder scratch;
        putFile("m/.hidden", handInOf("A"));
        putFile("m/b/first.last", handInOf("B", 1000));
        putFile("m/c.txt", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                               QString::fromUtf8(handInOf("C"))));
        putFile("m/d cut short", handInOf("D", 5).left(300));
        putFile("m/e.handin", "nonsense");
        const QStringList foreign{"m/._e.handin", "m/b/film.mp4", "m/empty", "m/notes.json"};
        for (const QString& path : foreign) {
            putFile(path,
                    path.endsWith("json") ? R"({"attempts": 3, "about": "passo-hand-in"})" : "");
        }
        QVERIFY(QFile::resize("m/b/film.mp4", 100 << 20));

        const Outcome marked = passo("mark m --csv -");
        QCOMPARE(marked.exit, 0);
        QStringList rows;
        for (const QString& line : marked.lines().mid(1)) {
            rows << line.section(',', 0, 2);
        }
        QCOMPARE(rows, (QStringList{"m/.hidden,A,ok", "m/b/first.last,B,ok", "m/c.txt,C,ok",
                                    "m/d cut short,,broken", "m/e.handin,,broken"}));
        QCOMPARE(marked.error.count('\n'), foreign.size());
        for (const QString& path : foreign) {
            QVERIFY2(marked.error.contains("“" + path + "” was passed over"), qPrintable(path));
        }
    }

    static void tomlThatNestsTooDeeplyIsRefused() {
        const ScratchFolder scratch;
        // Brackets in comments and quotes must not pass for closing ones.
        for (QByteArray decoy : {"", "#]}", "`\\`]}`,", "'\\',`]}`,", "```]}````,"}) {
            decoy.replace("`", "\"");
            const QByteArray line = '{' + QByteArray("a.").repeated(979) + "a = [" + decoy + '\n';
            const QByteArray deep =
                "x = [\n" + line.repeated(120) + QByteArray("]}\n").repeated(120) + "]\n";
            putFile("c/course.toml", "name = 'C'\n" + deep);
            Outcome checked = passo("course check c");
            QCOMPARE(checked.exit, 2);
            QVERIFY(checked.error.contains("levels deep"));

            putFile("c/course.toml", "name = 'C'\n");
            putFile("c/1/lesson.toml", deep);
            checked = passo("course check c");
            QCOMPARE(checked.exit, 2);
            QVERIFY(checked.out.contains("lesson.toml:4: Keys and brackets"));
        }
    }

    static void dotsThatNestNothingAreNotCounted() {
        const ScratchFolder scratch;
        const QByteArray signs = QByteArray(".[{").repeated(600) + '\n';
        putFile("c/course.toml",
                ('#' + signs).repeated(3) + "name = '''" + signs.repeated(3) + "'''");
        putFile("c/1/en.md", "# Title\n");
        putFile("c/1/lesson.toml",
                "scenario = 'forces/spring'\nstart.edits = [\n" +
                    QByteArray("{ step = 1, drag = 0, to = [0.5, 0.5] },\n").repeated(1500) +
                    "]\n");
        const Outcome checked = passo("course check c");
        QVERIFY2(checked.exit == 0, qPrintable(QString::fromUtf8(checked.out) + checked.error));
    }
};

const bool courseFilesAdded = addSuite<CourseFilesTest>("course_files");

} // namespace test

#include "course_files_test.moc"
