// Two branches, or two units, in one picture.
#include "plots/plot_view.h"
#include "run/branch_names.h"
#include "scene/comparison.h"
#include "theme/look.h"
#include "ui/user.h"

#include <QWheelEvent>

namespace test {
namespace {

ui::Chart chartWith(User& user, std::initializer_list<const char*> names) {
    user.document().changeViewState([&names](ui::ViewState& view) {
        view.plot.curves.clear();
        for (const char* name : names) {
            view.plot.curves.push_back(*ui::findChannel(*view.scenario, false, name));
        }
    });
    user.settle();
    return user.find<ui::PlotView>("plot").chart();
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT
private slots:
    static void bothBranchesHaveOneScaleAndEachOneColour() {
        User user("forces/spring");
        user.document().setParameters({{"integrator", std::string("euler")}});
        user.goTo(800);
        user.goTo(0);
        user.document().setParameters({{"integrator", std::string("verlet")}});
        user.goTo(800);
        user.press("C");
        QVERIFY(user.frame().now.scene->bounds.high != user.frame().other->scene->bounds.high);

        const ui::Picture picture = user.viewport().shownPicture().picture;
        const simcore::Scene& verlet = *picture.main.scene;
        const simcore::Scene& euler = *picture.other->scene;
        QVERIFY(verlet.bounds.low == euler.bounds.low && verlet.bounds.high == euler.bounds.high);
        QVERIFY(verlet.insets.at(0).scene.bounds.high == euler.insets.at(0).scene.bounds.high);

        const QColor lane = ui::colourOf(user.document().recording().current(), ui::colours());
        QCOMPARE(picture.main.colour, lane);
        QCOMPARE(ui::paletteOfBranch(verlet, lane, ui::colours()).colourOf(simcore::Colour::first),
                 lane);
        for (const ui::Curve& curve : chartWith(user, {"x", "v"}).curves) {
            QCOMPARE(curve.colour, curve.dashed ? picture.other->colour : lane);
        }
    }

    static void aProgramThatSortsByColourKeepsItsColours() {
        const simcore::Simulation start{
            simcore::Script(simcore::findScenario("growth/perceptron"))};
        const ui::Palette palette = ui::paletteOfBranch(start.scene(), Qt::red, ui::colours());
        for (const simcore::Colour kind : {simcore::Colour::first, simcore::Colour::second}) {
            QCOMPARE(palette.colourOf(kind), ui::colours().colourOf(kind));
        }
    }

    static void aComparedRunThatBlewUpLeavesThePlot() {
        const auto topWith = [](double compared) {
            const ui::Chart chart{
                .curves = {{.points = QList<QPointF>{{0, 0}, {1, 1}}},
                           {.dashed = true, .points = QList<QPointF>{{0, 0}, {1, compared}}}}};
            return chart.axesIn({0, 0, 600, 400}).y.max;
        };
        QVERIFY(topWith(100) >= 100);
        QVERIFY(topWith(1e57) < 2);
    }

    static void eachUnitHasItsAxisAndAllShareTheirZero() {
        User user("forces/spring");
        user.goTo(200);
        const ui::Chart chart = chartWith(user, {"x", "energy", "exact", "v"});
        QCOMPARE(chart.yAxes.size(), 3);
        QCOMPARE(chart.curves[2].axis, chart.curves[0].axis);
        QCOMPARE(chart.yAxes.at(chart.curves[3].axis).unit, "m/s");
        const QRectF whole(0, 0, 800, 300);
        VERIFY_NEAR(chart.axesIn(whole, 0).toScreen({}).y(),
                    chart.axesIn(whole, 2).toScreen({}).y(), 1e-9);
    }

    static void aMagnifiedAxisSaysSo() {
        User user("forces/spring");
        user.document().setParameters({{"integrator", std::string("verlet")}});
        user.goTo(200);
        QCOMPARE(chartWith(user, {"x"}).magnificationNote(), "");
        // Verlet's energy swings by (ω Δt)² / 4 = (4 × 0.01)² / 4.
        QCOMPARE(chartWith(user, {"energy"}).magnificationNote(),
                 "Magnified: the values vary by only 0.04 %.");
    }

    static void aTrackpadPansAndPinches() {
        User user("forces/friction");
        const QPoint before = user.onScreen({400, 300});
        QWheelEvent scroll(before, before, {30, -20}, {60, -40}, {}, {}, Qt::ScrollUpdate, false);
        QApplication::sendEvent(&user.viewport(), &scroll);
        const QPoint after = before + QPoint(30, -20);
        QVERIFY((user.onScreen({400, 300}) - after).manhattanLength() <= 1);

        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(),
                                  2, after, after, after, 0.5, {});
        QApplication::sendEvent(&user.viewport(), &pinch);
        QCOMPARE(user.document().viewState().view.zoom, 1.5);
        QVERIFY((user.onScreen({400, 300}) - after).manhattanLength() <= 2);
    }
};

const bool comparisonAdded = addSuite<ComparisonTest>("comparison");

} // namespace test

#include "comparison_test.moc"
