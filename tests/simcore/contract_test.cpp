// What every scenario must do. A new one is covered by being in the catalog.
#include "simcore/golden_runs.h"
#include "simcore/runs.h"

#include <rapidcheck.h>
#include <simcore/recording.h>

#include <set>

namespace test {
namespace {

Script scriptOfRow(Seed seed = 1) { return scriptOf(QTest::currentDataTag(), {}, seed); }

/// For the parts of the contract that hold for programs too.
void addScenarioAndProgramRows() {
    addScenarioRows();
    for (const char* path :
         {"templates/2_spring.py", "templates/3_particles.py", "twins/bodies_strategies.py",
          "twins/forces_friction.py", "../../tests/programs/everything.py"}) {
        QTest::newRow(path) << QString(path);
    }
}

std::vector<Value> limitsOf(const Parameter& parameter) {
    if (std::holds_alternative<double>(parameter.defaultValue)) {
        return {parameter.range.min, parameter.range.max};
    }
    if (parameter.type == ParameterType::boolean) {
        return {false, true};
    }
    std::vector<Value> values{parameter.defaultValue};
    for (const Choice& choice : parameter.choices) {
        values.emplace_back(choice.name);
    }
    return values;
}

double anyShare() { return *rc::gen::resize(100, rc::gen::inRange(0, 101)) / 100.0; }

Value anyValueOf(const Parameter& parameter) {
    if (!std::holds_alternative<double>(parameter.defaultValue)) {
        const std::vector<Value> values = limitsOf(parameter);
        return values[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, values.size()))];
    }
    const auto [min, max] = parameter.slider.value_or(parameter.range);
    const double value = std::min(max, min + (max - min) * anyShare());
    return parameter.type == ParameterType::integer ? std::round(value) : value;
}

/// An edit of any kind that the scenario takes, if it takes any.
std::optional<Action> anyActionIn(const Simulation& simulation) {
    const Scenario& scenario = simulation.scenario();
    const Box bounds = simulation.scene().bounds;
    const auto anyPoint = [&] {
        return bounds.low + Vec2{bounds.size().x * anyShare(), bounds.size().y * anyShare()};
    };
    const auto anyOf = [](std::size_t count) {
        return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count));
    };
    const bool byHand = anyOf(2) == 0;
    if (byHand && scenario.program && !scenario.draggable) {
        return Input{static_cast<Input::Kind>(anyOf(3)), anyPoint(), "a"};
    }
    if (byHand && !scenario.brushes.empty()) {
        return Paint{anyPoint(), anyPoint(), 4 * anyShare(),
                     scenario.brushes[anyOf(scenario.brushes.size())].name};
    }
    if (byHand && scenario.draggable) {
        const auto entity =
            static_cast<Entity>(anyOf(static_cast<std::size_t>(simulation.entityCount())));
        return Drag{entity, anyPoint(),
                    anyOf(2) == 0 ? std::optional(Vec2{anyShare(), anyShare()}) : std::nullopt};
    }
    const Parameter& parameter = scenario.parameters[anyOf(scenario.parameters.size())];
    return parameter.timing == Timing::live
               ? std::optional<Action>(SetParameter{parameter.name, anyValueOf(parameter)})
               : std::nullopt;
}

bool sameBits(const Values& a, const Values& b) {
    return std::ranges::equal(a, b, {}, std::bit_cast<std::uint64_t, double>,
                              std::bit_cast<std::uint64_t, double>);
}

void playAtRandom(const Script& start) {
    // A tiny budget makes keyframes thin out and vanish along the way.
    Playhead playhead{History(*rc::gen::element<std::size_t>(0, 20'000, History::defaultBudget))};
    Recording recording(start);
    std::map<std::pair<Fingerprint, Step>, std::uint64_t> seen;
    Step step = 0;
    for (int move = 0; move < 25; ++move) {
        playhead.seek(recording.script(), step);
        step = playhead.simulation().step();
        recording.reach(recording.current().id, step);
        const Fingerprint past =
            recording.script().fingerprint(recording.script().editsThrough(step));
        const std::uint64_t hash = playhead.simulation().hash();
        RC_ASSERT(seen.try_emplace({past, step}, hash).first->second == hash);
        if (move % 6 == 0) {
            const bool same = straightRun(recording.script(), step) == playhead.simulation();
            RC_ASSERT(same);
        }

        const double choice = anyShare();
        if (choice < 0.3) {
            step = std::max<Step>(0, step + *rc::gen::element(-1, 1, 2, -3));
        } else if (choice < 0.55) {
            step = std::llround(anyShare() * 200);
        } else if (choice < 0.65) {
            recording.select(static_cast<BranchId>(
                anyShare() * static_cast<double>(recording.branches().size() - 1)));
        } else if (const std::optional<Action> action = anyActionIn(playhead.simulation())) {
            recording.edit({step, *action});
        }
    }
}

} // namespace

class ContractTest : public QObject {
    Q_OBJECT
private slots:
    static void isDeclaredCompletely_data() { addScenarioRows(); }
    static void isDeclaredCompletely() {
        const Simulation simulation(scriptOfRow());
        const Scenario& scenario = simulation.scenario();
        QVERIFY(std::ranges::count(chapters(), scenario.chapter(), &Chapter::id) == 1);
        QVERIFY(!scenario.title.empty() && !scenario.summary.empty() && !scenario.plot.empty());
        std::set<std::string> names{"seed"};
        for (const Parameter& parameter : scenario.parameters) {
            QVERIFY(names.insert(parameter.name).second);
            QVERIFY(!parameter.label.empty() && !parameter.help.empty());
            parameter.check(parameter.defaultValue);
            const Range slider = parameter.slider.value_or(parameter.range);
            QVERIFY(slider.min >= parameter.range.min && slider.max <= parameter.range.max);
        }
        for (const auto& list : {scenario.plot, scenario.energyBars}) {
            for (const std::string& name : list) {
                QVERIFY(findQuantity(scenario.quantities, name) < scenario.quantities.size());
            }
        }
        if (!scenario.bounceCounter.empty()) {
            QCOMPARE(quantityOf(simulation, scenario.bounceCounter.c_str()), 0);
            QCOMPARE(simulation.quantitiesOf(
                         0)[findQuantity(scenario.entityQuantities, scenario.bounceCounter)],
                     0);
        }
        QCOMPARE(simulation.quantities().size(), scenario.quantities.size());
        QCOMPARE(simulation.quantitiesOf(0).size(), scenario.entityQuantities.size());
    }

    static void dependsOnItsSeedOnly_data() { addScenarioRows(); }
    static void dependsOnItsSeedOnly() {
        const std::uint64_t hash = straightRun(scriptOfRow(7), 60).hash();
        QCOMPARE(straightRun(scriptOfRow(7), 60).hash(), hash);
        const Scenario& scenario = scriptOfRow().scenario();
        const auto differs = [&](const Preset& preset) {
            return straightRun({scenario, scenario.settingsFor(preset), 7}, 20).hash() !=
                   straightRun({scenario, scenario.settingsFor(preset), 8}, 20).hash();
        };
        QCOMPARE(differs({}) || std::ranges::any_of(scenario.presets, differs),
                 scenario.usesChance);
    }

    // These only guard against change. Changing one on purpose raises the scenario's revision.
    static void keepsItsGoldenHash_data() { addScenarioRows(); }
    static void keepsItsGoldenHash() {
        QFile file(SOURCE_ROOT "/tests/simcore/golden_hashes.txt");
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        const QString known = '\n' + QString::fromUtf8(file.readAll());
        const QString lines = QString::fromStdString(goldenLinesOf(scriptOfRow().scenario()));
        for (const QString& line : lines.split('\n', Qt::SkipEmptyParts)) {
            QVERIFY2(known.contains('\n' + line + '\n'),
                     qPrintable("Not in golden_hashes.txt, which ./dev hashes renews: " + line));
        }
    }

    static void aNewParameterChangesNoHash_data() { addScenarioRows(); }
    static void aNewParameterChangesNoHash() {
        const Script script = withEdits(scriptOfRow());
        Scenario grown = script.scenario();
        grown.parameters.push_back(
            {.name = "new", .defaultValue = 3.0, .valueInOlderFiles = 3.0, .range = {0, 9}});
        Script same(grown);
        for (const Edit& edit : script.edits()) {
            same.append(edit);
        }
        QCOMPARE(same.fingerprint(), script.fingerprint());
        QCOMPARE(straightRun(same, 25).hash(), straightRun(script, 25).hash());

        Settings settings = grown.defaults();
        settings.set("new", 4.0);
        QVERIFY(settings.hash() != grown.defaults().hash());
        const std::uint64_t inOrder = grown.defaults().hash();
        std::ranges::reverse(grown.parameters);
        QCOMPARE(grown.defaults().hash(), inOrder);
    }

    static void anyMixEqualsAStraightRun_data() { addScenarioAndProgramRows(); }
    static void anyMixEqualsAStraightRun() {
        QVERIFY(rc::check([] { playAtRandom(scriptOfRow(*rc::gen::inRange<Seed>(0, maxSeed))); }));
    }

    static void survivesSerialisation_data() { addScenarioRows(); }
    static void survivesSerialisation() {
        const std::vector<std::byte> bytes = straightRun(scriptOfRow(), 70).save();
        Simulation loaded(scriptOfRow());
        if (loaded.scenario().program) {
            QVERIFY_THROWS_EXCEPTION(BadInput, loaded.load(bytes)); // It is always replayed.
            return;
        }
        loaded.load(bytes);
        QVERIFY(sameBits(loaded.quantities(), straightRun(scriptOfRow(), 70).quantities()));
        while (loaded.step() < 140) {
            loaded.advance();
        }
        const Simulation expected = straightRun(scriptOfRow(), 140);
        QVERIFY(loaded == expected);
        QVERIFY_THROWS_EXCEPTION(BadInput, loaded.load(std::span(bytes).first(bytes.size() - 1)));
        QCOMPARE(loaded.hash(), expected.hash());
    }

    static void takesEveryParameterAtItsLimits_data() { addScenarioAndProgramRows(); }
    static void takesEveryParameterAtItsLimits() {
        for (const Parameter& parameter : scriptOfRow().scenario().parameters) {
            for (const Value& limit : limitsOf(parameter)) {
                const Script script = scriptOf(QTest::currentDataTag(), {{parameter.name, limit}});
                Playhead playhead{History(0)};
                playhead.seek(script, Simulation(script).entityCount() > 50'000 ? 2 : 150);
                Simulation simulation = playhead.simulation();
                QVERIFY2(simulation.isFinite(), parameter.name.c_str());
                QVERIFY2(std::ranges::none_of(simulation.quantities(),
                                              [](double value) { return std::isinf(value); }),
                         parameter.name.c_str());
                const Vec2 size = simulation.scene(0).bounds.size();
                QVERIFY2(size.x > 0 && size.y > 0 && std::isfinite(size.x + size.y),
                         parameter.name.c_str());
                QVERIFY(!simulation.advanceExplained({}).phases.empty());
            }
        }
    }

    static void refusesValuesPastItsLimits_data() { addScenarioAndProgramRows(); }
    static void refusesValuesPastItsLimits() {
        Settings settings = scriptOfRow().start();
        for (const Parameter& parameter : settings.parameters()) {
            const auto [min, max] = parameter.range;
            for (const Value& bad :
                 {Value(std::nextafter(min, -HUGE_VAL)), Value(std::nextafter(max, HUGE_VAL)),
                  Value(qQNaN()), Value(qInf()), Value("no such thing")}) {
                QVERIFY_THROWS_EXCEPTION(BadInput, settings.set(parameter.name, bad));
            }
        }
        QVERIFY(settings == scriptOfRow().start());
    }

    static void aTracedStepIsTheSameStep_data() { addScenarioAndProgramRows(); }
    static void aTracedStepIsTheSameStep() {
        Simulation plain(scriptOfRow());
        Simulation traced = plain;
        const bool isProgram = plain.scenario().program.has_value();
        for (int step = 0; step < (isProgram ? 30 : 240); ++step) {
            const auto entity =
                step % 2 == 0 ? std::nullopt : std::optional(step / 2 * 7919 % plain.entityCount());
            plain.advance();
            const Explanation explanation = traced.advanceExplained(entity, {.first = SIZE_MAX});
            QVERIFY(traced == plain);
            if (isProgram && explanation.ranLines.empty()) {
                continue;
            }
            QVERIFY(
                sameBits(explanation.phases.back().values, plain.quantitiesOf(explanation.entity)));
            for (const Phase& phase : explanation.phases) {
                QVERIFY(!phase.title.empty() && !phase.formula.empty() &&
                        !phase.substituted.empty() && !phase.result.empty());
                QVERIFY(std::ranges::any_of(phase.source.lines, &Listing::Line::current));
            }
        }
    }

    static void presetsAndHandlesGiveValidRuns_data() { addScenarioRows(); }
    static void presetsAndHandlesGiveValidRuns() {
        const Scenario& scenario = scriptOfRow().scenario();
        for (const Preset& preset : scenario.presets) {
            Simulation plain = straightRun({scenario, scenario.settingsFor(preset), 1}, 30);
            Simulation traced = plain;
            plain.advance();
            const Explanation story = traced.advanceExplained({}, {.first = SIZE_MAX});
            QVERIFY(traced == plain);
            QVERIFY(sameBits(story.phases.back().values, plain.quantitiesOf(story.entity)));
        }
        // A handle that is put back where it is changes nothing, give or take a cell.
        for (const Handle& handle : Simulation(scriptOfRow()).scene().handles) {
            for (const auto& [name, value] : handle.changesFor(handle.at)) {
                VERIFY_NEAR(std::get<double>(value), scenario.defaults().real(name), 0.01);
            }
        }
    }

    static void showsItsRealSource_data() { addScenarioRows(); }
    static void showsItsRealSource() {
        for (const Phase& phase : straightRun(scriptOfRow(), 20).advanceExplained({}).phases) {
            QFile file(SOURCE_ROOT "/" + QString::fromStdString(phase.source.file));
            QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
            static const QRegularExpression marker(R"((?<=// )\[\w+\] )");
            const QStringList lines = QString::fromUtf8(file.readAll()).remove(marker).split('\n');
            for (const auto& [number, text, current] : phase.source.lines) {
                QCOMPARE(QString::fromStdString(text), lines.value(number - 1));
            }
        }
    }

    static void initTestCase() {
        // A fixed seed, so that a failure can be repeated. RC_PARAMS overrides it.
        if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
            qputenv("RC_PARAMS", "seed=1 max_success=8 noshrink=1");
        }
    }
};

const bool contractAdded = addSuite<ContractTest>("contract");

} // namespace test

#include "contract_test.moc"
