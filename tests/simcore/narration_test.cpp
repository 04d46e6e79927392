// A phase highlights only the lines that ran, and its colours and its close-up match its scene.
#include "engine/terms.h"
#include "engine/trace.h"
#include "simcore/random_controls.h"

#include <set>

namespace test {
namespace {

QString currentLinesOf(const Listing& listing) {
    QStringList lines;
    for (const Listing::Line& line : listing.lines) {
        if (line.current) {
            lines << QString::fromStdString(line.text).trimmed();
        }
    }
    return lines.join(' ');
}

QString linesThatRun(const std::vector<BranchOutcome>& outcomes) {
    static const std::string source = R"(
void rule() {
    before();

    // [here] A comment.
    if (a &&
        b) {
        trace(1);
        return;
    }
    const auto f = [&] {
        return 1;
    };
    while (c) {
        if (d) {
            yes();
        } else {
            no();
        }
    }
    last();

    after();
}
)";
    const std::vector<unsigned char> text(source.begin(), source.end());
    return currentLinesOf(listingAt(Marker{"here", "", text}.taking(outcomes)));
}

void collectColours(const Text& text, std::set<Colour>& colours) {
    if (text.colour() != Colour::none) {
        colours.insert(text.colour());
    }
    for (const Text::Argument& argument : text.arguments()) {
        if (const auto* nested = std::get_if<Text::Nested>(&argument)) {
            collectColours(**nested, colours);
        }
    }
}

} // namespace

class NarrationTest : public QObject {
    Q_OBJECT
private slots:
    static void followsTheBranchesThatWereTaken() {
        const QString start = "if (a && b) { const auto f = [&] { return 1; while (c) { ";
        QCOMPARE(linesThatRun({true}), "if (a && b) { return;");
        QCOMPARE(linesThatRun({false, false}), start + "last();");
        QCOMPARE(linesThatRun({false, true, true, false}), start + "if (d) { yes(); last();");
        QCOMPARE(linesThatRun({false, true, false, true}),
                 start + "if (d) { } else { no(); last();");
        QVERIFY(
            linesThatRun({{true, true}, false}).startsWith("if (a && b) { return; const auto f"));
    }

    static void aLineIsHighlightedJustWhenItsEffectShows_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("line");
        QTest::newRow("forces/gravity") << "edges" << "velocity = -velocity;";
        QTest::newRow("bodies/accelerated") << "walls" << "ball.onWall(wall);";
        QTest::newRow("waves/pulses") << "ends" << "++pulse.reflections;";
    }
    static void aLineIsHighlightedJustWhenItsEffectShows() {
        QFETCH(const QString, name);
        QFETCH(const QString, line);
        Simulation simulation(scriptOf(QTest::currentDataTag()));
        const Scenario& scenario = simulation.scenario();
        const std::size_t counter = findQuantity(scenario.entityQuantities, scenario.bounceCounter);
        int bounces = 0;
        for (int step = 0; step < 130; ++step) {
            const double before = simulation.quantitiesOf(0)[counter];
            const std::vector<Phase> phases = simulation.advanceExplained(0).phases;
            const bool bounced = simulation.quantitiesOf(0)[counter] > before;
            const auto phase = std::ranges::find(phases, name.toStdString(), &Phase::name);
            QCOMPARE(currentLinesOf(phase->source).contains(line), bounced);
            bounces += bounced ? 1 : 0;
        }
        QVERIFY(bounces > 0);
    }

    static void aBallAtRestRunsNoneOfTheFlight() {
        Simulation simulation = straightRun(scriptOf("bodies/drop", {{"restitution", 0.0}}), 500);
        QCOMPARE(currentLinesOf(simulation.advanceExplained({}).phases.back().source),
                 "for (double timeLeft = dt; !ball.resting;) {");
    }

    static void roundingNeverHidesThatALimitIsCrossed() {
        QCOMPARE(comparedWith(1, 1.0000000000000002).english(), "1 + 2.22045e-16");
        QCOMPARE(comparedWith(1, 0.9299999999999999).english(), "0.93");
        QCOMPARE(comparedWith(1, 1.01).english(), "1.01");
    }

    static void phasesMatchTheirScenes_data() { addScenarioRows(); }
    static void phasesMatchTheirScenes() {
        Simulation simulation = straightRun(scriptOf(QTest::currentDataTag()), 3);
        const std::vector<Phase> phases = simulation.advanceExplained({}).phases;
        const Scene finished = simulation.scene();
        std::set<std::string> alwaysDrawn;
        for (const Arrow& arrow : finished.arrows) {
            if (!arrow.kind) {
                alwaysDrawn.insert(arrow.label.english());
            }
        }
        for (const Phase& phase : phases) {
            QVERIFY(phase.scene.camera ||
                    phase.scene.closeUp.has_value() == phases.front().scene.closeUp.has_value());
            std::set<Colour> colours;
            for (const Text& text : {phase.formula, phase.substituted, phase.result}) {
                collectColours(text, colours);
            }
            // An arrow that the narrator has added has a term, unless it is a difference of two.
            for (const Arrow& arrow : phase.scene.arrows) {
                const std::string label = arrow.label.english();
                const bool isDifference = label.find("′ − ") != std::string::npos || label == "Δv";
                QVERIFY2(arrow.kind || alwaysDrawn.contains(label) || isDifference ||
                             colours.empty() || colours.contains(arrow.colour),
                         (phase.name + ": " + label).c_str());
            }
        }
    }
};

const bool narrationAdded = addSuite<NarrationTest>("narration");

} // namespace test

#include "narration_test.moc"
