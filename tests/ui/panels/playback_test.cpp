#include "playback/lanes.h"
#include "ui/user.h"

#include <QDockWidget>
#include <QThread>

namespace test {

class PlaybackTest : public QObject {
    Q_OBJECT
private slots:
    static void keysMoveThroughTime() {
        User user("bodies/accelerated");
        user.press("Right Right Right Left Shift+Right");
        QCOMPARE(user.text("position"), "Step 12");
        QCOMPARE(user.quantity("vy"), 12);
        user.press("Home Left");
        QCOMPARE(user.frame().now.step, 0);
        user.press("End Shift+Space");
        user.waitForPause();
        QCOMPARE(user.frame().now.step, 0);
        user.click("stepForwardButton");
        QCOMPARE(user.frame().now.step, 1);
    }

    static void aStepIsTheSameHoweverItIsReached() {
        User user("waves/pulses");
        user.press("+ + + + Space");
        user.window().resize(1000, 600);
        QThread::msleep(200); // A stall.
        user.press("Space");
        user.playPast(300);
        const ui::Frame played = user.frame();
        simcore::Simulation stepped(user.document().recording().script());
        while (stepped.step() < played.now.step) {
            stepped.advance();
        }
        QCOMPARE(played.hash, stepped.hash());
    }

    static void theScrubberSeeksAndSwitchesBranch() {
        User user("forces/gravity");
        user.goTo(100);
        auto& lanes = user.find<ui::Lanes>("lanes");
        user.drag(lanes, {lanes.placeOf(90, 0).toPoint(), lanes.placeOf(40, 0).toPoint()});
        QCOMPARE(user.frame().now.step, 40);
        user.enter("wind", "0.3");
        QCOMPARE(user.document().recording().current().id, 1);
        user.drag(lanes, {lanes.placeOf(70, 0).toPoint()});
        QCOMPARE(user.frame().now.step, 70);
        QCOMPARE(user.text("wind"), "0.05");
    }

    static void aBadStepIsRefused() {
        User user("forces/gravity");
        user.goTo(-5);
        QVERIFY(user.text("error").contains("-5") || user.text("error").contains("−5"));
        user.press("Escape");
        QCOMPARE(user.document().step(), 0);
    }

    static void aLongSeekShowsProgressAndCanBeCancelled() {
        User user("snow/fall");
        user.bench().player.goTo(simcore::maxStep);
        QTRY_VERIFY_WITH_TIMEOUT(user.find("cancelSeek").isVisible(), 60'000);
        user.click("cancelSeek");
        QCOMPARE(user.document().recording().current().length, 0);
        QVERIFY(!user.find("notice").isVisible());
    }

    static void aHeavySceneShowsItsRealSpeed() {
        User user("snow/fall");
        user.enter("count", "1e6");
        user.enter("dt", "0.001");
        user.press("Escape + + + + Space");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("position").contains("really"), 120'000);
        user.press("Space");
        QVERIFY(!user.bench().player.isPlaying());
    }

    static void aBlowUpPausesAndSaysWhy() {
        User user("forces/friction");
        user.enter("friction", "10");
        user.enter("gravity", "10");
        user.find("friction_law").setFocus();
        user.press("Down Down Space");
        user.waitForPause();
        QVERIFY(user.text("notice").contains(QString("After step %1 ").arg(user.frame().now.step)));
        QVERIFY(std::isfinite(user.quantity("energy")));
        user.press("Left");
        QVERIFY(!user.find("notice").isVisible());
    }

    static void runsUntilABounceAndSelectsWhoBounced() {
        User user("bodies/strategies");
        user.press("U");
        user.waitForPause();
        QCOMPARE(user.frame().now.step, 20);
        QCOMPARE(user.document().viewState().selected, 0);
    }

    static void runsUntilAValue() {
        User user("bodies/uniform");
        user.press("Ctrl+U");
        user.enter("value", "200");
        user.waitForPause();
        QCOMPARE(user.frame().now.step, 14); // 160 + 3 × 14 is the first x past 200.
        QCOMPARE(user.document().recording().current().length, 14);
    }

    static void aScenarioIsFoundAsItWasLeft() {
        User user("forces/mass");
        user.goTo(77);
        user.enter("wind", "0.2");
        const std::uint64_t hash = user.frame().hash;
        user.openScenario("PULSES");
        QCOMPARE(user.document().scenario().id, "waves/pulses");
        user.openScenario("one wind");
        QCOMPARE(user.frame().hash, hash);
        user.press("Ctrl+Z");
        QCOMPARE(user.text("wind"), "0.05");
    }

    static void resetEqualsAFreshStartAndCanBeUndone() {
        User user("forces/mass");
        const std::uint64_t fresh = user.frame().hash;
        user.press("T Ctrl+Right");
        user.enter("wind", "0.2");
        const std::uint64_t before = user.frame().hash;
        user.press("Ctrl+R");
        QCOMPARE(user.frame().hash, fresh);
        QVERIFY(!user.document().viewState().stopwatch);
        user.press("Ctrl+Z");
        QCOMPARE(user.frame().hash, before);
        QVERIFY(user.document().viewState().stopwatch);
    }

    static void theLayoutIsRememberedAndCanBeRestored() {
        {
            User user("forces/mass");
            QTest::mouseClick(user.find("chaptersDock").findChild<QWidget*>("close"),
                              Qt::LeftButton);
            QTest::mouseClick(user.find("parametersDock").findChild<QWidget*>("float"),
                              Qt::LeftButton);
            user.window().close();
        }
        User user("forces/mass", "en", false);
        QVERIFY(!user.find("chaptersDock").isVisible());
        QVERIFY(user.find<QDockWidget>("parametersDock").isFloating());
        user.choose("viewMenu", "default layout");
        QVERIFY(user.find("chaptersDock").isVisible());
        QVERIFY(!user.find<QDockWidget>("parametersDock").isFloating());
    }
};

const bool playbackAdded = addSuite<PlaybackTest>("playback");

} // namespace test

#include "playback_test.moc"
