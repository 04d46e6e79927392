#include "canvas/painter_canvas.h"
#include "canvas/svg_canvas.h"
#include "composing/composer.h"
#include "frames/frame_maker.h"
#include "frames/redaction.h"
#include "ui/user.h"

#include <QPainter>

namespace test {

class SceneryTest : public QObject {
    Q_OBJECT

    static ui::Frame frameOf(const ui::Run& run) {
        const ui::Request request = ui::requestFor(run, {.stepViews = 1}, simcore::maxStep);
        ui::FrameMaker maker;
        ui::Frame frame = maker.make(request, [](Step) { return true; }).value();
        maker.answer(frame, request, [] { return true; });
        return frame;
    }

    /// Draws a scene of 10 × 10 units, with y up, on 200 × 200 pixels.
    static QImage imageOf(simcore::Scene scene) {
        scene.bounds = {{0, 0}, {10, 10}};
        scene.yUp = true;
        QImage image(200, 200, QImage::Format_RGB32);
        QPainter painter(&image);
        ui::PainterCanvas canvas(painter);
        ui::Picture{.main = {std::make_shared<simcore::Scene>(scene)}}.paint(canvas, image.rect());
        return image;
    }

private slots:
    static void aBallIsLitFromTheUpperLeft() {
        const QImage ball = imageOf({.discs = {{{5, 5}, 4}}});
        QVERIFY(ball.pixelColor(72, 68).lightness() > ball.pixelColor(145, 145).lightness() + 60);
        const QImage flat =
            imageOf({.discs = {{.centre = {5, 5}, .radius = 4, .finish = simcore::Finish::flat}}});
        QCOMPARE(flat.pixelColor(72, 68), ui::exportPalette().accent);
        QCOMPARE(flat.pixelColor(145, 145), ui::exportPalette().accent);
    }

    static void anEndlessBackdropReachesTheEdgesOfTheView() {
        const double endless = qInf();
        const QImage image = imageOf(
            {.backdrops = {{{{-endless, -endless}, {endless, 2}}, simcore::Colour::first}}});
        QCOMPARE(image.pixelColor(0, 199), ui::exportPalette().accent);
        QCOMPARE(image.pixelColor(199, 161), ui::exportPalette().accent);
        QCOMPARE(image.pixelColor(100, 158), ui::exportPalette().paper);
    }

    static void svgDefinesEachShadingOnce() {
        ui::SvgCanvas canvas({100, 100}, {100, 100});
        for (const Qt::GlobalColor colour : {Qt::red, Qt::blue, Qt::red}) {
            canvas.ball({50, 50}, 10, colour);
        }
        const QByteArray svg = canvas.finish();
        QCOMPARE(svg.count("<radialGradient"), 2);
        QCOMPARE(svg.count(R"(id="ballff0000")"), 1);
        QCOMPARE(svg.count("url(#ballff0000)"), 2);
    }

    static void theStrobeOfUniformMotionIsEvenlySpaced() {
        ui::Run run(simcore::findScenario("bodies/uniform"));
        run.step = 35;
        const ui::Picture picture = ui::pictureOf(frameOf(run), run, ui::exportPalette());
        const std::vector<simcore::Vec3>& flashes = picture.main.tracks.at(0).flashes;
        QCOMPARE(flashes.size(), 4);
        for (std::size_t i = 1; i < flashes.size(); ++i) {
            QVERIFY(flashes[i] - flashes[i - 1] == simcore::Vec3(30, 20));
        }
    }

    static void selectingAMoverKeepsTheTrailsOfTheOthers() {
        ui::Run run(simcore::findScenario("forces/gravity"));
        run.step = 20;
        run.viewState.selected = 6;
        const ui::Frame frame = frameOf(run);
        const ui::Picture picture = ui::pictureOf(frame, run, ui::exportPalette());
        QCOMPARE(picture.main.tracks.size(), 10);
        for (const ui::Track& track : picture.main.tracks) {
            const auto disc =
                std::ranges::find(frame.now.scene->discs, track.entity, &simcore::Disc::entity);
            QVERIFY(track.trail.back() == disc->centre);
        }
    }

    static void aWithheldResultLeavesTheScene() {
        ui::Run run(simcore::findScenario("waves/media"));
        run.step = 2;
        const auto leaksOf = [](const ui::Frame& frame) {
            QList<bool> leaks;
            for (const simcore::Scene* scene :
                 {frame.now.scene.get(), &frame.explanation->phases.front().scene}) {
                leaks << std::ranges::any_of(scene->labels, [](const simcore::Label& label) {
                    return label.text.english().starts_with("r = ");
                }) << std::ranges::any_of(scene->lines, [](const simcore::Line& line) {
                    return line.colour == simcore::Colour::second &&
                           line.stroke == simcore::Stroke::dashed;
                });
            }
            return leaks;
        };
        QCOMPARE(leaksOf(frameOf(run)), QList<bool>(4, true));
        run.viewState.exercise.withheld = {
            {false, simcore::findQuantity(run.recording.script().scenario().quantities,
                                          "exact_reflected")}};
        QCOMPARE(leaksOf(frameOf(run)), QList<bool>(4, false));
    }

    static void aHiddenMassIsWrittenNowhere() {
        for (const char* id : {"forces/mass", "forces/liquid", "bodies/collision"}) {
            const auto namesOf = [](const simcore::Scene& scene) {
                return std::ranges::count_if(
                           scene.labels,
                           [](const auto& label) { return !label.text.arguments().empty(); }) +
                       std::ranges::count_if(
                           scene.discs, [](const auto& disc) { return !disc.caption.empty(); });
            };
            const ui::Frame frame = frameOf(ui::Run(simcore::findScenario(id)));
            QVERIFY2(namesOf(*frame.now.scene) >= frame.now.entityCount, id);
            QCOMPARE(namesOf(ui::redacted(*frame.now.scene, "mass")), 0);
        }
    }

    static void theFirstStartInvitesToPlay() {
        User user("sand/fall");
        user.window().offerTourOnce();
        user.settle();
        QVERIFY(user.find("invitation").isVisible());
        user.click("invitation");
        waitUntil([&user] { return user.document().step() > 0; });
        QVERIFY(user.find("invitation").isHidden());
    }
};

const bool sceneryAdded = addSuite<SceneryTest>("scenery");

} // namespace test

#include "scenery_test.moc"
