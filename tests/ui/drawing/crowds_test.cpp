// Drawing many cells and many points.
#include "canvas/sprite_image.h"
#include "scene/cell_raster.h"
#include "scene/cloud_painter.h"
#include "suite.h"

#include <QLineF>

namespace test {

class CrowdsTest : public QObject {
    Q_OBJECT
private slots:
    static void aStreakFadesAlongItsTailAndNowhereElse() {
        const std::array streak{ui::Sprite{20.5F, 20.5F, 3, 1, 40, 20}};
        const QImage image = ui::imageOfSprites(streak, Qt::white, {0, 0, 80, 60}, 1);
        QCOMPARE(qAlpha(image.pixel(20, 20)), 255);
        VERIFY_NEAR(qAlpha(image.pixel(40, 30)), 127.5, 2);
        QCOMPARE(qAlpha(image.pixel(40, 20)), 0);
        QCOMPARE(qAlpha(image.pixel(14, 17)), 0);
    }

    static void aCrystalHasSixArms() {
        const std::array crystal{ui::Sprite{50, 50, 40, 1, 1, 0, true}};
        const QImage image = ui::imageOfSprites(crystal, Qt::white, {0, 0, 100, 100}, 1);
        for (int degrees = 0; degrees < 360; degrees += 30) {
            const QPoint at = QPoint(50, 50) + QLineF::fromPolar(31, degrees).p2().toPoint();
            QCOMPARE(qAlpha(image.pixel(at)), degrees % 60 == 0 ? 255 : 0);
        }
    }

    // 35 points fill no vector exactly.
    static void aHazeHasEveryPointWhereTheProjectionPutsIt() {
        simcore::Scene scene{.bounds = {{-1, -1}, {1, 1}}, .camera = simcore::Camera{2, 1}};
        scene.cloud = {.radius = 0.01, .fadeDepth = 100};
        for (int i = 0; i < 35; ++i) {
            const auto share = static_cast<float>(i) / 35;
            scene.cloud->points.push_back({1.2F * share - 0.613F, 0.307F - share, share / 3, i});
        }
        const std::vector inSight = scene.cloud->points;
        scene.cloud->points.insert(scene.cloud->points.begin(), {{0, 0, 3, 35}, {9, 0, 0, 36}});
        const QRectF pane(30, 10, 201, 150);
        const ui::Projection projection(scene, {}, pane);
        const QImage image =
            ui::rasterOfHaze(scene, ui::exportPalette(), projection, pane, 2).image;
        for (const auto& [x, y, z, entity] : inSight) {
            const QPointF at = (projection.toScreen({x, y, z}) - pane.topLeft()) * 2;
            QVERIFY(qAlpha(image.pixel(static_cast<int>(at.x()), static_cast<int>(at.y()))) > 150);
        }
        int tinted = 0;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            tinted += image.pixel(i % image.width(), i / image.width()) != 0 ? 1 : 0;
        }
        QCOMPARE(tinted, 35 * 5); // Each is blurred into its four neighbours.
    }

    static void largeCellsShowTheirEdgesAndRoundGrains() {
        using simcore::CellImage;
        simcore::Scene scene{.bounds = {{0, 0}, {3, 1}}};
        scene.cells = {3,
                       1,
                       {0, 1, 2},
                       {simcore::Colour::none, simcore::Colour::sand, simcore::Colour::water},
                       {CellImage::Shape::block, CellImage::Shape::looseGrain}};
        const QRectF pane(0, 0, 120, 40);
        const QImage image =
            ui::rasterOfCells(scene, ui::exportPalette(), {scene, {}, pane}, pane, 1).image;
        QCOMPARE(qAlpha(image.pixel(20, 20)), 0);
        QVERIFY(qAlpha(image.pixel(40, 5)) > 0);
        QCOMPARE(qAlpha(image.pixel(60, 20)), 255);
        QCOMPARE(qAlpha(image.pixel(43, 3)), 0);
        QCOMPARE(qAlpha(image.pixel(83, 3)), 255);
    }
};

const bool crowdsAdded = addSuite<CrowdsTest>("crowds");

} // namespace test

#include "crowds_test.moc"
