#include "simcore/lab.h"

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
            QVERIFY(meanError > 1e-4); // Or an error that always read 0 would pass the next line.
            VERIFY_NEAR(quantityOf(end, "error"), meanError, 1e-6);
            last = meanError;
        }
    }
};

const bool wavesAdded = addSuite<WavesTest>("waves");

} // namespace test

#include "waves_test.moc"
