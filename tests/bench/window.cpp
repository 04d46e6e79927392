// The real window with the large scenes, on both renderers.
#include "bench.h"
#include "main_window.h"
#include "reading/examples.h"
#include "viewport/viewport.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <ctime>

namespace bench {

namespace {

void runEventsFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The longest that a key would have had to wait.
double longestWaitIn(int milliseconds) {
    QElapsedTimer sinceTick;
    sinceTick.start();
    qint64 longest = 0;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout,
                     [&] { longest = std::max(longest, sinceTick.restart()); });
    ticks.start(2);
    runEventsFor(milliseconds);
    return static_cast<double>(longest);
}

void playInWindow(benchmark::State& state, const simcore::Script& script, simcore::Step from,
                  ui::Renderer renderer) {
    ui::MainWindow window(script.scenario(), renderer);
    window.show();
    ui::Workbench& bench = window.bench();
    const auto settle = [&bench] {
        do {
            runEventsFor(10);
        } while (!bench.document.isSettled() || !bench.document.frame()->complete);
    };
    bench.document.startWith(script.start());
    bench.player.goTo(from);
    settle();

    // Each iteration draws and presents the scene afresh, as a new frame would.
    auto* viewport = window.findChild<ui::Viewport*>("viewport");
    while (state.KeepRunning()) {
        bench.document.changeViewState(
            [](ui::ViewState& viewState) { viewState.view.zoom += 1e-9; });
        viewport->findChild<QWidget*>()->update();
        QCoreApplication::processEvents();
    }

    constexpr int seconds = 3;
    int frames = 0;
    const auto counting =
        QObject::connect(&bench.document, &ui::Document::frameArrived, [&frames] { ++frames; });
    bench.player.play();
    double wait = longestWaitIn(seconds * 1000);
    state.counters["frames a second"] = static_cast<double>(frames) / seconds;
    state.counters["steps a second"] = static_cast<double>(bench.document.step() - from) / seconds;

    frames = 0;
    const simcore::Step turn = bench.document.step();
    bench.player.playBackwards();
    wait = std::max(wait, longestWaitIn(seconds * 750));
    state.counters["frames backwards"] = frames / (seconds * 0.75);
    state.counters["steps backwards"] =
        static_cast<double>(turn - bench.document.step()) / (seconds * 0.75);
    QObject::disconnect(counting);

    bench.player.pause();
    bench.sweeper.start(script.scenario().parameters.front(),
                        std::vector(4, script.start().values().front()), 100'000);
    bench.player.goTo(1'000'000);
    state.counters["longest wait ms"] = std::max(wait, longestWaitIn(1500));
    bench.sweeper.clear();
    bench.document.cancelSeek();
    settle();

    runEventsFor(300);

    const std::clock_t before = std::clock();
    runEventsFor(1000);
    state.counters["idle CPU ms"] =
        static_cast<double>(std::clock() - before) * 1000 / CLOCKS_PER_SEC;
}

} // namespace

void addWindow() {
    const auto twinOf = [](const char* id, const simcore::Changes& changes) {
        const ui::Example twin = *ui::twinOf(simcore::findScenario(id));
        const simcore::Scenario& scenario =
            simcore::programScenario(twin.name, twin.source.toStdString());
        return simcore::Script(scenario, scenario.settingsFor({{}, changes}), 1);
    };
    const std::initializer_list<std::tuple<const char*, simcore::Script, simcore::Step>> scenes{
        {"full-HD sand", fullHdSand(), 100},
        {"10,000 discs", discs(10'000), 100},
        {"100,000 discs", discs(100'000), 100},
        {"a million flakes", scriptOf("snow/fall", {{"count", 1e6}}), 420},
        {"a million in a blizzard", scriptOf("snow/blizzard", {{"count", 1e6}}), 100},
        {"the sand twin", twinOf("sand/pile", {}), 20},
        {"2,000 movers in Python", twinOf("forces/friction", {{"count", 2000.0}}), 20}};
    for (const auto& [name, script, from] : scenes) {
        for (const ui::Renderer renderer : {ui::Renderer::openGl, ui::Renderer::software}) {
            add(std::string(renderer == ui::Renderer::openGl ? "window/OpenGL, "
                                                             : "window/QPainter, ") +
                    name,
                40, [script, from, renderer](benchmark::State& state) {
                    playInWindow(state, script, from, renderer);
                });
        }
    }
}

} // namespace bench
