// Every substituted formula of the step view that is arithmetic must give the result shown.
#include "simcore/calculator.h"
#include "simcore/random_controls.h"

#include <set>

namespace test {
namespace {

/// "name = value", or only a value.
struct Statement {
    QString name;
    QString value;
};

/// Several statements in a line are parted by three spaces.
std::vector<Statement> statementsIn(const Text& text) {
    std::vector<Statement> statements;
    for (const QString& part : withAllDigits(text).split("   ", Qt::SkipEmptyParts)) {
        statements.push_back({part.section(" = ", 0, 0), part.section(" = ", -1)});
        if (!part.contains(" = ")) {
            statements.back().name.clear();
        }
    }
    return statements;
}

struct Verdict {
    int checked = 0;
    int wrong = 0;
};

Verdict verdictOn(const Phase& phase) {
    Verdict verdict;
    const auto compare = [&verdict](const std::optional<Amount>& a,
                                    const std::optional<Amount>& b) {
        if (a && b) {
            ++verdict.checked;
            verdict.wrong += a->equals(*b) ? 0 : 1;
        }
    };
    for (const auto& [name, formula] : statementsIn(phase.substituted)) {
        const std::optional<Amount> value = Calculator::evaluate(formula);
        compare(Calculator::evaluate(name), value); // Such as (5, 8) + (0, 1) = (5, 9).
        for (const Statement& result : statementsIn(phase.result)) {
            // A bare number under the name of the result is its value before the phase.
            static const QRegularExpression operation(R"( [-+−·×/] |[²³√|^]|\)/)");
            if ((result.name == name || name.isEmpty()) && formula.contains(operation)) {
                compare(value, Calculator::firstIn(result.value));
            }
        }
    }
    return verdict;
}

Verdict verdictOn(const Text& substituted, const Text& result) {
    return verdictOn(Phase{.substituted = substituted, .result = result});
}

/// Plays with any integrator, and returns the phases of every few steps.
void visitPhases(RandomControls& controls, const auto& visit) {
    Script script = controls.anyStart();
    Simulation simulation(script);
    const auto apply = [&](const Action& action) {
        script.append({simulation.step(), action});
        simulation.apply(action);
    };
    for (const Parameter& parameter : script.scenario().parameters) {
        if (parameter.name == "integrator" && parameter.timing == Timing::live) {
            const Choice& method = parameter.choices[controls.anyBelow(parameter.choices.size())];
            apply(SetParameter{parameter.name, method.name});
        }
    }
    // Each phase holds a whole scene, which takes long in a large scenario.
    const auto rounds = std::clamp<std::int64_t>(500'000 / bytesOfState(simulation), 1, 10);
    for (int round = 0; round < rounds; ++round) {
        const auto count = static_cast<std::size_t>(simulation.entityCount());
        const auto entity = static_cast<Entity>(controls.anyBelow(count));
        const Explanation explanation =
            simulation.advanceExplained(round % 2 == 0 ? std::optional(entity) : std::nullopt);
        if (!simulation.isFinite()) {
            return;
        }
        for (const Phase& phase : explanation.phases) {
            visit(phase, commandFor(script, simulation.step()), explanation.entity);
        }
        if (const auto action = round % 3 == 2 ? controls.anyActionIn(simulation) : std::nullopt) {
            apply(*action);
        }
        for (std::size_t i = controls.anyBelow(20); i > 0; --i) {
            simulation.advance();
            if (!simulation.isFinite()) {
                return;
            }
        }
    }
}

} // namespace

class SubstitutionTest : public QObject {
    Q_OBJECT
private slots:
    static void theCheckTellsRightFromWrong() {
        const Text formula = symbols("p′ = %1 + %2 · %3²/2 − |%2| · %1");
        const Text substituted = formula.with(Vec2{1, 2}, Vec2{-3, 4}, 0.5);
        const Text result = symbols("p′ = %1 m");
        QCOMPARE(verdictOn(substituted, result.with(Vec2{-4.375, -7.5})).checked, 1);
        QCOMPARE(verdictOn(substituted, result.with(Vec2{-4.375, -7.5})).wrong, 0);
        QCOMPARE(verdictOn(substituted, result.with(Vec2{-4.375, -7.50001})).wrong, 1);
        // On the screen this reads as −(3²).
        QCOMPARE(verdictOn(symbols("%1²").with(-3.0), symbols("9")).wrong, 1);
        QCOMPARE(verdictOn(symbols("a = a(1 + 2; 3)"), symbols("a = 4")).checked, 0);
    }

    static void givesTheResultShown_data() { addScenarioRows(); }
    static void givesTheResultShown() {
        const Scenario& scenario = findScenario(QTest::currentDataTag());
        if (scenario.program) {
            QSKIP("A program's lines show the interpreter's own values, and have no formulas.");
        }
        int checked = 0;
        std::set<std::string> faulty;
        for (int run = 0; run < numberFromEnvironment("PASSO_RUNS", 8); ++run) {
            RandomControls controls(scenario, run);
            visitPhases(controls, [&](const Phase& phase, const QString& command, Entity entity) {
                const Verdict verdict = verdictOn(phase);
                checked += verdict.checked;
                if (verdict.wrong > 0 && faulty.insert(phase.name).second) {
                    qWarning("%s doesn't give %s\n    for entity %d of %s",
                             phase.substituted.english().c_str(), phase.result.english().c_str(),
                             entity, qPrintable(command));
                }
            });
        }
        QVERIFY(faulty.empty());
        // Only the automata have steps without arithmetic.
        QVERIFY(checked > 0 || scenario.chapter() == "sand");
    }
};

const bool substitutionAdded = addSuite<SubstitutionTest>("substitution");

} // namespace test

#include "substitution_test.moc"
