#pragma once

#include <simcore/program.h>
#include <simcore/threads.h>
#include <simcore/timeline.h>

#include <benchmark/benchmark.h>

#include <chrono>

namespace bench {

inline simcore::Script scriptOf(const char* id, const simcore::Changes& changes = {}) {
    const simcore::Scenario& scenario = simcore::findScenario(id);
    return {scenario, scenario.settingsFor({{}, changes}), 1};
}

inline simcore::Script fullHdSand(double pour = 3) {
    return scriptOf("sand/materials",
                    {{"width", 1920.0}, {"height", 1080.0}, {"fill", 0.3}, {"pour", pour}});
}

inline simcore::Script discs(double count) {
    return scriptOf("bodies/gas", {{"count", count}, {"coverage", 0.2}});
}

inline double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

/// The time of one iteration is that of one step, or one frame.
inline void add(const std::string& name, int iterations,
                const std::function<void(benchmark::State&)>& run) {
    benchmark::RegisterBenchmark(name.c_str(), run)
        ->Iterations(iterations)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

// Each is in the file of its name. "row/x" is compared with "row/baseline".
void addSteps();
void addHistory();
void addFitting();
void addWindow();

} // namespace bench
