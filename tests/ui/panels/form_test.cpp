#include "parameters/slider_scale.h"
#include "playback/lanes.h"
#include "run/branch_names.h"
#include "ui/user.h"

#include <QSlider>

namespace test {
namespace {

/// From the handle to the right, in a few moves.
QList<QPoint> pullOf(const QSlider& slider) {
    const int handle = 8 + (slider.width() - 16) * (slider.value() - slider.minimum()) /
                               (slider.maximum() - slider.minimum());
    const int y = slider.height() / 2;
    return {{handle, y}, {handle + 8, y}, {handle + 16, y}, {handle + 24, y}};
}

} // namespace

class FormTest : public QObject {
    Q_OBJECT
private slots:
    static void showsWhatItUnderstood() {
        User user("forces/gravity", "de");
        user.enter("wind", "０．５");
        QCOMPARE(user.frame().settings.real("wind"), 0.5);
        QCOMPARE(user.text("wind"), "0,5");
        user.enter("wind", "1.000");
        QCOMPARE(user.text("wind"), "1");
        user.enter("wind", "1/30");
        QCOMPARE(user.text("wind"), "0,03333");
        user.press("Tab");
        QCOMPARE(user.frame().settings.real("wind"), 1.0 / 30);
    }

    static void asksWhichReadingIsMeant() {
        User user("forces/gravity", "de");
        user.enter("seed", "2.000");
        QCOMPARE(user.frame().seed, 1);
        QCOMPARE(user.text("seedError1"), "2");
        user.click("seedError2");
        QCOMPARE(user.frame().seed, 2000);
        QVERIFY(!user.find("seedError").isVisible());
    }

    static void aClickSelectsTheValue() {
        User user("forces/gravity");
        QTest::mouseClick(&user.find("wind"), Qt::LeftButton);
        QTest::keyClicks(&user.find("wind"), "2\r");
        user.settle();
        QCOMPARE(user.frame().settings.real("wind"), 2.0);
    }

    static void keysWheelAndLabelStepTheValue() {
        User user("forces/projectile");
        QWidget& field = user.find("angle");
        const auto turnWheel = [&] {
            QWheelEvent event({5, 5}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&field, &event);
            user.settle();
        };
        turnWheel();
        QCOMPARE(user.text("angle"), "50");
        const double notch = ui::SliderScale(user.frame().settings.parameter("angle")).notch();
        user.enter("angle", "30 Grad");
        user.press("Up Up Shift+Down");
        VERIFY_NEAR(user.frame().settings.real("angle"), 30 + 1.9 * notch, 1e-12);
        turnWheel();
        QCOMPARE(user.frame().settings.real("angle"), 30 + 2 * notch);
        user.drag(user.find("angleLabel"), {{5, 5}, {15, 5}, {25, 5}});
        QCOMPARE(user.frame().settings.real("angle"), 30 + 12 * notch);
        QVERIFY(user.text("help").contains("Default: 50"));
    }

    static void theFineModeReachesEveryGoal() {
        for (const ui::Lesson& lesson : ui::openCourse(ui::Course::builtIn).lessons) {
            for (const ui::Exercise& exercise : lesson.exercises) {
                const auto* task = std::get_if<ui::GoalTask>(&exercise.task);
                simcore::Changes slid = task != nullptr ? task->solution : simcore::Changes();
                for (auto& [name, value] : slid) {
                    if (auto* number = std::get_if<double>(&value)) {
                        *number =
                            ui::SliderScale(exercise.start.script->start().parameter(name), true)
                                .snapped(*number);
                    }
                }
                QVERIFY2(task == nullptr || slid == task->solution ||
                             ui::judge(exercise, slid, {}).passed,
                         qPrintable(lesson.id + '/' + exercise.name));
            }
        }
    }

    static void aLowerLimitAboveTheUpperIsRefusedAndMovesNoRow() {
        User user("forces/gravity");
        const QPoint below = user.find("mass_max").pos();
        user.enter("mass_min", "30");
        QCOMPARE(user.text("mass_minError"),
                 "“Smallest mass” (30) can't be more than “Largest mass” (20).");
        QCOMPARE(user.find("mass_max").pos(), below);
        user.press("Escape");
        user.enter("mass_max", "4");
        QVERIFY(user.find("mass_maxError").isVisible());
        QVERIFY(user.frame().settings == user.document().scenario().defaults());
    }

    static void aBadValueIsExplainedAndChangesNothing() {
        User user("forces/gravity");
        const std::uint64_t hash = user.frame().hash;
        for (const char* typed : {"0", "NaN", "1e9"}) {
            user.enter("mass_min", typed);
            QVERIFY(user.find("mass_minError").isVisible());
            QVERIFY(user.text("mass_minError")
                        .startsWith("Smallest mass must be a number from 0.1 to 100"));
            QCOMPARE(user.frame().hash, hash);
        }
        user.press("Escape");
        QCOMPARE(user.text("mass_min"), "5");
        QVERIFY(!user.find("mass_minError").isVisible());
    }

    static void rewindingRestoresFieldAndSlider() {
        User user("forces/gravity");
        const int position = user.find<QSlider>("windSlider").value();
        user.goTo(50);
        user.enter("wind", "0.4");
        QVERIFY(user.find("windReset").isVisible());
        user.press("Escape Right Left Left");
        QCOMPARE(user.text("wind"), "0.05");
        QCOMPARE(user.find<QSlider>("windSlider").value(), position);
        QVERIFY(!user.find("windReset").isVisible());
    }

    static void playbackDisturbsNeitherTypingNorSelection() {
        User user("forces/gravity");
        user.press("N N Space Ctrl+2 Ctrl+A");
        user.type("0.1");
        const Step step = user.document().step();
        QTRY_VERIFY_WITH_TIMEOUT(user.document().step() > step + 5, 60'000);
        QCOMPARE(user.text("wind"), "0.1");
        user.press("Return Space");
        QVERIFY(!user.bench().player.isPlaying());
        QCOMPARE(user.text("wind"), "0.1");
        QCOMPARE(user.find("readings").findChild<QLabel*>()->text(), "Mover 2");
    }

    static void composedTextCommitsOnceOnAClick() {
        User user("forces/gravity");
        user.press("Ctrl+2 Ctrl+A");
        QInputMethodEvent composing("０．２", {});
        QApplication::sendEvent(&user.find("wind"), &composing);
        user.bench().player.stepBy(1);
        user.settle();
        user.type("０．２");
        user.click("stepForwardButton");
        QCOMPARE(user.document().recording().script().edits().size(), 1);
        QCOMPARE(user.frame().settings.real("wind"), 0.2);
    }

    static void aSliderDragIsOneBranchAndOneUndo() {
        for (const char* name : {"gravitySlider", "countSlider"}) {
            User user("forces/gravity");
            user.goTo(100);
            user.goTo(30);
            const std::uint64_t before = user.frame().hash;
            auto& slider = user.find<QSlider>(name);
            user.drag(slider, pullOf(slider), Qt::LeftButton, false);
            QCOMPARE(user.viewport().shownPicture().picture.main.paths.back().points.size(), 151);
            QTest::mouseRelease(&slider, Qt::LeftButton);
            user.settle();
            QVERIFY(user.viewport().shownPicture().picture.main.paths.empty());
            QCOMPARE(user.branchCount(), 2);
            const std::uint64_t after = user.frame().hash;
            QVERIFY(after != before);

            user.press("Ctrl+Z");
            QCOMPARE(user.branchCount(), 1);
            QCOMPARE(user.frame().hash, before);
            QCOMPARE(user.document().recording().current().length, 100);
            user.press("Ctrl+Y");
            QCOMPARE(user.frame().hash, after);
        }
    }

    static void aSetUpEditStartsAgainWithTheLiveValues() {
        User user("forces/gravity");
        user.goTo(40);
        user.enter("wind", "0.2");
        user.enter("count", "3");
        QCOMPARE(user.frame().now.step, 0);
        QCOMPARE(user.frame().now.entityCount, 3);
        QCOMPARE(user.frame().settings.real("wind"), 0.2);
        QCOMPARE(user.document().recording().find(0)->length, 40);
    }

    static void resetsOneOrAll() {
        User user("forces/gravity");
        user.enter("wind", "0.2");
        user.enter("count", "3");
        user.enter("seed", "4");
        user.click("windReset");
        QCOMPARE(user.text("wind"), "0.05");
        QCOMPARE(user.text("count"), "3");
        user.click("resetAll");
        QVERIFY(user.frame().settings == user.document().scenario().defaults());
        QCOMPARE(user.text("seed"), "1");
    }

    static void manyTweaksFoldAwayButNamedBranchesStay() {
        User user("forces/gravity");
        for (int tweak = 1; tweak <= 50; ++tweak) {
            user.press("Escape Right Right Left");
            user.enter("wind", QString::number(tweak / 50.0));
            if (tweak == 7) {
                user.press("F2");
                user.enter("name", "<b>R&D</b> 에너지");
            }
        }
        QCOMPARE(user.branchCount(), 51);
        const auto shown = user.find<ui::Lanes>("lanes").shown();
        QCOMPARE(shown.size(), 4);
        QCOMPARE(ui::labelOf(*shown[1], user.document().recording()), "<b>R&D</b> 에너지");
        QCOMPARE(ui::labelOf(*shown[3], user.document().recording()), "Wind: 0.98 → 1");

        user.choose("switchMenu", "R&&D");
        user.press("Escape Ctrl+Del");
        QCOMPARE(user.branchCount(), 50);
        user.press("Ctrl+Z");
        QCOMPARE(user.document().recording().current().id, 7);
    }
};

const bool formAdded = addSuite<FormTest>("form");

} // namespace test

#include "form_test.moc"
