// Lecturing, by keyboard: phases, comparing and presenting.
#include "plots/plot_view.h"
#include "ui/user.h"

#include <QScreen>
#include <QTextBlock>
#include <QTextEdit>

namespace test {
namespace {

QString highlightedIn(const QTextEdit& source) {
    QString lines;
    for (QTextBlock block = source.document()->begin(); block.isValid(); block = block.next()) {
        lines += block.blockFormat().background() != Qt::NoBrush ? block.text() : QString();
    }
    return lines;
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT
private slots:
    static void walksThePhasesOfAStepAndOn() {
        User user("forces/mass");
        user.enter("mass_min", "8");
        user.enter("mass_max", "8");
        user.press("Escape . .");
        QCOMPARE(user.text("subject"), "Mover 1, from step 0 to step 1");
        QCOMPARE(user.text("substituted"), "v′ = (0; 0) + (0.00625; 0.0125)");
        QCOMPARE(highlightedIn(user.find<QTextEdit>("source")), "velocity += acceleration;");
        QVERIFY(user.viewport().shownPicture().picture.main.scene->closeUp);
        user.press(". . .");
        QCOMPARE(user.frame().now.step, 2);
        QCOMPARE(user.bench().walker.phase()->name, "forces");
        user.press(",");
        QCOMPARE(user.frame().now.step, 1);
        QCOMPARE(user.bench().walker.phase()->name, "edges");
        user.press("Escape");
        QVERIFY(!user.viewport().shownPicture().picture.main.scene->closeUp);
    }

    static void walksTheScanGrainByGrain() {
        User user("sand/fall");
        user.enter("width", "2");
        user.enter("height", "2");
        user.enter("fill", "1");
        user.press("Escape .");
        std::vector<simcore::Entity> visited;
        while (user.frame().now.step == 1) {
            if (visited.empty() || visited.back() != user.frame().explanation->entity) {
                visited.push_back(user.frame().explanation->entity);
            }
            user.press(".");
        }
        QCOMPARE(visited, (std::vector{2, 3, 0, 1}));
    }

    static void namesTheStrategyThatWasCalled() {
        User user("bodies/accelerated");
        user.goTo(20);
        user.press(". .");
        QVERIFY(user.find<QTextEdit>("source").toPlainText().contains("class Bounce"));
    }

    static void aWholeLesson_data() {
        QTest::addColumn<QString>("toField");
        QTest::addColumn<QString>("value");
        QTest::addColumn<bool>("sideBySide");
        QTest::newRow("forces/friction") << "Ctrl+2 Tab Tab Tab Tab" << "0,02" << false;
        QTest::newRow("sand/pile") << "Ctrl+2" << "10" << true;
        QTest::newRow("waves/pulses") << "Ctrl+2 Tab Tab" << "1" << false;
    }
    static void aWholeLesson() {
        QFETCH(const QString, toField);
        QFETCH(const QString, value);
        QFETCH(const bool, sideBySide);
        User user(QTest::currentDataTag(), "de");
        user.press("Ctrl+Right Shift+Right U");
        user.waitForPause();
        user.press("M . . . . Escape");
        const Step bounce = user.document().bookmarks().at(0).step;
        user.press("Ctrl+Left " + toField);
        user.type(value);
        user.press("Return Escape M Ctrl+7 Tab Tab");
        user.type("Was passiert?");
        user.press("Escape Ctrl+Right C M");
        QCOMPARE(user.branchCount(), 2);
        QCOMPARE(user.viewport().shownPicture().picture.isSideBySide(), sideBySide);
        QCOMPARE(user.frame().other->step, user.frame().now.step);
        const auto curves = user.find<ui::PlotView>("plot").chart().curves;
        QVERIFY(curves.back().dashed && curves.back().points != curves[curves.size() - 2].points);

        const std::vector<ui::Bookmark> bookmarks = user.document().bookmarks();
        for (const char* language : {"Alt+3", "Alt+4"}) {
            user.press(language + QString(" F5"));
            QVERIFY(!user.window().isVisible());
            QCOMPARE(user.frame().now.step, bounce);
            user.press("PgDown Shift+Right Ctrl+Right");
            QCOMPARE(user.find<ui::PaintedWidget>("slideHeading").description(), "Was passiert?");
            QCOMPARE(user.frame().now.step, bookmarks[1].step);
            user.press("PgDown");
            user.waitForPause();
            QCOMPARE(user.frame().now.step, bookmarks[2].step);
            QVERIFY(user.frame().other);
            user.press("Escape");
            QVERIFY(user.window().isVisible());
        }
    }

    static void presentsOnlyWhatWasPinned() {
        User user("forces/friction");
        user.click("frictionPin");
        user.press("F5");
        QVERIFY(user.find("friction").isVisible());
        QVERIFY(user.front().findChild<QWidget*>("wind") == nullptr);
        QVERIFY(!user.find("plot").isVisible());
        user.press("O PgDown PgDown PgUp");
        QVERIFY(user.find("plot").isVisible());
        QCOMPARE(user.frame().now.step, 1);
    }

    static void blanksSpotlightsAndDraws() {
        User user("forces/friction");
        user.press("F5 B");
        QCOMPARE(user.front().grab().toImage().pixelColor(user.front().rect().center()),
                 QColor(Qt::black));
        user.press("B P");
        user.drag(user.viewport(), {user.onScreen({150, 250}), user.onScreen({650, 250})});
        QVERIFY(difference(user.colourAt({450, 250}), Qt::white) > 100);
        user.press("Shift+P S Alt+Up");
        QVERIFY(user.colourAt({630, 230}).lightness() > 200);
        QVERIFY(user.colourAt({150, 550}).lightness() < 140);
    }

    static void losingAScreenBringsTheWindowBack() {
        User user("forces/friction");
        user.press("F5");
        emit qGuiApp->screenRemoved(QGuiApplication::primaryScreen());
        user.settle();
        QVERIFY(user.window().isVisible());
        QVERIFY(!user.bench().lecture.isPresenting());
    }
};

const bool lessonAdded = addSuite<LessonTest>("lesson");

} // namespace test

#include "lesson_test.moc"
