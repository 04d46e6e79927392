#include "simcore/lab.h"

#include <complex>
#include <numeric>

namespace test {
namespace {

using Heights = std::vector<double>;

Heights heightsOf(const Simulation& simulation) { return partOf<Heights>(simulation, "heights"); }

/// The place of the highest crest, as a share of the length. NaN if it has none between its ends.
double placeOfCrest(const Heights& heights) {
    const auto peak = std::ranges::find(heights, Samples(heights).largest());
    if (peak == heights.begin() || heights.end() - peak < 2) {
        return qQNaN();
    }
    const double before = *(peak - 1);
    const double after = *(peak + 1);
    const double shift = (before - after) / (2 * (before - 2 * *peak + after));
    return (static_cast<double>(peak - heights.begin()) + 0.5 + shift) /
           static_cast<double>(heights.size());
}

/// Checks that the string carries its first pulse, upright and whole, at a share of its length.
void verifyPulseAt(const Simulation& string, double place) {
    VERIFY_NEAR(placeOfCrest(heightsOf(string)), place, 0.005);
    VERIFY_NEAR(Samples(heightsOf(string)).farthestFromZero(), 0.15, 0.0015);
}

double topSpeedOf(const Simulation& water) {
    return std::abs(Samples(partOf<std::vector<double>>(water, "velocities")).farthestFromZero());
}

double meanEnergyAt(double frequency) {
    double sum = 0;
    playFor(
        scriptOf("waves/standing", {{"frequency", frequency}, {"damping", 0.1}}), 160,
        [&](const Simulation& now) { sum += now.time() > 140 ? quantityOf(now, "energy") : 0; });
    return sum;
}

/// Stoker's depths for 0.6 m against 0.12 m, from the jump conditions by plain iteration.
double stokerDepth(double speed) {
    const double deep = std::sqrt(g * 0.6);
    double middle = 0.3;
    for (int i = 0; i < 200; ++i) {
        middle += 0.05 * (2 * (deep - std::sqrt(g * middle)) -
                          (middle - 0.12) * std::sqrt(g / 2 * (1 / middle + 1 / 0.12)));
    }
    const double velocity = 2 * (deep - std::sqrt(g * middle));
    if (speed > middle * velocity / (middle - 0.12)) {
        return 0.12;
    }
    return std::clamp(std::pow(2 * deep - speed, 2) / (9 * g), middle, 0.6);
}

Script withEdit(Script script, Step step, const char* name, const Value& value) {
    script.append({step, SetParameter{name, value}});
    return script;
}

/// The mean size of the zigzag from cell to cell. A smooth curve has next to none.
double zigzagOf(const Heights& u) {
    double sum = 0;
    for (std::size_t i = 2; i + 2 < u.size(); ++i) {
        sum += std::abs(u[i - 2] - 4 * u[i - 1] + 6 * u[i] - 4 * u[i + 1] + u[i + 2]) / 16;
    }
    return sum / static_cast<double>(u.size());
}

} // namespace

class WavesTest : public QObject {
    Q_OBJECT
private slots:
    static void aPulseTravelsAtTheTextbookSpeed() {
        for (const double courant : {1.0, 0.3}) {
            const Simulation end =
                playFor(scriptOf("waves/string",
                                 {{"tension", 18.0}, {"density", 2.0}, {"courant", courant}}),
                        0.3);
            VERIFY_BELOW(offBy((2 * placeOfCrest(heightsOf(end)) - 0.5) / end.time(), 3), 0.01);
        }
    }

    static void theEndsDoWhatTheySay() {
        for (const auto& [end, share] : {std::pair{"fixed", -1}, {"free", 1}, {"absorbing", 0}}) {
            const Script script = scriptOf("waves/string", {{"right_end", end}, {"courant", 0.8}});
            // The pulse starts at a quarter of the length, and covers half of it in a second.
            verifyPulseAt(playFor(script, 1), 0.75);
            const Heights heights = heightsOf(playFor(script, 2.5));
            VERIFY_BELOW(std::abs(Samples(heights).farthestFromZero() / 0.15 - share), 0.01);
            // What comes back is in the middle by now.
            VERIFY_NEAR(heights.at(heights.size() / 2) / 0.15, share, 0.01);
        }
    }

    static void aCourantNumberOfOneIsTheLimit() {
        for (const char* end : {"fixed", "free", "absorbing"}) {
            for (const double damping : {0.0, 5.0}) {
                const Script script = scriptOf(
                    "waves/string", {{"damping", damping}, {"left_end", end}, {"right_end", end}});
                // 125 trips there and back, and a quarter of the length more.
                const Simulation string = straightRun(script, 50'050);
                const double peak = std::abs(Samples(heightsOf(string)).farthestFromZero());
                VERIFY_NEAR(quantityOf(string, "peak"), peak, 0);
                if (damping == 0 && std::string_view(end) != "absorbing") {
                    verifyPulseAt(string, 0.5);
                } else {
                    QVERIFY(peak < 0.15 / 2);
                }
            }
        }
        Playhead playhead{History()};
        QCOMPARE(playhead.seek(scriptOf("waves/string", {{"courant", 1.01}}), 5000),
                 Arrival::notFinite);
        QVERIFY(playhead.simulation().scenario().instability.english().find("Courant") !=
                std::string::npos);
    }

    static void anEndIsClampedWhereItIs() {
        // At step 150 the pulse has lifted the free end to twice its height.
        const Script script =
            withEdit(scriptOf("waves/string", {{"right_end", "free"}}), 150, "right_end", "fixed");
        const Simulation end = straightRun(script, 3000);
        VERIFY_BELOW(offBy(quantityOf(end, "energy"), quantityOf(straightRun(script, 0), "energy")),
                     0.005);
        VERIFY_NEAR(heightsOf(end).back(), 0.3, 0.005);

        // Between fixed ends the motion repeats after each round trip of 400 steps.
        const Heights early = heightsOf(straightRun(script, 200));
        const Heights late = heightsOf(end);
        for (std::size_t i = 0; i < late.size(); ++i) {
            VERIFY_NEAR(late[i], early[i], 1e-9);
        }
    }

    static void changingAnEndAddsNoEnergyAndNoZigzag() {
        const std::array<std::string, 3> ends{"fixed", "free", "absorbing"};
        Samples gains;
        Samples losses;
        Samples zigzags;
        for (const std::string& from : ends) {
            for (const std::string& to : ends) {
                for (Step step = 130; step <= 170; step += 4) {
                    const Script script = withEdit(scriptOf("waves/string", {{"right_end", from}}),
                                                   step, "right_end", to);
                    const Simulation end = straightRun(script, 1500);
                    const double kept =
                        quantityOf(end, "energy") / quantityOf(straightRun(script, 0), "energy");
                    gains.add(std::max(kept - 1, 0.0));
                    losses.add(from == "absorbing" || to == "absorbing" ? 0 : 1 - kept);
                    zigzags.add(zigzagOf(heightsOf(end)) / 0.15);
                }
            }
        }
        VERIFY_BELOW(gains.largest(), 1e-3);
        // The change leaves a kink in the pulse, which the cells round off.
        VERIFY_BELOW(losses.largest(), 0.09);
        // An abrupt change would leave the rise from one cell to the next, 8% of the pulse.
        VERIFY_BELOW(zigzags.largest(), 0.01);
    }

    static void aPluckBesideAFixedEndLeavesNoStep() {
        const auto energyOn = [](double cells) {
            Script script = scriptOf("waves/string", {{"cells", cells}});
            script.append({0, strokeOf(script.scenario(), 0, {}, {0.05, 0.2}, 0)});
            return quantityOf(straightRun(script, 10), "energy");
        };
        // The energy of a step would grow with the number of cells.
        VERIFY_BELOW(offBy(energyOn(200), energyOn(1000)), 0.02);
    }

    static void aStringWarnsOfAMethodThatFails() {
        QVERIFY(straightRun(scriptOf("waves/string"), 5000).warning().empty());
        QVERIFY(!straightRun(scriptOf("waves/string", {{"courant", 1.01}}), 60).warning().empty());
        const Script lagging = scriptOf("waves/string", {{"courant", 0.5}});
        QVERIFY(straightRun(lagging, 500).warning().empty());
        QVERIFY(!straightRun(lagging, 5000).warning().empty());
        const Script shrill = withEdit(scriptOf("waves/standing"), 5, "frequency", 30.0);
        QVERIFY(!straightRun(shrill, 10).warning().empty());
        QVERIFY(
            !straightRun(scriptOf("waves/media", {{"density_2", 1000.0}}), 1).warning().empty());
    }

    static void drivenModesHaveTheirSteadyAmplitudes() {
        Samples errors;
        for (const double frequency : {0.1, 0.5, 1.25, 1.5, 4.0}) {
            const double omega = 2 * pi * frequency;
            const auto compare = [&](const Simulation& now) {
                for (int n = 1; n <= 4 && now.time() > 54; ++n) {
                    const std::complex response(n * n * pi * pi - omega * omega, 0.5 * omega);
                    errors.add(offBy(quantityOf(now, ("mode_" + std::to_string(n)).c_str()),
                                     2 * 1.5 * std::sin(n * pi * 0.035) / std::abs(response)));
                }
            };
            playFor(scriptOf("waves/standing", {{"frequency", frequency}}), 64, compare);
        }
        VERIFY_BELOW(errors.largest(), 0.01);
        VERIFY_NEAR(quantityOf(straightRun(scriptOf("waves/standing", {{"frequency", 1.25}}), 6000),
                               "mode_1"),
                    0.00634, 0.00001);
    }

    static void aStringAtRestHasNoAmplitude() {
        const Script script = withEdit(scriptOf("waves/standing"), 500, "drive_force", 0.0);
        QVERIFY(quantityOf(straightRun(script, 500), "mode_3") > 0.1);
        VERIFY_BELOW(quantityOf(straightRun(script, 6000), "mode_3"), 1e-5);
    }

    static void aDriveSendsItsWaveAlongASlowString() {
        Samples errors;
        for (const auto& [tension, frequency] : {std::pair{1.0, 1.5}, {0.1, 4.0}}) {
            const Script slow = scriptOf(
                "waves/standing",
                {{"length", 10.0}, {"density", 10.0}, {"tension", tension}, {"damping", 0.0}});
            const Simulation end =
                straightRun(withEdit(slow, 0, "frequency", frequency), frequency < 2 ? 600 : 200);

            // By d'Alembert, a point force sends its impulse both ways, and the wall inverts it.
            const double c = std::sqrt(tension / 10);
            const double omega = 2 * pi * frequency;
            const double height = 1.5 * c / (tension * omega);
            const auto waveAfter = [&](double distance) {
                return height / 2 *
                       (1 - std::cos(omega * std::max(0.0, end.time() - distance / c)));
            };
            const Heights heights = heightsOf(end);
            for (std::size_t i = 0; i < heights.size(); ++i) {
                const double x =
                    10 * (static_cast<double>(i) + 0.5) / static_cast<double>(heights.size());
                const double exact = waveAfter(std::abs(x - 0.35)) - waveAfter(x + 0.35);
                errors.add(std::abs(heights[i] - exact) / height);
            }
        }
        VERIFY_BELOW(errors.largest(), 0.05);
    }

    static void aDriveStartsNoZigzagAtACourantNumberOfOne() {
        const Script script =
            withEdit(scriptOf("waves/standing", {{"courant", 1.0}, {"damping", 0.0}}), 17,
                     "drive_force", 0.0);
        const Heights heights = heightsOf(straightRun(script, 5000));
        VERIFY_BELOW(zigzagOf(heights) / std::abs(Samples(heights).farthestFromZero()), 0.01);
    }

    static void resonancesLieAtWholeMultiples() {
        Samples frequencyErrors;
        for (const double n : {1, 2, 5, 10}) {
            // Near a resonance, 1 / energy is a parabola in the frequency.
            const double below = 1 / meanEnergyAt(n / 2 * 0.995);
            const double at = 1 / meanEnergyAt(n / 2);
            const double above = 1 / meanEnergyAt(n / 2 * 1.005);
            QVERIFY(at < below && at < above);
            frequencyErrors.add(std::abs(0.005 * (below - above) / (2 * (below - 2 * at + above))));
        }
        VERIFY_BELOW(frequencyErrors.largest(), 0.005);
    }

    static void aPluckHasTheModesOfATriangle() {
        Script script = scriptOf("waves/standing", {{"drive_force", 0.0}, {"damping", 0.0}});
        script.append({0, strokeOf(script.scenario(), 0, {}, {0.5, 0.2}, 0)});
        const Simulation end = straightRun(script, 37);
        VERIFY_BELOW(offBy(quantityOf(end, "mode_1"), 1.6 / (pi * pi)), 0.01);
        VERIFY_BELOW(offBy(quantityOf(end, "mode_3"), 1.6 / (9 * pi * pi)), 0.01);
        QVERIFY(std::abs(quantityOf(end, "mode_2")) < 1e-12);
        // The modes stay while the string moves: its middle comes down at a steady speed.
        const Heights heights = heightsOf(end);
        QVERIFY(end.time() > 0.1);
        VERIFY_NEAR(heights.at(heights.size() / 2), 0.2 * (1 - 2 * end.time()), 0.005);

        // A pluck off the middle does sound the second mode.
        script.truncate(0);
        script.append({0, strokeOf(script.scenario(), 0, {}, {0.25, 0.2}, 0)});
        VERIFY_BELOW(
            offBy(quantityOf(straightRun(script, 37), "mode_2"), 0.1 / (0.25 * 0.75 * pi * pi)),
            0.01);
    }

    static void aPulseSplitsByTheImpedances() {
        Samples shareErrors;
        for (const double density : {0.25, 4.0, 36.0}) {
            const Simulation end = playFor(scriptOf("waves/media", {{"density_2", density}}), 4);
            const double r = (1 - std::sqrt(density)) / (1 + std::sqrt(density));
            shareErrors.add(offBy(quantityOf(end, "reflected"), r));
            shareErrors.add(offBy(quantityOf(end, "transmitted"), 1 + r));
        }
        VERIFY_BELOW(shareErrors.largest(), 0.02);
    }

    static void aPulseKeepsItsShapeInAMuchDenserString() {
        // The narrowest pulse that the sliders reach, after a third of the heavy string.
        const Script script =
            scriptOf("waves/media", {{"density_1", 0.1}, {"density_2", 10.0}, {"knot", 0.25}});
        const Simulation end = playFor(script, 0.6 * std::sqrt(0.1) + std::sqrt(10.0));
        const Heights heights = heightsOf(end);
        VERIFY_NEAR(placeOfCrest(heights), 0.5, 0.001);
        VERIFY_BELOW(offBy(Samples(heights).largest(), 0.1 * 2 / 11), 0.01);
        QVERIFY(Samples(heights).smallest() > -0.01 * Samples(heights).largest());
        VERIFY_BELOW(offBy(quantityOf(end, "reflected"), -9.0 / 11), 0.01);
    }

    static void waterIsConserved() {
        // The mean depths at the start, as shares of 0.4 m. The bump and the sandbank are bell
        // curves.
        const double bump = 0.06 * std::sqrt(pi);
        const double sandbank = 0.3 * 0.04 * std::sqrt(pi);
        const double beach = 0.5 + 0.5 / 3.2 - sandbank + bump * (1 + std::erf(2)) / 2;
        Samples volumeErrors;
        for (const auto& [tank, meanDepth] :
             {std::pair{"bump", 1 + bump}, {"beach", beach}, {"dam", (2 + 0.001) / 2}}) {
            const Script script =
                scriptOf("waves/water", {{"start", tank}, {"bump", 1.0}, {"downstream", 0.001}});
            const double volume = quantityOf(Simulation(script), "volume");
            VERIFY_NEAR(volume, 12 * 0.4 * meanDepth, 1e-4);

            const Simulation end = playFor(script, 20);
            const auto depths = partOf<Heights>(end, "depths");
            volumeErrors.add(offBy(quantityOf(end, "volume"), volume));
            volumeErrors.add(
                offBy(std::accumulate(depths.begin(), depths.end(), 0.0) * 12 / 600, volume));
            QVERIFY(Samples(depths).smallest() >= 0);
            // The water that stood 0.8 m high has run down.
            QVERIFY(Samples(depths).largest() < 0.7);
        }
        VERIFY_BELOW(volumeErrors.largest(), 1e-12);
    }

    static void smallWavesTravelAtTheRootOfGH() {
        const auto depths =
            partOf<Heights>(playFor(scriptOf("waves/water", {{"bump", 0.001}}), 2), "depths");
        VERIFY_BELOW(offBy(std::abs(12 * placeOfCrest(depths) - 6) / 2, std::sqrt(g * 0.4)), 0.01);
    }

    static void smallWavesKeepTheirHeight() {
        // The two halves of the bump come back from the walls, and meet in the middle again.
        Samples losses;
        for (const double dt : {0.004, 0.05}) {
            const Script script = scriptOf(
                "waves/water", {{"bump", 0.001}, {"depth", 0.1}, {"gravity", 10.0}, {"dt", dt}});
            const auto depths = partOf<Heights>(playFor(script, 12), "depths");
            losses.add(offBy(Samples(depths).largest() - 0.1, 1e-4));
        }
        VERIFY_BELOW(losses.largest(), 0.015);
    }

    static void aLakeStaysAtRest() {
        const Simulation lake =
            playFor(scriptOf("waves/water", {{"start", "beach"}, {"bump", 0.0}}), 20);
        VERIFY_BELOW(quantityOf(lake, "top_speed"), 1e-12);
        QVERIFY(topSpeedOf(lake) < 1e-12);
        VERIFY_NEAR(Samples(partOf<Heights>(lake, "depths")).largest(), 0.4, 1e-12);

        // With a bump the same lake does move, and the reading shows it.
        const Simulation stirred = playFor(scriptOf("waves/water", {{"start", "beach"}}), 1);
        QVERIFY(topSpeedOf(stirred) > 0.1);
        VERIFY_NEAR(quantityOf(stirred, "top_speed"), topSpeedOf(stirred), 1e-12);
    }

    static void aDamBreakConvergesToStokersSolution() {
        double last = 0.02;
        for (const double cells : {200.0, 800.0, 3200.0}) {
            const Simulation end =
                playFor(scriptOf("waves/water", {{"start", "dam"}, {"cells", cells}}), 1.5);
            double meanError = 0;
            double x = -6 + 6 / cells;
            for (const double depth : partOf<Heights>(end, "depths")) {
                meanError += std::abs(depth - stokerDepth(x / 1.5)) / cells;
                x += 12 / cells;
            }
            VERIFY_BELOW(meanError, last / 2.5);
            QVERIFY(meanError > 1e-5); // Or an error that always read 0 would pass the next line.
            VERIFY_NEAR(quantityOf(end, "error"), meanError, 1e-6);
            last = meanError;
        }
    }
};

const bool wavesAdded = addSuite<WavesTest>("waves");

} // namespace test

#include "waves_test.moc"
