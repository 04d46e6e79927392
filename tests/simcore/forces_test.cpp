#include "simcore/motion.h"

namespace test {
namespace {

/// The textbook solution for m = 1, k = 16 and x₀ = 0.7, from rest, when underdamped.
double springAt(double t, double damping) {
    const double decay = damping / 2;
    const double omega = std::sqrt(16 - decay * decay);
    return 0.7 * std::exp(-decay * t) * (std::cos(omega * t) + decay / omega * std::sin(omega * t));
}

double worstSpringError(const char* integrator, double damping, double dt) {
    Samples errors;
    playFor(
        scriptOf("forces/spring", {{"integrator", integrator}, {"damping", damping}, {"dt", dt}}),
        3, [&](const Simulation& now) {
            errors.add(std::abs(quantityOf(now, 0, "x") - springAt(now.time(), damping)));
        });
    return errors.largest();
}

struct Moment {
    double time = 0;
    Vec2 place;
    Vec2 velocity;
};

Moment momentOfFirstBody(const Simulation& simulation) {
    const auto first = [&](const char* field) {
        return columnOf(simulation, "bodies", field).at(0);
    };
    return {simulation.time(), {first("x"), first("y")}, {first("vx"), first("vy")}};
}

/// An acceleration, which depends on the value of one parameter.
using LawOfMotion = Vec2 (*)(const Moment& now, double parameter);

/// Where a law takes a body by some time, in fine midpoint steps that share no code with simcore.
Vec2 truePlaceAt(double time, Moment now, LawOfMotion law, double parameter) {
    constexpr int steps = 10'000;
    const double dt = (time - now.time) / steps;
    for (int i = 0; i < steps; ++i) {
        const Moment middle{now.time + dt / 2, now.place + now.velocity * (dt / 2),
                            now.velocity + law(now, parameter) * (dt / 2)};
        now = {now.time + dt, now.place + middle.velocity * dt,
               now.velocity + law(middle, parameter) * dt};
    }
    return now.place;
}

/// A set-up that has an exact solution, with a parameter to edit in mid-run.
struct SolvedCase {
    const char* id;
    Changes changes;
    const char* parameter;
    LawOfMotion law;

    static constexpr double editedValue = 1.5;

    [[nodiscard]] Script script(const char* integrator, double dt, Step editAt) const {
        Changes all = changes;
        all.insert(all.end(), {{"integrator", integrator}, {"dt", dt}});
        Script edited = scriptOf(id, all);
        edited.append({editAt, SetParameter{parameter, editedValue}});
        return edited;
    }
};

Vec2 springAcceleration(const Moment& now, double stiffness, double damping, double drive) {
    return {-stiffness * now.place.x - damping * now.velocity.x + drive * std::cos(4 * now.time),
            0};
}

std::vector<SolvedCase> solvedCases() {
    const LawOfMotion criticallyDamped = [](const Moment& now, double drive) {
        return springAcceleration(now, 16, 8, drive);
    };
    const LawOfMotion overdamped = [](const Moment& now, double drive) {
        return springAcceleration(now, 16, 30, drive);
    };
    const LawOfMotion driven = [](const Moment& now, double stiffness) {
        return springAcceleration(now, stiffness, 0, 1);
    };
    const LawOfMotion falling = [](const Moment&, double gravity) { return Vec2{0, -gravity}; };
    const LawOfMotion orbiting = [](const Moment& now, double gravitation) {
        return now.place * (-gravitation / std::pow(length(now.place), 3));
    };
    return {{"forces/spring", {{"damping", 8.0}}, "drive_force", criticallyDamped},
            {"forces/spring", {{"damping", 30.0}}, "drive_force", overdamped},
            {"forces/spring", {{"drive_force", 1.0}}, "stiffness", driven},
            {"forces/projectile", {}, "gravity", falling},
            {"forces/orbits", {}, "gravitation", orbiting},
            {"bodies/drop", {}, "gravity", falling}};
}

void verifyErrorOfCoarseSteps(const SolvedCase& each) {
    const Script script = each.script("euler", 0.02, 20);
    // The exact solution starts afresh at the edit. Nothing reaches the ground by step 30.
    for (const auto& [from, to] : {std::pair{0, 19}, {20, 30}}) {
        const Simulation start = straightRun(script, from);
        const Simulation end = straightRun(script, to);
        const Vec2 truePlace = truePlaceAt(end.time(), momentOfFirstBody(start), each.law,
                                           start.settings().real(each.parameter));
        const double distance = length(momentOfFirstBody(end).place - truePlace);
        QVERIFY2(distance > 1e-5, each.id);
        VERIFY_NEAR(quantityOf(end, "error"), distance, 1e-7);
    }
}

} // namespace

class ForcesTest : public QObject {
    Q_OBJECT
private slots:
    static void aThrowHasTheTextbookRange() {
        Samples rangeErrors;
        for (const char* integrator : accurateIntegrators) {
            for (const double angle : {1.0, 30.0, 45.0, 83.0}) {
                const Script script =
                    scriptOf("forces/projectile",
                             {{"angle", angle}, {"integrator", integrator}, {"dt", 0.13}});
                QVERIFY(std::isnan(quantityOf(straightRun(script, 0), "range")));
                rangeErrors.add(offBy(quantityOf(playFor(script, 6), "range"),
                                      400 * std::sin(angle * pi / 90) / g));
            }
        }
        VERIFY_BELOW(rangeErrors.largest(), 1e-4);
    }

    static void aThrowStraightUpThroughAirHasTheTextbookHeight() {
        Samples heights;
        playFor(scriptOf("forces/projectile", {{"angle", 90.0}, {"drag", 0.06}, {"mass", 2.0}}), 3,
                [&](const Simulation& now) { heights.add(quantityOf(now, "y")); });
        VERIFY_BELOW(offBy(heights.largest(), std::log(1 + 0.03 * 400 / g) / 0.06), 1e-3);
    }

    static void sinkingBodiesReachTheirTerminalSpeed() {
        Samples speedErrors;
        for (const char* integrator : accurateIntegrators) {
            for (const bool linear : {true, false}) {
                const Changes changes{{"depth", 1000.0},
                                      {"integrator", integrator},
                                      {"drag_law", linear ? "linear" : "quadratic"}};
                const Simulation end = playFor(scriptOf("forces/liquid", changes), 10);
                for (Entity body = 0; body < 4; ++body) {
                    const double ratio = (body + 1 - 0.5) * g / 15;
                    speedErrors.add(
                        offBy(-quantityOf(end, body, "vy"), linear ? ratio : std::sqrt(ratio)));
                }
            }
        }
        VERIFY_BELOW(speedErrors.largest(), 1e-3);
    }

    static void dragNeverReversesOrIncreasesAVelocity() {
        // Buoyancy cancels the weight exactly, so only drag acts.
        for (int corner = 0; corner < 32; ++corner) {
            const bool isAdaptive = (corner & 16) != 0;
            const double slack = isAdaptive ? 1e-7 : 0; // Its tolerance.
            const double mass = (corner & 1) != 0 ? 0.125 : 32;
            const double drag = (corner & 2) != 0 ? 100 : 1;
            const bool linear = (corner & 8) != 0;
            Script script =
                scriptOf("forces/liquid", {{"mass_min", mass},
                                           {"volume", 1.0 / 256},
                                           {"density", mass * 256},
                                           {"depth", 1000.0},
                                           {"drag", drag},
                                           {"integrator", isAdaptive ? "adaptive" : "verlet"},
                                           {"dt", (corner & 4) != 0 ? 0.05 : 0.001},
                                           {"drag_law", linear ? "linear" : "quadratic"}});
            script.append({0, Drag{0, {0, -500}, Vec2{0, 20}}});
            double last = 20;
            playFor(script, 0.5, [&](const Simulation& now) {
                const double v = quantityOf(now, 0, "vy");
                QVERIFY(v >= -slack && v <= std::exchange(last, v) + slack);
            });
            QVERIFY(last < 20);
            // Nor does it just stop the body: the speed that is left is the textbook's.
            const double slowing = drag / mass * 0.5;
            VERIFY_NEAR(last, linear ? 20 * std::exp(-slowing) : 20 / (1 + 20 * slowing), 0.1);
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
        Samples amplitudeErrors;
        for (const char* integrator : accurateIntegrators) {
            for (const double omega : {1.0, 3.5, 4.0, 4.5, 9.0}) {
                const Changes changes{{"integrator", integrator},
                                      {"damping", 0.6},
                                      {"drive_force", 2.0},
                                      {"drive_frequency", omega}};
                const double amplitude =
                    quantityOf(playFor(scriptOf("forces/spring", changes), 50), "amplitude");
                amplitudeErrors.add(
                    offBy(amplitude, 2 / std::hypot(16 - omega * omega, 0.6 * omega)));
            }
        }
        VERIFY_BELOW(amplitudeErrors.largest(), 0.01);
    }

    static void exactSolutionsAgreeWithFineStepsEvenAfterAnEdit() {
        for (const SolvedCase& each : solvedCases()) {
            const Script script = each.script("rk4", 0.0005, 2000);
            for (const Step step : {1900, 7000}) {
                const double error = quantityOf(straightRun(script, step), "error");
                QVERIFY2(error >= 0 && error < 1e-7, each.id);
            }
            // The same reading must show how far coarse steps go astray.
            verifyErrorOfCoarseSteps(each);
        }
    }

    static void aWideSwingTakesLonger() {
        for (const char* integrator : accurateIntegrators) {
            const Simulation end = playFor(
                scriptOf("forces/pendulum", {{"angle_1", 90.0}, {"integrator", integrator}}), 6);
            const double smallSwing = 2 * pi / std::sqrt(g);
            VERIFY_BELOW(std::abs(quantityOf(end, "period") / smallSwing - 1.18034), 2e-5);
            VERIFY_NEAR(quantityOf(end, "exact_period") / smallSwing, 1.18034, 1e-6);
            QVERIFY(quantityOf(end, "error") < 0.02);
        }
    }

    static void aPendulumsErrorIsItsAngleFromTheTrueSwing() {
        const Simulation end = playFor(
            scriptOf("forces/pendulum", {{"angle_1", 90.0}, {"integrator", "euler"}, {"dt", 0.02}}),
            1);
        // Here x stands for the angle.
        const LawOfMotion swinging = [](const Moment& now, double gravity) {
            return Vec2{-gravity * std::sin(now.place.x), 0};
        };
        const double trueAngle = truePlaceAt(1, {0, {pi / 2, 0}, {}}, swinging, g).x * 180 / pi;
        const double degreesOff = std::abs(quantityOf(end, "angle_1") - trueAngle);
        QVERIFY(degreesOff > 1);
        VERIFY_NEAR(quantityOf(end, "error"), degreesOff, 1e-4);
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
        const auto energyPerMass = [&](Entity body, double lowestY) {
            return dot(velocityOf(end, body), velocityOf(end, body)) / 2 +
                   g * (placeOf(end, body).y - lowestY);
        };
        VERIFY_NEAR(quantityOf(end, "energy"), energyPerMass(0, -1) + 0.7 * energyPerMass(1, -1.8),
                    1e-9);
        QVERIFY(length(placeOf(end, 1) - placeOf(playFor(swing(120.001), 25), 1)) > 0.1);
    }

    static void anAdaptiveStepIsSplitOnlyWhereItMustBe() {
        const auto orbit = [](const char* integrator, Step steps) {
            return straightRun(
                scriptOf("forces/orbits", {{"speed", 0.3}, {"integrator", integrator}}), steps);
        };
        // The planet starts far from the sun, and passes it at step 238.
        QVERIFY(placeOf(orbit("adaptive", 100), 0) == placeOf(orbit("rk4", 100), 0));
        VERIFY_BELOW(quantityOf(orbit("adaptive", 300), "error"), 1e-6);
        QVERIFY(quantityOf(orbit("rk4", 300), "error") > 1e-3);
    }

    static void onlyAMotionThatRepeatsHasAPeriod() {
        const auto everHasOne = [](const char* id, const Changes& changes) {
            bool found = false;
            playFor(scriptOf(id, changes), 30, [&](const Simulation& now) {
                found = found || !std::isnan(quantityOf(now, "period"));
            });
            return found;
        };
        QVERIFY(!everHasOne("forces/pendulum", {{"links", 2.0},
                                                {"angle_1", 120.0},
                                                {"angle_2", 120.0},
                                                {"mass_1", 0.1},
                                                {"mass_2", 10.0}}));
        QVERIFY(!everHasOne("forces/orbits", {{"system", "cluster"}, {"count", 5.0}}));
        QVERIFY(!everHasOne("forces/orbits", {{"softening", 0.3}}));

        // In the slower normal mode of two equal links, the lower swings √2 times as far.
        const Changes mode{{"links", 2.0}, {"angle_1", 1.0}, {"angle_2", std::numbers::sqrt2}};
        VERIFY_BELOW(offBy(quantityOf(playFor(scriptOf("forces/pendulum", mode), 8), "period"),
                           2 * pi / std::sqrt(g * (2 - std::numbers::sqrt2))),
                     1e-3);
        VERIFY_NEAR(
            quantityOf(playFor(scriptOf("forces/orbits", {{"system", "eight"}}), 14), "period"),
            6.32591, 1e-4);

        // The period from before an edit is no longer the planet's, which now escapes.
        const Script escape = editedAt(1000, "gravitation", 0.1, scriptOf("forces/orbits"));
        QVERIFY(quantityOf(straightRun(escape, 999), "period") > 0);
        QVERIFY(std::isnan(quantityOf(straightRun(escape, 2000), "period")));
    }

    static void aLightLinkAboveAHeavyOneKeepsTheEnergy() {
        const Changes changes{{"links", 2.0},
                              {"angle_1", 120.0},
                              {"angle_2", 120.0},
                              {"mass_1", 0.1},
                              {"mass_2", 10.0}};
        VERIFY_BELOW(worstEnergyDrift(scriptOf("forces/pendulum", changes), 30), 1e-5);
    }

    static void aQuickPendulumIsTimedWithTheLongestStep() {
        const Changes changes{{"angle_1", 90.0}, {"length_1", 0.1}, {"gravity", 30.0}, {"dt", 0.1}};
        VERIFY_BELOW(offBy(quantityOf(playFor(scriptOf("forces/pendulum", changes), 5), "period"),
                           1.1803406 * 2 * pi * std::sqrt(0.1 / 30)),
                     1e-5);
    }

    static void aLightBallInThickAirHasItsRange() {
        // Midpoint steps of 2 µs, up to the ground.
        const auto slowing = [](Vec2 v) { return Vec2{0, -g} - v * (10 * length(v)); };
        Vec2 place;
        Vec2 velocity = Vec2{std::cos(50 * pi / 180), std::sin(50 * pi / 180)} * 20;
        while (place.y >= 0) {
            const Vec2 middle = velocity + slowing(velocity) * 1e-6;
            place += middle * 2e-6;
            velocity += slowing(middle) * 2e-6;
        }
        for (const double dt : {0.01, 0.1}) {
            const Script script =
                scriptOf("forces/projectile", {{"mass", 0.01}, {"drag", 0.1}, {"dt", dt}});
            VERIFY_BELOW(offBy(quantityOf(playFor(script, 3), "range"), place.x), 1e-5);
        }
    }

    static void aCorkBobsBackToItsHeight() {
        // Without drag, the body is at rest at its starting height after every dive.
        const Changes changes{{"count", 1.0},      {"mass_min", 0.1}, {"volume", 0.005},
                              {"density", 4000.0}, {"drag", 0.0},     {"dt", 0.05}};
        Samples peaks;
        playFor(scriptOf("forces/liquid", changes), 30, [&](const Simulation& now) {
            if (const double y = quantityOf(now, 0, "y"); y > 0.25) {
                peaks.add(std::abs(y + std::pow(quantityOf(now, 0, "vy"), 2) / (2 * g) - 1));
            }
        });
        VERIFY_BELOW(peaks.largest(), 1e-3);
    }

    static void theAmplitudeIsThatOfThePresentMotion() {
        const Script damped = editedAt(300, "damping", 10, scriptOf("forces/spring"));
        VERIFY_NEAR(quantityOf(straightRun(damped, 299), "amplitude"), 0.7, 1e-6);
        VERIFY_BELOW(quantityOf(straightRun(damped, 3000), "amplitude"), 1e-9);

        const Changes quick{{"mass", 0.1}, {"stiffness", 100.0}, {"dt", 0.1}};
        VERIFY_NEAR(quantityOf(playFor(scriptOf("forces/spring", quick), 30), "amplitude"), 0.7,
                    1e-5);
        Changes driven = quick;
        driven.insert(driven.end(),
                      {{"damping", 10.0}, {"drive_force", 10.0}, {"drive_frequency", 10.0}});
        VERIFY_BELOW(offBy(quantityOf(playFor(scriptOf("forces/spring", driven), 5), "amplitude"),
                           10 / std::hypot(100 - 0.1 * 100, 10 * 10)),
                     1e-5);
    }

    static void withoutGravityNothingFalls() {
        const Changes weightless{{"gravity", 0.0}};
        const Simulation ball = playFor(scriptOf("forces/projectile", weightless), 10);
        VERIFY_NEAR(length(placeOf(ball, 0)), 200, 1e-9);
        VERIFY_BELOW(quantityOf(ball, "error"), 1e-9);
        QVERIFY(ball.scene().bounds.size().x < 1000);
        const Simulation pendulum = playFor(scriptOf("forces/pendulum", weightless), 10);
        VERIFY_NEAR(quantityOf(pendulum, "angle_1"), 60, 1e-12);
        QVERIFY(std::isnan(quantityOf(pendulum, "exact_period")));
        QCOMPARE(quantityOf(playFor(scriptOf("forces/liquid", weightless), 1), 0, "y"), 1.0);
        const Simulation drop = playFor(scriptOf("bodies/drop", weightless), 10);
        QVERIFY(placeOf(drop, 0) == placeOf(Simulation(scriptOf("bodies/drop")), 0));
        VERIFY_BELOW(quantityOf(drop, "error"), 1e-12);
    }
};

const bool forcesAdded = addSuite<ForcesTest>("forces");

} // namespace test

#include "forces_test.moc"
