// From a measurement to a report: derived quantities, analyses, lining up and fitting in the
// window.
#include "plots/plot_view.h"
#include "run/deriving.h"
#include "sweep/outcome_view.h"
#include "ui/noise.h"
#include "ui/user.h"
#include "ui/window/layout_faults.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QTableView>

namespace test {

class LabReportTest : public QObject {
    Q_OBJECT

    static ui::Chart plotOf(User& user) { return user.find<ui::PlotView>("plot").chart(); }

    /// A spring of 25 N/m that hangs at 0.5 m and is let go at 1 s.
    static void measureASpring(User& user, int count = 100) {
        const auto measured = [](double t) { return 0.5 + springAt(t - 1, 0.7, 25, 0); };
        user.document().edit({}, [&](ui::Run& run) {
            run.recording.restart(run.scenario().defaults(), 1);
            run.viewState.plot = {};
            run.measurements = {std::make_shared<const ui::Measurement>(
                ui::Measurement{"lab", {}, 0, noisy(measured, count, 5.0 / count, 0.002, 1), "x"})};
        });
        emit user.document().measured();
        user.settle();
    }

    static void dragInPlot(User& user, QPointF from, QPointF to) {
        auto& plot = user.find<ui::PlotView>("plot");
        const ui::Axes axes = plot.chart().axesIn(plot.rect());
        user.drag(plot, {axes.toScreen(from).toPoint(), axes.toScreen(to).toPoint()});
    }

    static void sweep(User& user) {
        user.click("sweepStart");
        waitUntil([&] { return !user.bench().sweeper.isRunning(); });
    }

private slots:
    static void goesToATime() {
        User user("bodies/drop");
        user.press("Ctrl+G Tab");
        user.type("250 ms");
        user.press("Return");
        VERIFY_NEAR(user.frame().time(), 0.25, 1e-12);
    }

    static void aDerivedQuantityServesEverywhere() {
        User user("bodies/drop");
        user.enter("gravity", "10");
        user.choose("plotCurvesMenu", "Derived");
        user.type("lift");
        user.enter("derivedFormula", "gravity·t² / 2 + wrong");
        QVERIFY(user.text("error").contains("character 18"));
        user.find("derivedUnit").setProperty("text", "m");
        user.enter("derivedFormula", "gravity·t² / 2");
        user.goTo(40);
        QCOMPARE(plotOf(user).curves.back().name, "lift (m)");
        VERIFY_NEAR(plotOf(user).curves.back().points.last().y(), 0.8, 1e-12);

        const ui::Run saved = runIn(recordingOf(user.document().run()));
        QVERIFY(saved.viewState.plot.curves == user.document().viewState().plot.curves);
        QCOMPARE(saved.derived.derivations()[0].unit, "m");

        user.press("Ctrl+5");
        const QAbstractItemModel& table = *user.find<QTableView>("table").model();
        QCOMPARE(table.index(20, table.columnCount() - 1).data(), "0.2");
        user.press("Ctrl+U");
        user.find<QComboBox>("quantity").setCurrentText("lift (m)");
        user.enter("value", "1.2");
        user.waitForPause();
        QCOMPARE(user.frame().now.step, 49);
        user.press("Ctrl+Z");
        QVERIFY(std::ranges::all_of(user.document().viewState().plot.curves,
                                    [](const ui::Channel& each) { return each.derived.empty(); }));
    }

    static void aFormulaCannotReadWhatAnExerciseHides() {
        ui::Run run(simcore::findScenario("forces/spring"));
        ui::derive(run, "k", "stiffness", {});
        ui::derive(run, "twice", "2k", {});
        QVERIFY_THROWS_EXCEPTION(simcore::BadInput, ui::removeDerived(run, "k"));
        run.recording = simcore::Recording(run.recording.script(), "stiffness");
        QVERIFY(ui::requestFor(run, {.plotViews = 1}, 10).derived.empty());
        QCOMPARE(ui::channelsOf(run).size(), run.scenario().quantities.size());
        run.derived = {};
        QVERIFY_THROWS_EXCEPTION(simcore::BadInput, ui::derive(run, "k", "stiffness", {}));
    }

    static void theMenuOfQuantitiesStaysOpen() {
        User user("bodies/drop");
        auto& menu = user.find<QMenu>("plotCurvesMenu");
        const std::size_t before = user.document().viewState().plot.curves.size();
        menu.popup({});
        for (const int entry : {6, 7}) {
            menu.setActiveAction(menu.actions().at(entry));
            QTest::keyClick(&menu, Qt::Key_Space);
        }
        QVERIFY(menu.isVisible());
        QCOMPARE(user.document().viewState().plot.curves.size(), before + 2);
        menu.close();
    }

    static void findsASlopeAndAnAreaOverADraggedStretch() {
        User user("bodies/drop");
        user.enter("gravity", "10");
        user.document().changeViewState(
            [](ui::ViewState& view) { view.plot.curves = {{false, 1}}; });
        user.goTo(50);
        user.choose("plotAnalysisMenu", "Slope");
        QCOMPARE(plotOf(user).findings, QStringList{"dv / dt = −10 m/s²"});
        user.choose("plotAnalysisMenu", "Area");
        QCOMPARE(plotOf(user).findings, QStringList{"∫ v dt = −1.25 m"});
        dragInPlot(user, {0.2, -1}, {0.4, -1});
        VERIFY_NEAR(user.frame().finding->coefficients.at(0).estimate.value, -0.6, 0.02);
        QCOMPARE(user.frame().now.step, 50);
        QVERIFY(runIn(recordingOf(user.document().run())).viewState.plot.analysis ==
                user.document().viewState().plot.analysis);
    }

    static void aSweepOfTheTimeStepShowsVerletsOrder() {
        User user("forces/spring");
        user.document().setParameters({{"integrator", "verlet"}});
        user.press("Ctrl+6");
        user.find<QComboBox>("sweepVariable").setCurrentText("Time step (s)");
        user.find<QComboBox>("sweepOutcome").setCurrentText("Largest error (m)");
        sweep(user);
        user.choose("sweepAnalysisMenu", "power");
        const ui::Chart chart = user.find<ui::OutcomeView>("sweepPlot").chart();
        QVERIFY(chart.logX && chart.logY);
        QCOMPARE(chart.dots.at(4).point.x(), 0.01);
        VERIFY_NEAR(chart.findings.at(2).section(' ', 2, 2).toDouble(), 2, 0.02);
    }

    static void linesUpByFieldsAndByDragging() {
        User user("forces/spring");
        measureASpring(user, 4000);
        QVERIFY(plotOf(user).isDense(plotOf(user).curves.at(1)));
        user.find<QComboBox>("fitDragging").setCurrentIndex(1);
        dragInPlot(user, {2, 1}, {1, 0.5});
        VERIFY_NEAR(user.bench().fitter.measurement()->alignment.delay, 1, 0.03);
        VERIFY_NEAR(user.bench().fitter.measurement()->alignment.offset, 0.5, 0.03);
        user.enter("data.offset", "50 cm");
        user.enter("data.delay", "1");
        user.enter("fitLastRow", "2000");
        user.goTo(30);
        user.enter("stiffness", "25");
        QVERIFY(user.document().recording().script().edits().empty());
        QCOMPARE(user.frame().fits.at(0)->count, 1200);
        VERIFY_NEAR(user.frame().fits.at(0)->rms(), 0.002, 0.0002);
        user.enter("data.scale", "0");
        QVERIFY(user.text("alignmentError").contains("can't be 0"));
    }

    static void aFitAndItsDoubtsFitASmallScreen() {
        User user("forces/spring", "de", true, {1024, 700});
        measureASpring(user);
        user.bench().fitter.start({"mass", "stiffness", "data.offset", "data.delay"});
        waitUntil([&] { return !user.bench().fitter.isRunning(); });
        user.settle();
        QVERIFY(!user.text("fitDoubts").isEmpty());
        QCOMPARE(faultsOfWidgets(user.window(), true).join("; "), "");
        const QRect plot = user.find("plot").rect();
        QCOMPARE(
            faultsOfCaptions(false, [&](ui::Canvas& canvas) { plotOf(user).paint(canvas, plot); })
                .join("; "),
            "");
    }

    static void theRmsIsAnOutcomeOfASweep() {
        User user("forces/spring");
        measureASpring(user);
        user.bench().fitter.align({0.5, 1, 1});
        user.goTo(30);
        user.press("Ctrl+6");
        user.find<QComboBox>("sweepVariable").setCurrentText("Stiffness (N/m)");
        user.find<QComboBox>("sweepOutcome").setCurrentText("RMS lab (m)");
        user.find("sweepFrom").setProperty("text", "21");
        user.find("sweepTo").setProperty("text", "29");
        sweep(user);
        VERIFY_NEAR(user.bench().sweeper.pointOf(4).y(), 0.002, 0.0005);
        QVERIFY(user.bench().sweeper.pointOf(3).y() > 0.05);
    }

    static void aFitGivesABranchThatIsSavedAndUndone() {
        User user("forces/spring");
        measureASpring(user);
        const std::size_t branches = user.branchCount();
        for (const char* tick : {"free_stiffness", "free_data.offset", "free_data.delay"}) {
            user.find<QCheckBox>(tick).setChecked(true);
        }
        user.bench().fitter.start({"stiffness"});
        user.bench().fitter.cancel();
        user.click("fitStart");
        waitUntil([&] { return !user.bench().fitter.isRunning(); });
        user.settle();
        QCOMPARE(user.branchCount(), branches + 1);
        VERIFY_NEAR(user.frame().settings.real("stiffness"), 25, 0.02);
        QCOMPARE(plotOf(user).residuals.size(), 1);
        QCOMPARE(plotOf(user).findings.size(), 3);

        const ui::Run saved = runIn(recordingOf(user.document().run()));
        QVERIFY(ui::currentFitOf(*saved.measurements.at(0), saved) != nullptr);
        QCOMPARE(ui::sayFittedValues(*saved.measurements.at(0), saved.scenario()),
                 plotOf(user).findings);
        user.enter("mass", "2");
        QVERIFY(plotOf(user).findings.isEmpty());
        user.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(user.branchCount(), branches);
        QVERIFY(user.bench().fitter.measurement()->alignment == ui::Alignment());
    }
};

const bool labReportAdded = addSuite<LabReportTest>("lab_report");

} // namespace test

#include "lab_report_test.moc"
