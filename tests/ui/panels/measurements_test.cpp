#include "files/output_file.h"
#include "plots/plot_view.h"
#include "saving/file_commands.h"
#include "storage/document_file.h"
#include "tables/table_reader.h"
#include "text/language.h"
#include "text/wording.h"
#include "ui/user.h"

#include <QClipboard>
#include <QComboBox>
#include <QTableWidget>
#include <QTemporaryDir>

namespace test {

namespace {

void paste(User& user, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    user.press("Ctrl+V");
}

} // namespace

class MeasurementsTest : public QObject {
    Q_OBJECT
private slots:
    static void init() { ui::switchLanguage("en"); }

    static void theRmsFollowsTheParameters() {
        // y = h − g t²/2 with h = 2 m and g = 10 m/s², at times on and between the steps.
        User user("bodies/drop");
        user.enter("height", "2");
        user.enter("gravity", "10");
        user.press("Escape");
        user.click("plotSwitch"); // The import has to open it again.
        paste(user, "t (ms);y (cm)\n0;200\n100;195\n205;178,9875\n400;120\n");
        user.find<QDialog>({}).accept();
        user.settle();
        QCOMPARE(user.frame().fits.at(0)->count, 4);
        VERIFY_NEAR(user.frame().fits[0]->rms(), 0, 2e-4);
        user.enter("height", "2.5");
        VERIFY_NEAR(user.frame().fits[0]->rms(), 0.5, 2e-4);

        const ui::Chart chart = user.find<ui::PlotView>("plot").chart();
        QCOMPARE(chart.curves.size(), 2);
        QCOMPARE(chart.curves[1].reading, "RMS 0.5 m");
        QCOMPARE(chart.curves[1].points.last(), QPointF(0.4, 1.2));
        QVERIFY(chart.curves[0].points.last().x() > 0.399); // Though nothing has been played.
        QCOMPARE(runIn(recordingOf(user.document().run())).measurements.at(0)->points,
                 chart.curves[1].points);
        user.press("Ctrl+Z Ctrl+Z");
        QVERIFY(user.document().run().measurements.empty());
    }

    static void thePreviewWaitsForAChoice() {
        User user("bodies/drop");
        paste(user, "t (s);y (ft)\n1;1.234\n2;2.500\n");
        QVERIFY(user.text("status").contains("Decimal mark"));
        user.find<QComboBox>("decimal").setCurrentText("Point");
        QCOMPARE(user.find<QTableWidget>("preview").verticalHeaderItem(0)->text(), "2");
        user.find<QDialog>({}).accept();
        QVERIFY(user.text("error").contains("y (ft)"));
        user.find<QComboBox>("valueUnit").setCurrentText("km");
        user.find<QDialog>({}).accept();
        QCOMPARE(user.document().run().measurements.at(0)->points.first(), QPointF(1, 1234));
    }

    static void aLessonsPoorMethodIsNotComparedWithData() {
        User user("forces/mass");
        user.bench().study.showScenario(simcore::findScenario("forces/spring"));
        user.settle();
        const simcore::Value good = user.document().scenario().defaults().value("integrator");
        QVERIFY(user.frame().settings.value("integrator") != good);
        paste(user, "t (s),x (m)\n0,0.7\n0.1,0.64\n");
        user.find<QDialog>({}).accept();
        user.settle();
        QVERIFY(user.frame().settings.value("integrator") == good);
    }

    static void aMissingUnitIsAskedFor() {
        User user("bodies/drop");
        paste(user, "t:0,y:12.5\nt:100,y:13.5\n");
        for (const auto& [list, unit] : {std::pair{"timeUnit", "ms"}, {"valueUnit", "cm"}}) {
            user.find<QDialog>({}).accept();
            QVERIFY(user.text("error").contains("gives no unit"));
            user.find<QComboBox>(list).setCurrentText(unit);
        }
        user.find<QDialog>({}).accept();
        QCOMPARE(user.document().run().measurements.at(0)->points.last(), QPointF(0.1, 0.135));
    }

    static void theUserPointsAtTheHeaderAndGivesAnInterval() {
        User user("bodies/drop");
        paste(user, "y (cm)\nready\n200\n195\n180\n");
        auto& header = user.find<QComboBox>("header");
        header.setCurrentIndex(header.findData(1));
        QCOMPARE(user.find<QComboBox>("valueColumn").currentText(), "y (cm)");
        QCOMPARE(user.find<QComboBox>("timeColumn").currentText(), "Equal intervals");
        user.find<QDialog>({}).accept();
        QVERIFY(user.text("error").contains("time between two rows"));
        user.enter("interval", "100 ms");
        QCOMPARE(user.document().run().measurements.at(0)->points.last(), QPointF(0.2, 1.8));
    }

    static void aWorkbookOffersItsSheets() {
        User user("forces/spring");
        chooseTheFile(SOURCE_ROOT "/tests/tables/libreoffice.ods");
        user.press("Ctrl+I");
        QCOMPARE(user.find<QComboBox>("sheet").currentText(), "Höhe 高さ");
        user.find<QComboBox>("sheet").setCurrentText("Clock");
        QCOMPARE(user.find<QComboBox>("timeColumn").currentText(), "when (s)");
    }

    static void tablesOpenedWithAProgramJoinItsRunInTurn() {
        const QTemporaryDir folder;
        const QStringList paths{folder.filePath("first.csv"), folder.filePath("second.csv"),
                                folder.filePath("walk.py")};
        ui::writeFile(paths[0], "t (s),x\n0,1\n1,2\n");
        ui::writeFile(paths[1], "t (s),x\n0,3\n1,4\n");
        ui::writeFile(paths[2], "dt = 0.1\nx = 1.0\ndef step():\n    global x\n    x += dt\n");
        User user("bodies/drop");
        user.window().fileCommands().open(paths);
        for (const double last : {2, 4}) {
            waitUntil([] { return QApplication::activeModalWidget() != nullptr; });
            QCOMPARE(user.window().findChildren<QTableWidget*>("preview").size(), 1);
            user.find<QDialog>({}).accept();
            QVERIFY(!user.document().run().measurements.empty());
            QCOMPARE(user.document().run().measurements.back()->points.last(), QPointF(1, last));
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        QCOMPARE(user.document().scenario().id, "program/walk");
        QVERIFY(user.text("notice").contains("“second.csv” has replaced “first.csv”"));
        user.document().undoHistory().undo();
        QCOMPARE(user.document().run().measurements.at(0)->name, "first.csv");
    }

    static void aPastedPatternStartsLifeAndCopiesBack() {
        User user("bodies/drop");
        paste(user, "#N Glider\r\nx = 3, y = 3, rule = 23/36\r\nbo$2bo$3o!\r\n");
        QCOMPARE(user.quantity("population"), 5);
        user.goTo(2);
        user.window().findChild<QAction*>("copyPattern")->trigger();
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "x = 3, y = 3, rule = B36/S23\n2bo$obo$b2o!\n");
        paste(user, "!A row\nOOO\n");
        QCOMPARE(user.quantity("population"), 3);
        user.press("Ctrl+Z");
        QCOMPARE(user.quantity("population"), 5);
    }
};

const bool measurementsAdded = addSuite<MeasurementsTest>("measurements");

} // namespace test

#include "measurements_test.moc"
