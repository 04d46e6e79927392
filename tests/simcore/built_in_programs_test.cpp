// The catalog's Python programs, against theory.
#include "simcore/lab.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace test {
namespace {

/// A global list of a program.
QJsonArray listIn(const Simulation& simulation, const char* name) {
    return QJsonDocument::fromJson(partOf<JsonText>(simulation, name).text.c_str()).array();
}

Vec2 vecIn(const QJsonValue& value) { return {value[0].toDouble(), value[1].toDouble()}; }

double shareOfForestsCrossed(double density, bool diagonal = false) {
    constexpr int seeds = 60;
    double crossed = 0;
    for (Seed seed = 1; seed <= seeds; ++seed) {
        Simulation fire(scriptOf(
            "sand/forest", {{"density", density}, {"size", 64.0}, {"diagonal", diagonal}}, seed));
        while (quantityOf(fire, "burning") > 0) {
            fire.advance();
        }
        crossed += quantityOf(fire, "crossed");
    }
    return crossed / seeds;
}

/// The acceleration of a block that slides down, or with a direction of −1 up.
double slidingAcceleration(double degrees, double friction, double direction = 1) {
    const double angle = degrees * pi / 180;
    return g * (std::sin(angle) - direction * friction * std::cos(angle));
}

/// The a of the catenary y = a cosh(x / a) that has a length between x = −1 and 1, by bisection.
double catenaryOf(double length) {
    double low = 0.1;
    double high = 10;
    while (high - low > 1e-12) {
        const double a = (low + high) / 2;
        (2 * a * std::sinh(1 / a) > length ? low : high) = a;
    }
    return low;
}

double meanFitnessIn(int generation, const Changes& changes) {
    constexpr int seeds = 8;
    double sum = 0;
    for (Seed seed = 1; seed <= seeds; ++seed) {
        sum += quantityOf(
            straightRun(scriptOf("growth/rockets", changes, seed), Step{60} * generation),
            "mean_fitness");
    }
    return sum / seeds;
}

} // namespace

class BuiltInProgramsTest : public QObject {
    Q_OBJECT
private slots:
    static void eachIsShortAndComplete() {
        int programs = 0;
        for (const Scenario& scenario : catalog()) {
            if (!scenario.program) {
                continue;
            }
            ++programs;
            QVERIFY2(std::ranges::count(scenario.program->source, '\n') <= 110,
                     scenario.id.c_str());
            QVERIFY(scenario.presets.size() >= 3 && !scenario.isEditable());
            QVERIFY(scenario.draggable || !scenario.brushes.empty() ||
                    !Simulation(Script(scenario)).scene().handles.empty());

            // Its copy for the editor is the same simulation.
            const Scenario& copy = programScenario("copy", scenario.program->source);
            QVERIFY(copy.isEditable() && copy.plot == scenario.plot);
            QCOMPARE(straightRun(Script(copy), 20).hash(),
                     straightRun(Script(scenario), 20).hash());
            for (const Preset& preset : scenario.presets) {
                QVERIFY(
                    !straightRun({scenario, scenario.settingsFor(preset), 1}, 70).scene().fault);
            }
        }
        QCOMPARE(programs, 12);
    }

    // After n steps, r² has the mean n and the variance n² − n.
    static void walkersSpreadWithTheRootOfTheSteps() {
        constexpr int seeds = 10;
        double still = 0;
        double windy = 0;
        for (Seed seed = 1; seed <= seeds; ++seed) {
            const Simulation calm =
                straightRun(scriptOf("sand/walk", {{"count", 2000.0}}, seed), 50);
            QCOMPARE(quantityOf(calm, "exact"), 50);
            still += quantityOf(calm, "mean_square") / seeds;
            const Simulation blown =
                straightRun(scriptOf("sand/walk", {{"count", 2000.0}, {"wind", -0.2}}, seed), 50);
            VERIFY_NEAR(quantityOf(blown, "exact"), 50 * 0.96 + 100, 1e-9);
            windy += quantityOf(blown, "mean_square") / seeds;
        }
        VERIFY_BELOW(offBy(still, 50), 3 / std::sqrt(2000 * seeds));
        VERIFY_BELOW(offBy(windy, 148), 3 / std::sqrt(2000 * seeds));
        QCOMPARE(quantityOf(straightRun(scriptOf("sand/walk"), 1), "mean_square"), 1);
    }

    // Site percolation on a square lattice has its threshold at 0.5927, and with the diagonal
    // neighbours at 1 − 0.5927. There, half of all large squares are crossed.
    static void aFireCrossesAboveTheThreshold() {
        VERIFY_BELOW(shareOfForestsCrossed(0.53), 0.05);
        VERIFY_BELOW(std::abs(shareOfForestsCrossed(0.593) - 0.5), 0.2); // Three standard errors.
        VERIFY_BELOW(1 - shareOfForestsCrossed(0.65), 0.05);
        VERIFY_BELOW(std::abs(shareOfForestsCrossed(0.407, true) - 0.5), 0.2);
    }

    static void aFirebreakStopsTheFire() {
        Script script = scriptOf("sand/forest", {{"density", 1.0}, {"size", 20.0}});
        QCOMPARE(quantityOf(straightRun(script, 18), "crossed"), 0);
        QCOMPARE(quantityOf(straightRun(script, 19), "crossed"), 1);
        script.append({0, Input{Input::Kind::press, {11.5, 0.5}}});
        script.append({0, Input{Input::Kind::drag, {11.5, 19.5}}});
        QCOMPARE(quantityOf(straightRun(script, 40), "reach"), 50);
    }

    static void aBlockSticksUpToTheAngleOfFriction() {
        for (const auto& [angle, grip] :
             {std::pair{0.0, 0.0}, {26.565, 0.5}, {45.0, 1.0}, {63.4, 2.0}}) {
            const Simulation held = straightRun(
                scriptOf("forces/incline", {{"angle", angle}, {"static_friction", grip}}), 500);
            QVERIFY(quantityOf(held, "v") == 0 && quantityOf(held, "x") == 0);
        }
        Samples error;
        for (const double angle : {26.566, 30.0, 80.0}) {
            const Simulation sliding =
                straightRun(scriptOf("forces/incline", {{"angle", angle}}), 300);
            const double a = slidingAcceleration(angle, 0.3);
            error.add(offBy(quantityOf(sliding, "v"), a * 3));
            error.add(offBy(quantityOf(sliding, "x"), a * 9 / 2));
        }
        VERIFY_BELOW(error.largest(), 1e-12);
    }

    static void aBlockStopsAndSticksOrTurnsRound() {
        Script flattened = scriptOf("forces/incline");
        flattened.append({100, SetParameter{"angle", 10.0}});
        const Simulation stuck = straightRun(flattened, 1000);
        const double v = slidingAcceleration(30, 0.3);
        QVERIFY(quantityOf(stuck, "v") == 0);
        VERIFY_BELOW(
            offBy(quantityOf(stuck, "x"), v / 2 - v * v / (2 * slidingAcceleration(10, 0.3))),
            1e-12);

        const Simulation back = straightRun(scriptOf("forces/incline", {{"v0", -5.0}}), 200);
        const double climb = 5 / slidingAcceleration(30, 0.3, -1);
        VERIFY_BELOW(offBy(quantityOf(back, "v"), slidingAcceleration(30, 0.3) * (2 - climb)),
                     1e-12);

        // Friction never drives it uphill, even if the two coefficients are the wrong way round.
        QVERIFY(quantityOf(straightRun(scriptOf("forces/incline", {{"kinetic_friction", 1.0}}), 9),
                           "x") == 0);
    }

    // The modes have ω² = k/m and (k + 2κ)/m, and every motion is a sum of the two.
    static void coupledMassesMoveAsTheirTwoModes() {
        const double slow = 4;
        const double fast = std::sqrt(20.0);
        Samples error;
        for (const double start : {0.5, -0.5, 0.0}) {
            for (Simulation now(scriptOf("forces/coupled", {{"start_2", start}})); now.time() < 20;
                 now.advance()) {
                const double inStep = (0.5 + start) / 2 * std::cos(slow * now.time());
                const double opposed = (0.5 - start) / 2 * std::cos(fast * now.time());
                error.add(std::abs(quantityOf(now, "x1") - inStep - opposed));
                error.add(std::abs(quantityOf(now, "x2") - inStep + opposed));
            }
        }
        VERIFY_BELOW(error.largest(), 2e-3);

        // The right mass is at rest again after one beat.
        std::pair calmest(1e9, 0.0);
        for (Simulation now(scriptOf("forces/coupled")); now.time() < 20; now.advance()) {
            const double swing =
                std::hypot(slow * quantityOf(now, 1, "x"), quantityOf(now, 1, "v"));
            calmest = now.time() > 5 ? std::min(calmest, {swing, now.time()}) : calmest;
        }
        VERIFY_BELOW(offBy(calmest.second, 2 * pi / (fast - slow)), 0.02);
    }

    static void aChainSettlesToACatenary() {
        Samples distance;
        for (const double length : {2.2, 3.0, 4.0}) {
            const Simulation hanging =
                straightRun(scriptOf("forces/cloth", {{"length", length}}), 600);
            const double a = catenaryOf(length);
            VERIFY_NEAR(quantityOf(hanging, "exact_sag"), a * (std::cosh(1 / a) - 1), 1e-9);
            const QJsonArray knots = listIn(hanging, "knots");
            QCOMPARE(knots.size(), 21);
            for (int i = 0; i <= 20; ++i) {
                const double x = a * std::asinh(length * (i - 10) / 20 / a);
                const Vec2 expected{x, 2 + a * (std::cosh(x / a) - std::cosh(1 / a))};
                distance.add(simcore::length(vecIn(knots[i]["position"]) - expected));
            }
        }
        VERIFY_BELOW(distance.largest(), 0.006);
    }

    static void aChainFeelsTheWindAndTheFloorAndAClothTears() {
        const Simulation blown = straightRun(scriptOf("forces/cloth", {{"wind", 5.0}}), 200);
        QVERIFY(quantityOf(blown, 10, "position.x") > 0.1);
        VERIFY_NEAR(
            quantityOf(straightRun(scriptOf("forces/cloth", {{"length", 5.5}}), 300), "sag"), 2,
            1e-3);

        Script cloth = scriptOf("forces/cloth", {{"shape", "cloth"}, {"wind", 8.0}});
        QCOMPARE(quantityOf(straightRun(cloth, 60), "torn"), 0);
        cloth.append({20, Drag{110, {-1.5, 0}}});
        QVERIFY(quantityOf(straightRun(cloth, 60), "torn") > 0);
    }

    static void agentsKeepTheirLimits() {
        for (const char* behaviour : {"flow", "arrive", "path"}) {
            Simulation now(scriptOf("forces/field", {{"behaviour", behaviour},
                                                     {"count", 8.0},
                                                     {"max_speed", 4.0},
                                                     {"max_force", 5.0}}));
            Samples speed;
            Samples force;
            while (now.step() < 300) {
                const QJsonArray before = listIn(now, "agents");
                now.advance();
                const QJsonArray after = listIn(now, "agents");
                for (qsizetype i = 0; i < after.size(); ++i) {
                    const Vec2 v = vecIn(after[i]["velocity"]);
                    speed.add(length(v));
                    force.add(length(v - vecIn(before[i]["velocity"])) / now.timeStep());
                }
            }
            QVERIFY(speed.largest() > 3.9 && speed.largest() < 4 + 1e-12);
            VERIFY_NEAR(force.largest(), 5, 1e-9);
        }
    }

    static void agentsArriveAndGoRoundThePath() {
        VERIFY_BELOW(
            quantityOf(straightRun(scriptOf("forces/field", {{"behaviour", "arrive"}}), 800),
                       "distance"),
            1e-5);

        // The path is 32.8 m long, so a round at 3 m/s takes 11 s.
        Simulation now =
            straightRun(scriptOf("forces/field", {{"behaviour", "path"}, {"count", 1.0}}), 300);
        const auto bearing = [&now] {
            return std::atan2(quantityOf(now, 0, "position.y") - 4,
                              quantityOf(now, 0, "position.x") - 8);
        };
        double turned = 0;
        while (now.step() < 300 + 1100) {
            const double before = bearing();
            now.advance();
            turned += std::remainder(bearing() - before, 2 * pi);
        }
        VERIFY_NEAR(turned / (2 * pi), 2, 0.25);
    }

    static void aFountainHoldsRateTimesLifetime() {
        for (const auto& [rate, lifetime] : {std::pair{60.0, 2.0}, {300.0, 0.2}, {7.0, 3.3}}) {
            Simulation now =
                straightRun(scriptOf("snow/fireworks",
                                     {{"rate", rate}, {"lifetime", lifetime}, {"launches", 0.0}}),
                            170);
            double mean = 0;
            for (int step = 0; step < 50; ++step) {
                now.advance();
                QVERIFY(std::abs(quantityOf(now, "count") - rate * lifetime) < 1);
                mean += quantityOf(now, "count") / 50;
            }
            VERIFY_NEAR(mean, rate * lifetime, 1e-9);
        }
    }

    static void aBurstKeepsMomentum() {
        Simulation now(scriptOf("snow/fireworks", {{"rate", 0.0}, {"launches", 0.01}}));
        const auto momentum = [&now] {
            Vec2 sum;
            for (const auto& each : listIn(now, "particles")) {
                const QJsonObject particle = each.toObject();
                sum += vecIn(particle["velocity"]) * particle["mass"].toDouble();
            }
            return sum;
        };
        now.advance();
        const Vec2 start = momentum();
        while (now.step() < 151) {
            now.advance();
        }
        QCOMPARE(listIn(now, "particles").size(), 60);
        // Only gravity has acted on the rocket's 0.1 kg, for 3 s.
        VERIFY_BELOW(length(momentum() - start - Vec2{0, -0.1 * g * 3}), 1e-12);
        VERIFY_NEAR(quantityOf(now, "after"), quantityOf(now, "before"), 1e-12);
    }

    static void asManyBallsLeaveACradleAsCameIn() {
        Samples drift;
        Samples momentumError;
        for (const int lifted : {1, 2, 3, 4}) {
            const Script script =
                scriptOf("bodies/cradle", {{"lifted", static_cast<double>(lifted)}});
            const Simulation after = straightRun(script, 150);
            for (Entity ball = 0; ball < 5; ++ball) {
                QCOMPARE(quantityOf(after, ball, "angle") > 0.3, ball >= 5 - lifted);
                QCOMPARE(std::abs(quantityOf(after, ball, "v")) < 1e-12, ball < 5 - lifted);
            }
            // Collisions change neither total, so both are those of balls that swing freely.
            const double energy = lifted * g * (1 - std::cos(35 * pi / 180));
            Simulation free(scriptOf("bodies/cradle", {{"lifted", 5.0}}));
            for (Simulation now(script); now.step() < 4000; now.advance(), free.advance()) {
                drift.add(offBy(quantityOf(now, "energy"), energy));
                momentumError.add(std::abs(quantityOf(now, "momentum") -
                                           quantityOf(free, "momentum") * lifted / 5));
            }
        }
        VERIFY_BELOW(drift.largest(), 1e-4);
        VERIFY_BELOW(momentumError.largest(), 1e-6);
    }

    static void clayBallsKeepAFifthOfTheEnergy() {
        const Script script = scriptOf("bodies/cradle", {{"restitution", 0.0}});
        VERIFY_BELOW(offBy(quantityOf(straightRun(script, 300), "energy"),
                           quantityOf(Simulation(script), "energy") / 5),
                     1e-3);
    }

    // ω = 2 √(T / (m a)) sin(n π / (2 (N + 1))), for N beads of mass m that are a apart.
    static void beadsFollowTheDispersionRelation() {
        Samples error;
        for (const auto& [beads, mode] : {std::pair{1.0, 1.0},
                                          {9.0, 2.0},
                                          {9.0, 9.0},
                                          {60.0, 1.0},
                                          {60.0, 30.0},
                                          {60.0, 60.0}}) {
            const Simulation now = straightRun(
                scriptOf("waves/chain", {{"count", beads}, {"mode", mode}, {"tension", 9.0}}),
                1000);
            const double a = 4 / (beads + 1);
            const double omega =
                2 * std::sqrt(9 / (a * a)) * std::sin(mode * pi / (2 * (beads + 1)));
            VERIFY_NEAR(quantityOf(now, "exact"), omega, 1e-12);
            error.add(offBy(quantityOf(now, "frequency"), omega));
        }
        VERIFY_BELOW(error.largest(), 0.002);
    }

    static void kochsCurveGrowsByAThird() {
        Simulation now(scriptOf("growth/tree", {{"generations", 6.0}}));
        Samples error;
        for (int generation = 0; generation <= 6; ++generation, now.advance()) {
            QCOMPARE(quantityOf(now, "segments"), std::pow(4, generation));
            error.add(offBy(quantityOf(now, "length"), std::pow(4.0 / 3, generation)));
        }
        VERIFY_BELOW(error.largest(), 1e-11);
        QCOMPARE(quantityOf(now, "generation"), 6);
        // At the angle α, four strides span 2 + 2 cos α.
        now.apply(SetParameter{"bend", 15.0});
        VERIFY_NEAR(quantityOf(now, "length"), std::pow(2 / (1 + std::cos(75 * pi / 180)), 6),
                    1e-9);
        // Each of the tree's buds becomes a stem and three buds.
        QCOMPARE(
            quantityOf(straightRun(scriptOf("growth/tree", {{"figure", "tree"}}), 4), "segments"),
            81 + 27 + 9 + 3 + 1);
    }

    static void fitnessRisesOnlyWithSelection() {
        const double first = meanFitnessIn(1, {});
        const double fifth = meanFitnessIn(5, {});
        const double twentieth = meanFitnessIn(20, {});
        const double unselected = meanFitnessIn(20, {{"rivals", 1.0}});
        qInfo("fitness %.2f, %.2f, %.2f; without selection %.2f", first, fifth, twentieth,
              unselected);
        QVERIFY(fifth > 1.5 * first && twentieth > 1.5 * fifth);
        QVERIFY(unselected < 1.5 * first);
    }

    // Novikoff's theorem. Let w* be true weights of length 1 with the margin γ, and let no input be
    // longer than R. Each correction brings |w − (η R² / γ) w*|² down by at least η² R².
    static void aPerceptronConvergesWithinItsBound() {
        const Vec3 truth{-0.6, 0.8, -0.1};
        const double margin = 0.1 / length(truth);
        const Vec3 gap = Vec3{0.9, 0.4, 0} - truth * (0.2 * 3 / margin / length(truth));
        const double bound = dot(gap, gap) / (0.2 * 0.2 * 3);
        Samples most;
        for (Seed seed = 1; seed <= 30; ++seed) {
            const Simulation learnt = straightRun(scriptOf("growth/perceptron", {}, seed), 1500);
            QCOMPARE(quantityOf(learnt, "wrong"), 0);
            most.add(quantityOf(learnt, "corrections"));
        }
        qInfo("bound %.0f", bound);
        VERIFY_BELOW(most.largest(), bound);
    }

    static void aPerceptronNeverLearnsXor() {
        for (Seed seed = 1; seed <= 5; ++seed) {
            for (Simulation now(scriptOf("growth/perceptron", {{"task", "xor"}}, seed));
                 now.step() < 1500; now.advance()) {
                QVERIFY(quantityOf(now, "wrong") > 0);
            }
        }
    }
};

const bool builtInProgramsAdded = addSuite<BuiltInProgramsTest>("built_in_programs");

} // namespace test

#include "built_in_programs_test.moc"
