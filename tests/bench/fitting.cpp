// Fits four values of a spring to 5,000 noisy points, from the scenario's defaults.
#include "bench.h"
#include "fitting/fit.h"
#include "ui/noise.h"

namespace bench {

void addFitting() {
    const auto measured = [](double t) { return 0.5 + test::springAt(t, 0.1, 40, 0.1); };
    const ui::Measurement data{"data", {}, 0, test::noisy(measured, 5000, 0.01, 0.005, 1), "x"};
    add("fit/baseline", 20, [data](benchmark::State& state) {
        for ([[maybe_unused]] const auto round : state) {
            benchmark::DoNotOptimize(
                ui::rmsOf(scriptOf("forces/spring"), data, [] { return true; }));
        }
    });
    add("fit/four_values", 3, [data](benchmark::State& state) {
        const ui::Run run(simcore::findScenario("forces/spring"));
        for ([[maybe_unused]] const auto round : state) {
            const ui::Fit found = ui::fit(run, data, {"stiffness", "damping", "x0", "data.offset"},
                                          [] { return true; });
            state.counters["stiffness"] = found.script->start().real("stiffness");
        }
    });
}

} // namespace bench
