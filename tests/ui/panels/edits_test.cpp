// An edit is never taken back unseen.
#include "ui/user.h"

namespace test {

class EditsTest : public QObject {
    Q_OBJECT
private slots:
    static void anUnfeltValueTravelsWithThePlayhead() {
        for (const char* keys : {"Home", "Left Left Shift+Left Ctrl+Left", "Shift+Space"}) {
            User user("forces/gravity");
            user.goTo(20);
            const std::uint64_t played = user.frame().hash;
            user.enter("wind", "0.4");
            user.press(QString("Escape ") + keys);
            user.waitForPause();
            QCOMPARE(user.frame().now.step, 0);
            QCOMPARE(user.text("wind"), "0.4");
            QCOMPARE(user.branchCount(), 2);
            const simcore::Branch& first = *user.document().recording().find(0);
            QCOMPARE(stateOf(*first.script, first.length).hash(), played);

            user.press("Ctrl+Z");
            QCOMPARE(user.frame().hash, played);
            QCOMPARE(user.branchCount(), 1);
        }
    }

    static void theBranchThatAValueOpenedTravelsWithIt() {
        User user("forces/gravity");
        user.goTo(100);
        user.goTo(50);
        user.enter("wind", "0.4");
        user.enter("gravity", "0.3");
        user.press("Escape Shift+Left");
        QCOMPARE(user.branchCount(), 2);
        QCOMPARE(user.document().recording().current().fork, 40);
        QCOMPARE(user.frame().settings.real("wind"), 0.4);
        QCOMPARE(user.frame().settings.real("gravity"), 0.3);
        QCOMPARE(user.document().recording().find(0)->length, 100);
    }

    static void aBookmarkHoldsAValueAtItsStep() {
        User user("forces/gravity");
        user.goTo(50);
        user.enter("wind", "0.4");
        user.press("Escape M Escape Home");
        QCOMPARE(user.branchCount(), 1);
        QCOMPARE(user.text("windLater"), "0.4 from step 50");
    }

    static void aLaterChangeIsNamedAndCanActFromTheStart() {
        User user("forces/gravity");
        QVERIFY(!user.find("windLater").isVisible());
        user.goTo(240);
        user.enter("wind", "0.13");
        user.goTo(260);
        user.enter("gravity", "0.3");
        user.goTo(300);
        user.goTo(10);
        QCOMPARE(user.text("wind"), "0.05");
        QCOMPARE(user.text("windLater"), "0.13 from step 240");
        user.click("windFromStart");
        QCOMPARE(user.document().recording().script().start().real("wind"), 0.13);
        QCOMPARE(user.frame().now.step, 10);
        QVERIFY(!user.find("windLater").isVisible());
        QCOMPARE(user.text("gravityLater"), "0.3\u00a0px/step² from step 260");
    }

    static void runningAgainStartsWithTheFormsValuesAndKeepsWhatWasDrawn() {
        User user("forces/gravity");
        user.document().act(simcore::Drag{0, {100, 100}}, {});
        user.goTo(30);
        user.enter("wind", "0.2");
        user.goTo(60);
        user.press("F9");
        QVERIFY(user.bench().player.isPlaying());
        const simcore::Script& script = user.document().recording().script();
        QCOMPARE(script.start().real("wind"), 0.2);
        QCOMPARE(script.edits().size(), 1);
        QVERIFY(std::holds_alternative<simcore::Drag>(script.edits().front().action));
        user.click("runAgainButton");
        QCOMPARE(user.branchCount(), 2);
    }

    static void aChangeInALessonsRunGoesBackToTheStart() {
        User user("sand/fall");
        const simcore::Scenario& sand = user.document().scenario();
        simcore::Settings start = sand.defaults();
        start.set("scan", "top_down");
        start.set("fill", 0.02);
        user.bench().study.follow(
            {.script = std::make_shared<const simcore::Script>(sand, start, 1)});
        user.settle();
        user.press("Escape Right");
        user.document().setParameters({{"scan", "bottom_up"}});
        user.press("Home Shift+Right");
        QCOMPARE(user.frame().settings.text("scan"), "bottom_up");
        // From the top down, every grain would have landed in the first step.
        QVERIFY(user.quantity("moving") > 0);
    }

    static void theStepCounterCanBeClicked() {
        User user("forces/gravity");
        user.click("position");
        user.enter("step", "77");
        QCOMPARE(user.frame().now.step, 77);
    }
};

const bool editsAdded = addSuite<EditsTest>("edits");

} // namespace test

#include "edits_test.moc"
