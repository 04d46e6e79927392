// The classic scenarios against the published tables and against what their rules imply.
#include "simcore/lab.h"

namespace test {
namespace {

using Rows = std::vector<std::string>;

Script withGrains(const char* id, Changes changes, const std::vector<Vec2>& cells, Seed seed = 1) {
    changes.insert(changes.end(), {{"fill", 0.0}, {"pour", 0.0}});
    Script script = scriptOf(id, changes, seed);
    for (const Vec2 cell : cells) {
        const Vec2 centre = cell + Vec2{0.5, 0.5};
        script.append({0, strokeOf(script.scenario(), 0, centre, centre, 0)});
    }
    return script;
}

double leanOfPile(const char* scan) {
    constexpr int seeds = 6;
    double sum = 0;
    for (Seed seed = 1; seed <= seeds; ++seed) {
        Script script = scriptOf(
            "sand/pile", {{"width", 161.0}, {"fill", 0.0}, {"pour", 1.0}, {"scan", scan}}, seed);
        script.append({3000, SetParameter{"pour", 0.0}});
        sum += quantityOf(straightRun(script, 3400), "centre_x") - 80;
    }
    return sum / seeds;
}

void verifyBody(const Simulation& simulation, const QList<double>& expected, double tolerance) {
    qsizetype i = 0;
    for (const char* field : {"x", "y", "vx", "vy"}) {
        VERIFY_NEAR(columnOf(simulation, "bodies", field).at(0), expected[i], tolerance);
        ++i;
    }
}

} // namespace

class ClassicTest : public QObject {
    Q_OBJECT
private slots:
    static void aColumnOfSandFallsAsOne() {
        const Script script =
            withGrains("sand/fall", {{"width", 2.0}, {"height", 4.0}}, {{0, 0}, {0, 1}});
        QCOMPARE(gridOf(straightRun(script, 1)), (Rows{"..", "s.", "s.", ".."}));
        QCOMPARE(quantityOf(straightRun(script, 1), "moving"), 2);
        QCOMPARE(gridOf(straightRun(script, 9)), (Rows{"..", "..", "s.", "s."}));
    }

    static void aTopDownScanDropsAGrainAtOnce() {
        const Simulation after =
            straightRun(withGrains("sand/fall", {{"scan", "top_down"}}, {{0, 0}}), 1);
        QCOMPARE(gridOf(after).back().front(), 's');
        QCOMPARE(quantityOf(after, "moving"), 1);
    }

    static void scatteringIsFair() {
        std::vector<double> landings;
        for (Seed seed = 0; seed < 3000; ++seed) {
            const Script script =
                withGrains("sand/scatter", {{"width", 3.0}, {"height", 2.0}}, {{1, 0}}, seed);
            landings.push_back(quantityOf(straightRun(script, 1), "centre_x"));
        }
        std::ptrdiff_t landed = 0;
        for (const double column : {0, 1, 2}) {
            const std::ptrdiff_t count = std::ranges::count(landings, column);
            VERIFY_NEAR(count, 1000, 4 * std::sqrt(3000 * 2.0 / 9));
            landed += count;
        }
        QCOMPARE(landed, 3000);
    }

    static void grainsAreConserved() {
        for (const char* id : {"sand/fall", "sand/scatter", "sand/pile"}) {
            const Script script = scriptOf(id, {{"fill", 0.25}, {"pour", 0.0}});
            const Simulation end = straightRun(script, 200);
            QCOMPARE(quantityOf(end, "grains"), 3600);
            // They began all over the 90 rows, and now all lie in the lower half.
            const Rows rows = gridOf(end);
            QVERIFY(rows != gridOf(Simulation(script)));
            QCOMPARE(countIn(rows, 's'), 3600);
            QCOMPARE(countIn(std::span(rows).last(45), 's'), 3600);
        }
    }

    static void theDefaultScanLeans() {
        const double lean = leanOfPile("bottom_up");
        VERIFY_NEAR(lean, 2.1, 0.2);
        const double level = leanOfPile("alternating");
        VERIFY_NEAR(level, 0, 0.2);
    }

    static void aFastStrokeLeavesNoGaps() {
        Script script = withGrains("sand/fall", {}, {});
        script.append({0, strokeOf(script.scenario(), 0, {0.5, 0.5}, {159.5, 89.5}, 0)});
        const Rows rows = gridOf(straightRun(script, 0));
        QCOMPARE(rows.size(), 90);
        QCOMPARE(rows.front().back(), '.');
        for (const std::string& row : rows) {
            QVERIFY(row.find('s') != std::string::npos);
        }
    }

    static void moversMatchTheTable_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("step");
        QTest::addColumn<QList<double>>("expected");
        QTest::newRow("mass 100") << "forces/mass" << 100 << QList{31.5625, 63.125, 0.625, 1.25};
        QTest::newRow("mass 1000")
            << "forces/mass" << 1000 << QList{1.88125, 359.8125, -0.075, -3.0};
        QTest::newRow("gravity 100")
            << "forces/gravity" << 100 << QList{31.5625, 505.0, 0.625, 10.0};
        QTest::newRow("gravity 1000")
            << "forces/gravity" << 1000 << QList{1.88125, 405.0, -0.075, -8.8};
        QTest::newRow("constant") << "forces/friction" << 1000
                                  << QList{132.996019, 215.775276, 0.184778, -5.002574};
        QTest::newRow("linear") << "forces/friction" << 1000
                                << QList{449.088166, 443.004342, 0.627708, -4.169306};
    }
    static void moversMatchTheTable() {
        QFETCH(const QString, id);
        QFETCH(const int, step);
        QFETCH(const QList<double>, expected);
        Changes changes{{"mass_min", 8.0}, {"mass_max", 8.0}};
        if (id == "forces/friction") {
            changes.emplace_back("friction_law", QTest::currentDataTag());
        }
        verifyBody(straightRun(scriptOf(qPrintable(id), changes), step), expected, 1e-6);
    }

    static void quadraticFrictionGivesTheTerminalSpeed() {
        const Changes changes{{"mass_min", 8.0},
                              {"mass_max", 8.0},
                              {"wind", 0.0},
                              {"friction", 0.8},
                              {"friction_law", "quadratic"}};
        VERIFY_NEAR(columnOf(straightRun(scriptOf("forces/friction", changes), 200), "bodies", "vy")
                        .front(),
                    std::sqrt(8 * 0.1 / 0.8), 1e-9);
    }

    static void theBallMatchesTheTable() {
        const Script script = scriptOf("bodies/accelerated");
        verifyBody(straightRun(script, 19), {217, 230, 3, 19}, 0);
        verifyBody(straightRun(script, 20), {220, 197, 3, -18}, 0);
        verifyBody(straightRun(script, 100), {133, 135, -3, -14}, 0);
        verifyBody(straightRun(script, 1000), {189, 122, 3, 12}, 0);
    }

    static void aBallInsideAWallReflectsOnce() {
        const Simulation after = straightRun(
            scriptOf("bodies/uniform", {{"x0", 315.0}, {"vx0", 1.0}, {"vy0", 0.0}}), 30);
        QCOMPARE(quantityOf(after, "hits"), 1);
        QCOMPARE(quantityOf(after, "x"), 295 - 30);
    }

    static void aStickyBallWaitsForAnotherResponse() {
        Script script =
            scriptOf("bodies/accelerated", {{"wall", "sticky"}, {"acceleration", -1.0}});
        script.append({50, SetParameter{"acceleration", 1.0}});
        script.append({60, SetParameter{"wall", "bounce"}});
        QCOMPARE(quantityOf(straightRun(script, 60), "y"), 0);
        QCOMPARE(quantityOf(straightRun(script, 63), "y"), 1 + 2 + 3);
    }

    static void aWrappingBallComesBackWithItsSpeedCapped() {
        const Changes changes{{"wall", "wrap"}, {"x0", 300.0}, {"vx0", 50.0}, {"vy0", 0.0}};
        verifyBody(straightRun(scriptOf("bodies/uniform", changes), 1), {20, 40, 20, 0}, 0);
    }

    static void snowSetsInEvenly() {
        // Half a lifetime of 7 s in, half of the 2000 flakes have been born.
        VERIFY_NEAR(quantityOf(straightRun(scriptOf("snow/fall"), 210), "visible"), 1000,
                    4 * std::sqrt(2000 / 4.0));
    }

    static void noFlakeAppearsOrVanishesInSight() {
        Simulation snow(scriptOf("snow/fall", {{"count", 200.0}}));
        int births = 0;
        while (snow.step() < 900) {
            const Simulation before = snow;
            snow.advance();
            for (Entity flake = 0; flake < 200; ++flake) {
                const auto was = [&](const char* name) { return quantityOf(before, flake, name); };
                const auto is = [&](const char* name) { return quantityOf(snow, flake, name); };
                const double lifeGained = is("life") - was("life");
                QVERIFY(std::isfinite(lifeGained));
                if (lifeGained > 0) {
                    ++births;
                    QVERIFY(is("y") > (2 - is("z")) / 2);
                    QVERIFY(was("vy") == 0 || was("y") < -(2 - was("z")) / 2);
                }
            }
        }
        QVERIFY(births >= 400);
    }

    static void driftAndStarsComeTowardsTheCamera() {
        for (const char* id : {"snow/drift", "snow/starfield"}) {
            const Simulation snow = straightRun(scriptOf(id), 400);
            QVERIFY(Samples(columnOf(snow, "flakes", "vz")).smallest() > 0);
            Simulation next = snow;
            next.advance();
            Samples approaches;
            for (Entity flake = 0; flake < snow.entityCount(); ++flake) {
                if (snow.positionOf(flake) && next.positionOf(flake)) {
                    approaches.add(next.positionOf(flake)->z - snow.positionOf(flake)->z);
                }
            }
            QVERIFY(approaches.smallest() > 0);
            const Camera camera = *snow.scene().camera;
            VERIFY_NEAR(2 * std::atan(camera.halfHeight / camera.distance) * 180 / pi, 53.13,
                        0.005);
        }
    }

    static void pulsesMatchTheirFigures() {
        Simulation waves(scriptOf("waves/pulses"));
        Samples peaks;
        while (waves.step() < 1000) {
            waves.advance();
            peaks.add(Samples(partOf<std::vector<double>>(waves, "heights")).largest());
        }
        VERIFY_NEAR(peaks.largest(), 1.79, 0.005);
        const auto early = columnOf(straightRun(scriptOf("waves/pulses"), 100), "pulses", "x");
        const auto late = columnOf(waves, "pulses", "x");
        VERIFY_NEAR(std::hypot(early[0] - 0.99, early[1] - 0.5), 0, 1e-9);
        VERIFY_NEAR(std::hypot(late[0] - 0.1, late[1] - 0.025), 0, 1e-9);
    }

    static void aPulseDoublesAtAWall() {
        const Simulation start(scriptOf("waves/pulses", {{"height_2", 0.0}}));
        const double expected = 2 * 0.25 * (1 + std::cos(pi * (0.5 / 80) / 0.2));
        VERIFY_NEAR(partOf<std::vector<double>>(start, "heights").front(), expected, 1e-12);
        QCOMPARE(start.textLine()->front(), '@');
        QCOMPARE(start.textLine()->back(), ' ');
    }
};

const bool classicAdded = addSuite<ClassicTest>("classic");

} // namespace test

#include "classic_test.moc"
