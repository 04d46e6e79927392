// Runs on the offscreen platform with the two screens of two_screens.json.
#include "ui/user.h"

#include <QPointer>
#include <QScreen>

namespace test {

class ScreensTest : public QObject {
    Q_OBJECT
private slots:
    static void theAudienceGetsTheSceneAndTheLecturerTheNotes() {
        QCOMPARE(QGuiApplication::screens().size(), 2);
        User user("forces/friction");
        user.press("M");
        user.find("bookmarkNote").setFocus();
        user.type("Ask the back row");
        user.press("Escape Shift+Right M Ctrl+1 Escape F5");

        const QWidgetList windows = QApplication::topLevelWidgets();
        const QWidget* stage = *std::ranges::find(windows, "presentation", &QWidget::objectName);
        QVERIFY(stage->isVisible() && user.window().isVisible());
        QVERIFY(stage->screen() != user.window().screen());
        QVERIFY(stage->findChild<QWidget*>("viewport")->isVisible());
        QVERIFY(!stage->findChild<QWidget*>("playButton")->isVisible());
        QVERIFY(!user.find("bookmarkNote").visibleRegion().isEmpty());
        QCOMPARE(user.window().findChild<QLabel*>("nextTitle")->text(), "Next: slide 2 of 2");
        for (const char* name : {"nextSlide", "clock"}) {
            QVERIFY2(!user.window().findChild<QWidget*>(name)->visibleRegion().isEmpty(), name);
        }
        user.press(".");
        QVERIFY(stage->findChild<QWidget*>("curtain")->isVisible());
    }

    static void unpluggingTheProjectorWaitsForAnOpenDialog() {
        User user("forces/friction");
        user.press("M Escape F5 Ctrl+E");
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog != nullptr);
        emit qGuiApp->screenRemoved(QGuiApplication::screens().last());
        user.settle();
        QVERIFY(dialog != nullptr && user.bench().lecture.isPresenting());
        dialog->reject();
        waitUntil([&user] { return !user.bench().lecture.isPresenting(); });
        QVERIFY(user.window().isVisible());
    }
};

const bool screensAdded = addSuite<ScreensTest>("screens");

} // namespace test

#include "screens_test.moc"
