#include "viewport/pointer.h"

#include "composing/instruments.h"
#include "parameters/slider_scale.h"
#include "viewport/picking.h"

#include <QLineF>

namespace ui {
namespace {

/// A throw takes its speed from the last moments before the release.
constexpr qint64 throwMilliseconds = 90;

} // namespace

void zoomView(View& view, double factor) {
    view.zoom = std::clamp(view.zoom * factor, 0.05, 500.0);
}

Pointer::Pointer(Workbench& bench, std::function<ShownPicture()> shownPicture)
    : bench_(&bench), shownPicture_(std::move(shownPicture)) {
    clock_.start();
    connect(&bench.player, &Player::advanced, this, [this] {
        if (hold_ && hold_->step) {
            hold_->step();
        }
    });
    connect(&bench.document, &Document::opened, this, [this] { hold_.reset(); });
}

void Pointer::press(QPointF point, Qt::MouseButton button) {
    if (hold_ || !bench_->document.frame()) {
        return;
    }
    last_ = point;
    moved_ = false;
    recent_.clear();
    hold_ = holdAt(point, button);
}

void Pointer::move(QPointF point, double slack) {
    if (!bench_->document.frame()) {
        return;
    }
    bench_->lecture.pointAt(inModel(point));

    if (!hold_ || (!moved_ && (point - last_).manhattanLength() < slack)) {
        return;
    }
    moved_ = true;
    recent_.emplace_back(clock_.elapsed(), point);
    while (clock_.elapsed() - recent_.front().first > throwMilliseconds) {
        recent_.pop_front();
    }
    const QPointF from = std::exchange(last_, point);
    if (hold_->move) {
        hold_->move(from, point);
    }
}

void Pointer::release() {
    // Reset hold_ only after its release callback, which still needs the held bounds.
    if (const auto release = hold_ ? std::exchange(hold_->release, {}) : nullptr) {
        release(moved_);
    }
    hold_.reset();
}

void Pointer::zoom(double factor, QPointF point) {
    if (!bench_->document.frame()) {
        return;
    }
    const simcore::Vec3 before = inModel(point);
    bench_->document.changeViewState(
        [factor](ViewState& viewState) { zoomView(viewState.view, factor); });
    if (!shownPicture_().picture.main.scene->camera) {
        const simcore::Vec3 shift = before - inModel(point);
        bench_->document.changeViewState(
            [shift](ViewState& viewState) { viewState.view.pan += shift.flat(); });
    }
}

void Pointer::pan(QPointF by) {
    if (bench_->document.frame()) {
        const simcore::Vec2 shift = shownPicture_().projection().panBetween({}, by);
        bench_->document.changeViewState(
            [shift](ViewState& viewState) { viewState.view.pan += shift; });
    }
}

QPolygonF Pointer::grips() const {
    const ShownPicture shownPicture = shownPicture_();
    const simcore::Scene& scene = *shownPicture.picture.main.scene;
    const ViewState& viewState = bench_->document.viewState();
    std::vector<simcore::Vec3> points = viewState.ruler;
    points.insert(points.end(), viewState.protractor.begin(), viewState.protractor.end());
    for (const simcore::Handle& handle : scene.handles) {
        points.emplace_back(handle.at);
    }
    for (const simcore::Disc& disc : scene.discs) {
        if (disc.entity != simcore::noEntity &&
            (viewState.selected == simcore::noEntity || disc.entity == viewState.selected)) {
            points.push_back(disc.centre);
        }
    }
    QPolygonF places;
    const Projection projection = shownPicture.projection();
    for (const simcore::Vec3 point : points) {
        const QPointF place = projection.toScreen(point);
        if (shownPicture.whole.contains(place) && (places.isEmpty() || places.last() != place)) {
            places << place;
        }
    }
    return places;
}

Pointer::ActiveDrag Pointer::holdAt(QPointF point, Qt::MouseButton button) {
    Document& document = bench_->document;
    const ShownPicture shownPicture = shownPicture_();
    const simcore::Scene& scene = *shownPicture.picture.main.scene;
    const QRectF pane = shownPicture.picture.mainPaneIn(shownPicture.whole);
    const auto& brushes = document.scenario().brushes;
    if (button != Qt::LeftButton || !pane.contains(point)) {
        const auto eraser =
            std::ranges::find(brushes, simcore::Brush::Kind::erase, &simcore::Brush::kind);
        const bool erases =
            button == Qt::RightButton && eraser != brushes.end() && pane.contains(point);
        return erases ? paint(static_cast<std::size_t>(eraser - brushes.begin()))
                      : moveView(false, {});
    }
    if (bench_->lecture.tool() == Lecture::Tool::pen) {
        bench_->lecture.draw(inModel(point), true);
        return {[this](QPointF, QPointF to) { bench_->lecture.draw(inModel(to), false); }};
    }
    if (document.viewState().stopwatch &&
        stopwatchPlace(pane, shownPicture.picture.magnification).contains(point)) {
        document.changeViewState(
            [&](ViewState& viewState) { pressStopwatch(viewState, document.step()); });
        return {};
    }
    if (const std::optional<Handle> handle =
            handleAt(document.viewState(), shownPicture.projection(), point)) {
        return {[this, handle](QPointF from, QPointF to) {
            const simcore::Vec3 shift = inModel(to) - inModel(from);
            bench_->document.changeViewState([&](ViewState& viewState) {
                std::vector<simcore::Vec3>& points = viewState.*handle->instrument;
                for (std::size_t i = 0; i < points.size(); ++i) {
                    points[i] += handle->index.value_or(i) == i ? shift : simcore::Vec3();
                }
            });
        }};
    }
    for (const simcore::Handle& handle : scene.handles) {
        if (QLineF(shownPicture.projection().toScreen(handle.at), point).length() <=
            12 * shownPicture.picture.magnification) {
            return turn(handle, scene.bounds);
        }
    }
    if (const std::optional<std::size_t> brush = document.viewState().brush) {
        return paint(*brush);
    }

    const Entity entity = entityAt(scene, shownPicture.projection(), point);
    const auto disc = std::ranges::find(scene.discs, entity, &simcore::Disc::entity);
    if (entity != simcore::noEntity && document.scenario().draggable && disc != scene.discs.end()) {
        return carry(entity, disc->centre.flat(), scene.bounds);
    }
    const bool showsSweep = document.lastShown() == simcore::maxStep;
    const std::optional<std::size_t> swept =
        showsSweep ? sweptRunAt(bench_->sweeper, shownPicture.projection(), point) : std::nullopt;
    return moveView(scene.camera.has_value(), [this, entity, swept] {
        if (swept) {
            bench_->sweeper.openAsBranch(*swept);
        } else {
            bench_->document.changeViewState(
                [entity](ViewState& viewState) { viewState.selected = entity; });
        }
    });
}

Pointer::ActiveDrag Pointer::control() {
    const auto send = [this](simcore::Input::Kind kind, QPointF at) {
        bench_->document.act(simcore::Input{kind, inModel(at).flat()},
                             TR("undo", "Input to the program"));
    };
    bench_->document.beginGesture();
    send(simcore::Input::Kind::press, last_);
    send(simcore::Input::Kind::drag, last_);
    return {[send](QPointF, QPointF to) { send(simcore::Input::Kind::drag, to); },
            [this, send] { send(simcore::Input::Kind::drag, last_); },
            [this](bool) { bench_->document.endGesture(); }};
}

Pointer::ActiveDrag Pointer::paint(std::size_t brush) {
    if (bench_->document.scenario().brushes[brush].kind == simcore::Brush::Kind::input) {
        return control();
    }
    const auto stroke = [this, brush](QPointF from, QPointF to) {
        const simcore::Paint piece{inModel(from).flat(), inModel(to).flat(),
                                   bench_->document.viewState().brushRadius,
                                   bench_->document.scenario().brushes[brush].name};
        bench_->document.act(piece, TR("undo", "Brush stroke"));
    };
    if (bench_->document.scenario().brushes[brush].kind == simcore::Brush::Kind::stamp) {
        stroke(last_, last_);
        return {};
    }
    bench_->document.beginGesture();
    stroke(last_, last_);
    return {stroke, [this, stroke] { stroke(last_, last_); },
            [this](bool) { bench_->document.endGesture(); }};
}

Pointer::ActiveDrag Pointer::turn(const simcore::Handle& handle, const simcore::Box& bounds) {
    Document& document = bench_->document;
    document.beginGesture();
    const auto drag = [this, &document, handle](QPointF, QPointF to) {
        simcore::Changes changes = handle.changesFor(inModel(to).flat());
        for (auto& [name, value] : changes) {
            const SliderScale scale(document.scenario().defaults().parameter(name));
            value = scale.snapped(std::get<double>(value));
        }
        document.setParameters(changes);
        bench_->player.preview(true);
    };
    return {drag,
            {},
            [this](bool) {
                bench_->document.endGesture();
                bench_->player.preview(false);
            },
            bounds};
}

Pointer::ActiveDrag Pointer::carry(Entity entity, simcore::Vec2 centre,
                                   const simcore::Box& bounds) {
    Document& document = bench_->document;
    document.changeViewState([entity](ViewState& viewState) { viewState.selected = entity; });
    document.beginGesture();
    const auto put = [this, entity, grip = centre - inModel(last_).flat()](
                         std::optional<simcore::Vec2> velocity) {
        // During playback a held body is at rest. While paused it keeps its
        // velocity, unless it is thrown.
        if (!velocity && bench_->player.isPlaying()) {
            velocity = simcore::Vec2();
        }
        bench_->document.act(simcore::Drag{entity, inModel(last_).flat() + grip, velocity},
                             TR("undo", "Drag"));
    };
    const auto follow = [this, put] {
        if (moved_) {
            put({});
            bench_->player.preview(true);
        }
    };
    return {[follow](QPointF, QPointF) { follow(); }, follow,
            [this, put](bool moved) {
                if (moved) {
                    put(throwVelocity());
                }
                bench_->document.endGesture();
                bench_->player.preview(false);
            },
            bounds};
}

std::optional<simcore::Vec2> Pointer::throwVelocity() const {
    const qint64 now = clock_.elapsed();
    const auto first = std::ranges::find_if(
        recent_, [now](const auto& move) { return now - move.first <= throwMilliseconds; });
    if (first == recent_.end() || first->second == last_) {
        return {};
    }
    // Scale the velocity so that, at normal playback speed, the body flies as
    // fast as the pointer moved.
    const double seconds = static_cast<double>(std::max<qint64>(now - first->first, 16)) / 1000;
    return (inModel(last_) - inModel(first->second)).flat() /
           (seconds * bench_->document.scenario().stepsPerSecond.value_or(1));
}

Pointer::ActiveDrag Pointer::moveView(bool orbit, std::function<void()> click) {
    const auto drag = [this, orbit](QPointF from, QPointF to) {
        constexpr double radiansPerPixel = 0.006;
        const simcore::Vec2 shift = shownPicture_().projection().panBetween(from, to);
        bench_->document.changeViewState([&](ViewState& viewState) {
            if (orbit) {
                viewState.view.yaw -= (to - from).x() * radiansPerPixel;
                viewState.view.pitch =
                    std::clamp(viewState.view.pitch + (to - from).y() * radiansPerPixel, -1.5, 1.5);
            } else {
                viewState.view.pan += shift;
            }
        });
    };
    return {drag, {}, [click = std::move(click)](bool moved) {
                if (!moved && click) {
                    click();
                }
            }};
}

} // namespace ui
