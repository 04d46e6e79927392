#include "simcore/lab.h"

namespace test {
namespace {

/// The textbook solution for m = 1, k = 16 and x₀ = 0.7, from rest, when underdamped.
double springAt(double t, double damping) {
    const double decay = damping / 2;
    const double omega = std::sqrt(16 - decay * decay);
    return 0.7 * std::exp(-decay * t) * (std::cos(omega * t) + decay / omega * std::sin(omega * t));
}

double worstSpringError(const char* integrator, double damping, double dt) {
    double worst = 0;
    playFor(
        scriptOf("forces/spring", {{"integrator", integrator}, {"damping", damping}, {"dt", dt}}),
        3, [&](const Simulation& now) {
            worst =
                std::max(worst, std::abs(now.quantitiesOf(0)[0] - springAt(now.time(), damping)));
        });
    return worst;
}

Vec2 placeOf(const Simulation& simulation, Entity body) {
    return simulation.positionOf(body)->flat();
}

Vec2 velocityOf(const Simulation& simulation, Entity body) {
    return {simulation.quantitiesOf(body)[2], simulation.quantitiesOf(body)[3]};
}

} // namespace

class ForcesTest : public QObject {
    Q_OBJECT
private slots:
    static void aThrowHasTheTextbookRange() {
        double worstRange = 0;
        for (const char* integrator : accurateIntegrators) {
            for (const double angle : {1.0, 30.0, 45.0, 83.0}) {
                const Script script =
                    scriptOf("forces/projectile",
                             {{"angle", angle}, {"integrator", integrator}, {"dt", 0.13}});
                QVERIFY(std::isnan(quantityOf(straightRun(script, 0), "range")));
                worstRange = std::max(worstRange, offBy(quantityOf(playFor(script, 6), "range"),
                                                        400 * std::sin(angle * pi / 90) / g));
            }
        }
        VERIFY_BELOW(worstRange, 1e-4);
    }

    static void aThrowStraightUpThroughAirHasTheTextbookHeight() {
        double top = 0;
        playFor(scriptOf("forces/projectile", {{"angle", 90.0}, {"drag", 0.06}, {"mass", 2.0}}), 3,
                [&](const Simulation& now) { top = std::max(top, quantityOf(now, "y")); });
        VERIFY_BELOW(offBy(top, std::log(1 + 0.03 * 400 / g) / 0.06), 1e-3);
    }

    static void sinkingBodiesReachTheirTerminalSpeed() {
        double worstTerminal = 0;
        for (const char* integrator : accurateIntegrators) {
            for (const bool linear : {true, false}) {
                const Changes changes{{"depth", 1000.0},
                                      {"integrator", integrator},
                                      {"drag_law", linear ? "linear" : "quadratic"}};
                const Simulation end = playFor(scriptOf("forces/liquid", changes), 10);
                for (Entity body = 0; body < 4; ++body) {
                    const double ratio = (body + 1 - 0.5) * g / 15;
                    worstTerminal =
                        std::max(worstTerminal, offBy(-end.quantitiesOf(body)[2],
                                                      linear ? ratio : std::sqrt(ratio)));
                }
            }
        }
        VERIFY_BELOW(worstTerminal, 1e-3);
    }

    static void dragNeverReversesOrIncreasesAVelocity() {
        // Buoyancy cancels the weight exactly, so only drag acts.
        for (int corner = 0; corner < 16; ++corner) {
            const double mass = (corner & 1) != 0 ? 0.125 : 32;
            Script script = scriptOf("forces/liquid",
                                     {{"mass_min", mass},
                                      {"volume", 1.0 / 256},
                                      {"density", mass * 256},
                                      {"depth", 1000.0},
                                      {"drag", (corner & 2) != 0 ? 100.0 : 1.0},
                                      {"dt", (corner & 4) != 0 ? 0.05 : 0.001},
                                      {"drag_law", (corner & 8) != 0 ? "linear" : "quadratic"}});
            script.append({0, Drag{0, {0, -500}, Vec2{0, 20}}});
            double last = 20;
            playFor(script, 0.5, [&](const Simulation& now) {
                const double v = now.quantitiesOf(0)[2];
                QVERIFY(v >= 0 && v <= std::exchange(last, v));
            });
            QVERIFY(last < 20);
        }
    }

    static void theIntegratorsHaveTheirOrders() {
        for (const auto& [integrator, order] :
             {std::pair{"euler", 1}, {"semi_implicit", 1}, {"verlet", 2}, {"rk4", 4}}) {
            for (const double damping : {0.0, 1.5}) {
                const double measuredOrder =
                    std::log2(worstSpringError(integrator, damping, 0.004) /
                              worstSpringError(integrator, damping, 0.002));
                VERIFY_BELOW(std::abs(measuredOrder - order), 0.1);
            }
        }
    }

    static void eulerMultipliesTheEnergy() {
        const Script script = scriptOf("forces/spring", {{"integrator", "euler"}});
        VERIFY_BELOW(offBy(quantityOf(straightRun(script, 500), "energy"),
                           8 * 0.49 * std::pow(1 + 16e-4, 500)),
                     1e-10);
    }

    static void theResonanceCurveHolds() {
        double worstAmplitude = 0;
        for (const char* integrator : accurateIntegrators) {
            for (const double omega : {1.0, 3.5, 4.0, 4.5, 9.0}) {
                const Changes changes{{"integrator", integrator},
                                      {"damping", 0.6},
                                      {"drive_force", 2.0},
                                      {"drive_frequency", omega}};
                const double amplitude =
                    quantityOf(playFor(scriptOf("forces/spring", changes), 50), "amplitude");
                worstAmplitude =
                    std::max(worstAmplitude,
                             offBy(amplitude, 2 / std::hypot(16 - omega * omega, 0.6 * omega)));
            }
        }
        VERIFY_BELOW(worstAmplitude, 0.01);
    }

    static void exactSolutionsAgreeWithFineStepsEvenAfterAnEdit() {
        const std::initializer_list<std::tuple<const char*, Changes, const char*>> cases{
            {"forces/spring", {{"damping", 8.0}}, "drive_force"},
            {"forces/spring", {{"damping", 30.0}}, "drive_force"},
            {"forces/spring", {{"drive_force", 1.0}}, "stiffness"},
            {"forces/projectile", {}, "gravity"},
            {"forces/orbits", {}, "gravitation"},
            {"bodies/drop", {}, "gravity"}};
        for (auto [id, changes, edited] : cases) {
            changes.insert(changes.end(), {{"integrator", "rk4"}, {"dt", 0.0005}});
            Script script = scriptOf(id, changes);
            script.append({2000, SetParameter{edited, 1.5}});
            for (const Step step : {1900, 7000}) {
                QVERIFY2(quantityOf(straightRun(script, step), "error") < 1e-7, id);
            }
        }
    }

    static void aWideSwingTakesLonger() {
        for (const char* integrator : accurateIntegrators) {
            const Simulation end = playFor(
                scriptOf("forces/pendulum", {{"angle_1", 90.0}, {"integrator", integrator}}), 6);
            const double small = 2 * pi / std::sqrt(g);
            VERIFY_BELOW(std::abs(quantityOf(end, "period") / small - 1.18034), 2e-5);
            VERIFY_NEAR(quantityOf(end, "exact_period") / small, 1.18034, 1e-6);
            QVERIFY(quantityOf(end, "error") < 0.02);
        }
    }

    static void twoLinksKeepTheirEnergyButNotTheirCompany() {
        const auto swing = [](double angle) {
            return scriptOf("forces/pendulum", {{"links", 2.0},
                                                {"angle_1", angle},
                                                {"angle_2", 120.0},
                                                {"mass_2", 0.7},
                                                {"length_2", 0.8},
                                                {"dt", 0.001}});
        };
        const Simulation end = playFor(swing(120), 25);
        VERIFY_BELOW(offBy(quantityOf(end, "energy"), g * (1.5 + 0.7 * 2.7)), 1e-6);
        QVERIFY(length(placeOf(end, 1) - placeOf(playFor(swing(120.001), 25), 1)) > 0.1);
    }

    static void keplersLawsHold() {
        double worstArea = 0;
        double worstPeriod = 0;
        for (const char* integrator : accurateIntegrators) {
            for (const double distance : {1.0, 1.7}) {
                Vec2 last{distance, 0};
                double nearest = distance;
                const auto sweep = [&](const Simulation& now) {
                    const Vec2 at = placeOf(now, 0);
                    const double area = (last.x * at.y - last.y * at.x) / 2;
                    worstArea = std::max(
                        worstArea, offBy(area / now.timeStep(), 0.75 * std::sqrt(distance) / 2));
                    nearest = std::min(nearest, length(at));
                    last = at;
                };
                const Simulation end = playFor(
                    scriptOf("forces/orbits", {{"distance", distance}, {"integrator", integrator}}),
                    9, sweep);
                worstPeriod =
                    std::max(worstPeriod, offBy(quantityOf(end, "period"),
                                                2 * pi * std::pow((distance + nearest) / 2, 1.5)));
            }
        }
        VERIFY_BELOW(worstArea, 1e-3);
        VERIFY_BELOW(worstPeriod, 1e-3);
    }

    static void mutualAttractionKeepsMomentum() {
        const Script script =
            scriptOf("forces/orbits", {{"system", "cluster"}, {"softening", 0.1}});
        for (const char* name : {"momentum_x", "momentum_y"}) {
            VERIFY_BELOW(std::abs(quantityOf(straightRun(script, 1000), name) -
                                  quantityOf(straightRun(script, 0), name)),
                         1e-13);
        }
    }

    static void theFigureEightCloses() {
        for (const char* integrator : accurateIntegrators) {
            const Script script =
                scriptOf("forces/orbits",
                         {{"system", "eight"}, {"integrator", integrator}, {"dt", 6.32591 / 1265}});
            double gap = 0;
            for (Entity body = 0; body < 3; ++body) {
                gap = std::max(gap, length(placeOf(straightRun(script, 1265), body) -
                                           placeOf(Simulation(script), body)));
            }
            VERIFY_BELOW(gap, 1e-3);
        }
    }

    static void aFlockKeepsItsLimits() {
        Simulation last(scriptOf("forces/flock"));
        playFor(scriptOf("forces/flock"), 5, [&](const Simulation& now) {
            for (Entity mover = 0; mover < now.entityCount(); ++mover) {
                QVERIFY(length(velocityOf(now, mover)) <= 5 + 1e-12);
                QVERIFY(length(velocityOf(now, mover) - velocityOf(last, mover)) / now.timeStep() <=
                        7 + 1e-9);
            }
            last = now;
        });
        QVERIFY(quantityOf(playFor(scriptOf("forces/flock", {{"seek", 0.0}}), 40), "order") > 0.7);
    }

    static void theNeighbourGridEqualsAllPairs() {
        const auto state = [](const char* search) {
            return partOf<Records>(straightRun(scriptOf("forces/flock", {{"search", search}}), 400),
                                   "bodies")
                .values;
        };
        QVERIFY(state("grid") == state("all_pairs"));
    }

    static void aFormulaReproducesTheSpring() {
        const Changes changes{{"fx", "−4 x"}, {"fy", "0"}, {"x0", 1.0}};
        VERIFY_BELOW(std::abs(quantityOf(playFor(scriptOf("forces/formula", changes), 10), "x") -
                              std::cos(20)),
                     1e-6);
    }
};

const bool forcesAdded = addSuite<ForcesTest>("forces");

} // namespace test

#include "forces_test.moc"
