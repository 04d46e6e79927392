// Plots, the table and sweeps.
#include "plots/plot_view.h"
#include "sweep/outcome_view.h"
#include "ui/user.h"
#include "viewport/live_picture.h"

#include <QClipboard>
#include <QComboBox>
#include <QTableView>

namespace test {

class AnalysisTest : public QObject {
    Q_OBJECT
private slots:
    static void aSweepLeavesTheThreadsThatDrawingNeeds() {
        User user("sand/pile");
        user.bench().sweeper.start(user.document().scenario().parameters.front(),
                                   std::vector<simcore::Value>(8, 160.0), simcore::maxStep);
        waitUntil([&] { return user.bench().sweeper.progress() > 0; });
        QCOMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);
    }

    static void branchesWithOtherStepsAreComparedAtTheSameTime() {
        User user("forces/spring");
        user.press("Ctrl+Right");
        user.enter("dt", "0.04");
        user.press("Escape Shift+Right C");
        QCOMPARE(user.frame().other->step, 40);
        QCOMPARE(
            user.frame().find(ui::Purpose::plot, ui::Probe::Kind::quantities, true)->steps.back(),
            40);
    }

    static void plotsTheRunAndSeeksOnAClick() {
        User user("bodies/uniform");
        user.goTo(40);
        auto& plot = user.find<ui::PlotView>("plot");
        const ui::Curve x = plot.chart().curves.at(0);
        QCOMPARE(x.name, "x (px)");
        QCOMPARE(x.points.size(), 41);
        QCOMPARE(x.points[30], QPointF(30, 160 + 3 * 30));
        QVERIFY(x.marker != plot.chart().curves.at(1).marker);

        user.drag(plot, {plot.chart().axesIn(plot.rect()).toScreen({25, 100}).toPoint()});
        QCOMPARE(user.frame().now.step, 25);
        QCOMPARE(plot.chart().cursor, 25);
        QCOMPARE(plot.chart().curves.at(0).reading, "235");
        user.click("plotZoomIn");
        QCOMPARE(plot.chart().x->max - plot.chart().x->min, 50);
    }

    static void plotsASelectedBodyAgainstItself() {
        User user("forces/gravity");
        user.press("Ctrl+Right N");
        user.choose("plotCurvesMenu", "Mover 1: vy");
        user.find<QComboBox>("plotAgainst").setCurrentText("Mover 1: y");
        user.settle();
        const QPointF last = user.find<ui::PlotView>("plot").chart().curves.back().points.last();
        VERIFY_NEAR(last.x(), 505, 1e-9);
        VERIFY_NEAR(last.y(), 10, 1e-9);
    }

    static void aLongPlotLosesNoPeak() {
        const simcore::Script script(simcore::findScenario("waves/pulses"));
        double highest = 0;
        simcore::Playhead{simcore::History()}.visit(
            script, 0, 30'000, [&](const simcore::Simulation& simulation) {
                highest = std::max(highest, simulation.quantities()[2]);
                return true;
            });
        ui::PlotCache series(simcore::History(), 200'000);
        for (const Step rows : {100, 100, 2000}) {
            const ui::Samples samples =
                series.read(script, {}, 0, 30'000, rows, [] { return true; });
            QVERIFY(std::ssize(samples.steps) <= 2 * rows && series.bytesUsed() <= 200'000);
            double found = 0;
            for (std::size_t row = 0; row < samples.steps.size(); ++row) {
                found = std::max(found, samples.at(row, 2));
            }
            QCOMPARE(found, highest);
        }
    }

    static void theTableHasARowAStepAndCopies() {
        User user("waves/pulses", "de");
        user.press("Ctrl+Right Ctrl+5");
        auto& table = user.find<QTableView>("table");
        QCOMPARE(table.model()->rowCount(), 101);
        QCOMPARE(table.model()->index(100, 2).data(), "0,99");
        user.click("tableCopy");
        QCOMPARE(QApplication::clipboard()->text().count('\n'), 102);
        table.setFocus();
        table.selectRow(2);
        user.press("Ctrl+C");
        const QStringList lines = QApplication::clipboard()->text().split('\n');
        QVERIFY(lines[0].startsWith("Schritt\tZeit (s)\t"));
        // The decimal mark is the region's, whatever the language.
        const QString mark = QLocale::system().decimalPoint();
        QVERIFY(lines[1].startsWith(QString("2\t0.02\t0.02\t0.99\t").replace('.', mark)));
    }

    static void aSweepDrawsAFanAndOpensARun() {
        User user("bodies/accelerated");
        user.press("Ctrl+6");
        user.find<QComboBox>("sweepVariable").setCurrentText("Acceleration (px/step²)");
        user.find<QComboBox>("sweepOutcome").setCurrentText("vy (px/step)");
        user.enter("sweepSteps", "0");
        QVERIFY(user.text("sweepError").startsWith("Duration must be"));
        user.find("sweepFrom").setProperty("text", "0");
        user.enter("sweepSteps", "10");
        QTRY_VERIFY_WITH_TIMEOUT(!user.bench().sweeper.isRunning(), 60'000);

        QCOMPARE(user.viewport().shownPicture().picture.main.paths.size(), 9);
        auto& view = user.find<ui::OutcomeView>("sweepPlot");
        QCOMPARE(view.chart().dots.at(6).point, QPointF(1.5, 15));
        user.drag(view, {view.chart().axesIn(view.rect()).toScreen({1.5, 15}).toPoint()});
        QCOMPARE(user.branchCount(), 2);
        QCOMPARE(user.quantity("vy"), 15);
        user.press("Up Return");
        QCOMPARE(user.quantity("vy"), 17.5);
    }

    static void aSweepSaysWhenTheRunHasChanged() {
        User user("forces/projectile");
        ui::Sweeper& sweeper = user.bench().sweeper;
        sweeper.start(user.document().scenario().defaults().parameter("speed"), {5.0, 6.0},
                      Step{3});
        waitUntil([&] { return !sweeper.isRunning(); });
        const auto note = [&user] {
            user.settle();
            return ui::pictureOf(user.bench(), ui::exportPalette()).main.note;
        };
        QVERIFY(note().startsWith("Sweep: "));
        sweeper.openAsBranch(1);
        QVERIFY(note().startsWith("Sweep: "));
        user.enter("gravity", "5");
        QVERIFY(note().startsWith("Sweep of an earlier run: "));
    }

    static void aShortFlightInALongSweepKeepsItsShape() {
        const ui::Run run(simcore::findScenario("forces/projectile"));
        const simcore::Parameter& angle = run.recording.script().start().parameter("angle");
        const auto swept =
            ui::playRun(ui::planRun(run, angle, 45.0, 90'000), 0, [] { return true; });
        // 2 · 20 · sin 45° / 9.81 = 2.88 s of flight, and a range of 20² / 9.81.
        QCOMPARE(swept.value().path.size(), 289);
        VERIFY_NEAR(swept.value().path.back().x, 400 / 9.81, 1e-9);
    }

    static void anExerciseClearsTheSweep() {
        User user("forces/projectile");
        user.press("Ctrl+6");
        user.enter("sweepSteps", "10");
        QVERIFY(!user.bench().sweeper.runs().empty());
        user.bench().study.openExercise("target");
        QVERIFY(user.bench().sweeper.runs().empty());
    }

    static void aSweepCanBeCancelled() {
        User user("sand/pile");
        user.press("Ctrl+6");
        user.enter("sweepSteps", "1e8");
        QCOMPARE(user.text("sweepStart"), "Cancel");
        user.press("Escape Right");
        QCOMPARE(user.frame().now.step, 1);
        user.click("sweepStart");
        QVERIFY(!user.bench().sweeper.isRunning());
    }
};

const bool analysisAdded = addSuite<AnalysisTest>("analysis");

} // namespace test

#include "analysis_test.moc"
