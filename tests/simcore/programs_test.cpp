// Programs as scenarios. differential.py checks the language itself against CPython.
#include "simcore/runs.h"

namespace test {
namespace {

const char* const springProgram = R"("""A spring"""
from passo import *
k = slider(16, 1, 100, unit="N/m", label="Stiffness")
x0 = slider(0.7, -1, 1)
dt = 0.01
x = x0
v = 0.0
def step():
    global x, v
    v += -k * x * dt
    x += v * dt
)";

const char* const ballsProgram = R"(from passo import *
class Ball:
    def __init__(self, x):
        self.x = x
    def move(self):
        old = self.x
        self.x = old - 2
balls = [Ball(1), Ball(10)]
moves = 0
def step():
    global moves
    for ball in balls:
        ball.move()
        if ball.x < 0:
            moves += 1
def draw():
    for ball in balls:
        circle(ball.x, 0, 1, of=ball)
)";

Script scriptOfText(const std::string& source) { return Script(programScenario("test", source)); }

/// From the text, the set-up, the first steps or the picture.
std::optional<ProgramFault> firstFaultOf(const std::string& source) {
    try {
        Playhead playhead{History(0)};
        playhead.seek(scriptOfText(source), 3);
        return playhead.fault() ? playhead.fault() : playhead.simulation().scene().fault;
    } catch (const BadProgram& error) {
        return error.fault();
    }
}

std::vector<int> numbersOf(const Explanation& explanation) {
    std::vector<int> numbers;
    std::ranges::transform(explanation.ranLines, std::back_inserter(numbers), &RanLine::number);
    return numbers;
}

} // namespace

class ProgramsTest : public QObject {
    Q_OBJECT
private slots:
    static void declaresWhatItsTextSays() {
        const Scenario& scenario = programScenario("spring", springProgram);
        QCOMPARE(scenario.id, "program/spring");
        QCOMPARE(scenario.title.english(), "A spring");
        QCOMPARE(scenario.parameters[0].label.english(), "Stiffness");
        QCOMPARE(scenario.parameters[0].timing, Timing::live);
        QCOMPARE(scenario.parameters[1].timing, Timing::setUp);
        QCOMPARE(scenario.plot, (std::vector<std::string>{"x", "v"}));
        QCOMPARE(scenario.quantities.size(), 2);
        QVERIFY(!scenario.usesChance && !scenario.stepsPerSecond);
    }

    static void declaresQuantitiesPresetsAndItsPace() {
        const Scenario& scenario = programScenario("declared", R"(from passo import *
k = slider(1, 0, 5)
law = choice("a", "b", captions=["First", "Second"])
preset("Stiff", k=4, law="b")
tool("Push")
other = 3
x = quantity(2, unit="m", label="Place", plot=True)
steps_per_second = 2
def on_press(x, y):
    pass
)");
        QCOMPARE(scenario.quantities.size(), 2);
        QCOMPARE(scenario.quantities[0].label.english() + scenario.quantities[0].unit.english(),
                 "Placem");
        QCOMPARE(Simulation(Script(scenario)).quantities(), (Values{2, 3}));
        QCOMPARE(scenario.plot, std::vector<std::string>{"x"});
        QCOMPARE(scenario.settingsFor(scenario.presets.at(0)).values(),
                 (std::vector<Value>{4.0, "b"}));
        QCOMPARE(scenario.parameters[1].choices[1].label.english(), "Second");
        QCOMPARE(scenario.brushes.at(0).label.english(), "Push");
        QCOMPARE(scenario.stepsPerSecond, 2);
    }

    static void aHandleFollowsItsTrackAndADiagramTakesTheLaterShapes() {
        const Scene scene = Simulation(scriptOfText(R"(from passo import *
turn = slider(1, 0, 3)
def draw():
    handle("turn", lambda turn: Vec(2, 0).rotated(turn))
    text(0, 0, "Turn: {} rad", value=turn / 4)
    diagram("Bars", 0, 0, 4, 1)
    line(0, 0, 1, 1, theory=True)
)"))
                                .scene();
        const auto turnAt = [&](Vec2 to) {
            return std::get<double>(scene.handles.at(0).changesFor(to).at(0).second);
        };
        VERIFY_NEAR(turnAt({0, 2.5}), std::atan2(1, 0), 0.01);
        QCOMPARE(turnAt({-2, -0.5}), 3);
        QCOMPARE(scene.labels.at(0).text.english(), "Turn: 0.25 rad");
        QVERIFY(scene.lines.empty() && scene.insets.at(0).scene.lines.at(0).isTheory);
    }

    static void aDragCallsOnMove() {
        Script script =
            scriptOfText(std::string(ballsProgram) + "def on_move(ball, to):\n    ball.x = to.x\n");
        script.append({1, Drag{1, {50, 0}}});
        script.append({1, Drag{7, {0, 0}}});
        QCOMPARE(quantityOf(straightRun(script, 2), 1, "x"), 48);
        QCOMPARE(quantityOf(straightRun(script, 2), 0, "x"), -3);
    }

    static void givesTheNumbersOfItsRule() {
        Script script = scriptOfText(springProgram);
        script.append({40, SetParameter{"k", 4.0}});
        double x = 0.7;
        double v = 0;
        for (int step = 0; step < 100; ++step) {
            v += -(step < 40 ? 16 : 4) * x * 0.01;
            x += v * 0.01;
        }
        const Simulation simulation = straightRun(script, 100);
        QVERIFY(simulation.quantities() == (Values{x, v}));
        QCOMPARE(simulation.time(), 1.0);
    }

    static void theFingerprintCoversTheSourceButNotItsLineEnds() {
        const std::string source = "x = 1\ny = 2\n";
        QVERIFY(scriptOfText(source).fingerprint() != scriptOfText("x = 1\ny = 3\n").fingerprint());
        QCOMPARE(&programScenario("test", "\xEF\xBB\xBFx = 1\r\ny = 2\r\n"),
                 &programScenario("test", source));
    }

    static void theHashSeesValuesAndNoGarbage() {
        const auto hashOfText = [](const char* source) {
            return straightRun(scriptOfText(source), 2).hash();
        };
        const std::uint64_t plain = hashOfText("a = [1, {2: 'x'}]\nb = 3");
        QCOMPARE(hashOfText("b = 3\n[[n] for n in range(9999)]\na = [1]\na.append({2: 'x'})"),
                 plain);
        QVERIFY(hashOfText("a = [1, {2: 'y'}]\nb = 3") != plain);
    }

    static void drawingChangesNothing() {
        const Script script = scriptOf("../../tests/programs/everything.py");
        Simulation watched(script);
        while (watched.step() < 20) {
            QVERIFY(!watched.scene().discs.empty());
            watched.advance();
        }
        QVERIFY(watched == straightRun(script, 20));
    }

    static void workIsCountedAlikeAfterRewinding() {
        const Script script = scriptOf("../../tests/programs/everything.py");
        Playhead playhead{History()};
        playhead.seek(script, 200);
        playhead.seek(script, 150);
        QCOMPARE(playhead.simulation().workDone(), straightRun(script, 150).workDone());
        QVERIFY(playhead.simulation().workDone() > straightRun(script, 149).workDone());
    }

    static void aStateFromAFileIsNeverTrusted() {
        Simulation simulation(scriptOfText(springProgram));
        QVERIFY_THROWS_EXCEPTION(BadInput, simulation.load(simulation.save()));
    }

    static void outputBelongsToItsStep() {
        Playhead playhead{History()};
        const Script script =
            scriptOfText("n = 0\ndef step():\n    global n\n    n += 1\n    print('n is', n)\n");
        playhead.seek(script, 3000);
        playhead.seek(script, 1234);
        const std::vector<Printout> output = playhead.simulation().output();
        QCOMPARE(output.back().text, "n is 1234\n");
        QCOMPARE(output.end()[-2].step, 1233);
        QVERIFY(output.size() < 1000);
    }

    static void aFaultStopsOnTheLastGoodStep() {
        Playhead playhead{History()};
        const Script script = scriptOfText("xs = [5, 6, 7]\ni = 0\ndef step():\n    global i\n    "
                                           "i += 1\n    print(i)\n    y = xs[i]\n");
        QCOMPARE(playhead.seek(script, 10), Arrival::notFinite);
        QCOMPARE(quantityOf(playhead.simulation(), "i"), 2);
        const ProgramFault fault = *playhead.fault();
        QCOMPARE(fault.inFile("a.py").english().substr(0, 40),
                 "a.py:7:9: The index 3 is one too far for");
        QCOMPARE(fault.variables, (decltype(fault.variables){{"xs", "[5, 6, 7]"}, {"i", "3"}}));
        QCOMPARE(fault.output, "3\n");
        playhead.seek(script, 1);
        QVERIFY(!playhead.fault());
        QCOMPARE(playhead.seek(script, 5), Arrival::notFinite);
        QCOMPARE(playhead.simulation().step(), 2);
        QCOMPARE(playhead.fault()->output, "3\n");
    }

    static void mistakesAreExplained_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("advice");
        const auto add = [](const char* name, const QString& source, int line, const char* advice) {
            QTest::newRow(name) << source << line << advice;
        };
        const QString passo = "from passo import *\n";
        add("self",
            "class A:\n    v = 0\n    def f(self):\n        v += 1\ndef step():\n    A().f()", 4,
            "`self.v`");
        add("global", "x = 0\ndef step():\n    x += 1", 3, "write `global x`");
        add("misspelt", "speed = 1\ndef step():\n    print(sped)", 3, "Did you mean `speed`?");
        add("swapped", "dt = 1\nx = td", 2, "Did you mean `dt`?");
        add("self", "class A:\n    def __init__(self):\n        self.x = 1\n        print(x)\nA()",
            4, "`self.x`");
        add("no self", "class A:\n    def f():\n        pass\nA().f()", 4, "needs `self`");
        add("attribute", "[].apend(1)", 1, "Did you mean `append`?");
        add("=", "x = 1\nif x = 1:\n    pass", 2, "write `==`");
        add("tabs", "if 1:\n    x = 1\n\ty = 2", 3, "mixes tabs and spaces");
        add("numpy", "\nimport numpy as np", 2, "no module `numpy`");
        add("no import", "v = Vec(1, 2)", 1, "`from passo import *`");
        add("with", "with a as b:\n    pass", 1, "has no `with`");
        add("file", "open('/etc/passwd')", 1, "has no `open`");
        add("way out", "().__class__.__bases__", 1, "has no `__bases__`");
        add("full width", "print（1）", 1, "full-width");
        add("no-break space", "x\u00A0= 1", 1, "U+00A0");
        add("caret", "x = 2.0 ^ 2", 1, "write `**`");
        add("float index", "[1, 2][2 / 2]", 1, "`//`");
        add("large", "x = 2 ** 63", 1, "64 bits");
        add("step's parameter", "\ndef step(dt):\n    pass", 2, "parameter `dt`");
        add("dt", "dt = 0", 1, "above 0");
        add("changing dt", "dt = 1\ndef step():\n    global dt\n    dt = 2", 4, "can't change it");
        add("changing a parameter",
            passo + "k = slider(1, 0, 2)\ndef step():\n    global k\n    k = 2", 5,
            "only the form");
        add("slider in a formula", passo + "k = 2 * slider(1, 0, 2)", 2, "line of its own");
        add("drawing in step", passo + "def step():\n    circle(0, 0, 1)", 3, "`def draw():`");
        add("colour", passo + "def draw():\n    circle(0, 0, 1, 'teal')", 3, "These exist");
        add("outside", passo + "Grid(3, 2)[-1, 0]", 2, "to `(2, 1)`");
        add("Vec", passo + "Vec(1, 2).x = 3", 2, "Make a new one");
        add("recursion", "def f():\n    f()\nf()", 2, "calls itself");
        add("setter", "class A:\n    @property\n    def x(self):\n        return self.x\nA().x", 4,
            "calls itself");
        add("deep data", "a = []\nfor i in range(9999):\n    a = [a]\nprint(a)", 4, "too deeply");
        add("deep text", QString(5000, '(') + QString(5000, ')'), 1, "too deeply");
        add("list", "[0] * 10**12", 1, "memory");
        add("string", "'a' * 10**12", 1, "memory");
        add("grid", passo + "Grid(10**10, 10**10)", 2, "memory");
        add("doubling", "s = 'ab'\nwhile True:\n    s += s", 3, "memory");
        add("printing", "while True:\n    print('x' * 1000)", 2, "prints more than");
        add("shapes", passo + "def draw():\n    while True:\n        circle(0, 0, 1)", 4,
            "too many shapes");
        add("quantity in a function", passo + "def step():\n    x = quantity(0)", 3,
            "outside all functions");
        add("quantity of words", passo + "x = quantity('a')", 2, "float");
        add("preset of nothing", passo + "k = slider(1, 0, 2)\npreset('A', kk=1)", 3, "kk");
        add("preset too large", passo + "k = slider(1, 0, 2)\npreset('A', k=3)", 3, "from 0 to 2");
        add("many presets", passo + "while True:\n    preset('A')", 3, "at most 20");
        add("captions", passo + "c = choice('a', 'b', captions=['A'])", 2, "captions");
        add("pace", "steps_per_second = 0", 1, "from 0.1");
        add("pace and dt", "dt = 0.1\nsteps_per_second = 2", 2, "no effect");
        add("method without an object", "str.upper()", 1, "str.upper");
        add("huge turn", passo + "Vec(1, 0).rotated(1e18)", 2, "too large");
        add("endless range", "len(range(0, -9223372036854775807 - 1, -1))", 1, "");
        add("property of an exception",
            "class E(Exception):\n    @property\n    def args(self): return ()\n"
            "    @args.setter\n    def args(self, value): pass\nraise E()",
            6, "");
        add("handle of nothing", passo + "def draw():\n    handle('k', abs)", 3,
            "name of a slider");
        add("many backgrounds", passo + "def draw():\n    while True:\n        background()", 4,
            "too many shapes");
        add("endless",
            "def step():\n    while True:\n        try:\n            sum(range(10**15))\n        "
            "except:\n            pass",
            4, "ran for too long");
    }
    static void mistakesAreExplained() {
        QFETCH(const QString, source);
        QFETCH(const int, line);
        QFETCH(const QString, advice);
        const std::optional<ProgramFault> fault = firstFaultOf(source.toStdString());
        QVERIFY(fault);
        QVERIFY2(QString::fromStdString(fault->message.english()).contains(advice),
                 fault->message.english().c_str());
        QCOMPARE(fault->from.line, line);
    }

    static void aLineHasItsValuesWrittenIn() {
        const std::vector<Phase> phases =
            Simulation(scriptOfText(springProgram)).advanceExplained({}).phases;
        QCOMPARE(phases.size(), 2);
        QCOMPARE(phases[0].formula.english(), "v += -k * x * dt");
        QCOMPARE(phases[0].substituted.english(), "v += -0.112 = -16 × 0.7 × 0.01");
        QCOMPARE(phases[1].result.english(), "x = 0.69888");
        for (const Variable& variable : phases[0].variables) {
            QCOMPARE(variable.changed, variable.name == "v");
        }
    }

    static void anIncrementIsNotShownAsTheNewValue() {
        const auto numbersOf = [](const std::string& line) {
            const Script script = scriptOfText("x = 3\ndef step():\n    global x\n    " + line);
            return Simulation(script).advanceExplained({}).phases.at(0).substituted.english();
        };
        QCOMPARE(numbersOf("x = x + 1"), "4 = 3 + 1");
        QCOMPARE(numbersOf("x -= x + 1"), "x -= 4 = 3 + 1");
        QCOMPARE(numbersOf("x//=(x + 1)").substr(0, 7), "x//= 4 ");
        QCOMPARE(numbersOf("return x + 1"), "4 = 3 + 1");
    }

    static void aLineSaysWhatCameOfIt() {
        const auto outcomeOf = [](const std::string& lines, std::size_t phase = 0) {
            const Script script =
                scriptOfText("d = {1: 2}\nx = 1\ndef step():\n    global x\n" + lines);
            return Simulation(script).advanceExplained({}).phases.at(phase).result.english();
        };
        QCOMPARE(outcomeOf("    if x > 5: pass\n    x = 2"), "False, so its block is skipped.");
        QCOMPARE(outcomeOf("    if x < 5: pass\n    x = 2"), "True, so its block runs.");
        QCOMPARE(outcomeOf("    del d[1]"), "The contents of “d” change.");
        QCOMPARE(outcomeOf("    del d[[1][0]]"), "The contents of “d” change.");
        QCOMPARE(outcomeOf("    return 3"), "The function returns 3.");
        QVERIFY(
            outcomeOf("    def f(a): return a / 0\n    try: f(1)\n    except Exception: pass", 2)
                .starts_with("An exception"));
        QCOMPARE(outcomeOf("    del x"), "No variable gets a new value.");
        for (const std::string line : {"if x / 0 > 1: x = 3", "x = x / 0"}) {
            QVERIFY(outcomeOf("    try:\n        " + line +
                              "\n    except Exception as e:\n        x = 2")
                        .starts_with("An exception"));
        }
    }

    static void aParameterThatTheSetUpMayReadRestartsTheRun() {
        const Scenario& scenario = programScenario("test", R"(from passo import *
varies = switch(False)
n = slider(3, 1, 9)
def start():
    return n if varies else 0
x = start()
)");
        QCOMPARE(scenario.defaults().parameter("n").timing, Timing::setUp);
    }

    static void aColourMayBeSpeltEitherWay() {
        const auto colourWith = [](const std::string& argument) {
            const Script script = scriptOfText(
                "from passo import *\ndef draw():\n    circle(0, 0, 1, " + argument + ")");
            return Simulation(script).scene().discs.at(0).colour;
        };
        QCOMPARE(colourWith("color='gray'"), Colour::muted);
        QCOMPARE(colourWith("colour='grey'"), Colour::muted);
    }

    static void aSelectionKeepsTheLinesThatTouchIt() {
        const Simulation start(scriptOfText(ballsProgram));
        QCOMPARE(numbersOf(Simulation(start).advanceExplained({})),
                 (std::vector{12, 13, 6, 7, 14, 15, 12, 13, 6, 7, 14, 12}));
        const Explanation second = Simulation(start).advanceExplained(1, {.withScenes = true});
        QCOMPARE(numbersOf(second), (std::vector{13, 6, 7, 14}));
        QCOMPARE(second.phases[1].result.english(), "old = 10");
        QCOMPARE(second.phases[1].scene.discs[1].centre.x, 10);
        QCOMPARE(second.phases[2].scene.discs[1].centre.x, 8);
        QCOMPARE(second.phases[3].substituted.english(), "8 < 0");
    }

    static void aWatchedVariableMarksTheLinesThatChangeIt() {
        const Simulation start(scriptOfText(ballsProgram));
        const std::vector<Variable> variables =
            Simulation(start).advanceExplained(1).phases[2].variables;
        for (const auto& [name, place] : {std::pair{"old", 8}, {"self.x", 9}, {"moves", 5}}) {
            const VariableId id = std::ranges::find(variables, name, &Variable::name)->id;
            const std::vector<RanLine> lines =
                Simulation(start).advanceExplained({}, {.watched = id}).ranLines;
            QCOMPARE(std::ranges::count_if(lines, &RanLine::changesWatched), 1);
            QVERIFY2(lines[place].changesWatched, name);
        }
    }

    static void aGlobalObjectsNumbersAreQuantities() {
        const Script script =
            scriptOfText("class A:\n    pass\na = A()\na.n = 1\ndef step():\n    a.n *= 2\n");
        QCOMPARE(script.scenario().plot, std::vector<std::string>{"a.n"});
        QCOMPARE(quantityOf(straightRun(script, 5), "a.n"), 32);
    }

    static void anObjectKeepsItsNumberWhileOthersComeAndGo() {
        const Simulation simulation = straightRun(
            scriptOfText("class A:\n    def __init__(self, n):\n        self.n = n\nall = "
                         "[A(0)]\ndef step():\n    all.append(A(all.pop().n + 10))\n"),
            5);
        QCOMPARE(simulation.entityCount(), 6);
        QCOMPARE(quantityOf(simulation, 5, "n"), 50);
        QVERIFY(std::isnan(quantityOf(simulation, 4, "n")));
    }
};

const bool programsAdded = addSuite<ProgramsTest>("programs");

} // namespace test

#include "programs_test.moc"
