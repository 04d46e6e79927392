#include "access/painted_widget.h"
#include "ui/user.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QScrollBar>
#include <QTextBrowser>

namespace test {
namespace {

QString descriptionOf(QWidget& widget) {
    return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Description);
}

QSet<QWidget*> controlsOnView(const QWidget& window) {
    QSet<QWidget*> controls;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool takesTab =
            (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
        if (takesTab && widget->isEnabled() && !widget->visibleRegion().isEmpty()) {
            controls << widget;
        }
    }
    return controls;
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    static void tabReachesEveryControlAndRingsIt() {
        User user("forces/projectile");
        for (const char* keys : {"Right .", "Ctrl+2 Ctrl+5", "Ctrl+6 Escape M"}) {
            user.press(keys);
            QSet<QWidget*> left = controlsOnView(user.window());
            QVERIFY(left.size() > 30);
            for (int presses = 0; presses < 200 && !left.isEmpty(); ++presses) {
                user.press(*keys == 'R' ? "Tab" : "Shift+Backtab");
                QWidget* focused = QApplication::focusWidget();
                QVERIFY2(user.window().rect().contains(focused->mapTo(&user.window(), QPoint())),
                         qPrintable(focused->objectName()));
                QVERIFY(focused->findChild<QWidget*>("focusRing") != nullptr);
                left.remove(focused);
            }
            QVERIFY2(left.isEmpty(),
                     left.isEmpty() ? "" : qPrintable((*left.begin())->objectName()));
            user.press("Escape Escape Escape");
        }
    }

    static void aControlKeepsItsKeysOnlyIfTheKeyboardChoseIt() {
        User user("forces/projectile");
        user.click("rulerButton");
        user.press("Space");
        QVERIFY(user.bench().player.isPlaying() && !user.document().viewState().ruler.empty());
        user.press("Space Home Tab Space");
        QVERIFY(!user.bench().player.isPlaying() &&
                !user.document().viewState().protractor.empty());
        user.press("Ctrl+8 PgDown");
        QVERIFY(user.find<QTextBrowser>("lesson").verticalScrollBar()->value() > 0);
        QCOMPARE(user.document().step(), 0);
        user.press("Escape PgDown");
        QCOMPARE(user.document().step(), 1);
    }

    static void theCrosshairMeasures() {
        User user("forces/projectile");
        user.press("R");
        const std::vector<simcore::Vec3> before = user.document().viewState().ruler;
        user.press("J J Return Right Right Shift+Left Return Escape");
        const std::vector<simcore::Vec3> after = user.document().viewState().ruler;
        QCOMPARE(after[0], before[0]);
        VERIFY_NEAR(after[1].x - before[1].x,
                    23 / user.viewport().shownPicture().projection().scaleAt({}), 1e-9);
        QCOMPARE(user.document().step(), 0);
        user.press("Right");
        QCOMPARE(user.document().step(), 1);
    }

    static void theCrosshairDragsABody() {
        // The spring's scene grows with its swing, which must not stretch the drag.
        User user("forces/spring");
        const double before = user.quantity("x");
        const double scale = user.viewport().shownPicture().projection().scaleAt({});
        user.press("J Return Right Right Right Right Right Right Return Escape");
        VERIFY_NEAR(user.quantity("x") - before, 72 / scale, 1e-9);
    }

    static void panelsMoveAndResize() {
        User user("forces/projectile", "en", true, {1600, 900});
        auto& dock = user.find<QDockWidget>("parametersDock");
        const int width = dock.width();
        user.press("Ctrl+2 F8 Left Left Left Right");
        QCOMPARE(dock.width(), width + 48);
        auto& plot = user.find<QDockWidget>("plotDock");
        const int height = plot.height();
        user.press("F8 Up");
        QCOMPARE(plot.height(), height + 24);
        user.press("Shift+Up");
        QCOMPARE(user.window().dockWidgetArea(&plot), Qt::TopDockWidgetArea);
        user.press("Shift+Right");
        QCOMPARE(user.window().dockWidgetArea(&plot), Qt::RightDockWidgetArea);
        QCOMPARE(user.document().step(), 0);
        user.press("Escape Right");
        QCOMPARE(user.document().step(), 1);
    }

    static void anExerciseBringsItsParameterAndTheFocus() {
        User user("forces/projectile");
        user.press("Right . Escape Ctrl+8");
        user.bench().study.openExercise(user.bench().study.lesson()->exercises.front().name);
        user.settle();
        QVERIFY(!user.find("angle").visibleRegion().isEmpty());
        QVERIFY(user.find("exercise").hasFocus());
    }

    static void shortcutsWorkWhileTypingJamoOrKana() {
        User user("forces/projectile");
        for (const char16_t letter : {u'ㄱ', u'ス', u'す', u'ｽ', u'Ｒ'}) {
            const bool shown = !user.document().viewState().ruler.empty();
            QKeyEvent event(QEvent::KeyPress, letter, {}, QChar(letter));
            QApplication::sendEvent(&user.viewport(), &event);
            QCOMPARE(user.document().viewState().ruler.empty(), shown);
        }
    }

    static void everyControlHasATranslatedName() {

        for (const char* language : {"en", "it", "de", "ko", "ja"}) {
            User user("sand/rules", language);
            for (const simcore::Scenario& scenario : simcore::catalog()) {
                user.document().open(scenario);
                user.press("Right . Escape");
                for (QWidget* control : user.window().findChildren<QWidget*>()) {
                    if (control->focusPolicy() == Qt::NoFocus || control->isHidden() ||
                        control->objectName().startsWith("qt_") || control->inherits("QTabBar") ||
                        control->window() != &user.window()) {
                        continue;
                    }
                    const QString name = control->accessibleName().isEmpty()
                                             ? control->property("text").toString()
                                             : control->accessibleName();
                    const QString id =
                        control->metaObject()->className() + (' ' + control->objectName());
                    QVERIFY2(name.contains(QRegularExpression(R"(\p{L})")), qPrintable(id));
                    // Symbols such as Δt are the same in every language; a word in Latin letters is
                    // not.
                    QVERIFY2(!QStringList({"ko", "ja"}).contains(language) ||
                                 !name.contains(QRegularExpression("[a-z]{4}")),
                             qPrintable(name));
                }
            }
        }
    }

    static void theSceneDescribesItsState() {
        User user("forces/projectile");
        user.enter("angle", "90");
        user.press("Escape Ctrl+Right N W");
        // After 1 s at 20 m/s straight up: y = 20 − 9.81/2.
        const QString words = descriptionOf(user.viewport());
        QVERIFY2(words.contains("step 100") && words.contains("y 15.1 m") &&
                     words.contains("vy 10.19 m/s") && words.contains("Stopwatch"),
                 qPrintable(words));
        QVERIFY(descriptionOf(user.find("plot")).contains("between 10.19 and 20"));
        QVERIFY(descriptionOf(user.find("lanes")).contains("Step 100 of 100"));
        user.press("Alt+3 D");
        QVERIFY(user.text("notice").contains("vy 10,19 m/s"));
    }

    static void formulasAreSpeltOut() {
        User user("forces/projectile");
        QVERIFY(descriptionOf(user.find("lesson")).contains("R = (v_0^2"));
    }
};

const bool keyboardAdded = addSuite<KeyboardTest>("keyboard");

} // namespace test

#include "keyboard_test.moc"
