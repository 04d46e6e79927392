// The lab scenarios of the chapters on snow and on bodies.
#include "simcore/lab.h"

#include <numeric>

namespace test {
namespace {

/// The discs of a gas cover a share of a square box, and their centres stay a radius from its
/// walls.
double areaOpenToCentres(double discs, double coverage, double piston) {
    constexpr double radius = 0.05;
    const double side = std::sqrt(discs * pi * radius * radius / coverage);
    return (side * piston - 2 * radius) * (side - 2 * radius);
}

} // namespace

class ParticlesTest : public QObject {
    Q_OBJECT
private slots:
    static void halfTheStepGivesHalfTheError() {
        const auto worstError = [](double dt) {
            Samples errors;
            playFor(scriptOf("snow/timestep", {{"dt", dt}}), 8, [&](const Simulation& now) {
                const double exact =
                    0.5 * now.time() + 4 / pi * (1 - std::cos(pi / 2 * now.time()));
                const double error = std::abs(quantityOf(now, "x") - exact);
                VERIFY_NEAR(quantityOf(now, "error"), error, 1e-9);
                errors.add(error);
            });
            return errors.largest();
        };
        VERIFY_BELOW(offBy(worstError(0.05) / worstError(0.025), 2), 0.03);
    }

    static void theLargestErrorCoversTheWholePath() {
        // Each of the coarsest steps ends on the exact path, and misses a gust on the way.
        const Simulation blind =
            straightRun(scriptOf("snow/timestep", {{"dt", 0.5}, {"period", 2.0}}), 16);
        VERIFY_NEAR(quantityOf(blind, "max_error_4"), 4 / pi, 1e-9);
        QVERIFY(!blind.warning().empty());
        QVERIFY(playFor(scriptOf("snow/timestep"), 9).warning().empty());

        // Euler's path again, looked at in every millisecond. Its last step is a short one.
        for (const double period : {0.5, 1.7, 4.0}) {
            const double omega = 2 * pi / period;
            Samples errors;
            double x = 0;
            for (int ms = 0; ms < 8000; ++ms) {
                x += 2 * std::sin(omega * (ms - ms % 1200) / 1000) / 1000;
                errors.add(std::abs(x - 2 / omega * (1 - std::cos(omega * (ms + 1) / 1000))));
            }
            const Simulation end =
                playFor(scriptOf("snow/timestep", {{"dt", 0.3}, {"period", period}}), 9);
            VERIFY_NEAR(quantityOf(end, "max_error_4"), errors.largest(), 1e-5);
            VERIFY_NEAR(quantityOf(end, 2, "x"), x + 0.5 * 8, 1e-9);
            VERIFY_NEAR(columnOf(end, "flakes", "t").back(), 8, 1e-9);
        }
    }

    static void flakesPickUpSpeedRightlyAtAnyStep() {
        Samples errors;
        for (const double drag : {1.0, 8.0, 20.0}) {
            for (const double dt : {0.001, 1.0 / 60, 0.05, 0.1}) {
                const Changes steady{{"gusts", 0.0}, {"count", 50.0}, {"drag", drag}, {"dt", dt}};
                playFor(scriptOf("snow/blizzard", steady), 0.5, [&](const Simulation& now) {
                    errors.add(std::abs(quantityOf(now, "fall_speed") / (g / drag) -
                                        (1 - std::exp(-drag * now.time()))));
                });
            }
        }
        VERIFY_BELOW(errors.largest(), 0.01);

        // Plain Verlet is there to be seen failing, and says so.
        Changes coarse{{"count", 50.0}, {"drag", 20.0}, {"dt", 0.1}};
        QVERIFY(straightRun(scriptOf("snow/blizzard", coarse), 1).warning().empty());
        coarse.emplace_back("integrator", "verlet");
        QVERIFY(!straightRun(scriptOf("snow/blizzard", coarse), 1).warning().empty());
    }

    static void flakesFollowAGaleAtAnyStep() {
        const auto heightsWith = [](const char* integrator, double dt) {
            const Changes gale{{"wind", 10.0},   {"gusts", 6.0}, {"count", 200.0},
                               {"renewal", 0.0}, {"dt", dt},     {"integrator", integrator}};
            return columnOf(playFor(scriptOf("snow/blizzard", gale), 1), "flakes", "y");
        };
        const std::vector<double> fine = heightsWith("rk4", 0.001);
        for (const char* integrator : {"split_verlet", "adaptive"}) {
            const std::vector<double> coarse = heightsWith(integrator, 0.1);
            double meanDistance = 0;
            for (std::size_t i = 0; i < fine.size(); ++i) {
                meanDistance += std::abs(coarse[i] - fine[i]) / 200;
            }
            VERIFY_BELOW(meanDistance, 0.01);
        }
    }

    static void flakesInStillAirFallAtTheirTerminalSpeed() {
        for (const char* integrator : accurateIntegrators) {
            const Changes still{{"wind", 0.0},
                                {"gusts", 0.0},
                                {"renewal", 0.0},
                                {"count", 200.0},
                                {"integrator", integrator}};
            Simulation snow = playFor(scriptOf("snow/blizzard", still), 3);
            VERIFY_BELOW(offBy(quantityOf(snow, "fall_speed"), g / 8), 1e-5);

            // The flakes really lose height at that speed. Heights are floats, good to 1e-6 m.
            const std::vector<double> before = columnOf(snow, "flakes", "y");
            snow.advance();
            const std::vector<double> after = columnOf(snow, "flakes", "y");
            Samples dropErrors;
            for (std::size_t i = 0; i < after.size(); ++i) {
                if (after[i] != 0) {
                    dropErrors.add(std::abs(before[i] - after[i] - g / 8 * snow.timeStep()));
                }
            }
            QVERIFY(dropErrors.largest() < 1e-6);
        }
    }

    static void noFlakeIsLost() {
        const Simulation end = playFor(scriptOf("snow/blizzard", {{"count", 500.0}}), 15);
        const std::vector<double> heights = columnOf(end, "flakes", "y");
        QCOMPARE(quantityOf(end, "airborne"),
                 std::ranges::count_if(heights, [](double y) { return y > 0; }));
        QCOMPARE(quantityOf(end, "settled"), std::ranges::count(heights, 0.0));
        QCOMPARE(quantityOf(end, "airborne") + quantityOf(end, "settled"), 500);
        QVERIFY(quantityOf(end, "settled") > 50);
        QVERIFY(quantityOf(end, "airborne") > 50);
    }

    static void peaksFallByTheSquareOfTheRestitution() {
        Samples peakErrors;
        for (const char* integrator : accurateIntegrators) {
            double peak = 2;
            const Simulation end =
                playFor(scriptOf("bodies/drop", {{"integrator", integrator}}), 4,
                        [&](const Simulation& now) {
                            if (quantityOf(now, "peak") != peak) {
                                peakErrors.add(offBy(quantityOf(now, "peak"), 0.64 * peak));
                                peak = quantityOf(now, "peak");
                            }
                        });
            QVERIFY(peak < 0.3);
            // Five flights have reached their tops by then.
            VERIFY_NEAR(quantityOf(end, "peak"), 2 * std::pow(0.64, 5), 1e-9);
        }
        VERIFY_BELOW(peakErrors.largest(), 1e-9);
    }

    static void anElasticBallKeepsItsEnergy() {
        for (const char* integrator : accurateIntegrators) {
            const Simulation end = playFor(
                scriptOf("bodies/drop", {{"restitution", 1.0}, {"integrator", integrator}}), 1280);
            // The first bounce comes after one fall, and each later one after two.
            QCOMPARE(quantityOf(end, "bounces"), std::floor((1280 / std::sqrt(4 / g) + 1) / 2));
            VERIFY_BELOW(offBy(quantityOf(end, "energy"), 2 * g), 1e-3);
            VERIFY_NEAR(quantityOf(end, "energy"),
                        std::pow(quantityOf(end, "v"), 2) / 2 + g * quantityOf(end, "y"), 1e-9);
        }
    }

    static void aBallsErrorIsItsDistanceFromTheTrueBounces() {
        const Changes coarse{{"restitution", 1.0}, {"integrator", "euler"}, {"dt", 0.03}};
        Samples distances;
        playFor(scriptOf("bodies/drop", coarse), 5, [&](const Simulation& now) {
            const double timeFromTop = std::remainder(now.time(), 2 * std::sqrt(4 / g));
            const double distance =
                std::abs(quantityOf(now, "y") - (2 - g * timeFromTop * timeFromTop / 2));
            VERIFY_NEAR(quantityOf(now, "error"), distance, 1e-9);
            distances.add(distance);
        });
        QVERIFY(distances.largest() > 0.1);
    }

    static void aBallComesToRestWithoutJitter() {
        const double allBounces = std::sqrt(4 / g) * (1 + 0.8) / (1 - 0.8);
        for (const char* integrator : accurateIntegrators) {
            Samples heights;
            Samples movingTimes;
            Samples stillTimes;
            playFor(scriptOf("bodies/drop", {{"integrator", integrator}}), 9,
                    [&](const Simulation& now) {
                        const bool still = quantityOf(now, "y") == 0 && quantityOf(now, "v") == 0;
                        (still ? stillTimes : movingTimes).add(now.time());
                        heights.add(quantityOf(now, "y"));
                    });
            QCOMPARE(heights.smallest(), 0);
            QVERIFY(movingTimes.largest() < allBounces + 0.011);
            QVERIFY(stillTimes.smallest() > allBounces - 0.011);
        }
    }

    static void collisionsHaveTheTextbookOutcomeAtAnySpeed() {
        Samples velocityErrors;
        for (const double e : {0.0, 0.4, 1.0}) {
            for (const double u : {1.5, 1000.0}) {
                const Changes changes{{"restitution", e},
                                      {"velocity_1", u},
                                      {"velocity_2", -u / 3},
                                      {"mass_1", 3.0},
                                      {"dt", 1.0}};
                const Simulation end = playFor(scriptOf("bodies/collision", changes), 5);
                const double centre = (3 * u - 2 * u / 3) / 5;
                velocityErrors.add(offBy(quantityOf(end, "vx_1"), centre - e * (u - centre)));
                velocityErrors.add(offBy(quantityOf(end, "vx_2"), centre + e * (centre + u / 3)));
                QCOMPARE(quantityOf(end, "collisions"), 1);
            }
        }
        VERIFY_BELOW(velocityErrors.largest(), 1e-9);
    }

    static void aGlancingBlowSendsEqualDiscsApartAtARightAngle() {
        const Simulation end = playFor(
            scriptOf("bodies/collision", {{"mass_2", 1.0}, {"velocity_2", 0.0}, {"offset", 0.3}}),
            3);
        // An offset of one radius tilts the line of centres by 30°.
        VERIFY_NEAR(quantityOf(end, "vx_2"), 1.5 * 0.75, 1e-9);
        VERIFY_NEAR(quantityOf(end, "vx_1"), 1.5 * 0.25, 1e-9);
        VERIFY_NEAR(std::abs(quantityOf(end, "vy_2")), 1.5 * std::sqrt(3) / 4, 1e-9);
        VERIFY_NEAR(quantityOf(end, "vx_1") * quantityOf(end, "vx_2") +
                        quantityOf(end, "vy_1") * quantityOf(end, "vy_2"),
                    0, 1e-9);
    }

    static void aGasKeepsItsEnergyAndFindsMaxwellsDistribution() {
        const Simulation end = playFor(scriptOf("bodies/gas", {{"count", 4000.0}}), 15);
        VERIFY_BELOW(offBy(quantityOf(end, "energy"), 2000), 1e-9);
        std::vector<double> speeds;
        std::ranges::transform(columnOf(end, "bodies", "vx"), columnOf(end, "bodies", "vy"),
                               std::back_inserter(speeds),
                               [](double x, double y) { return std::hypot(x, y); });
        QCOMPARE(speeds.size(), 4000);
        VERIFY_NEAR(std::inner_product(speeds.begin(), speeds.end(), speeds.begin(), 0.0) / 2, 2000,
                    2000 * 1e-9);
        std::ranges::sort(speeds);
        // Kolmogorov and Smirnov's distance from 1 − exp(−v²). Chance exceeds this limit once in a
        // hundred times.
        Samples distances;
        for (std::size_t i = 0; i < speeds.size(); ++i) {
            distances.add(std::abs(1 - std::exp(-speeds[i] * speeds[i]) -
                                   (static_cast<double>(i) + 0.5) / 4000));
        }
        VERIFY_BELOW(distances.largest(), 1.63 / std::sqrt(4000));
    }

    static void aThinGasIsIdeal() {
        const Simulation end = playFor(
            scriptOf("bodies/gas", {{"count", 1000.0}, {"coverage", 0.005}, {"speed", 2.0}}), 250);
        VERIFY_NEAR(quantityOf(end, "area"), areaOpenToCentres(1000, 0.005, 1), 1e-6);
        VERIFY_BELOW(offBy(quantityOf(end, "pressure") * quantityOf(end, "area"), 1000 * 2.0),
                     0.03);
    }

    static void aSlowPistonWarmsTheGasAdiabatically() {
        Script script =
            scriptOf("bodies/gas", {{"count", 300.0}, {"coverage", 0.01}, {"piston_speed", 0.02}});
        script.append({0, SetParameter{"piston", 0.5}});
        // In two dimensions T × A stays the same, so half the area gives twice the energy.
        const Simulation start(script);
        const Simulation end = playFor(script, 400);
        VERIFY_NEAR(quantityOf(start, "energy"), 150, 1e-9);
        VERIFY_NEAR(quantityOf(end, "area"), areaOpenToCentres(300, 0.01, 0.5), 1e-6);
        VERIFY_BELOW(offBy(quantityOf(end, "energy"), 300), 0.1);
    }
};

const bool particlesAdded = addSuite<ParticlesTest>("particles");

} // namespace test

#include "particles_test.moc"
