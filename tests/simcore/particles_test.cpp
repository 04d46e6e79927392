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

/// Henderson's equation of state for hard discs, pA / NkT.
double henderson(double coverage) {
    return (1 + coverage * coverage / 8) / ((1 - coverage) * (1 - coverage));
}

double compressibilityOf(const Simulation& gas) {
    return quantityOf(gas, "pressure_area") / quantityOf(gas, "energy");
}

/// The narrowest gap between two discs of a gas, or between a disc and a wall. All pairs are tried.
double narrowestGapIn(const Simulation& gas, double coverage) {
    const std::vector<double> x = columnOf(gas, "bodies", "x");
    const std::vector<double> y = columnOf(gas, "bodies", "y");
    const double height = 0.05 * std::sqrt(gas.entityCount() * pi / coverage);
    const double width = quantityOf(gas, "area") / (height - 0.1) + 0.1;
    Samples gaps;
    for (std::size_t a = 0; a < x.size(); ++a) {
        for (const double distance : {x[a], y[a], width - x[a], height - y[a]}) {
            gaps.add(distance - 0.05);
        }
        for (std::size_t b = 0; b < a; ++b) {
            gaps.add(length(Vec2{x[a] - x[b], y[a] - y[b]}) - 0.1);
        }
    }
    return gaps.smallest();
}

Vec2 vectorOf(const Simulation& simulation, Entity entity, const char* x, const char* y) {
    return {quantityOf(simulation, entity, x), quantityOf(simulation, entity, y)};
}

double distanceOfTheTwoDiscs(const Simulation& now) {
    return length(vectorOf(now, 1, "x", "y") - vectorOf(now, 0, "x", "y"));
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

    static void aBallWarnsOfItsMethodsErrorButNotOfItsBounces() {
        for (const char* integrator : {"euler", "semi_implicit"}) {
            const Script coarse =
                scriptOf("bodies/drop", {{"integrator", integrator}, {"dt", 0.03}});
            QVERIFY(playFor(coarse, 2).warning().english().starts_with("Energy has drifted"));
        }
        QVERIFY(playFor(scriptOf("bodies/drop", {{"dt", 0.5}}), 9).warning().empty());
    }

    static void aBallThatDoesNotReboundHasNoPeak() {
        const Script clay = scriptOf("bodies/drop", {{"restitution", 0.0}});
        QCOMPARE(quantityOf(playFor(clay, 0.6), "peak"), 2);
        QCOMPARE(quantityOf(playFor(clay, 0.7), "peak"), 0);
    }

    static void aWeightlessBallBouncesOnceAndNeverStops() {
        for (const double speed : {1.0, 1e-3}) {
            Script script = scriptOf("bodies/drop", {{"gravity", 0.0}, {"restitution", 0.5}});
            // The ball's centre is one radius, 1/7 m, above its lowest point.
            script.append({0, Drag{0, {0, 1.0 / 7 + speed}, Vec2{0, -speed}}});
            const Simulation end = straightRun(script, 300);
            VERIFY_NEAR(quantityOf(end, "y"), speed, 1e-9);
            VERIFY_NEAR(quantityOf(end, "exact"), speed, 1e-9);
        }
        QCOMPARE(quantityOf(playFor(scriptOf("bodies/drop", {{"gravity", 0.0}}), 1), "exact"), 2);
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

    static void stickyDiscsTurnAsOneBody() {
        const Scenario& scenario = findScenario("bodies/collision");
        Settings settings = scenario.settingsFor(scenario.presets.at(1));
        settings.set("offset", 0.3);
        Samples distances;
        const Simulation end = playFor({scenario, settings, 1}, 20, [&](const Simulation& now) {
            if (quantityOf(now, "collisions") > 0) {
                distances.add(distanceOfTheTwoDiscs(now));
            }
        });
        VERIFY_NEAR(distances.smallest(), 0.6, 1e-9);
        VERIFY_NEAR(distances.largest(), 0.6, 1e-9);
        QCOMPARE(quantityOf(end, "collisions"), 1);
        VERIFY_NEAR(quantityOf(end, "momentum"), 0.9, 1e-9);
        // About the centre of mass, which is 0.4 m from 1 kg and 0.2 m from 2 kg. They come at
        // 1.2 and 0.6 m/s, on paths that miss it by 0.2 and 0.1 m.
        const double inertia = 1 * 0.4 * 0.4 + 2 * 0.2 * 0.2 + 3 * 0.3 * 0.3 / 2;
        const double omega = (1 * 1.2 * 0.2 + 2 * 0.6 * 0.1) / inertia;
        VERIFY_NEAR(length(vectorOf(end, 1, "vx", "vy") - vectorOf(end, 0, "vx", "vy")),
                    omega * 0.6, 1e-9);
        VERIFY_NEAR(quantityOf(end, "energy"), (3 * 0.3 * 0.3 + inertia * omega * omega) / 2, 1e-9);
    }

    static void discsThatOnlyBrushPastDoNotCollide() {
        for (const double speed : {0.7, 1.5, 3.3, 5.0}) {
            const Changes brush{{"offset", 0.6}, {"sticky", true}, {"velocity_1", speed}};
            QCOMPARE(quantityOf(playFor(scriptOf("bodies/collision", brush), 5), "collisions"), 0);
        }
    }

    static void noDiscCanBeDraggedIntoAnother() {
        Simulation two(scriptOf("bodies/collision"));
        two.apply(Drag{0, vectorOf(two, 1, "x", "y")});
        VERIFY_NEAR(distanceOfTheTwoDiscs(two), 0.6, 1e-9);

        Simulation gas(scriptOf("bodies/gas"));
        const Vec2 taken = vectorOf(gas, 250, "x", "y");
        gas.apply(Drag{0, taken, Vec2{-1e6, 3e5}});
        QVERIFY(length(vectorOf(gas, 0, "x", "y") - taken) < 0.3);
        VERIFY_NEAR(length(vectorOf(gas, 0, "vx", "vy")), 100, 1e-9);
        for (; gas.step() < 20; gas.advance()) {
            QVERIFY(narrowestGapIn(gas, 0.08) > -1e-12);
        }
    }

    static void aDenseGasHasHendersonsPressureAtAnySpeed() {
        for (const double speed : {0.5, 5.0}) {
            const Changes dense{{"coverage", 0.35}, {"speed", speed}, {"dt", 0.02}};
            const Simulation end = playFor(scriptOf("bodies/gas", dense), 50 / speed);
            VERIFY_BELOW(offBy(compressibilityOf(end), henderson(0.35)), 0.03);
        }
    }

    static void theTimeStepMakesNoDifferenceToAGas() {
        // The time is short, because each collision magnifies the rounding errors.
        const auto positionsWith = [](double dt) {
            Script script =
                scriptOf("bodies/gas",
                         {{"coverage", 0.35}, {"speed", 5.0}, {"piston_speed", 2.0}, {"dt", dt}});
            script.append({0, SetParameter{"piston", 0.98}});
            const Simulation end = playFor(script, 0.04);
            return std::pair(columnOf(end, "bodies", "x"), quantityOf(end, "collisions"));
        };
        const auto [coarse, collisions] = positionsWith(0.02);
        const auto [fine, fineCollisions] = positionsWith(1e-4);
        QVERIFY(collisions > 500);
        QCOMPARE(collisions, fineCollisions);
        Samples differences;
        for (std::size_t i = 0; i < fine.size(); ++i) {
            differences.add(std::abs(coarse[i] - fine[i]));
        }
        VERIFY_BELOW(differences.largest(), 1e-6);
    }

    static void aSqueezedGasNeverOverlaps() {
        Simulation gas = playFor(scriptOf("bodies/gas", {{"coverage", 0.35}}), 6);
        gas.apply(SetParameter{"piston", 0.5});
        Samples gaps;
        for (; gas.step() < 1200; gas.advance()) {
            if (gas.step() % 10 == 0) {
                gaps.add(narrowestGapIn(gas, 0.35));
            }
        }
        QVERIFY(gaps.smallest() > -1e-12);
        VERIFY_NEAR(quantityOf(gas, "area"), areaOpenToCentres(500, 0.35, 0.5), 1e-9);
        // Henderson's equation is for a fluid, and gives 11.8. At this coverage the discs begin to
        // line up, and simulations of large systems find about 10.
        VERIFY_BELOW(offBy(compressibilityOf(gas), 10), 0.07);
    }

    static void thePistonStopsWhereTheDiscsJam() {
        // Ten discs don't fit into half of this box, whether the piston starts there or goes there.
        for (const double start : {0.5, 1.0}) {
            Simulation gas(scriptOf(
                "bodies/gas",
                {{"count", 10.0}, {"coverage", 0.35}, {"piston_speed", 2.0}, {"piston", start}}));
            gas.apply(SetParameter{"piston", 0.5});
            for (; gas.step() < 150; gas.advance()) {
                QVERIFY(narrowestGapIn(gas, 0.35) > -1e-12);
            }
            QVERIFY(!gas.scene().remark.empty());
            QVERIFY(quantityOf(gas, "area") > areaOpenToCentres(10, 0.35, 0.5));
            QVERIFY(quantityOf(gas, "area") < areaOpenToCentres(10, 0.35, 0.7));
            QVERIFY(compressibilityOf(gas) > 10);

            gas.apply(SetParameter{"piston", 1.0});
            while (gas.step() < 170) {
                gas.advance();
            }
            QVERIFY(gas.scene().remark.empty());
            VERIFY_NEAR(quantityOf(gas, "area"), areaOpenToCentres(10, 0.35, 1), 1e-9);
        }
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
