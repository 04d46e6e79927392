#include "files/output_file.h"
#include "text/language.h"
#include "ui/user.h"

#include <QDir>
#include <QFileDialog>
#include <QLineEdit>

namespace test {

class ExportNoticesTest : public QObject {
    Q_OBJECT

    /// Starts an export, and accepts its options if it has any.
    static void start(User& user, const QString& action) {
        user.window().findChild<QAction*>(action)->trigger();
        if (auto* options = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            options->accept();
        }
    }

private slots:
    static void eachExportSuggestsATranslatedNameAndSaysWhereItWent_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("ending");
        QTest::newRow("picture") << "exportPicture" << ".png";
        QTest::newRow("film") << "exportAnimation" << ".gif";
        QTest::newRow("handout") << "exportHandout" << ".pdf";
        QTest::newRow("table") << "exportTable" << ".csv";
        QTest::newRow("recording") << "exportRecording" << ".passo";
    }
    static void eachExportSuggestsATranslatedNameAndSaysWhereItWent() {
        QFETCH(const QString, action);
        QFETCH(const QString, ending);
        const QTemporaryDir folder;
        User user("forces/pendulum", "de");
        user.press("Right Right");
        QString path;
        whenOpen<QFileDialog>([&](QFileDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            path = folder.filePath(name->text());
            name->setText(path);
            QMetaObject::invokeMethod(&dialog, "accept");
        });
        start(user, action);
        waitUntil([&] { return !user.text("notice").isEmpty(); });
        user.settle();
        QCOMPARE(path, folder.filePath("Pendel" + ending));
        QVERIFY(!bytesOf(path).isEmpty());
        QCOMPARE(user.text("notice"), "Gespeichert als " + QDir::toNativeSeparators(path));
        QVERIFY(user.find("notice").isVisible());
    }

    static void aCancelledExportConfirmsNothing() {
        User user("forces/pendulum");
        bool wasAsked = false;
        whenOpen<QFileDialog>([&](QFileDialog& dialog) {
            wasAsked = true;
            dialog.reject();
        });
        start(user, "exportTable");
        waitUntil([&] { return wasAsked; });
        user.settle();
        QCOMPARE(user.text("notice"), "");
    }

    static void copiesAreConfirmed() {
        User user("forces/pendulum");
        user.press("Right Right Ctrl+Shift+C");
        QCOMPARE(user.text("notice"), "The picture is on the clipboard.");
        user.click("tableSwitch");
        user.click("tableCopy");
        QCOMPARE(user.text("notice"), "Steps 0 to 2 are on the clipboard.");
    }

    static void aLongPathDoesNotWidenTheWindow() {
        User user("forces/pendulum");
        user.document().notices().post(ui::savedNotice(QString(240, 'w')));
        user.settle();
        QVERIFY(user.window().minimumSizeHint().width() <= 1280);
    }

    static void suggestedNamesAreValidOnWindows() {
        for (const auto& [words, name] :
             {std::pair<QString, QString>{"Kräfte: m/s²?", "Kräfte m s².csv"},
              {"a\\b|c\t\"d\" <e>*", "a b c d e.csv"},
              {"振り子", "振り子.csv"},
              {" ..hidden. ", "hidden.csv"},
              {"con", "_con.csv"},
              {"LPT1.old", "_LPT1.old.csv"},
              {"Control", "Control.csv"},
              {"???", "Passo.csv"},
              {QString("𠮷").repeated(99), QString("𠮷").repeated(60) + ".csv"}}) {
            QCOMPARE(ui::fileNameFor(words, "csv"), name);
        }
    }

    static void noTwoScenariosShareAName() {
        for (const ui::Language& language : ui::languages()) {
            ui::switchLanguage(language.code);
            std::set<QString> names;
            for (const simcore::Scenario& scenario : simcore::catalog()) {
                names.insert(ui::fileNameFor(scenario, "png").toCaseFolded());
            }
            QCOMPARE(names.size(), simcore::catalog().size());
        }
    }
};

const bool exportNoticesAdded = addSuite<ExportNoticesTest>("export_notices");

} // namespace test

#include "export_notices_test.moc"
