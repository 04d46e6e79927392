#include "simcore/motion.h"

namespace test {
namespace {

/// The length of the mean of the headings: 1 if all agree, and near 0 if they are random.
double commonHeadingOf(const Simulation& flock) {
    Vec2 sum;
    for (Entity mover = 0; mover < flock.entityCount(); ++mover) {
        sum += velocityOf(flock, mover) / length(velocityOf(flock, mover));
    }
    return length(sum) / flock.entityCount();
}

} // namespace

class FlockTest : public QObject {
    Q_OBJECT
private slots:
    static void aFlockKeepsItsLimits() {
        Simulation last(scriptOf("forces/flock"));
        Samples speeds;
        Samples accelerations;
        playFor(scriptOf("forces/flock"), 5, [&](const Simulation& now) {
            for (Entity mover = 0; mover < now.entityCount(); ++mover) {
                speeds.add(length(velocityOf(now, mover)));
                accelerations.add(length(velocityOf(now, mover) - velocityOf(last, mover)) /
                                  now.timeStep());
            }
            last = now;
        });
        // Steering nears the top speed from below, so only the limit on the force is reached.
        QVERIFY(speeds.largest() > 5.0 / 2 && speeds.largest() <= 5 + 1e-12);
        QVERIFY(accelerations.largest() > 6.9 && accelerations.largest() <= 7 + 1e-9);
    }

    static void aFlockFindsACommonHeading() {
        const Script script = scriptOf("forces/flock", {{"seek", 0.0}});
        QVERIFY(commonHeadingOf(Simulation(script)) < 0.3);
        const Simulation end = playFor(script, 40);
        QVERIFY(commonHeadingOf(end) > 0.7);
        VERIFY_NEAR(quantityOf(end, "order"), commonHeadingOf(end), 1e-12);
    }

    static void theNeighbourGridEqualsAllPairs() {
        const auto state = [](const Changes& changes) {
            return partOf<Records>(straightRun(scriptOf("forces/flock", changes), 400), "bodies")
                .values;
        };
        const std::vector<double> withGrid = state({{"search", "grid"}});
        QVERIFY(withGrid == state({{"search", "all_pairs"}}));
        // Two searches that found no neighbour would agree as well.
        QVERIFY(withGrid != state({{"separation", 0.0}, {"alignment", 0.0}, {"cohesion", 0.0}}));
    }

    static void aLowerSpeedLimitHoldsAtOnce() {
        const Script script = editedAt(10, "max_speed", 1, scriptOf("forces/flock"));
        VERIFY_NEAR(quantityOf(straightRun(script, 10), "top_speed"), 1, 1e-12);
    }
};

const bool flockAdded = addSuite<FlockTest>("flock");

} // namespace test

#include "flock_test.moc"
