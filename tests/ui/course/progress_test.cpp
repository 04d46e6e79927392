#include "files/output_file.h"
#include "marking/progress.h"
#include "marking/progress_file.h"
#include "ui/user.h"

#include <QAction>
#include <QDir>
#include <QStandardPaths>

namespace test {

class ProgressTest : public QObject {
    Q_OBJECT

    /// The progress of one window, and what it has told the student.
    struct Window {
        explicit Window(const QString& student) {
            connect(&notices, &ui::Notices::posted,
                    [this](const simcore::Text& notice) { told << ui::say(notice); });
            progress.setCourse("Passo");
            progress.setStudent(student);
        }
        [[nodiscard]] std::size_t count() const { return progress.work().attempts.size(); }

        QStringList told;
        ui::Notices notices;
        ui::Progress progress{notices};
    };

    static void answer(ui::Progress& progress, const ui::Answer& given) {
        static const ui::Course course = ui::openCourse(ui::Course::builtIn);
        const ui::Lesson& lesson = *course.lesson("forces/projectile");
        progress.record(lesson, lesson.exercises.front(), given, true);
    }
    static QString folder() {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/progress";
    }
    /// A file in the folder's place stops even an administrator from writing.
    static void blockTheFolder() {
        QDir().mkpath(folder());
        QDir(folder()).removeRecursively();
        ui::writeFile(folder(), "in the way");
    }

private slots:
    static void init() {
        QFile::remove(folder());
        QDir(folder()).removeRecursively();
    }

    static void aHandInHoldsTheWorkOfEveryWindow() {
        Window first("Kim");
        Window second("kim");
        answer(first.progress, 1.0);
        answer(second.progress, 1.0);
        answer(second.progress, simcore::Changes{{"speed", 3.0}, {"angle", 2.0}});
        const QTemporaryDir out;
        first.progress.exportHandIn("Passo", "Kim", out.filePath("a"));
        QCOMPARE(ui::readHandIn(bytesOf(out.filePath("a"))).attempts.size(), 3);
        QVERIFY(second.progress.flush());
        QCOMPARE(Window("Kim").count(), 3);
    }

    static void unwrittenAttemptsOutliveAChangeOfNameAndCourse() {
        blockTheFolder();
        Window window("Kim");
        answer(window.progress, 1.0);
        QVERIFY(window.told.join(' ').contains("export your hand-in"));
        window.progress.setStudent("Lee");
        QCOMPARE(window.count(), 0);
        answer(window.progress, 2.0);
        answer(window.progress, 3.0);
        window.progress.setCourse("Optics");
        QVERIFY(!window.progress.flush());
        QCOMPARE(window.progress.unsaved().size(), 2);

        QFile::remove(folder());
        QVERIFY(window.progress.flush());
        QCOMPARE(Window("Kim").count(), 1);
        QCOMPARE(Window("Lee").count(), 2);
    }

    static void anExportedHandInCountsAsAFile() {
        blockTheFolder();
        const QTemporaryDir out;
        User user("forces/projectile");
        ui::Progress& progress = user.bench().study.progress();
        progress.setStudent("Kim");
        answer(progress, 1.0);
        progress.setStudent("Lee");
        QVERIFY(!progress.flush());
        chooseTheFile(out.filePath("first.last"));
        user.window().findChild<QAction*>("exportHandIn")->trigger();
        QCOMPARE(ui::readHandIn(bytesOf(out.filePath("first.last.handin"))).student, "Kim");
        QVERIFY(progress.flush());
        progress.setStudent("Kim");
        answer(progress, 2.0);
        QVERIFY(!progress.flush());
        QFile::remove(folder());
    }

    static void aDamagedFileKeepsWhatCanBeRead() {
        {
            Window window("Kim Lee");
            answer(window.progress, 1.0);
            answer(window.progress, simcore::Changes{{"angle", 2.0}});
            answer(window.progress, QString("a \"}{"));
            answer(window.progress, 4.0);
        }
        const QString path = ui::ProgressFile("Passo", "Kim Lee").path();
        QByteArray bytes = bytesOf(path);
        bytes.truncate(bytes.lastIndexOf("\"passed\""));
        bytes.replace(bytes.indexOf("\"lesson\""), 3, QByteArray(3, '\0'));
        ui::writeFile(path, bytes);

        Window window("Kim Lee");
        QCOMPARE(window.count(), 2);
        QCOMPARE(std::get<QString>(window.progress.work().attempts[1].answer), "a \"}{");
        QCOMPARE(ui::readHandIn(bytesOf(path)).attempts.size(), 2);
        const QString copy = QDir(folder()).entryList({"Kim-Lee-*.damaged"}).value(0);
        QCOMPARE(bytesOf(folder() + '/' + copy), bytes);
        waitUntil([&] { return !window.told.isEmpty(); });
        QVERIFY(window.told[0].contains("Kim Lee in “Passo”") && window.told[0].contains(copy));
    }

    static void anOpenWindowRestoresWhatTheFileLoses() {
        Window window("Kim");
        answer(window.progress, 1.0);
        answer(window.progress, 1.0);
        const QString path = ui::ProgressFile("Passo", "Kim").path();
        ui::writeFile(path, {});
        answer(window.progress, 2.0);
        QCOMPARE(Window("Kim").count(), 3);
    }
};

const bool progressAdded = addSuite<ProgressTest>("progress");

} // namespace test

#include "progress_test.moc"
