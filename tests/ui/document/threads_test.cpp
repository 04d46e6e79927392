// Works the worker beside the threads of exports in every scenario, for ThreadSanitizer.
#include "composing/replay.h"
#include "frames/request.h"
#include "ui/user.h"

#include <deque>

namespace test {

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    static void allThreadsGetTheSameState_data() { addScenarioRows(); }

    static void allThreadsGetTheSameState() {
        ui::Run run(simcore::findScenario(QTest::currentDataTag()));
        run.recording.reach(0, 40);
        run.step = 40;
        run.viewState.selected = 0;
        const auto exportOf = [run] { return ui::Replay().frameOf(run, true, {}).hash; };
        std::array exports{std::async(std::launch::async, exportOf),
                           std::async(std::launch::async, exportOf)};

        std::deque<ui::FramePtr> frames;
        const QObject listener;
        ui::Worker worker;
        connect(&worker, &ui::Worker::made, &listener,
                [&frames](const ui::FramePtr& frame) { frames.push_back(frame); });
        const ui::ScriptPtr script = run.recording.current().script;
        for (const Step step : {30, 5, 40}) {
            std::uint64_t serial = 0;
            for (run.step = step - 2; run.step <= step; ++run.step) { // Each overtakes the last.
                serial = worker.submit(
                    ui::requestFor(run, {.plotViews = 1, .stepViews = 1}, simcore::maxStep));
            }
            worker.setBudget(static_cast<std::size_t>(step) << 20U);
            QCOMPARE(worker.fetch(script, step)->get().hash(), stateOf(*script, step).hash());
            for (ui::FramePtr frame; !frame || frame->serial != serial || !frame->complete;) {
                waitUntil([&frames] { return !frames.empty(); });
                frame = frames.front();
                frames.pop_front();
                const simcore::Simulation fresh = stateOf(*script, frame->now.step);
                QCOMPARE(ui::Frame(*frame).hash, fresh.hash());
                QCOMPARE(simcore::Scene(*frame->now.scene).discs.size(),
                         fresh.scene(0).discs.size());
            }
        }
        for (auto& each : exports) {
            QCOMPARE(each.get(), stateOf(*script, 40).hash());
        }
    }
};

const bool threadsAdded = addSuite<ThreadsTest>("threads");

} // namespace test

#include "threads_test.moc"
