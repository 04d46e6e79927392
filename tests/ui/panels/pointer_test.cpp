#include "composing/instruments.h"
#include "theme/look.h"
#include "ui/user.h"

namespace test {

class PointerTest : public QObject {
    Q_OBJECT
private slots:
    static void aDragBeyondAllReachIsRefusedInWords() {
        User user("forces/mass");
        user.document().act(simcore::Drag{0, {1e12, 0}, {}}, {});
        QVERIFY(user.text("notice").contains("drag"));
        QVERIFY(user.document().recording().script().edits().empty());
    }

    static void paintsErasesAndUndoesAStroke() {
        User user("sand/fall");
        user.enter("fill", "0");
        const std::uint64_t empty = user.frame().hash;
        const QColor air = user.colourAt({51.5, 25.5});
        user.drag(user.viewport(),
                  {user.onScreen({10, 25}), user.onScreen({90, 25}), user.onScreen({150, 25})});
        // Sand in mid-air is loose, so some of the air shows through.
        const QColor sand = ui::colours().sand;
        QVERIFY(difference(user.colourAt({51.5, 25.5}), sand) < 0.6 * difference(air, sand));
        const double grains = user.quantity("grains");
        user.drag(user.viewport(), {user.onScreen({51, 25})}, Qt::RightButton);
        QCOMPARE(user.colourAt({51.5, 25.5}), air);
        user.press("Ctrl+Z");
        QCOMPARE(user.quantity("grains"), grains);
        user.press("Ctrl+Z");
        QCOMPARE(user.frame().hash, empty);
    }

    static void rewindsThroughAStrokeMadeInPlayback() {
        User user("sand/pile");
        std::map<Step, std::uint64_t> hashes;
        const QObject watcher;
        connect(&user.document(), &ui::Document::frameArrived, &watcher, [&] {
            // A later edit at the same step replaces what was seen there.
            const auto& script = user.document().recording().script();
            if (script.fingerprint() == user.document().recording().script().fingerprint()) {
                hashes[user.frame().now.step] = user.frame().hash;
            }
        });
        user.press("Space");
        user.drag(user.viewport(), {user.onScreen({20, 10})}, Qt::LeftButton, false);
        QTRY_VERIFY_WITH_TIMEOUT(user.document().recording().script().edits().size() > 8, 60'000);
        QTest::mouseRelease(&user.viewport(), Qt::LeftButton);
        user.press("Space");
        for (const auto& [step, hash] : std::map(hashes)) {
            user.bench().player.goTo(step);
            user.settle();
            QCOMPARE(user.frame().hash, hash);
        }
    }

    static void selectsAndDragsABodyInPause() {
        User user("bodies/uniform");
        user.drag(user.viewport(), {user.onScreen({172, 52})});
        QCOMPARE(user.document().viewState().selected, 0);
        QVERIFY(user.document().recording().script().edits().empty());

        user.drag(user.viewport(), {user.onScreen({172, 52}), user.onScreen({72, 152})});
        VERIFY_NEAR(user.quantity("x"), 60, 1);
        VERIFY_NEAR(user.quantity("y"), 140, 1);
        QCOMPARE(user.quantity("vx"), 3);
        user.drag(user.viewport(), {user.onScreen({300, 20})});
        QCOMPARE(user.document().viewState().selected, simcore::noEntity);
    }

    static void throwsABodyTheWayTheHandMoved() {
        User user("bodies/uniform");
        user.drag(user.viewport(),
                  {user.onScreen({172, 52}), user.onScreen({150, 52}), user.onScreen({100, 52})});
        QVERIFY(user.quantity("vx") < 0);
        QCOMPARE(user.quantity("vy"), 0);
    }

    static void zoomsAboutThePointerPansAndFits() {
        User user("forces/mass");
        const QPoint at = user.onScreen({600, 400});
        QWheelEvent wheel(at, at, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&user.viewport(), &wheel);
        QCOMPARE(user.document().viewState().view.zoom, 1.44);
        // The pointer is up to half a pixel off in each direction, and the zoom enlarges that.
        QVERIFY((user.onScreen({600, 400}) - at).manhattanLength() <= 2);
        user.drag(user.viewport(), {at, at + QPoint(-30, 20)});
        QVERIFY((user.onScreen({600, 400}) - at - QPoint(-30, 20)).manhattanLength() <= 2);
        user.press("F");
        QCOMPARE(user.onScreen({600, 400}), at);
    }

    static void orbitsTheCamera() {
        User user("snow/fall");
        user.drag(user.viewport(), {{100, 100}, {200, 100}});
        QVERIFY(user.onScreen({0, 0, 1}).x() > user.onScreen({0, 0, 0}).x() + 50);
    }

    static void measuresLengthsAndAngles() {
        User user("forces/mass");
        const ui::ViewState& viewState = user.document().viewState();
        const auto put = [&](simcore::Vec3 from, simcore::Vec3 to) {
            user.drag(user.viewport(), {user.onScreen(from), user.onScreen(to)});
        };
        user.press("R");
        put(viewState.ruler[0], {100, 100});
        put(viewState.ruler[1], {400, 500});
        VERIFY_NEAR(
            ui::rulerReading(viewState, *user.frame().now.scene).section(' ', 0, 0).toDouble(), 500,
            4);
        user.press("R A");
        put(viewState.protractor[1], {100, 500});
        put(viewState.protractor[0], {700, 500});
        put(viewState.protractor[2], {500, 100});
        VERIFY_NEAR(ui::protractorReading(viewState).chopped(1).toDouble(), 45, 0.6);
    }

    static void theStopwatchKeepsSimulatedTime() {
        User user("waves/pulses");
        const auto reading = [&] {
            return ui::stopwatchReading(user.document().viewState(), user.frame());
        };
        user.press("Shift+Right T Ctrl+Right");
        QCOMPARE(reading(), "Δt = 1 s");
        user.press("Shift+Left T Ctrl+Right");
        QCOMPARE(reading(), "Δt = 0.9 s");
    }

    static void theCrosshairDoesWhatTheMouseDoes() {
        User user("sand/fall");
        user.enter("fill", "0");
        user.press("Alt+Left Return Alt+Left Alt+Left Return");
        QVERIFY(user.quantity("grains") > 40);
        user.press("Ctrl+Z");
        QCOMPARE(user.quantity("grains"), 0);
    }
};

const bool pointerAdded = addSuite<PointerTest>("pointer");

} // namespace test

#include "pointer_test.moc"
