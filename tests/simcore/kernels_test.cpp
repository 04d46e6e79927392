// The vector kernels against the readable rules, which are what explaining a step runs.

#include "simcore/lab.h"

#include <simcore/threads.h>

#include <hwy/targets.h>

namespace test {

namespace {

struct KernelCase {
    Script script;
    Step steps;
};

std::vector<KernelCase> kernelCases() {
    std::vector<KernelCase> cases;
    // Widths around those of the vectors, so that every kind of leftover occurs.
    for (const double width : {1, 2, 17, 18, 34, 64, 65, 66, 67, 131, 200}) {
        Script script =
            scriptOf("sand/materials", {{"width", width}, {"height", 24.0}, {"pour", 1.0}},
                     static_cast<Seed>(width));
        // Each material is painted in turn, also after all has come to rest.
        for (std::size_t brush = 0; brush < script.scenario().brushes.size(); ++brush) {
            const double x = width * static_cast<double>(brush % 4) / 4;
            script.append({static_cast<Step>(20 * brush),
                           strokeOf(script.scenario(), brush, {x, 20}, {x + width / 3, 8}, 2)});
        }
        script.append({170, SetParameter{"pour", 0.0}});
        script.append({400, strokeOf(script.scenario(), 8, {0, 22}, {width, 22}, 1)});
        cases.push_back({script, 460});

        // Pressure acts on water and on oil, while more oil rains down.
        cases.push_back(
            {scriptOf(
                 "sand/materials",
                 {{"width", width}, {"height", 40.0}, {"scenery", "u_tube"}, {"source", "oil"}}),
             150});
    }
    cases.push_back(
        {scriptOf("sand/materials", {{"scenery", "bonfire"}, {"fill", 0.0}, {"pour", 0.0}}), 300});
    for (const char* law : {"constant", "linear", "quadratic"}) {
        cases.push_back(
            {scriptOf("forces/friction", {{"count", 37.0}, {"friction_law", law}, {"wind", -0.0}}),
             300});
    }
    cases.push_back({scriptOf("forces/mass", {{"count", 37.0}, {"wind", -1.0}}), 400});
    cases.push_back({scriptOf("forces/gravity", {{"count", 70'001.0}, {"gravity", 5.0}}), 20});
    cases.push_back({scriptOf("snow/starfield", {{"count", 101.0}, {"lifetime", 0.3}}), 60});
    cases.push_back({scriptOf("snow/drift", {{"count", 70'001.0}, {"lifetime", 0.1}}), 10});
    for (const char* method : {"euler", "semi_implicit", "verlet", "rk4", "split_verlet"}) {
        cases.push_back(
            {scriptOf("snow/blizzard",
                      {{"count", 203.0}, {"integrator", method}, {"dt", 0.1}, {"renewal", 2.0}}),
             80});
    }
    cases.push_back({scriptOf("snow/blizzard", {{"count", 70'001.0}}), 6});
    cases.push_back({scriptOf("bodies/gas", {{"count", 203.0}, {"coverage", 0.35}}), 60});
    return cases;
}

Simulation explainedRun(const KernelCase& each) {
    Simulation simulation(each.script);
    for (auto edit = each.script.edits().begin(); simulation.step() < each.steps;) {
        for (; edit != each.script.edits().end() && edit->step == simulation.step(); ++edit) {
            simulation.apply(edit->action);
        }
        std::ignore = simulation.advanceExplained(0);
    }
    return simulation;
}

/// All that the state holds, with each letter of a grid as its code.
std::vector<double> numbersInState(const Simulation& simulation) {
    std::vector<double> numbers;
    for (const StatePart& part : simulation.state()) {
        if (const auto* records = std::get_if<Records>(&part.content)) {
            numbers.insert(numbers.end(), records->values.begin(), records->values.end());
        } else {
            for (const std::string& row : std::get<std::vector<std::string>>(part.content)) {
                numbers.insert(numbers.end(), row.begin(), row.end());
            }
        }
    }
    return numbers;
}

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT
private slots:
    static void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    static void everyTargetAndThreadCountGivesTheRulesBits() {
        const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
        QVERIFY(!targets.empty());
        for (const KernelCase& each : kernelCases()) {
            const Simulation expected = explainedRun(each);
            // Runs that stood still, or ended in NaN, would agree as well.
            const std::vector<double> numbers = numbersInState(expected);
            QVERIFY(std::isfinite(Samples(numbers).farthestFromZero()));
            QVERIFY(numbers != numbersInState(straightRun(each.script, 0)));
            QVERIFY(expected.hash() != Simulation(each.script).hash());
            for (const std::int64_t target : targets) {
                for (const int threads : {1, 2, 5}) {
                    hwy::SetSupportedTargetsForTest(target);
                    limitThreads(threads);
                    const QString name = QString("%1 with %2 entities, %3, %4 threads")
                                             .arg(each.script.scenario().id.c_str())
                                             .arg(expected.entityCount())
                                             .arg(hwy::TargetName(target))
                                             .arg(threads);
                    QVERIFY2(straightRun(each.script, each.steps).hash() == expected.hash(),
                             qPrintable(name));
                }
            }
        }
    }

    static void theCensusAgreesWithThePicture() {
        const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
        QVERIFY(!targets.empty());
        for (const std::int64_t target : targets) {
            hwy::SetSupportedTargetsForTest(target);
            const Simulation world =
                straightRun(scriptOf("sand/materials", {{"width", 203.0}}), 30);
            double grains = 0;
            double columns = 0;
            double oil = 0;
            for (const std::string& row : gridOf(world)) {
                oil += static_cast<double>(std::ranges::count(row, 'o'));
                for (std::size_t x = 0; (x = row.find('s', x)) != std::string::npos; ++x) {
                    ++grains;
                    columns += static_cast<double>(x);
                }
            }
            QVERIFY(grains > 0 && oil > 0);
            QCOMPARE(quantityOf(world, "sand"), grains);
            QCOMPARE(quantityOf(world, "oil"), oil);
            QCOMPARE(quantityOf(world, "centre_x"), columns / grains);
        }
    }
};

const bool kernelsAdded = addSuite<KernelsTest>("kernels");

} // namespace test

#include "kernels_test.moc"
