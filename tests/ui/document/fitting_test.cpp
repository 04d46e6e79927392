// Fits of a simulation to data that is made from the exact solution.
#include "fitting/fit.h"
#include "task/progress.h"
#include "text/language.h"
#include "ui/noise.h"
#include "ui/user.h"

#include <simcore/program.h>

namespace test {

class FittingTest : public QObject {
    Q_OBJECT

    static ui::Run springWith(const simcore::Changes& changes) {
        const simcore::Scenario& spring = simcore::findScenario("forces/spring");
        ui::Run run(spring);
        run.recording.restart(spring.settingsFor({{}, changes}), 1);
        return run;
    }

    static ui::Measurement fitted(const ui::Run& run, const ui::Points& points,
                                  const std::vector<std::string>& free) {
        return ui::fit(run, {"data", {}, 0, points, "x"}, free, [] { return true; }).measurement;
    }

    static ui::Estimate estimateOf(const ui::Measurement& measurement, const char* name) {
        return std::ranges::find(measurement.fit->values, name, &ui::FittedValue::name)
            ->solved.estimate;
    }

    static QString doubtsOf(const ui::Run& run, const ui::Points& points,
                            const std::vector<std::string>& free) {
        return ui::sayDoubts(fitted(run, points, free), run.scenario()).join(' ');
    }

    static ui::Points swinging(double damping = 0.3) {
        return noisy([=](double t) { return springAt(t, 0.7, 25, damping); }, 120, 0.05, 0.01, 1);
    }

private slots:
    static void init() { ui::switchLanguage("en"); }

    static void theErrorsAreHonestOverManyDataSets() {
        const ui::Run run = springWith({{"integrator", "rk4"}, {"dt", 0.02}});
        const auto measured = [](double t) { return 0.4 + springAt(t - 0.53, 0.2, 30, 0.5); };
        const std::vector<std::string> names{"stiffness", "damping", "x0", "data.offset",
                                             "data.delay"};
        const ui::Numbers truth{30, 0.5, 0.2, 0.4, 0.53};
        std::vector<Misses> misses(names.size());
        int doubted = 0;
        for (quint32 seed = 0; seed < 100; ++seed) {
            const ui::Measurement found =
                fitted(run, noisy(measured, 100, 0.047, 0.01, seed), names);
            for (std::size_t i = 0; i < names.size(); ++i) {
                misses[i].add(estimateOf(found, names[i].c_str()), truth[i]);
            }
            doubted += ui::sayDoubts(found, run.scenario()).isEmpty() ? 0 : 1;
        }
        for (const Misses& each : misses) {
            QCOMPARE(each.complaint(), "");
        }
        QVERIFY(doubted <= 1);
    }

    static void aFrequencyIsFoundFromAPoorStart() {
        const ui::Points points =
            noisy([](double t) { return springAt(t, -0.1, 60, 0.1); }, 400, 0.05, 0.01, 2);
        for (const double start : {0.02, 16.0, 3000.0}) {
            const ui::Run run = springWith({{"stiffness", start}, {"integrator", "rk4"}});
            const ui::Measurement found = fitted(run, points, {"x0", "stiffness", "damping"});
            VERIFY_NEAR(estimateOf(found, "stiffness").value, 60, 0.1);
            VERIFY_NEAR(estimateOf(found, "x0").value, -0.1, 0.005);
        }
    }

    static void whatTheDataCannotTellIsSaid() {
        const ui::Run run = springWith({{"damping", 0.3}});
        const ui::Measurement both =
            fitted(run, swinging(), {"stiffness", "mass", "damping", "x0"});
        QVERIFY(
            ui::sayDoubts(both, run.scenario()).at(0).contains("apart: Stiffness, Mass, Damping."));
        QVERIFY(std::isnan(estimateOf(both, "mass").error));
        VERIFY_NEAR(estimateOf(both, "stiffness").value / estimateOf(both, "mass").value, 25, 0.1);
        // The amplitude is as certain as ever.
        VERIFY_NEAR(estimateOf(both, "x0").error,
                    estimateOf(fitted(run, swinging(), {"stiffness", "damping", "x0"}), "x0").error,
                    1e-6);

        QCOMPARE(doubtsOf(run, swinging(), {"stiffness"}), "");
        QVERIFY(doubtsOf(run, swinging(), {"stiffness", "drive_frequency"}).contains("no effect"));
        QVERIFY(doubtsOf(run, swinging(-0.1), {"stiffness", "damping"})
                    .contains("limit of their range: Damping"));
        QVERIFY(doubtsOf(springWith({}), swinging(), {"stiffness"}).contains("pattern"));
        // Euler's method adds energy, and more damping hides that.
        QVERIFY(
            doubtsOf(springWith({{"integrator", "euler"}}), swinging(), {"stiffness", "damping"})
                .contains("time step"));
    }

    static void aProgramIsFitted() {
        const ui::Run run(simcore::programScenario("cooling", R"(
from passo import *
rate = slider(0.1, 0, 5)
room = slider(0, -50, 50)
dt = 0.01
temperature = 90.0
def step():
    global temperature
    temperature -= rate * (temperature - room) * dt
)"));
        const auto cooling = [](double t) { return 20 + 70 * std::pow(1 - 0.7 * 0.01, t / 0.01); };
        const std::size_t column = simcore::findQuantity(run.scenario().quantities, "temperature");
        const ui::Measurement found =
            ui::fit(run, {"data", {}, column, noisy(cooling, 50, 0.1, 0, 1)}, {"rate", "room"}, [] {
                return true;
            }).measurement;
        VERIFY_NEAR(estimateOf(found, "rate").value, 0.7, 1e-7);
        VERIFY_NEAR(estimateOf(found, "room").value, 20, 1e-6);
    }

    static void aFitStopsWhenAskedAndRefusesWhatItCannotDo() {
        const ui::Run run = springWith({});
        for (const int steps : {0, 500, 5000}) {
            int left = steps;
            QVERIFY_THROWS_EXCEPTION(ui::Cancelled,
                                     std::ignore = ui::fit(run, {"data", {}, 0, swinging()},
                                                           {"stiffness", "damping"},
                                                           [&] { return left-- > 0; }));
        }
        for (const std::vector<std::string>& free : std::vector<std::vector<std::string>>{
                 {}, {"dt"}, {"integrator"}, {"mass", "mass"}, {"k"}}) {
            QVERIFY_THROWS_EXCEPTION(simcore::BadInput, fitted(run, swinging(), free));
        }
        QVERIFY_THROWS_EXCEPTION(simcore::BadInput, fitted(run, {{0, 1}}, {"mass"}));
        QVERIFY_THROWS_EXCEPTION(simcore::BadInput, fitted(run, swinging(), {"x0", "nothing"}));
        QVERIFY_THROWS_EXCEPTION(simcore::BadInput,
                                 fitted(run, {{1e9, 1}, {1e9 + 1, 2}}, {"mass"}));
    }
};

const bool fittingAdded = addSuite<FittingTest>("fitting");

} // namespace test

#include "fitting_test.moc"
