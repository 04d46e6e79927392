// A whole lecture is played, then sought through and played backwards, as the window's worker
// would.
#include "bench.h"
#include "engine/random.h"
#include "frames/frame_maker.h"
#include "frames/request.h"

namespace bench {

namespace {

constexpr simcore::Step lecture = 324'000;

void rewindALecture(benchmark::State& state, const simcore::Script& script, bool withPlot) {
    ui::FrameMaker maker;
    ui::Run run(script.scenario());
    run.recording = simcore::Recording(script);
    const auto show = [&](simcore::Step step) {
        return millisecondsOf([&] {
            run.step = step;
            run.recording.reach(0, step);
            const ui::PanelNeeds needs{.plotViews = withPlot ? 1 : 0, .playing = true};
            const ui::Request request = ui::requestFor(run, needs, simcore::maxStep);
            ui::Frame frame = maker.make(request, [](auto) { return true; }).value();
            maker.answer(frame, request, [] { return true; });
        });
    };
    std::size_t mostBytes = 0;
    for (simcore::Step step = 0; step <= lecture; step += 500) {
        show(step);
        mostBytes = std::max(mostBytes, maker.bytesUsed());
    }

    simcore::Random random(1);
    double slowest = 0;
    while (state.KeepRunning()) {
        slowest = std::max(slowest, show(random.wholeBetween(0, lecture)));
        mostBytes = std::max(mostBytes, maker.bytesUsed());
    }

    constexpr simcore::Step frames = 1200;
    const auto play = [&](simcore::Step from, simcore::Step direction) {
        show(from);
        double total = 0;
        for (simcore::Step i = 1; i <= frames; ++i) {
            total += show(from + direction * i);
        }
        return total / frames;
    };
    state.counters["slowest ms"] = slowest;
    state.counters["MB"] = static_cast<double>(mostBytes) / 1e6;
    state.counters["forwards ms"] = play(lecture / 8, 1);
    state.counters["backwards ms"] = play(lecture / 4, -1);
}

} // namespace

void addHistory() {
    const auto addSeeks = [](const std::string& name, const simcore::Script& script,
                             bool withPlot) {
        add("seek/" + name, 60,
            [=](benchmark::State& state) { rewindALecture(state, script, withPlot); });
    };
    for (const char* id :
         {"sand/pile", "forces/friction", "snow/fall", "bodies/strategies", "waves/pulses"}) {
        addSeeks(id, scriptOf(id), true);
    }
    addSeeks("full-HD sand", fullHdSand(), true);
    addSeeks("10,000 discs", discs(10'000), true);
    addSeeks("100,000 flakes", scriptOf("snow/fall", {{"count", 100'000.0}}), true);
}

} // namespace bench
