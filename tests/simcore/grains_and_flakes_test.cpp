// What the pictures of sand and snow say about the state.
#include "simcore/lab.h"

#include <set>

namespace test {
namespace {

std::ptrdiff_t looseGrainsIn(const Simulation& simulation) {
    const CellImage image = *simulation.scene().cells;
    return std::ranges::count_if(image.cells, [&image](std::uint8_t value) {
        return image.shapes.at(value) == CellImage::Shape::looseGrain;
    });
}

/// The cells that a phase tints, as offsets from the middle of its close-up.
std::set<std::pair<double, double>> cellsAskedIn(const Phase& phase) {
    std::set<std::pair<double, double>> cells;
    for (const Area& area : phase.scene.areas) {
        if (area.opacity < 1) {
            const Vec2 offset =
                Vec2{area.top.front().x + 0.5, area.base + 0.5} - phase.scene.closeUp->centre();
            cells.emplace(offset.x, offset.y);
        }
    }
    return cells;
}

} // namespace

class GrainsAndFlakesTest : public QObject {
    Q_OBJECT
private slots:
    static void aGrainIsDrawnLooseUntilItRestsForGood() {
        Script script = scriptOf("sand/pile",
                                 {{"width", 31.0}, {"height", 20.0}, {"fill", 0.0}, {"pour", 1.0}});
        QCOMPARE(looseGrainsIn(straightRun(script, 10)), 10);
        script.append({60, SetParameter{"pour", 0.0}});
        QVERIFY(looseGrainsIn(straightRun(script, 65)) > 0);
        QCOMPARE(looseGrainsIn(straightRun(script, 400)), 0);
    }

    static void theCloseUpMarksTheCellsThatAreAsked() {
        using Cells = std::set<std::pair<double, double>>;
        Simulation full(
            scriptOf("sand/pile", {{"width", 5.0}, {"height", 5.0}, {"fill", 1.0}, {"pour", 0.0}}));
        const std::vector<Phase> phases = full.advanceExplained(12).phases;
        QCOMPARE(cellsAskedIn(phases.at(1)), (Cells{{0, 1}}));
        QCOMPARE(cellsAskedIn(phases.at(2)), (Cells{{-1, 1}, {0, 1}, {1, 1}}));

        const Cells neighbours =
            cellsAskedIn(Simulation(scriptOf("sand/life")).advanceExplained(500).phases.at(0));
        QCOMPARE(neighbours,
                 (Cells{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}));
    }

    static void eachAirborneFlakeTrailsAgainstItsVelocity() {
        const Simulation storm = playFor(scriptOf("snow/blizzard", {{"count", 700.0}}), 4);
        const Cloud cloud = *storm.scene().cloud;
        QVERIFY(quantityOf(storm, "settled") > 100);
        QCOMPARE(cloud.points.size(), quantityOf(storm, "airborne"));
        QCOMPARE(cloud.tails.size(), cloud.points.size());
        for (std::size_t i = 0; i < cloud.points.size(); ++i) {
            const Entity flake = cloud.points[i].entity;
            const Vec3 v{quantityOf(storm, flake, "vx"), quantityOf(storm, flake, "vy"),
                         quantityOf(storm, flake, "vz")};
            VERIFY_NEAR(dot(cloud.tails[i], v), -length(cloud.tails[i]) * length(v), 1e-9);
            QCOMPARE(cloud.points[i].y, quantityOf(storm, flake, "y"));
        }
    }

    static void theSnowIsAsDeepAsTheSettledFlakesAreMany() {
        const Script script = scriptOf("snow/blizzard", {{"count", 2000.0}, {"renewal", 0.0}});
        const auto depthPerFlake = [&script](double seconds) {
            const Simulation storm = playFor(script, seconds);
            const Cloud cloud = *storm.scene().cloud;
            return std::ranges::max(cloud.scenery.cutouts.back().corners, {}, &Vec3::y).y /
                   quantityOf(storm, "settled");
        };
        QVERIFY(depthPerFlake(1) > 0);
        VERIFY_BELOW(offBy(depthPerFlake(4), depthPerFlake(1)), 0.15);
    }
};

const bool grainsAndFlakesAdded = addSuite<GrainsAndFlakesTest>("grains_and_flakes");

} // namespace test

#include "grains_and_flakes_test.moc"
