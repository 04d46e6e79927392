#include "viewport/viewport.h"

#include "composing/instruments.h"
#include "controls/controls.h"
#include "controls/magnification.h"
#include "theme/look.h"
#include "viewport/description.h"
#include "viewport/live_picture.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QShortcut>
#include <QVBoxLayout>

namespace ui {
namespace {

void paintLecturersMarks(Canvas& canvas, const Lecture& lecture,
                         const Pointer::ShownPicture& shownPicture) {
    const Projection projection = shownPicture.projection();
    ScenePainter painter(canvas, *shownPicture.picture.main.scene, projection,
                         *shownPicture.picture.palette, shownPicture.picture.magnification);
    for (const std::vector<simcore::Vec3>& stroke : lecture.strokes()) {
        painter.line(stroke, {painter.palette().fourth, 3});
    }
    if (lecture.tool() == Lecture::Tool::spotlight) {
        // The spotlight is a ring so wide that it dims everything but its hole.
        const double hole = shownPicture.whole.height() / 7;
        const double reach = 2 * (shownPicture.whole.width() + shownPicture.whole.height());
        const QPointF centre =
            lecture.spot() ? projection.toScreen(*lecture.spot()) : shownPicture.whole.center();
        canvas.disc(centre, hole + reach / 2, Qt::transparent,
                    {withOpacity(Qt::black, 0.6), reach});
    }
}

/// How far a key moves the crosshair.
QPointF strideOf(QKeyCombination keys) {
    const auto along = [&keys](Qt::Key less, Qt::Key more) {
        return int{keys.key() == more} - int{keys.key() == less};
    };
    return QPointF(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down)) *
           (keys.keyboardModifiers().testFlag(Qt::ShiftModifier) ? 1 : 12);
}

/// The name under which a program gets a key, or nothing for one that stays the window's.
std::string keyNameOf(const QKeyEvent& event) {
    if ((event.modifiers() & ~Qt::KeypadModifier) != 0) {
        return {};
    }
    const int key = event.key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        return std::array{"left", "up", "right", "down"}.at(key - Qt::Key_Left);
    }
    const bool isLetterOrDigit =
        (key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9);
    return isLetterOrDigit ? QString(QChar(key)).toLower().toStdString() : std::string();
}

} // namespace

Viewport::Viewport(Workbench& bench, Renderer renderer, double magnification)
    : PaintedWidget(QAccessible::Canvas), bench_(&bench), magnification_(magnification),
      surface_(makeSurface(renderer, [this](Canvas& canvas) { paint(canvas); })),
      hint_(makeLabel("hint")), pointer_(bench, [this] { return shownPicture(); }) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(surface_, 0, 0);
    auto* over = new QVBoxLayout(surface_);
    over->setContentsMargins(6, 6, 6, 6);
    over->addWidget(hint_, 0, Qt::AlignTop);

    hint_->hide();
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(240, 110);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    identify(this, "viewport", TR("viewport", "Scene"));

    const auto repaint = [this] { surface_->update(); };
    connect(&bench.document, &Document::frameArrived, this, repaint);
    connect(&bench.document, &Document::changed, this, [this] {
        describeAgain();
        // During playback, skip this repaint if a frame is on its way, which will repaint anyway.
        if (bench_->document.isSettled() || !bench_->player.isPlaying()) {
            surface_->update();
        }
    });
    connect(&bench.walker, &PhaseWalker::changed, this, repaint);
    connect(&bench.sweeper, &Sweeper::changed, this, repaint);
    connect(&bench.lecture, &Lecture::marked, this, repaint);
    onLanguage(this, repaint);
    onLanguage(this, [this] { wordHint(); });
    onLook(this, [this] {
        rasters_.clear();
        surface_->update();
    });

    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
        for (const QKeyCombination keys : {Qt::ALT | key, Qt::ALT | Qt::SHIFT | key}) {
            new QShortcut(keys, this, this, [this, keys] { nudge(strideOf(keys)); });
        }
    }
    new QShortcut(Qt::Key_J, this, this, &Viewport::jump);
}

void Viewport::layOver(QWidget* control) {
    qobject_cast<QGridLayout*>(layout())->addWidget(control, 0, 0, Qt::AlignCenter);
}

Pointer::ShownPicture Viewport::shownPicture() const {
    Pointer::ShownPicture shownPicture{pictureOf(*bench_, colours()), rect()};
    shownPicture.picture.magnification =
        magnificationFor(magnification_, std::min(width(), 2 * height()));
    shownPicture.picture.rasters = &rasters_;
    const simcore::Box& own = shownPicture.picture.main.scene->bounds;
    if (const auto bounds = pointer_.heldBounds();
        bounds && (bounds->low != own.low || bounds->high != own.high)) {
        const auto hold = [&bounds](BranchPicture& branch) {
            const auto held = std::make_shared<simcore::Scene>(*branch.scene);
            held->bounds = *bounds;
            branch.scene = held;
        };
        hold(shownPicture.picture.main);
        if (shownPicture.picture.other) {
            hold(*shownPicture.picture.other);
        }
    }
    return shownPicture;
}

void Viewport::paint(Canvas& canvas) const {
    const Document& document = bench_->document;
    canvas.clip(rect());
    if (!document.frame()) {
        canvas.fill(rect(), colours().paper);
        return;
    }
    const Pointer::ShownPicture shown = shownPicture();
    shown.picture.paint(canvas, shown.whole);
    paintInstruments(canvas, document.viewState(), *document.frame(), shown.picture, shown.whole);
    paintLecturersMarks(canvas, bench_->lecture, shown);
    paintPointer(canvas, shown);
}

void Viewport::paintPointer(Canvas& canvas, const Pointer::ShownPicture& shownPicture) const {
    if (!pointerPosition_) {
        return;
    }
    const Pen pen{shownPicture.picture.colours().ink, pointer_.isDown() ? 2.5 : 1.2};
    const ViewState& viewState = bench_->document.viewState();
    if (viewState.brush && bench_->document.scenario().brushes[*viewState.brush].hasSize() &&
        bench_->lecture.tool() == Lecture::Tool::none) {
        canvas.disc(*pointerPosition_,
                    std::max(2.0, viewState.brushRadius * shownPicture.projection().scaleAt({})),
                    Qt::transparent, pen);
    }
    if (showsCrosshair_) {
        canvas.segment(*pointerPosition_ - QPointF(12, 0), *pointerPosition_ + QPointF(12, 0), pen);
        canvas.segment(*pointerPosition_ - QPointF(0, 12), *pointerPosition_ + QPointF(0, 12), pen);
    }
}

void Viewport::wordHint() {
    if (showsCrosshair_) {
        hint_->setText(
            crosshairPlace() + ' ' +
            say(TR("viewport", "Arrow keys move it, Enter presses and releases it, J jumps "
                               "to the next grip, and Esc leaves.")));
    }
}

void Viewport::showCrosshair(QPointF at) {
    setFocus();
    pointerPosition_ = {std::clamp<double>(at.x(), 0, width() - 1),
                        std::clamp<double>(at.y(), 0, height() - 1)};
    showsCrosshair_ = true;
    pointer_.move(*pointerPosition_, 0);
    wordHint();
    surface_->layout()->setAlignment(hint_, pointerPosition_->y() < height() / 2.0 ? Qt::AlignBottom
                                                                                   : Qt::AlignTop);
    hint_->show();
    surface_->update();
    describeAgain();
}

void Viewport::hideCrosshair() {
    if (std::exchange(showsCrosshair_, false)) {
        pointerPosition_.reset();
    }
    hint_->hide();
    surface_->update();
}

void Viewport::nudge(QPointF by) {
    showCrosshair(pointerPosition_ ? *pointerPosition_ + by : QRectF(rect()).center());
}

void Viewport::jump() {
    const QPolygonF grips = bench_->document.frame() ? pointer_.grips() : QPolygonF();
    const auto isHere = [this](QPointF grip) {
        return showsCrosshair_ && QLineF(grip, *pointerPosition_).length() < 0.5;
    };
    const qsizetype here = std::ranges::find_if(grips, isHere) - grips.begin();
    if (grips.isEmpty()) {
        nudge({});
    } else {
        showCrosshair(grips.value(here + 1, grips.first()));
    }
}

QString Viewport::crosshairPlace() const {
    if (!showsCrosshair_ || !bench_->document.frame()) {
        return {};
    }
    const simcore::Vec3 place = shownPicture().projection().toModel(*pointerPosition_);
    return say(TR("viewport", "The crosshair is at x = %1, y = %2.")
                   .with(sayNumber(place.x, 4).toStdString(), sayNumber(place.y, 4).toStdString()));
}

bool Viewport::passKeyToProgram(QEvent* event) {
    Document& document = bench_->document;
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const bool listens = document.scenario().program && document.scenario().program->takesKeys &&
                         document.viewState().brush && !showsCrosshair_;
    const std::string name =
        isKey && listens ? keyNameOf(*static_cast<QKeyEvent*>(event)) : std::string();
    if (name.empty()) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        document.act(simcore::Input{simcore::Input::Kind::key, {}, name},
                     TR("undo", "Input to the program"));
    }
    event->accept();
    return true;
}

bool Viewport::event(QEvent* event) {
    if (passKeyToProgram(event)) {
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && showsCrosshair_) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool moves = !strideOf(key->keyCombination()).isNull() &&
                           !key->modifiers().testFlag(Qt::ControlModifier);
        event->setAccepted(moves || key->key() == Qt::Key_Escape);
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            pointer_.zoom(1 + gesture->value(), gesture->position());
        } else if (gesture->gestureType() == Qt::PanNativeGesture) {
            pointer_.pan(gesture->delta());
        }
        return true;
    }
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
            nudge({});
        }
    }
    return PaintedWidget::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    pointer_.press(event->position(), event->button());
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (showsCrosshair_) {
        hideCrosshair();
    }
    pointerPosition_ = event->position();
    pointer_.move(*pointerPosition_, 4); // A click may wobble by 4 pixels.
    if (bench_->document.viewState().brush) {
        surface_->update();
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* /*event*/) {
    pointer_.release();
    surface_->update();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    // Two fingers on a trackpad pan. Windows reports a pinch as the wheel with Ctrl.
    const bool isTrackpad = event->deviceType() == QInputDevice::DeviceType::TouchPad ||
                            event->phase() != Qt::NoScrollPhase;
    if (isTrackpad && !event->modifiers().testFlag(Qt::ControlModifier)) {
        pointer_.pan(event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 4
                                                  : QPointF(event->pixelDelta()));
    } else {
        pointer_.zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    }
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    if (!showsCrosshair_) {
        pointerPosition_.reset();
        surface_->update();
    }
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (const QPointF stride = strideOf(event->keyCombination());
        showsCrosshair_ && !stride.isNull()) {
        nudge(stride);
    } else if (showsCrosshair_ && event->key() == Qt::Key_Escape) {
        pointer_.release();
        hideCrosshair();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (pointer_.isDown()) {
        pointer_.release();
    } else if (showsCrosshair_ && pointerPosition_) {
        pointer_.press(*pointerPosition_, event->modifiers().testFlag(Qt::ShiftModifier)
                                              ? Qt::MiddleButton
                                              : Qt::LeftButton);
    }
    surface_->update();
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    pointer_.release();
    hideCrosshair();
}

QString Viewport::description() const {
    return (crosshairPlace() + ' ' + describeScene(*bench_)).trimmed();
}

} // namespace ui
