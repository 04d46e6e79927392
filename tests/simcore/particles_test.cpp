// The lab scenarios of the chapters on snow and on bodies.
#include "simcore/lab.h"

namespace test {

class ParticlesTest : public QObject {
    Q_OBJECT
private slots:
    static void halfTheStepGivesHalfTheError() {
        const auto worstError = [](double dt) {
            double worst = 0;
            playFor(scriptOf("snow/timestep", {{"dt", dt}}), 8, [&](const Simulation& now) {
                const double exact =
                    0.5 * now.time() + 4 / pi * (1 - std::cos(pi / 2 * now.time()));
                worst = std::max(worst, std::abs(quantityOf(now, "x") - exact));
            });
            return worst;
        };
        VERIFY_BELOW(offBy(worstError(0.05) / worstError(0.025), 2), 0.03);
        VERIFY_NEAR(
            quantityOf(playFor(scriptOf("snow/timestep", {{"dt", 0.025}}), 9), "max_error_2"),
            worstError(0.05), 1e-9);
    }

    static void flakesInStillAirFallAtTheirTerminalSpeed() {
        for (const char* integrator : accurateIntegrators) {
            const Changes still{{"wind", 0.0},
                                {"gusts", 0.0},
                                {"renewal", 0.0},
                                {"count", 200.0},
                                {"integrator", integrator}};
            VERIFY_BELOW(
                offBy(quantityOf(playFor(scriptOf("snow/blizzard", still), 3), "fall_speed"),
                      g / 8),
                1e-5);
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
    }

    static void peaksFallByTheSquareOfTheRestitution() {
        double worstPeak = 0;
        for (const char* integrator : accurateIntegrators) {
            double peak = 2;
            const Simulation end =
                playFor(scriptOf("bodies/drop", {{"integrator", integrator}}), 4,
                        [&](const Simulation& now) {
                            if (quantityOf(now, "peak") != peak) {
                                worstPeak = std::max(worstPeak,
                                                     offBy(quantityOf(now, "peak"), 0.64 * peak));
                                peak = quantityOf(now, "peak");
                            }
                        });
            QVERIFY(peak < 0.3);
        }
        VERIFY_BELOW(worstPeak, 1e-9);
    }

    static void anElasticBallKeepsItsEnergy() {
        for (const char* integrator : accurateIntegrators) {
            const Simulation end = playFor(
                scriptOf("bodies/drop", {{"restitution", 1.0}, {"integrator", integrator}}), 1280);
            QVERIFY(quantityOf(end, "bounces") >= 1000);
            VERIFY_BELOW(offBy(quantityOf(end, "energy"), 2 * g), 1e-3);
        }
    }

    static void aBallComesToRestWithoutJitter() {
        const double allBounces = std::sqrt(4 / g) * (1 + 0.8) / (1 - 0.8);
        for (const char* integrator : accurateIntegrators) {
            playFor(scriptOf("bodies/drop", {{"integrator", integrator}}), 9,
                    [&](const Simulation& now) {
                        const bool still = quantityOf(now, "y") == 0 && quantityOf(now, "v") == 0;
                        QVERIFY(still == (now.time() > allBounces) ||
                                std::abs(now.time() - allBounces) < 0.011);
                    });
        }
    }

    static void collisionsHaveTheTextbookOutcomeAtAnySpeed() {
        double worstOutcome = 0;
        for (const double e : {0.0, 0.4, 1.0}) {
            for (const double u : {1.5, 1000.0}) {
                const Changes changes{{"restitution", e},
                                      {"velocity_1", u},
                                      {"velocity_2", -u / 3},
                                      {"mass_1", 3.0},
                                      {"dt", 1.0}};
                const Simulation end = playFor(scriptOf("bodies/collision", changes), 5);
                const double centre = (3 * u - 2 * u / 3) / 5;
                worstOutcome = std::max(
                    {worstOutcome, offBy(quantityOf(end, "vx_1"), centre - e * (u - centre)),
                     offBy(quantityOf(end, "vx_2"), centre + e * (centre + u / 3))});
                QCOMPARE(quantityOf(end, "collisions"), 1);
            }
        }
        VERIFY_BELOW(worstOutcome, 1e-9);
    }

    static void aGlancingBlowSendsEqualDiscsApartAtARightAngle() {
        const Simulation end = playFor(
            scriptOf("bodies/collision", {{"mass_2", 1.0}, {"velocity_2", 0.0}, {"offset", 0.3}}),
            3);
        // An offset of one radius tilts the line of centres by 30°.
        VERIFY_NEAR(quantityOf(end, "vx_2"), 1.5 * 0.75, 1e-9);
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
        std::ranges::sort(speeds);
        // Kolmogorov and Smirnov's distance from 1 − exp(−v²). Chance exceeds this limit once in a
        // hundred times.
        double distance = 0;
        for (std::size_t i = 0; i < speeds.size(); ++i) {
            distance = std::max(distance, std::abs(1 - std::exp(-speeds[i] * speeds[i]) -
                                                   (static_cast<double>(i) + 0.5) / 4000));
        }
        VERIFY_BELOW(distance, 1.63 / std::sqrt(4000));
    }

    static void aThinGasIsIdeal() {
        const Simulation end = playFor(
            scriptOf("bodies/gas", {{"count", 1000.0}, {"coverage", 0.005}, {"speed", 2.0}}), 250);
        VERIFY_BELOW(offBy(quantityOf(end, "pressure") * quantityOf(end, "area"), 1000 * 2.0),
                     0.03);
    }

    static void aSlowPistonWarmsTheGasAdiabatically() {
        Script script =
            scriptOf("bodies/gas", {{"count", 300.0}, {"coverage", 0.01}, {"piston_speed", 0.02}});
        script.append({0, SetParameter{"piston", 0.5}});
        // In two dimensions T × A stays the same, so half the area gives twice the energy.
        VERIFY_BELOW(offBy(quantityOf(playFor(script, 400), "energy"), 300), 0.1);
    }
};

const bool particlesAdded = addSuite<ParticlesTest>("particles");

} // namespace test

#include "particles_test.moc"
