// Bookmarks as slides, and the keys of real clickers.
#include "images/image_file.h"
#include "markup/markdown.h"
#include "plots/plot_view.h"
#include "present/slide_list.h"
#include "storage/document_file.h"
#include "ui/user.h"

#include <QClipboard>

namespace test {
namespace {

QString wordsOfPart(User& user, const char* name) {
    const auto& part = user.find<ui::PaintedWidget>(name);
    return part.isVisible() ? part.description() : QString();
}

void changeSlide(User& user, const std::function<void(ui::Bookmark&)>& change) {
    user.bench().lecture.changeBookmark(change);
    user.settle();
}

/// Saves the document and opens it again.
void reopenDocument(User& user) {
    const QByteArray bytes =
        ui::writeDocument(user.document().contents(), ui::FileFormat::document);
    user.document().replace(ui::readDocument(bytes).contents, {}, true);
    user.settle();
}

} // namespace

class SlidesTest : public QObject {
    Q_OBJECT
private slots:
    static void aBookmarkKeepsAllThatWasShown() {
        User user("forces/spring");
        user.goTo(30);
        user.click("massPin");
        user.press("Escape N . . M");
        const ui::ViewState first = user.document().viewState();
        user.press("Escape Shift+Right");
        user.click("massPin");
        user.click("dampingPin");
        user.document().changeViewState([](ui::ViewState& view) {
            view.plot.curves = {*ui::findChannel(*view.scenario, false, "energy")};
            view.display.vectors.clear();
            view.selected = simcore::noEntity;
            view.code = ui::CodeShown::none;
        });
        user.press("M");
        reopenDocument(user);

        user.press("F5");
        const ui::ViewState& shown = user.document().viewState();
        QVERIFY(shown.plot.curves == first.plot.curves && shown.display == first.display);
        QVERIFY(shown.selected == 0 && shown.code == ui::CodeShown::cpp);
        QVERIFY(user.bench().walker.isInside());
        QCOMPARE(user.bench().walker.index(), 1);
        QVERIFY(user.find("mass").isVisible() && user.find("plot").isVisible());
        QVERIFY(user.front().findChild<QWidget*>("damping") == nullptr);

        user.press("Right");
        QCOMPARE(user.frame().now.step, 40);
        QVERIFY(!user.bench().walker.isInside());
        QCOMPARE(user.find<ui::PlotView>("plot").chart().curves.at(0).name, "Total energy (J)");
        QVERIFY(user.find("damping").isVisible());
        QVERIFY(user.front().findChild<QWidget*>("mass") == nullptr);
    }

    static void aBookmarkRunsItsSweepAgain() {
        User user("forces/projectile");
        ui::Sweeper& sweeper = user.bench().sweeper;
        user.press("M");
        sweeper.start(user.document().scenario().defaults().parameter("angle"), {30.0, 45.0}, 5.0);
        sweeper.choose(*ui::findChannel(user.document().scenario(), false, "range"));
        user.press("Shift+Right M");
        reopenDocument(user);
        user.press("F5");
        QVERIFY(sweeper.parameter() == nullptr);
        user.press("Right");
        waitUntil([&] { return !sweeper.isRunning(); });
        QVERIFY(user.find("sweepPlot").isVisible());
        // The range goes with sin 2θ.
        VERIFY_NEAR(sweeper.pointOf(0).y() / sweeper.pointOf(1).y(), std::sqrt(3) / 2, 1e-3);
    }

    static void aPinThatNoSlideHasShowsOnAllAndOutlivesOpening() {
        User user("forces/friction");
        user.press("M Shift+Right M");
        user.click("frictionPin");
        user.press("F5");
        QVERIFY(user.find("friction").isVisible());
        user.press("Right");
        reopenDocument(user);
        QVERIFY(user.bench().lecture.isPresenting() && user.find("friction").isVisible());
        QCOMPARE(user.frame().now.step, 0);
    }

    static void theClickersKeysAreOnlyLentWhilePresenting() {
        User user("forces/spring");
        user.press("M Ctrl+Right M F5 Right");
        QCOMPARE(user.frame().now.step, 100);
        user.press("Left .");
        QCOMPARE(user.frame().now.step, 0);
        QVERIFY(user.find("curtain").isVisible() && !user.bench().walker.isInside());
        user.press(". Escape Right .");
        QCOMPARE(user.frame().now.step, 1);
        QVERIFY(user.bench().walker.isInside());
    }

    static void aSlideWalksItsPhasesOrStepsAndThenGoesOn() {
        User user("forces/mass");
        user.press("Shift+Right M");
        changeSlide(user, [](ui::Bookmark& slide) { slide.walk = ui::Slide::Walk::phases; });
        user.press("Shift+Right M");
        changeSlide(user, [](ui::Bookmark& slide) {
            slide.walk = ui::Slide::Walk::steps;
            slide.stepsToWalk = 2;
        });
        user.press("Ctrl+Right M F5");
        const std::size_t phases = user.frame().explanation->phases.size();
        for (std::size_t phase = 0; phase < phases; ++phase) {
            QCOMPARE(user.bench().walker.index(), phase);
            QCOMPARE(user.frame().now.step, 10);
            user.press("Right");
        }
        for (const Step step : {20, 21, 22, 120}) {
            QCOMPARE(user.frame().now.step, step);
            user.press("PgDown");
        }
    }

    static void aQuestionHoldsBackTheoryAndThenMarksTheRightChoice() {
        User user("forces/spring");
        const auto showsTheory = [&user] {
            const bool inScene =
                std::ranges::any_of(user.frame().now.scene->lines, &simcore::Line::isTheory);
            return inScene || !std::isnan(user.quantity("exact"));
        };
        user.press("Shift+Right M");
        user.enter("bookmarkQuestion", "Is $x > 0$?");
        user.find("bookmarkChoices").setFocus();
        user.type("Yes");
        user.press("Return");
        user.type("No");
        changeSlide(user, [](ui::Bookmark& slide) { slide.rightChoice = 1; });
        user.press("Escape Shift+Right M F5");
        QCOMPARE(wordsOfPart(user, "slideHeading"), "Is $x > 0$?\nYes\nNo");
        QVERIFY(!showsTheory());
        const QImage asked = user.find("slideHeading").grab().toImage();

        user.press("Right");
        user.waitForPause();
        QCOMPARE(user.frame().now.step, 20);
        QVERIFY(showsTheory());
        QCOMPARE(wordsOfPart(user, "slideHeading"), "Is $x > 0$?\nYes\nNo");
        QVERIFY(user.find("slideHeading").grab().toImage() != asked);
        user.press("Right");
        QCOMPARE(user.bench().lecture.bookmark(), 1);
    }

    static void aPlotCopiedAtAQuestionHoldsBackItsAnswer() {
        // The picture is the same, however the run goes on after the question.
        const auto plotWith = [](double laterDrag, const QString& question) {
            ui::Run run(simcore::findScenario("forces/projectile"));
            run.recording.edit({50, simcore::SetParameter{"drag", laterDrag}});
            run.recording.reach(0, 200);
            ui::Contents contents(run);
            contents.bookmarks = {bookmarkAt(run, 40, {.question = question}),
                                  bookmarkAt(run, 200)};
            User user("forces/projectile");
            user.document().replace(contents, {}, true);
            user.document().goTo(contents.bookmarks.front());
            QGuiApplication::clipboard()->clear();
            user.press("F5 Ctrl+Shift+P");
            return QGuiApplication::clipboard()->image();
        };
        QVERIFY(plotWith(0.01, "Where?") == plotWith(0.1, "Where?"));
        QVERIFY(plotWith(0.01, "") != plotWith(0.1, ""));
    }

    static void aTextSlideCoversTheSceneAndOutlivesItsRun() {
        const QTemporaryDir folder;
        QImage photo(4000, 1000, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QVERIFY(photo.save(folder.filePath("a.jpg")));
        User user("forces/spring");
        user.press("M Shift+M");
        user.find("bookmarkText").setFocus();
        user.type("Hooke: $F = -kx$");
        chooseTheFile(folder.filePath("a.jpg"));
        user.choose("slideMenu", "Choose an image…");
        QCOMPARE(ui::ImageFile(user.document().bookmarks().at(1).image).size(), QSize(1920, 480));

        user.document().reset({});
        reopenDocument(user);
        QCOMPARE(user.document().bookmarks().size(), 1);
        user.press("Escape F5");
        QVERIFY(wordsOfPart(user, "slidePage").startsWith("Hooke: F ="));
        QVERIFY(!user.find("playButton").isVisible());
        const QImage page = user.front().grab().toImage();
        QVERIFY(difference(page.pixelColor(page.width() * 3 / 4, page.height() / 2), Qt::red) < 10);
    }

    static void onlyFormulasAreMarkupInATitle() {
        QCOMPARE(ui::plainLineOf("1. *Pay* $5 or $6"), "1. *Pay* $5 or $6");
        QCOMPARE(ui::plainLineOf("Why $\\omega$?"), "Why ω?");
    }

    static void draggingMovesASlideAndItsThumbnail() {
        User user("sand/pile");
        user.press("M Ctrl+Right M Ctrl+Right M");
        auto& thumbnails = *user.window().findChild<ui::Thumbnails*>();
        const auto sandIn = [&thumbnails](std::size_t slide) {
            const QImage image = thumbnails.imageOf(slide);
            return image.copy(0, image.height() / 5, image.width(), image.height() * 4 / 5);
        };
        waitUntil([&] {
            return sandIn(0) != sandIn(2) && sandIn(1) != sandIn(2) && sandIn(0) != sandIn(1);
        });
        user.find<ui::SlideList>("bookmarks").model()->moveRow({}, 0, {}, 3);
        waitUntil([&] { return user.document().bookmarks().back().step == 0; });
        QCOMPARE(user.document().bookmarks().front().step, 100);
        user.press("Escape Ctrl+Z");
        QCOMPARE(user.document().bookmarks().front().step, 0);
    }

    static void aSlideCanBeTakenAgainAndKeepsItsWords() {
        User user("forces/spring");
        user.press("M");
        user.enter("bookmarkTitle", "Start");
        user.press("Escape Ctrl+Right");
        user.choose("slideMenu", "Use what is shown now");
        QCOMPARE(user.document().bookmarks().size(), 1);
        QCOMPARE(user.document().bookmarks()[0].step, 100);
        QCOMPARE(user.document().bookmarks()[0].title, "Start");
        user.press("Ctrl+Z");
        QCOMPARE(user.document().bookmarks().size(), 1);
        QCOMPARE(user.document().bookmarks()[0].step, 0);
    }
};

const bool slidesAdded = addSuite<SlidesTest>("slides");

} // namespace test

#include "slides_test.moc"
