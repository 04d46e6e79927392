#include "canvas/painter_canvas.h"
#include "theme/look.h"
#include "ui/user.h"

#include <QOpenGLWidget>
#include <QPainter>

namespace test {
namespace {

double shareThatDiffers(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            count += difference(a.pixelColor(x, y), b.pixelColor(x, y)) > 80 ? 1 : 0;
        }
    }
    return static_cast<double>(count) / (a.width() * a.height());
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT
private slots:
    static void usesOpenGlOnlyWhereItWorks() {
        User user("sand/pile");
        QCOMPARE(user.window().findChild<QOpenGLWidget*>() != nullptr,
                 qEnvironmentVariableIsSet("PASSO_EXPECT_OPENGL"));
    }

    static void drawsEachScenarioAsAnExportWould_data() { addScenarioRows(); }
    static void drawsEachScenarioAsAnExportWould() {
        User user(QTest::currentDataTag());
        const QImage start = user.viewport().grab().toImage();
        user.press("Ctrl+Right Shift+Right");
        const QImage shown = user.viewport().grab().toImage();
        QVERIFY(shown != start);

        QImage painted = shown;
        painted.fill(Qt::magenta);
        QPainter painter(&painted);
        ui::PainterCanvas canvas(painter);
        const auto [picture, whole] = user.viewport().shownPicture();
        picture.paint(canvas, whole);
        painter.end();
        QVERIFY(shareThatDiffers(shown, painted) < 0.004);
    }

    static void drawsTheBallWhereItIs() {
        User user("bodies/accelerated");
        user.goTo(100);
        // The table puts its corner at (133, 135). Below and right of its centre it has its own
        // colour.
        QVERIFY(difference(user.colourAt({133 + 14, 135 + 15}), ui::colours().accent) < 25);
        QVERIFY(difference(user.colourAt({30, 30}), ui::colours().paper) < 40);
    }

    static void theCameraFillsTheViewFromMinusOneToOne() {
        User user("snow/fall");
        const int height = user.viewport().height();
        VERIFY_NEAR(user.onScreen({0, 1, 0}).y(), 0, 1);
        VERIFY_NEAR(user.onScreen({0, -1, 0}).y(), height, 1);
        VERIFY_NEAR(user.onScreen({0, 1, -2}).y(), height / 4.0, 1);
    }

    static void togglesAddToThePicture() {
        User user("forces/friction");
        user.press("Ctrl+Right Ctrl+Right N");
        for (const char* entry : {"Acceleration", "Weight", "Components", "Values", "Trails",
                                  "Strobe", "Grid", "Energy"}) {
            const QImage before = user.viewport().grab().toImage();
            user.choose("showMenu", entry);
            QVERIFY2(user.viewport().grab().toImage() != before, entry);
        }
    }
};

const bool drawingAdded = addSuite<DrawingTest>("drawing");

} // namespace test

#include "drawing_test.moc"
