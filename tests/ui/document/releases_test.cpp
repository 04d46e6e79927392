// What users stored with an earlier release opens whole. tests/releases has the files.
#include "authoring/check.h"
#include "marking/marking.h"
#include "saving/file_commands.h"
#include "settings/preferences.h"
#include "storage/document_file.h"
#include "theme/saved_look.h"
#include "ui/user.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace test {
namespace {

QString releasedFile(const QString& name) { return SOURCE_ROOT "/tests/releases/0.1.0/" + name; }

QJsonObject jsonIn(const QByteArray& bytes) { return QJsonDocument::fromJson(bytes).object(); }

void installDataFolder() {
    const QDir from(releasedFile("data"));
    const QDir to(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString target = to.filePath(from.relativeFilePath(files.next()));
        QVERIFY(to.mkpath(QFileInfo(target).path()) && QFile::copy(files.filePath(), target));
    }
}

/// Whether all that the old value holds is in the new one, which may have more keys.
bool holdsAllOf(const QJsonValue& now, const QJsonValue& old) {
    if (old.isObject()) {
        return std::ranges::all_of(old.toObject().keys(), [&](const QString& key) {
            return key == "brush" ? now[key].isString() : holdsAllOf(now[key], old[key]);
        });
    }
    const QJsonArray items = old.toArray();
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (!holdsAllOf(now[i], items[i])) {
            return false;
        }
    }
    // A formula is kept as what it was understood to be. The quantities show that it means the
    // same.
    const bool wasTypeset = old.toString().toUtf8().size() > old.toString().size() &&
                            now.toString().toUtf8().size() == now.toString().size();
    return old.isArray() ? now.toArray().size() == items.size() : now == old || wasTypeset;
}

} // namespace

class ReleasesTest : public QObject {
    Q_OBJECT
private slots:
    static void everyRecordingOpensWhole_data() {
        QTest::addColumn<QString>("id");
        for (const QString& id : jsonIn(bytesOf(releasedFile("quantities.json"))).keys()) {
            QTest::newRow(qPrintable(id)) << id;
        }
    }
    static void everyRecordingOpensWhole() {
        QFETCH(const QString, id);
        const QString path = releasedFile("recordings/" + QString(id).replace('/', '-') + ".passo");
        const ui::DocumentFile file = ui::openDocument(path);
        const ui::Run& run = file.contents.openRun();
        const QJsonObject old = jsonIn(bytesOf(path));
        const QJsonObject now = jsonIn(ui::writeDocument(file.contents, file.format));
        for (const char* key :
             {"branches", "branch", "step", "bookmarks", "measurements", "desk"}) {
            QVERIFY2(holdsAllOf(now[key], old[key]), key);
        }
        QCOMPARE(run.recording.current().name, "Später · 나중 · 後で");

        const simcore::Scenario& scenario = run.scenario();
        if (scenario.revision > 1) {
            QVERIFY(file.corrections.english().find("have been corrected") != std::string::npos);
            return;
        }
        QVERIFY(file.corrections.empty() && !run.saved);
        const QJsonValue expected = jsonIn(bytesOf(releasedFile("quantities.json"))).value(id);
        for (const simcore::Branch& branch : run.recording.branches()) {
            const QJsonObject then = expected[QString(QChar('A' + branch.id))].toObject();
            const simcore::Values values = stateOf(*branch.script, 70).quantities();
            QVERIFY(!then.isEmpty());
            for (const QString& name : then.keys()) {
                const double value = values[findQuantity(scenario.quantities, name.toStdString())];
                QVERIFY2(then[name].isNull() ? std::isnan(value) : then[name].toDouble() == value,
                         qPrintable(name));
            }
        }
    }

    static void theWindowRaisesNoFalseAlarm() {
        User user("forces/mass");
        user.window().fileCommands().open({releasedFile("recordings/sand-life.passo")});
        user.settle();
        QCOMPARE(user.frame().now.step, 70);
        QVERIFY(user.frame().other && !user.find("notice").isVisible());
    }

    static void aHiddenValueStaysHidden() {
        User user("forces/mass");
        user.window().fileCommands().open({releasedFile("hidden-value.passo")});
        user.settle();
        QCOMPARE(user.text("gravity"), "?");
        QCOMPARE(user.document().recording().script().settingsAt(70).real("gravity"), 9.81 * 1.25);
        QCOMPARE(user.frame().settings.real("gravity"), 9.81);
    }

    static void aCourseIsStillInOrder() {
        const ui::Course course = ui::openCourse(releasedFile("course"));
        QCOMPARE(course.lessons.size(), 2);
        const ui::Problems problems = ui::checkCourse(course, {});
        QVERIFY2(problems.empty(), problems.empty() ? "" : qPrintable(problems.front().text()));
    }

    static void aHandInKeepsItsMarks() {
        const ui::MarkedFile row =
            ui::markFiles(ui::openCourse(ui::Course::builtIn), {releasedFile("student-a.handin")})
                .front();
        QCOMPARE(row.status, ui::MarkedFile::Status::ok);
        QCOMPARE(row.solved(), 3);
    }

    static void settingsProgressAndAnAutosaveComeBack() {
        installDataFolder();
        const QSettings old(releasedFile("settings.ini"), QSettings::IniFormat);
        QSettings().clear();
        for (const QString& key : old.allKeys()) {
            QSettings().setValue(key, old.value(key));
        }
        QCOMPARE(ui::preferences::language(), "de");
        QCOMPARE(ui::preferences::look().theme, ui::Theme::dark);
        QCOMPARE(ui::preferences::look().textPercent, 110);
        QCOMPARE(ui::preferences::historyMegabytes(), 128);
        QCOMPARE(ui::preferences::scenario().id, "forces/projectile");
        QCOMPARE(ui::preferences::recentFiles(), QStringList{"/home/teacher/lecture.passo"});

        User user("forces/projectile", "de", false);
        QVERIFY(user.find("plot").isVisible());
        QCOMPARE(user.bench().study.progress().work().attempts.size(), 2);
        QCOMPARE(user.bench()
                     .study.progress()
                     .tallyOf(*user.bench().study.course()->lesson("forces/projectile"))
                     .solved,
                 1);
        whenOpen<QMessageBox>([](QMessageBox& box) { box.defaultButton()->click(); });
        user.window().fileCommands().recover();
        user.settle();
        QCOMPARE(user.frame().settings.real("mass"), 2);
        QCOMPARE(user.document().bookmarks().at(0).note, "Ask first.\nThen play.");
        QVERIFY(user.window().isWindowModified());
        QVERIFY(user.window().windowTitle().startsWith("lecture.passo"));
    }
};

const bool releasesAdded = addSuite<ReleasesTest>("releases");

} // namespace test

#include "releases_test.moc"
