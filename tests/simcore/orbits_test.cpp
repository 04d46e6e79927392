#include "simcore/motion.h"

namespace test {
namespace {

Vec2 sumOfVelocities(const Simulation& simulation) {
    Vec2 sum;
    for (Entity body = 0; body < simulation.entityCount(); ++body) {
        sum += velocityOf(simulation, body);
    }
    return sum;
}

/// The period of an orbit that starts at a right angle, with this share of the circular speed.
double keplerPeriod(double share, double distance, double mu) {
    return 2 * pi * std::sqrt(std::pow(distance / (2 - share * share), 3) / mu);
}

} // namespace

class OrbitsTest : public QObject {
    Q_OBJECT
private slots:
    static void keplersLawsHold() {
        Samples areaErrors;
        Samples periodErrors;
        for (const char* integrator : accurateIntegrators) {
            for (const double distance : {1.0, 1.7}) {
                Vec2 last{distance, 0};
                Samples distances;
                const auto sweep = [&](const Simulation& now) {
                    const Vec2 at = placeOf(now, 0);
                    const double area = (last.x * at.y - last.y * at.x) / 2;
                    areaErrors.add(offBy(area / now.timeStep(), 0.75 * std::sqrt(distance) / 2));
                    distances.add(length(at));
                    last = at;
                };
                const Simulation end = playFor(
                    scriptOf("forces/orbits", {{"distance", distance}, {"integrator", integrator}}),
                    9, sweep);
                const double nearest = distances.smallest();
                // The energy at the launch gives the half-axis of the ellipse.
                const double halfAxis = distance / (2 - 0.75 * 0.75);
                VERIFY_NEAR(nearest, 2 * halfAxis - distance, 1e-3);
                VERIFY_NEAR(quantityOf(end, "exact_period"), 2 * pi * std::pow(halfAxis, 1.5),
                            1e-9);
                periodErrors.add(offBy(quantityOf(end, "period"),
                                       2 * pi * std::pow((distance + nearest) / 2, 1.5)));
            }
        }
        VERIFY_BELOW(areaErrors.largest(), 1e-3);
        VERIFY_BELOW(periodErrors.largest(), 1e-3);
    }

    static void mutualAttractionKeepsMomentum() {
        const Script script =
            scriptOf("forces/orbits", {{"system", "cluster"}, {"softening", 0.1}});
        const Simulation start(script);
        const Simulation end = straightRun(script, 1000);
        Samples velocityChanges;
        for (Entity star = 0; star < 40; ++star) {
            velocityChanges.add(length(velocityOf(end, star) - velocityOf(start, star)));
        }
        QVERIFY(velocityChanges.smallest() > 0.01);

        // The 40 stars share a mass of 1 kg.
        const Vec2 momentum = sumOfVelocities(start) / 40;
        QVERIFY(std::abs(momentum.x) > 1e-3 && std::abs(momentum.y) > 1e-3);
        VERIFY_BELOW(length(sumOfVelocities(end) / 40 - momentum), 1e-13);
        VERIFY_BELOW(std::abs(quantityOf(end, "momentum_x") - momentum.x), 1e-13);
        VERIFY_BELOW(std::abs(quantityOf(end, "momentum_y") - momentum.y), 1e-13);
    }

    static void theFigureEightCloses() {
        for (const char* integrator : accurateIntegrators) {
            const Script script =
                scriptOf("forces/orbits",
                         {{"system", "eight"}, {"integrator", integrator}, {"dt", 6.32591 / 1265}});
            const Simulation start(script);
            const Simulation afterAThird = straightRun(script, 422);
            const Simulation end = straightRun(script, 1265);
            Samples gaps;
            for (Entity body = 0; body < 3; ++body) {
                // All follow one curve, so after a third of a lap each is where another began.
                VERIFY_NEAR(length(placeOf(afterAThird, body) - placeOf(start, (body + 2) % 3)), 0,
                            0.005);
                gaps.add(length(placeOf(end, body) - placeOf(start, body)));
            }
            VERIFY_BELOW(gaps.largest(), 1e-3);
        }
    }

    static void aCloseOrbitKeepsItsEnergyAndPeriod() {
        for (const auto& [dt, steps] : {std::pair{0.005, 8000}, {0.1, 400}}) {
            const Simulation end =
                straightRun(scriptOf("forces/orbits", {{"speed", 0.3}, {"dt", dt}}), steps);
            VERIFY_BELOW(offBy(quantityOf(end, "energy"), 0.3 * 0.3 / 2 - 1), 1e-5);
            VERIFY_BELOW(offBy(quantityOf(end, "period"), keplerPeriod(0.3, 1, 1)), 1e-5);
        }
    }

    static void anOrbitShorterThanAStepIsTimed() {
        for (const auto& [system, mu] : {std::pair{"ellipse", 50.0}, {"binary", 50.0 / 4}}) {
            const Changes changes{{"system", system}, {"gravitation", 5.0}, {"mass", 10.0},
                                  {"distance", 0.3},  {"speed", 0.3},       {"dt", 0.1}};
            VERIFY_BELOW(
                offBy(quantityOf(straightRun(scriptOf("forces/orbits", changes), 20), "period"),
                      keplerPeriod(0.3, 0.3, mu)),
                1e-5);
        }
    }

    static void aPlanetStaysBoundWhenGravitationGrows() {
        const Script script = editedAt(1, "gravitation", 5, scriptOf("forces/orbits"));
        VERIFY_BELOW(offBy(quantityOf(straightRun(script, 4000), "energy"), 0.75 * 0.75 / 2 - 5),
                     1e-4);
    }

    static void aClusterKeepsItsEnergyWithoutSoftening() {
        VERIFY_BELOW(worstEnergyDrift(scriptOf("forces/orbits", {{"system", "cluster"}}), 20),
                     1e-3);
    }

    static void starsInGroupsMoveAsInFineFixedSteps() {
        for (const double softening : {0.0, 0.05}) {
            const auto cluster = [&](const char* integrator, double dt) {
                return playFor(scriptOf("forces/orbits", {{"system", "cluster"},
                                                          {"count", 5.0},
                                                          {"softening", softening},
                                                          {"integrator", integrator},
                                                          {"dt", dt}}),
                               1);
            };
            const Simulation coarse = cluster("adaptive", 0.1);
            const Simulation fine = cluster("rk4", 2e-5);
            Samples gaps;
            for (Entity star = 0; star < 5; ++star) {
                gaps.add(length(placeOf(coarse, star) - placeOf(fine, star)));
            }
            VERIFY_BELOW(gaps.largest(), 1e-4);
        }
    }
};

const bool orbitsAdded = addSuite<OrbitsTest>("orbits");

} // namespace test

#include "orbits_test.moc"
