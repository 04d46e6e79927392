// Plays every scenario with random slider values, choices and edits, and holds it to the
// invariants that it declares. PASSO_SEED and PASSO_RUNS widen the search.
#include "simcore/random_controls.h"

#include "engine/model.h"

namespace test {
namespace {

constexpr double refinement = 8;

bool appliesTo(const ConvergenceSpec<Model>& spec, const Simulation& simulation) {
    return !spec.holds || spec.holds(simulation.model());
}

/// The same run with a much shorter step, played beside the real one.
class FineRun {
public:
    FineRun(const Script& script, const ConvergenceSpec<Model>& spec)
        : spec_(&spec), fine_(refined(script)) {}

    void apply(Action action) {
        if (auto* change = std::get_if<SetParameter>(&action);
            change != nullptr && change->name == "dt") {
            change->value = std::get<double>(change->value) / refinement;
        }
        fine_.apply(action);
    }

    void catchUpWith(const Simulation& coarse) {
        applies_ = applies_ && appliesTo(*spec_, coarse);
        for (int i = 0; i < refinement && applies_; ++i) {
            fine_.advance();
            applies_ = appliesTo(*spec_, fine_);
        }
    }

    /// Empty if the two agree.
    QString disagreementWith(const Simulation& coarse) {
        if (!applies_) {
            return {};
        }
        scale_ = std::max(scale_, spec_->scale ? spec_->scale(fine_.model()) : 0);
        for (const std::string& name : spec_->quantities) {
            scale_ = std::fmax(scale_, std::abs(quantityOf(fine_, name.c_str())));
        }
        for (const std::string& name : spec_->quantities) {
            const double found = quantityOf(coarse, name.c_str());
            const double right = quantityOf(fine_, name.c_str());
            // A quantity may get its first value a little later in one run than in the other.
            if (!fine_.isFinite() || std::abs(found - right) > spec_->accuracy * scale_ + 1e-9) {
                return QString("%1 is %2, but %3 with a shorter step")
                    .arg(name.c_str())
                    .arg(found)
                    .arg(right);
            }
        }
        return {};
    }

private:
    static Script refined(const Script& script) {
        Settings settings = script.start();
        settings.set("dt", settings.real("dt") / refinement);
        return {script.scenario(), settings, script.seed()};
    }

    const ConvergenceSpec<Model>* spec_;
    Simulation fine_;
    bool applies_ = true;
    double scale_ = 0;
};

/// Empty if the state keeps all its invariants.
QString breachIn(const Simulation& simulation) {
    if (!simulation.isFinite()) {
        return "the numbers are not finite";
    }
    if (const Text warning = simulation.warning(); !warning.empty()) {
        return QString::fromStdString(warning.english());
    }
    const std::vector<Invariant>& invariants = simulation.model().bindings().invariants;
    for (std::size_t i = 0; i < invariants.size(); ++i) {
        const double drift = simulation.model().drift(i);
        if (std::isnan(drift) || drift > invariants[i].spec.accuracy) {
            return QString::fromStdString(invariants[i].spec.warning.with(100 * drift).english());
        }
    }
    return {};
}

/// A large state gets fewer steps, so that all scenarios take about as long.
Step stepsFor(const Simulation& simulation) {
    return std::clamp<Step>(4'000'000 / bytesOfState(simulation), 40, 1500);
}

/// Plays one random run. Returns the first fault with the command that shows it, or nothing.
QString faultInRandomRun(RandomControls& controls) {
    Script script = controls.anyStart();
    Simulation simulation(script);
    std::vector<FineRun> fineRuns;
    for (const ConvergenceSpec<Model>& spec : simulation.model().bindings().convergences) {
        fineRuns.emplace_back(script, spec);
    }

    const Step steps = stepsFor(simulation);
    const double editsPerStep = 4 * controls.anyShare() / static_cast<double>(steps);
    constexpr std::int64_t workOfAProgram = 8'000'000;
    while (simulation.step() < steps && simulation.workDone() < workOfAProgram) {
        simulation.advance();
        // A run can also move into a state where its rule is known to fail.
        if (mayFail(simulation)) {
            break;
        }
        const bool edits = controls.anyShare() < editsPerStep;
        const bool checks = edits || simulation.step() % 5 == 0;
        QString fault = checks ? breachIn(simulation) : QString();
        for (FineRun& fine : fineRuns) {
            fine.catchUpWith(simulation);
            fault = checks && fault.isEmpty() ? fine.disagreementWith(simulation) : fault;
        }
        if (!fault.isEmpty()) {
            return fault + "\n    " + commandFor(script, simulation.step());
        }
        if (const auto action = edits ? controls.anyActionIn(simulation) : std::nullopt) {
            script.append({simulation.step(), *action});
            simulation.apply(*action);
            for (FineRun& fine : fineRuns) {
                fine.apply(*action);
            }
        }
    }
    return {};
}

Script eulerSpring(Changes changes = {}) {
    changes.emplace_back("integrator", "euler");
    return scriptOf("forces/spring", changes);
}

std::string warningAt(const Script& script, Step step) {
    return straightRun(script, step).warning().english();
}

} // namespace

class InvariantsTest : public QObject {
    Q_OBJECT
private slots:
    static void holdWhereverTheControlsReach_data() { addScenarioRows(); }
    static void holdWhereverTheControlsReach() {
        int faults = 0;
        for (int run = 0; run < numberFromEnvironment("PASSO_RUNS", 12); ++run) {
            RandomControls controls(findScenario(QTest::currentDataTag()), run);
            if (const QString fault = faultInRandomRun(controls); !fault.isEmpty()) {
                qWarning("Run %d: %s", run, qPrintable(fault));
                ++faults;
            }
        }
        QCOMPARE(faults, 0);
    }

    // Explicit Euler multiplies a spring's energy by 1 + (ω Δt)² = 1.0016 in each step.
    static void theWarningComesWithTheDrift() {
        QCOMPARE(warningAt(eulerSpring(), 30), "");
        QVERIFY(warningAt(eulerSpring(), 31).starts_with("Energy has drifted by 5.1%"));
        QCOMPARE(
            straightRun(eulerSpring(), 71).scene().warning.english(),
            "Energy has drifted by 12% of its largest true value: this is the method's error.");
    }

    static void dampingAndDriveHideNoError() {
        for (const Changes& changes :
             {Changes{{"damping", 0.1}},
              Changes{{"x0", 0.0}, {"damping", 0.6}, {"drive_force", 2.0}}}) {
            QVERIFY(!warningAt(eulerSpring(changes), 1000).empty());
            QCOMPARE(warningAt(scriptOf("forces/spring", changes), 1000), "");
        }
        const Changes longStep{{"integrator", "verlet"}, {"dt", 0.3}};
        QVERIFY(!warningAt(scriptOf("forces/spring", longStep), 3).empty());
    }

    static void anEditStartsAfresh() {
        Script script = eulerSpring();
        script.append({100, Drag{0, {0.2, 0}}});
        QVERIFY(!warningAt(script, 99).empty());
        QCOMPARE(warningAt(script, 130), "");
        QVERIFY(!warningAt(script, 131).empty());
    }

    // Linear friction multiplies v by 1 − c/m in each step, which turns it round if c > m.
    static void classicFrictionWarnsWhereItTurnsAMoverRound() {
        const auto warns = [](const char* law, double mass, double friction, double gravity) {
            const Changes changes{{"friction_law", law},
                                  {"mass_min", mass},
                                  {"mass_max", mass},
                                  {"friction", friction},
                                  {"gravity", gravity}};
            return warningAt(scriptOf("forces/friction", changes), 1).starts_with("Friction");
        };
        QVERIFY(warns("linear", 0.4, 1, 0.1));
        QVERIFY(!warns("linear", 1.1, 1, 0.1));
        // After the first step the speed is about g, so c |v| / m is 1.5, or 0.5.
        QVERIFY(warns("quadratic", 1, 0.5, 3));
        QVERIFY(!warns("quadratic", 1, 0.5, 1));
        // Friction that outweighs the wind of 0.05 should hold a mover still.
        QVERIFY(warns("constant", 1, 0.1, 0));
        QVERIFY(!warns("constant", 1, 0.04, 0));
    }

    static void theOtherClassicRulesWarnToo() {
        for (const char* id :
             {"forces/mass", "forces/gravity", "forces/friction", "bodies/uniform",
              "bodies/accelerated", "bodies/strategies", "sand/pile", "waves/pulses"}) {
            QCOMPARE(warningAt(scriptOf(id), 1000), "");
        }
        // A fall of n steps loses n g²/2 of the energy g h, with n ≈ √(2h/g).
        QVERIFY(!warningAt(scriptOf("bodies/accelerated", {{"acceleration", 13.0}}), 100).empty());
        QVERIFY(
            !warningAt(scriptOf("forces/gravity", {{"gravity", 10.0}, {"wind", 0.0}}), 32).empty());
        QVERIFY(!warningAt(scriptOf("sand/pile", {{"scan", "top_down"}}), 1).empty());
        QVERIFY(!warningAt(scriptOf("waves/pulses", {{"dt", 0.1}}), 20).empty());
    }

    static void aWarningIsSavedAndRewound() {
        const Script script = eulerSpring();
        Simulation loaded(script);
        loaded.load(straightRun(script, 200).save());
        QCOMPARE(loaded.warning().english(), warningAt(script, 200));
        Playhead playhead{History()};
        for (const Step step : {900, 500, 20, 499}) {
            playhead.seek(script, step);
            QCOMPARE(playhead.simulation().warning().english(), warningAt(script, step));
        }
    }
};

const bool invariantsAdded = addSuite<InvariantsTest>("invariants");

} // namespace test

#include "invariants_test.moc"
