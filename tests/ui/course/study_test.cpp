#include "authoring/authoring.h"
#include "files/output_file.h"
#include "lesson/marks_dialog.h"
#include "marking/finding.h"
#include "marking/marking.h"
#include "storage/document_file.h"
#include "text/language.h"
#include "ui/user.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>
#include <QTreeWidgetItemIterator>

namespace test {

namespace {

void followLink(User& user, const QString& link) {
    emit user.find<QTextBrowser>("lesson").anchorClicked(link);
    user.settle();
}

ui::Attempt attemptAt(const char* exercise, const ui::Answer& answer, bool passed,
                      int revision = simcore::findScenario("forces/projectile").revision) {
    return {"forces/projectile", exercise, "forces/projectile", revision, {}, answer, passed};
}

/// Right, wrong, altered, older, foreign and broken, in the order of their names.
void writeClass(const QDir& folder) {
    const auto angle = [](double degrees) { return simcore::Changes{{"angle", degrees}}; };
    const auto handIn = [&](const QString& file, const ui::HandIn& work) {
        ui::writeFile(folder.filePath(file + ".handin"), ui::writeHandIn(work));
    };
    handIn("a", {"Passo",
                 "=A",
                 {attemptAt("target", angle(80), false), attemptAt("target", angle(62), false),
                  attemptAt("heavy", QString("further"), true)}});
    handIn("b", {"Passo", "B", {attemptAt("target", angle(45), false)}});
    handIn("c", {"Passo",
                 "C",
                 {attemptAt("target", simcore::Changes{{"angle", 45.0}, {"speed", 16.8}}, true),
                  attemptAt("heavy", 1.0, true)}});
    handIn(
        "c2",
        {"Passo", "C2", {attemptAt("heavy", 1.0, true), attemptAt("target", angle(45), true, 99)}});
    handIn("d", {"Passo",
                 "D",
                 {attemptAt("target", angle(45), true, 99),
                  attemptAt("heavy", QString("further"), true)}});
    handIn("d2", {"Passo", "D2", {attemptAt("target", angle(62), true, 99)}});
    handIn("d3", {"Passo", "D3", {attemptAt("target", angle(45), false, 99)}});
    handIn("e", {"Optics", "E", {}});
    ui::writeFile(folder.filePath("f.handin"), bytesOf(folder.filePath("a.handin")).left(90));
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT
private slots:
    static void init() {
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
            .removeRecursively();
    }

    static void everyLinkActsAndLeavesTheUsersRunAlone() {
        User user("sand/fall");
        for (const ui::Lesson& lesson : user.bench().study.course()->lessons) {
            user.bench().study.turnTo(user.bench().study.course(), lesson.id);
            user.bench().study.progress().recordPrediction(lesson, QString());
            user.settle();
            const QString text = pageText(user, "lesson");
            QVERIFY2(!text.contains("{{") && !text.contains('$') && !text.contains("**"),
                     qPrintable(lesson.id));
            for (const auto& [name, setup] : lesson.setups) {
                const QByteArray before = recordingOf(user.document().run());
                user.bench().study.follow(setup);
                user.bench().player.pause();
                QVERIFY(!setup.changesRun || user.document().recording().script().fingerprint() ==
                                                 setup.script->fingerprint());
                QVERIFY(!user.window().isWindowModified());
                if (!setup.changesRun) {
                    continue;
                }
                user.document().undoHistory().undo();
                QVERIFY2(!user.document().showsLessonRun() &&
                             recordingOf(user.document().run()) == before,
                         qPrintable(lesson.id + '/' + name));
            }
        }
    }

    static void aLinkSetsValuesStepPlotAndPhase() {
        User user("forces/projectile");
        followLink(user, "do:inside");
        QCOMPARE(user.text("drag"), "0.02");
        QCOMPARE(user.document().step(), 60);
        QVERIFY(user.bench().walker.isInside());
        followLink(user, "do:flatter");
        VERIFY_NEAR(user.quantity("range"), 25.99, 0.005);
        QVERIFY(user.frame().other.has_value());
        QCOMPARE(user.branchCount(), 2);
        user.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(user.text("drag"), "0");
    }

    static void theFirstRaceCanBeFollowedFromTheBackRow() {
        User user("sand/fall");
        QCOMPARE(user.lesson().setups.at("race").pace, 4);
        followLink(user, "do:race");
        QVERIFY(user.bench().player.isPlaying());
        QCOMPARE(user.bench().player.speed(), ui::Speed{});
        user.bench().player.pause();
        user.settle();
        QVERIFY(user.onScreen({5, 0}).x() - user.onScreen({4, 0}).x() >= 12);
    }

    static void switchingLanguageKeepsThePlace() {
        User user("forces/projectile");
        user.click("skipPrediction");
        auto& page = user.find<QTextBrowser>("lesson");
        const auto topBlock = [&page] { return page.cursorForPosition({20, 3}).blockNumber(); };
        page.verticalScrollBar()->setValue(330);
        const int before = topBlock();
        QVERIFY(before > 3);
        user.press("Alt+5");
        QVERIFY(page.toPlainText().contains("予想する"));
        QVERIFY(std::abs(topBlock() - before) <= 1);
    }

    static void aStudentSolvesEachKindAndKeepsTheProgress() {
        {
            User user("forces/projectile");
            user.click("part1");
            QCOMPARE(user.text("angle"), "75");
            user.click("check");
            user.enter("student", "Kim");
            waitUntil([&] { return user.find("feedback").isVisible(); });
            QVERIFY(user.text("feedback").contains("too short"));
            user.enter("angle", "62");
            user.enter("mass", "9");
            user.click("check");
            QVERIFY(user.text("feedback").startsWith("Solved!") &&
                    user.text("feedback").contains("Mass"));

            user.click("part3");
            user.find<QAbstractButton>("choiceB").click();
            user.click("check");
            QVERIFY(pageText(user, "exercise").contains("That holds in a vacuum"));
            user.click("hint");
            QVERIFY(pageText(user, "exercise").contains("Write down"));

            user.click("part2");
            user.goTo(1000);
            const double gravity = 10 * 10 / user.quantity("range");
            user.enter("answer", QString::number(gravity * 1.3));
            QVERIFY(user.text("feedback").contains("too high, by more than 25%"));
            user.enter("answer", QString::number(gravity).replace('.', ','));
            QVERIFY(user.text("feedback").startsWith("Solved!"));
            QVERIFY(user.text("gravity") != "?" && user.document().step() == 1000);
        }
        User again("forces/projectile", "en", false);
        QCOMPARE(again.bench().study.progress().work().attempts.size(), 5);
        QCOMPARE(again.find<QTreeWidget>("chapters").currentItem()->data(0, Qt::UserRole + 1),
                 "2/3");
        again.bench().study.progress().setStudent("Lee");
        QCOMPARE(again.bench().study.progress().tallyOf(again.lesson()).solved, 0);
    }

    static void aHiddenValueShowsNowhere() {
        User user("forces/projectile");
        user.bench().study.progress().setStudent("Kim");
        user.click("part2");
        const double gravity = user.document().recording().script().settingsAt(5).real("gravity");
        user.viewport().setFocus();
        user.press("Shift+Right .");
        user.enter("speed", "11");
        user.window().findChild<QAction*>("resetParameters")->trigger();
        user.goTo(5);
        user.press(".");
        QCOMPARE(user.document().recording().script().settingsAt(5).real("gravity"), gravity);
        QCOMPARE(user.text("gravity"), "?");
        for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
            QVERIFY(!widget->property("text").toString().contains(QString::number(gravity)));
        }
        QCOMPARE(runIn(recordingOf(user.document().run())).hidden(), "gravity");
        followLink(user, "do:flatter");
        QCOMPARE(user.text("gravity"), "9.81");
        QCOMPARE(user.branchCount(), 2);
    }

    static void aTeachersCourseReloadsAndAsksBeforeTheWeb() {
        const QTemporaryDir folder;
        User user("waves/pulses", "ko");
        const QString id =
            ui::writeLessonFrom(user.document().shownContents(), folder.path(), "파동");
        chooseTheFile(folder.path());
        user.window().findChild<QAction*>("openCourse")->trigger();
        user.press("Alt+3");
        QVERIFY(pageText(user, "lesson").contains("파동"));
        ui::writeFile(folder.filePath(id + "/ko.md"), "# 새 제목\n\nx<y and y>z {{none}}");
        waitUntil([&] { return pageText(user, "lesson").contains("새 제목"); });
        QVERIFY(pageText(user, "lesson").contains("x<y and y>z"));
        QVERIFY(user.text("problems").contains("ko.md:3"));
        bool asked = false;
        whenOpen<QMessageBox>([&asked](QMessageBox& box) {
            asked = box.text().contains("https://example.invalid/");
            box.done(QMessageBox::Cancel);
        });
        followLink(user, "https://example.invalid/");
        QVERIFY(asked);
    }

    static void markingGoesByTheReplay() {
        const QTemporaryDir folder;
        writeClass(folder.path());
        ui::switchLanguage("de");
        const ui::Course course = ui::openCourse(ui::Course::builtIn);
        QString csv;
        ui::TableWriter table(ui::TableForm::plain,
                              [&csv](const QByteArray& line) { csv += line; });
        std::vector<ui::MarkedFile> rows =
            ui::markFiles(course, ui::findHandIns(folder.path()).handIns);
        QVERIFY(rows.back().reason.english().find("damaged") != std::string::npos);
        for (ui::MarkedFile& row : rows) {
            row.reason = {};
        }
        ui::writeMarks(table, course, rows);
        const QStringList lines = csv.trimmed().split('\n');
        const qsizetype first = lines[0].split(',').indexOf("forces/projectile/target");
        QStringList summary;
        for (const QString& line : lines.mid(1)) {
            summary << (line.split(',').mid(1, 4) + line.split(',').mid(first, 3)).join(' ');
        }
        QCOMPARE(summary,
                 (QStringList{"'=A ok  2 1  1", "B ok  0 0  ", "C disputed  0 0  0",
                              "C2 disputed  0   0", "D other_revision  1   1", "D2 ok  1 1  ",
                              "D3 ok  0 0  ", "E other_course     ", " broken     "}));
    }

    static void theTeacherOpensAnAttempt() {
        const QTemporaryDir folder;
        writeClass(folder.path());
        User user("sand/fall");
        chooseTheFile(folder.path());
        user.window().findChild<QAction*>("markHandIns")->trigger();
        auto& marks = user.find<QTableWidget>("marks");
        QCOMPARE(marks.item(0, 3)->text(), "✓ 2");
        marks.setCurrentCell(1, 3);
        user.click("openAttempt");
        QCOMPARE(user.text("angle"), "45");
        VERIFY_NEAR(user.quantity("range"), 25.83, 0.005);
        QVERIFY(user.text("details").contains("4.83\u00a0m too far"));
    }
};

const bool studyAdded = addSuite<StudyTest>("study");

} // namespace test

#include "study_test.moc"
