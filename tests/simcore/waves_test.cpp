#include "simcore/lab.h"

namespace test {
namespace {

using Heights = std::vector<double>;

/// The place of the tallest crest or trough, as a share of the length, and its height.
std::pair<double, double> extremeOf(const Heights& heights, double level = 0) {
    const auto peak = std::ranges::max_element(
        heights, {}, [level](double height) { return std::abs(height - level); });
    const double before = *(peak - 1);
    const double after = *(peak + 1);
    const double shift = (before - after) / (2 * (before - 2 * *peak + after));
    return {(static_cast<double>(peak - heights.begin()) + 0.5 + shift) /
                static_cast<double>(heights.size()),
            *peak};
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
            VERIFY_BELOW(
                offBy((2 * extremeOf(partOf<Heights>(end, "heights")).first - 0.5) / end.time(), 3),
                0.01);
        }
    }

    static void theEndsDoWhatTheySay() {
        for (const auto& [end, share] : {std::pair{"fixed", -1}, {"free", 1}, {"absorbing", 0}}) {
            const auto heights = partOf<Heights>(
                playFor(scriptOf("waves/string", {{"right_end", end}, {"courant", 0.8}}), 2.5),
                "heights");
            VERIFY_BELOW(
                std::abs(std::ranges::max(heights, {}, [](double u) { return std::abs(u); }) /
                             0.15 -
                         share),
                0.01);
        }
    }

    static void aCourantNumberOfOneIsTheLimit() {
        for (const char* end : {"fixed", "free", "absorbing"}) {
            for (const double damping : {0.0, 5.0}) {
                const Script script = scriptOf(
                    "waves/string", {{"damping", damping}, {"left_end", end}, {"right_end", end}});
                QVERIFY(quantityOf(straightRun(script, 50'000), "peak") < 0.31);
            }
        }
        Playhead playhead{History()};
        QCOMPARE(playhead.seek(scriptOf("waves/string", {{"courant", 1.01}}), 5000),
                 Arrival::notFinite);
        QVERIFY(playhead.simulation().scenario().instability.english().find("Courant") !=
                std::string::npos);
    }

    static void resonancesLieAtWholeMultiples() {
        double worstResonance = 0;
        for (const double n : {1, 2, 5, 10}) {
            // Near a resonance, 1 / energy is a parabola in the frequency.
            const double below = 1 / meanEnergyAt(n / 2 * 0.995);
            const double at = 1 / meanEnergyAt(n / 2);
            const double above = 1 / meanEnergyAt(n / 2 * 1.005);
            QVERIFY(at < below && at < above);
            worstResonance = std::max(
                worstResonance, std::abs(0.005 * (below - above) / (2 * (below - 2 * at + above))));
        }
        VERIFY_BELOW(worstResonance, 0.005);
    }

    static void aPluckHasTheModesOfATriangle() {
        Script script = scriptOf("waves/standing", {{"drive_force", 0.0}, {"damping", 0.0}});
        script.append({0, Paint{{}, {0.5, 0.2}}});
        const Simulation end = straightRun(script, 37);
        VERIFY_BELOW(offBy(quantityOf(end, "mode_1"), 1.6 / (pi * pi)), 0.01);
        VERIFY_BELOW(offBy(quantityOf(end, "mode_3"), 1.6 / (9 * pi * pi)), 0.01);
        QVERIFY(quantityOf(end, "mode_2") < 1e-12);
    }

    static void aPulseSplitsByTheImpedances() {
        double worstShare = 0;
        for (const double density : {0.25, 4.0, 36.0}) {
            const Simulation end = playFor(scriptOf("waves/media", {{"density_2", density}}), 4);
            const double r = (1 - std::sqrt(density)) / (1 + std::sqrt(density));
            worstShare = std::max({worstShare, offBy(quantityOf(end, "reflected"), r),
                                   offBy(quantityOf(end, "transmitted"), 1 + r)});
        }
        VERIFY_BELOW(worstShare, 0.02);
    }

    static void waterIsConserved() {
        double worstVolume = 0;
        for (const char* start : {"bump", "beach", "dam"}) {
            const Script script =
                scriptOf("waves/water", {{"start", start}, {"bump", 1.0}, {"downstream", 0.001}});
            const Simulation end = playFor(script, 20);
            worstVolume = std::max(worstVolume, offBy(quantityOf(end, "volume"),
                                                      quantityOf(Simulation(script), "volume")));
            QVERIFY(std::ranges::min(partOf<Heights>(end, "depths")) >= 0);
        }
        VERIFY_BELOW(worstVolume, 1e-12);
    }

    static void smallWavesTravelAtTheRootOfGH() {
        const auto depths =
            partOf<Heights>(playFor(scriptOf("waves/water", {{"bump", 0.001}}), 2), "depths");
        VERIFY_BELOW(offBy(std::abs(12 * extremeOf(depths, 0.4).first - 6) / 2, std::sqrt(g * 0.4)),
                     0.01);
    }

    static void aLakeStaysAtRest() {
        VERIFY_BELOW(
            quantityOf(playFor(scriptOf("waves/water", {{"start", "beach"}, {"bump", 0.0}}), 20),
                       "top_speed"),
            1e-12);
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
            VERIFY_NEAR(quantityOf(end, "error"), meanError, 1e-6);
            last = meanError;
        }
    }
};

const bool wavesAdded = addSuite<WavesTest>("waves");

} // namespace test

#include "waves_test.moc"
