// How a teacher's course reaches the students: packed into one file, and corrected later.
#include "authoring/check.h"
#include "marking/marking.h"
#include "reading/packed_course.h"
#include "saving/file_commands.h"
#include "storage/sealed_value.h"
#include "ui/course/throws_course.h"
#include "ui/user.h"

#include <QAction>
#include <QJsonDocument>
#include <QJsonObject>

namespace test {

class EditionsTest : public QObject {
    Q_OBJECT
private slots:
    static void init() { QDir(usersDataFolder()).removeRecursively(); }

    static void aPackedCourseIsAddedAndHoldsNoReadableSolution() {
        const QTemporaryDir folder;
        const ui::Course original = ui::openCourse(writeCourse(folder));
        QCOMPARE(ui::checkCourse(original).size(), 0);
        const QByteArray packed = ui::packCourse(original);
        QVERIFY(!packed.contains("Steeper"));
        const QByteArray inside = ui::scrambled(QByteArray::fromBase64(
            QJsonDocument::fromJson(packed)["sealed"].toString().toLatin1()));
        QVERIFY(inside.contains("Steeper") && !inside.contains("61.25") &&
                !inside.contains("remark") && !inside.contains("solutions.png"));
        const QString path = folder.filePath("download (1)");
        ui::writeFile(path, packed);
        {
            User user("sand/fall");
            user.window().fileCommands().open({path});
            QCOMPARE(user.lesson().title(), "A throw");
            QCOMPARE(ui::checkCourse(*user.bench().study.course()).size(), 0);
            QCOMPARE(user.bench().study.course()->bytesOf("1/ball 1.png"),
                     original.bytesOf("1/ball 1.png"));
            user.openScenario("Pendulum");
            QCOMPARE(user.lesson().id, "forces/pendulum");
        }
        for (const QByteArray& bad : {packed.left(packed.size() / 2),
                                      QByteArray(packed).replace(packed.size() / 2, 4, "AAAA"),
                                      QByteArray("PK"), QByteArray()}) {
            ui::writeFile(path, bad);
            QVERIFY_THROWS_EXCEPTION(simcore::BadInput, std::ignore = ui::openCourse(path));
        }
        User again("forces/projectile", "en", false);
        QCOMPARE(again.lesson().title(), "A throw");
        again.window().findChild<QAction*>("removeCourse")->trigger();
        QCOMPARE(again.lesson().id, "forces/projectile");
    }

    static void anOpenExerciseFollowsItsCorrection() {
        const QTemporaryDir folder;
        const QString source = writeCourse(folder);
        User user("sand/fall");
        user.bench().study.addCourse(source);
        user.click("part1");
        const auto speed = [&user] {
            return user.document().recording().script().start().real("speed");
        };
        QCOMPARE(speed(), 20);
        ui::writeFile(source + "/1/lesson.toml",
                      QByteArray(throwData).replace("points = 3", "set = { speed = 21 }"));
        QTRY_COMPARE(speed(), 21);
        QVERIFY(user.bench().study.isStaged());
    }

    static void aCorrectedCourseAsksAgainAndAnOlderOneIsRefused() {
        const QTemporaryDir folder;
        const QString source = writeCourse(folder);
        const QByteArray older = ui::packCourse(ui::openCourse(source));
        const QString path = folder.filePath("a.passocourse");
        ui::writeFile(path, older);
        User user("sand/fall");
        ui::Study& study = user.bench().study;
        study.progress().setStudent("Kim");
        study.addCourse(path);
        user.click("part1");
        user.enter("angle", "61");
        user.click("check");
        const auto markedAgainstTheFolder = [&] {
            ui::writeFile(folder.filePath("kim.handin"), ui::writeHandIn(study.progress().work()));
            return ui::markFiles(ui::openCourse(source), {folder.filePath("kim.handin")}).at(0);
        };
        QCOMPARE(ui::openCourse(source).lessons[0].exercises[0].edition, study.exercise()->edition);

        ui::writeFile(source + "/1/lesson.toml",
                      QByteArray(throwData).replace("min = 12, max = 13", "min = 14, max = 15"));
        ui::writeFile(path, ui::packCourse(ui::openCourse(source)));
        study.addCourse(path);
        ui::writeFile(path, older);
        study.addCourse(path);
        user.click("part1");
        QVERIFY(user.text("feedback").startsWith("This exercise has changed"));
        QCOMPARE(study.progress().tallyOf(user.lesson()).solved, 0);
        QCOMPARE(markedAgainstTheFolder().status, ui::MarkedFile::Status::otherRevision);
        user.enter("angle", "76");
        user.click("check");
        QCOMPARE(markedAgainstTheFolder().status, ui::MarkedFile::Status::ok);
        QCOMPARE(markedAgainstTheFolder().points, 3);
    }
};

const bool editionsAdded = addSuite<EditionsTest>("editions");

} // namespace test

#include "editions_test.moc"
