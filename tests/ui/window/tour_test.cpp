#include "text/language.h"
#include "tour/callout.h"
#include "tour/stops.h"
#include "ui/user.h"
#include "ui/window/layout_faults.h"

#include <QAccessible>
#include <QAction>
#include <QDockWidget>

namespace test {

class TourTest : public QObject {
    Q_OBJECT

    static void startTour(User& user) {
        user.window().findChild<QAction*>("tour")->trigger();
        user.settle();
    }

    static bool isTouring(User& user) {
        const auto* callout = user.window().findChild<ui::Callout*>();
        return callout != nullptr && !callout->isHidden();
    }

    static QWidget* pointedAt(User& user) { return user.find("tourOutline").parentWidget(); }

    static void waitForStop(User& user, const char* control) {
        waitUntil([&] { return pointedAt(user)->objectName() == control; });
        user.settle();
    }

    static QRect onScreen(const QWidget& widget) {
        return {widget.mapToGlobal(QPoint()), widget.size()};
    }

private slots:
    static void isOfferedOnce() {
        {
            User user("sand/fall");
            QVERIFY(user.window().findChild<QWidget*>("tourOffer") == nullptr);
            user.window().offerTourOnce();
            user.settle();
            QVERIFY(user.find("tourOffer").isVisible());
            QVERIFY(user.viewport().hasFocus());
            user.click("tourAccept");
            QVERIFY(isTouring(user));
            QVERIFY(user.find("tourOffer").isHidden());
        }
        User again("sand/fall", "en", false);
        again.window().offerTourOnce();
        QVERIFY(again.window().findChild<QWidget*>("tourOffer") == nullptr);
    }

    static void presentingEndsTheOfferAndTheTour() {
        User user("sand/fall");
        user.window().offerTourOnce();
        user.press("F5 Escape");
        QVERIFY(user.find("tourOffer").isHidden());
        startTour(user);
        user.press("F5");
        QVERIFY(!isTouring(user));
        QCOMPARE(user.document().scenario().id, "sand/fall");
        QVERIFY(!user.window().findChild<QAction*>("tour")->isEnabled());
    }

    static void noticesWhatTheUserDoesByKeyboard() {
        User user("sand/fall");
        startTour(user);
        QCOMPARE(pointedAt(user)->objectName(), "playButton");
        user.press("Space");
        waitForStop(user, "lanes");
        user.press("Ctrl+Left");
        waitForStop(user, "gravity");
        QCOMPARE(user.text("tourHeading"), "Tour: 3 of 5");
        user.press("Tab Ctrl+A");
        QVERIFY(pointedAt(user)->hasFocus());
        user.type("5");
        user.press("Return");
        waitForStop(user, "playButton");
        QCOMPARE(user.branchCount(), 2U);
        user.press("Space");
        waitForStop(user, "stepSwitch");
        user.press("Tab Space");
        waitForStop(user, "phaseForward");
        QVERIFY(user.find("formula").isVisible());
        user.press("Return");
        QVERIFY(!isTouring(user));
        QVERIFY(user.viewport().hasFocus());
    }

    static void nextDoesEachThing() {
        User user("sand/fall");
        startTour(user);
        user.click("tourNext");
        QVERIFY(user.bench().player.isPlaying() || user.document().step() > 0);
        user.click("tourNext");
        QVERIFY(user.document().step() < user.document().recording().current().length);
        user.click("tourNext");
        QCOMPARE(user.branchCount(), 2U);
        QVERIFY(user.document().run().other() != nullptr);
        user.click("tourNext");
        user.waitForPause();
        const Step step = user.document().step();
        const double first = stateOf(*user.document().run().other()->script, step).quantities()[0];
        QVERIFY(std::abs(user.frame().now.quantities[0] - first) > 0.2 * std::abs(first));
        user.click("tourNext");
        QVERIFY(user.bench().walker.isInside());
        QVERIFY(!user.document().isModified());
    }

    static void eachStopFitsAndIsToldToScreenReaders() {
        for (const ui::Language& language : ui::languages()) {
            User user("sand/fall", language.code, true, {1024, 728});
            startTour(user);
            for (int stop = 0; stop < 6; ++stop) {
                const QWidget& callout = user.find("tourCallout");
                // It follows its control once the panels have been laid out.
                waitUntil([&] {
                    const QRect control = onScreen(*pointedAt(user));
                    const QRect bubble = onScreen(callout);
                    return !pointedAt(user)->visibleRegion().isEmpty() &&
                           !bubble.intersects(control.adjusted(1, 1, -1, -1)) &&
                           user.window().rect().contains(callout.geometry());
                });
                QCOMPARE(faultsOfWidgets(callout, false), QStringList());
                QCOMPARE(QApplication::focusWidget(), &user.find("tourNext"));
                QVERIFY(QAccessible::queryAccessibleInterface(QApplication::focusWidget())
                            ->text(QAccessible::Description)
                            .endsWith(user.text("tourWords")));
                user.press("Return");
            }
            QVERIFY(!isTouring(user));
        }
    }

    static void escapeReturnsToTheDocumentAndItsUndo() {
        // The user works on the very scenario that the tour takes.
        User user(ui::tourScenario().id.c_str());
        user.document().open(ui::tourScenario());
        user.enter("damping", "0.5");
        user.viewport().setFocus();
        user.press("Shift+Right +");
        const std::uint64_t hash = user.frame().hash;
        const QString undoText = user.document().undoHistory().undoText();
        startTour(user);
        user.press("Return Return Return Return Return Escape");
        QVERIFY(!isTouring(user));
        QVERIFY(user.document().showsOwnRun());
        QCOMPARE(user.frame().hash, hash);
        QCOMPARE(user.branchCount(), 1U);
        QCOMPARE(user.bench().player.speed().amount, 2);
        QVERIFY(user.find("stepDock").isHidden());
        QCOMPARE(user.document().undoHistory().undoText(), undoText);
        QCOMPARE(user.document().undoHistory().redoText(), "");
    }

    static void returnsToAnExercise() {
        User user("forces/projectile");
        ui::Study& study = user.bench().study;
        study.progress().setStudent("Kim");
        const QString exercise = user.lesson().exercises.front().name;
        study.openExercise(exercise);
        user.bench().player.goTo(7);
        user.settle();
        QVERIFY(study.isStaged());
        startTour(user);
        user.press("Return Return Return");
        user.click("tourEnd");
        QVERIFY(study.exercise() != nullptr);
        QCOMPARE(study.exercise()->name, exercise);
        QVERIFY(study.isStaged() && user.document().showsLessonRun());
        QCOMPARE(user.document().step(), 7);
    }

    static void keepsABookmarkThatIsChangedMeanwhile() {
        User user("sand/fall");
        user.press("M");
        startTour(user);
        user.enter("bookmarkTitle", "Sand");
        user.press("Escape");
        QCOMPARE(user.document().bookmarks().front().title, "Sand");
        QCOMPARE(user.document().scenario().id, "sand/fall");
    }

    static void backToMyRunReturnsToo() {
        User user("sand/fall");
        startTour(user);
        user.click("ownRunButton");
        waitUntil([&] { return !isTouring(user); });
        QCOMPARE(user.document().scenario().id, "sand/fall");
    }

    static void endsWhereTheUserGoesElsewhere() {
        User user("sand/fall");
        startTour(user);
        user.openScenario("Hourglass");
        waitUntil([&] { return !isTouring(user); });
        QCOMPARE(user.document().scenario().id, "sand/hourglass");
    }
};

const bool tourAdded = addSuite<TourTest>("tour");

} // namespace test

#include "tour_test.moc"
