#include "composing/instruments.h"

#include "storage/step_table.h"
#include "text/wording.h"

#include <QLineF>

#include <numbers>

namespace ui {
namespace {

using simcore::Vec3;

/// Points given as shares of the view, from its top left corner.
std::vector<Vec3> layOut(const ViewState& viewState, const simcore::Scene& scene,
                         std::initializer_list<QPointF> shares) {
    const QSizeF size = scene.camera ? QSizeF(100, 100)
                                     : QSizeF(scene.bounds.size().x, scene.bounds.size().y)
                                           .scaled(1000, 1000, Qt::KeepAspectRatio);
    const Projection projection(scene, viewState.view, QRectF({}, size));
    std::vector<Vec3> points;
    for (const QPointF share : shares) {
        points.push_back(projection.toModel({share.x() * size.width(), share.y() * size.height()}));
    }
    return points;
}

void paintHandles(Canvas& canvas, const QPolygonF& points, const Pen& pen, const Picture& picture) {
    canvas.line(points, pen);
    for (const QPointF& point : points) {
        canvas.disc(point, 7 * picture.magnification, withOpacity(picture.colours().marker, 0.55),
                    pen);
    }
}

Caption plate(const QString& text, const Picture& picture) {
    return {text,  picture.colours().ink,    13 * picture.magnification, true,
            false, picture.colours().marker, picture.colours().muted};
}

} // namespace

void toggleRuler(ViewState& viewState, const simcore::Scene& scene) {
    viewState.ruler = viewState.ruler.empty() ? layOut(viewState, scene, {{0.3, 0.35}, {0.7, 0.35}})
                                              : std::vector<Vec3>();
}

void toggleProtractor(ViewState& viewState, const simcore::Scene& scene) {
    viewState.protractor = viewState.protractor.empty()
                               ? layOut(viewState, scene, {{0.65, 0.7}, {0.4, 0.7}, {0.6, 0.45}})
                               : std::vector<Vec3>();
}

void pressStopwatch(ViewState& viewState, Step step) {
    if (viewState.stopwatch && viewState.stopwatch->start && !viewState.stopwatch->stop) {
        viewState.stopwatch->stop = std::max(step, *viewState.stopwatch->start);
    } else {
        viewState.stopwatch = Stopwatch{step, {}};
    }
}

QString rulerReading(const ViewState& viewState, const simcore::Scene& scene) {
    const Vec3 span = viewState.ruler[1] - viewState.ruler[0];
    QString parts =
        "Δx " + sayNumber(std::abs(span.x), 4) + "   Δy " + sayNumber(std::abs(span.y), 4);
    // Where the axes have different scales, a slanted length means nothing.
    if (scene.stretched) {
        return parts;
    }
    return sayAmount(length(span), scene.unit, 4) + (scene.camera ? QString() : "   " + parts);
}

QString protractorReading(const ViewState& viewState) {
    const Vec3 a = viewState.protractor[0] - viewState.protractor[1];
    const Vec3 b = viewState.protractor[2] - viewState.protractor[1];
    const double angle = std::acos(std::clamp(dot(a, b) / (length(a) * length(b)), -1.0, 1.0));
    return sayNumber(std::round(angle * 1800 / std::numbers::pi) / 10) + u'°';
}

QString stopwatchReading(const ViewState& viewState, const Frame& frame) {
    const auto [start, stop] = *viewState.stopwatch;
    const Step steps =
        start ? std::clamp(frame.now.step, *start, stop.value_or(simcore::maxStep)) - *start : 0;
    return "Δt = " +
           sayAmount(static_cast<double>(steps) * frame.now.timeStep, timeIn(*frame.scenario).unit);
}

std::optional<Handle> handleAt(const ViewState& viewState, const Projection& projection,
                               QPointF point) {
    for (const auto instrument : {&ViewState::ruler, &ViewState::protractor}) {
        const std::vector<Vec3>& points = viewState.*instrument;
        const auto distanceTo = [&](std::size_t i) {
            return QLineF(projection.toScreen(points[i]), point).length();
        };
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (distanceTo(i) <= 13) {
                return Handle{instrument, i};
            }
        }
        for (std::size_t i = 1; i < points.size(); ++i) {
            const double direct =
                QLineF(projection.toScreen(points[i - 1]), projection.toScreen(points[i])).length();
            if (distanceTo(i - 1) + distanceTo(i) <= std::hypot(direct, 14)) {
                return Handle{instrument, {}};
            }
        }
    }
    return {};
}

QRectF stopwatchPlace(const QRectF& pane, double magnification) {
    return {pane.bottomLeft() + QPointF(52, -84) * magnification, QSizeF(190, 50) * magnification};
}

void paintInstruments(Canvas& canvas, const ViewState& viewState, const Frame& frame,
                      const Picture& picture, const QRectF& whole) {
    const double size = picture.magnification;
    const Projection projection = picture.projectionIn(whole);
    const Pen pen{picture.colours().ink, 1.8 * size};
    const auto onScreen = [&](const std::vector<Vec3>& points) {
        QPolygonF placed;
        for (const Vec3& point : points) {
            placed << projection.toScreen(point);
        }
        return placed;
    };
    if (const QPolygonF ends = onScreen(viewState.ruler); !ends.isEmpty()) {
        const QLineF body(ends[0], ends[1]);
        for (int tenth = 1; tenth < 10; ++tenth) {
            const QPointF at = body.pointAt(tenth / 10.0);
            canvas.segment(
                at, at + QLineF::fromPolar((tenth == 5 ? 10 : 6) * size, body.angle() - 90).p2(),
                pen);
        }
        paintHandles(canvas, ends, pen, picture);
        canvas.write(plate(rulerReading(viewState, *picture.main.scene), picture),
                     body.center() - QPointF(0, 10 * size), Qt::AlignBottom);
    }
    if (const QPolygonF arms = onScreen(viewState.protractor); !arms.isEmpty()) {
        const QLineF first(arms[1], arms[0]);
        const double sweep = std::remainder(first.angleTo({arms[1], arms[2]}), 360);
        QPolygonF arc;
        for (int i = 0; i <= 24; ++i) {
            arc << arms[1] + QLineF::fromPolar(34 * size, first.angle() + sweep * i / 24).p2();
        }
        canvas.line(arc, pen);
        paintHandles(canvas, arms, pen, picture);
        canvas.write(plate(protractorReading(viewState), picture),
                     arms[1] + QLineF::fromPolar(70 * size, first.angle() + sweep / 2).p2());
    }
    if (viewState.stopwatch) {
        const QRectF card = stopwatchPlace(picture.mainPaneIn(whole), size);
        const bool running = viewState.stopwatch->start && !viewState.stopwatch->stop;
        const Text hint =
            running ? TR("viewport", "Click or T: stop") : TR("viewport", "Click or T: start");
        canvas.fill(card, picture.colours().marker);
        canvas.frame(card, {picture.colours().muted, 1});
        canvas.write({stopwatchReading(viewState, frame), picture.colours().ink, 17 * size, true},
                     card.center() - QPointF(0, 9 * size));
        canvas.write({say(picture.interactive ? hint : TR("menus", "Stopwatch")),
                      picture.colours().muted, 11.5 * size},
                     card.center() + QPointF(0, 13 * size));
    }
}

} // namespace ui
