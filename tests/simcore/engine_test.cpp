#include "engine/portable_math.h"
#include "engine/random.h"
#include "simcore/lab.h"

#include <simcore/recording.h>

namespace test {

class EngineTest : public QObject {
    Q_OBJECT
private slots:
    static void samplesKnowTheirExtremes() {
        const Samples mixed({2, -5, 3, 1});
        QCOMPARE(mixed.smallest(), -5);
        QCOMPARE(mixed.largest(), 3);
        QCOMPARE(mixed.farthestFromZero(), -5);
        QCOMPARE(Samples({-2, -1}).largest(), -1);
        QCOMPARE(Samples({2, 1}).smallest(), 1);
        QCOMPARE(Samples({2, -1}).farthestFromZero(), 2);
        QCOMPARE(Samples({1, qInf(), 2}).largest(), qInf());
    }

    static void samplesWithANanOrWithoutANumberAreNan() {
        const double nan = qQNaN();
        for (const Samples& samples :
             {Samples(), Samples({nan, 1, 2}), Samples({1, nan, 2}), Samples({1, 2, nan})}) {
            QVERIFY(std::isnan(samples.smallest()));
            QVERIFY(std::isnan(samples.largest()));
            QVERIFY(std::isnan(samples.farthestFromZero()));
        }
    }

    static void portableMathsAgreesWithTheSystems() {
        Random random(1);
        for (int i = 0; i < 20'000; ++i) {
            const double x = random.between(-500, 500);
            const double y = random.between(-5, 5);
            VERIFY_NEAR(portable::sin(x), std::sin(x), 1e-15);
            VERIFY_NEAR(portable::cos(x), std::cos(x), 1e-15);
            VERIFY_NEAR(portable::exp(x) / std::exp(x), 1, 1e-15);
            VERIFY_NEAR(portable::log(std::abs(x)), std::log(std::abs(x)), 2e-15);
            VERIFY_NEAR(portable::pow(std::abs(x), y) / std::pow(std::abs(x), y), 1, 2e-14);
            VERIFY_NEAR(portable::atan2(y, x / 100), std::atan2(y, x / 100), 2e-15);
        }
        QCOMPARE(portable::pow(-3, 3), -27);
        QVERIFY(std::isnan(portable::log(-1)));
    }

    static void drawsAreUniformAndUnrelated() {
        // Chi-squared over pairs of neighbours, by entity and by step. With 99 degrees of
        // freedom, chance exceeds 150 less than once in a thousand times, and falls below
        // 60 as seldom: draws can also be too even.
        for (const bool byStep : {false, true}) {
            std::array<double, 100> counts{};
            const auto digit = [byStep](int i) {
                return Dice(1, byStep ? i : 0).forEntity(byStep ? 0 : i).wholeBetween(0, 9);
            };
            for (int i = 0; i < 200'000; i += 2) {
                ++counts.at(digit(i) * 10 + digit(i + 1));
            }
            double chiSquared = 0;
            for (const double count : counts) {
                chiSquared += (count - 1000) * (count - 1000) / 1000;
            }
            QVERIFY(chiSquared > 60 && chiSquared < 150);
        }
    }

    static void anEditInThePastKeepsTheOldFuture() {
        Recording recording(scriptOf("forces/gravity"));
        recording.edit({80, SetParameter{"wind", 0.2}});
        recording.reach(0, 100);
        QCOMPARE(recording.branches().size(), 1);
        const std::uint64_t old = straightRun(recording.script(), 100).hash();

        recording.edit({50, SetParameter{"gravity", 0.3}});
        QCOMPARE(recording.branches().size(), 2);
        QCOMPARE(recording.current().fork, 50);
        QCOMPARE(recording.script().settingsAt(100).real("wind"), 0.05);
        QVERIFY(straightRun(recording.script(), 100).hash() != old);
        recording.select(0);
        QCOMPARE(straightRun(recording.script(), 100).hash(), old);
    }

    static void aBranchOutlivesItsParent() {
        Recording recording(scriptOf("forces/gravity"));
        recording.edit({10, SetParameter{"wind", 0.2}});
        recording.reach(0, 100);
        recording.edit({50, SetParameter{"gravity", 0.3}});
        recording.remove(0);
        QCOMPARE(recording.script().settingsAt(60).real("wind"), 0.2);
        recording.remove(1);
        QCOMPARE(recording.branches().size(), 1);
    }

    static void historyStaysInItsBudgetAndLosesNoStep() {
        const History history(100'000);
        Playhead playhead(history);
        const Script script = scriptOf("snow/fall", {{"count", 100.0}});
        QCOMPARE(playhead.seek(script, 20'000), Arrival::arrived);
        const std::uint64_t lastHash = playhead.simulation().hash();
        QVERIFY(history.bytesUsed() > 0 && history.bytesUsed() <= 100'000);
        playhead.seek(script, 777);
        QCOMPARE(playhead.simulation().hash(), straightRun(script, 777).hash());
        QVERIFY(playhead.simulation().hash() != lastHash);
    }

    static void goingBackwardsReplaysLittle() {
        Playhead playhead{History()};
        const Script script = scriptOf("forces/mass");
        playhead.seek(script, 300'000);
        int replayed = 0;
        for (Step step = 299'999; step >= 299'000; --step) {
            playhead.seek(script, step, [&replayed](const Simulation&) { return ++replayed > 0; });
            QCOMPARE(playhead.simulation().step(), step);
        }
        QVERIFY(replayed > 0 && replayed < 10 * 1000);
        QCOMPARE(playhead.simulation().hash(), straightRun(script, 299'000).hash());
    }

    // Only ten such states fit into the budget, and they are too large to be compressed.
    static void goingBackwardsReplaysLittleWithLargeStates() {
        constexpr std::size_t budget = 220'000'000;
        const History history(budget);
        Playhead playhead(history);
        const Script script = scriptOf("snow/fall", {{"count", 650'000.0}});
        playhead.seek(script, 190);
        int replayed = 0;
        for (Step step = 187; step >= 70; step -= 3) {
            playhead.seek(script, step, [&replayed](const Simulation&) { return ++replayed > 0; });
            QVERIFY(history.bytesUsed() <= budget);
        }
        QVERIFY(replayed < 4 * 120);
        QVERIFY(playhead.simulation() == straightRun(script, 70));
    }

    static void aRunStopsOnItsLastFiniteStep() {
        const Script script =
            scriptOf("forces/friction",
                     {{"friction", 10.0}, {"friction_law", "quadratic"}, {"gravity", 10.0}});
        Playhead playhead{History()};
        QCOMPARE(playhead.seek(script, 1000), Arrival::notFinite);
        const Step last = playhead.simulation().step();
        QVERIFY(straightRun(script, last).isFinite());
        QVERIFY(!straightRun(script, last + 1).isFinite());
        // It has really blown up, and its numbers are still numbers.
        const double fastest =
            Samples(columnOf(playhead.simulation(), "bodies", "vy")).farthestFromZero();
        QVERIFY(std::isfinite(fastest) && std::abs(fastest) > 1e6);
    }

    static void aRefusedEditChangesNothing() {
        Script script = scriptOf("forces/mass");
        const Fingerprint before = script.fingerprint();
        const Paint foreignStroke = strokeOf(findScenario("sand/fall"), 0, {}, {}, 0);
        for (const Edit& edit :
             {Edit{-1, SetParameter{"wind", 0.0}}, Edit{1, SetParameter{"count", 5.0}},
              Edit{1, SetParameter{"wind", qQNaN()}}, Edit{1, foreignStroke},
              Edit{1, Drag{0, {qQNaN(), 0}}}}) {
            QVERIFY_THROWS_EXCEPTION(BadInput, script.append(edit));
        }
        QCOMPARE(script.fingerprint(), before);
        script.append({1, SetParameter{"wind", 0.0}});
        QVERIFY(script.fingerprint() != before);
    }
};

const bool engineAdded = addSuite<EngineTest>("engine");

} // namespace test

#include "engine_test.moc"
