#include "viewport/viewport.h"

#include "theme/look.h"
#include "viewport/composer.h"
#include "viewport/instruments.h"
#include "widgets/controls.h"

#include <QKeyEvent>
#include <QShortcut>
#include <QVBoxLayout>

namespace ui {
namespace {

void paintLecturersMarks(Canvas& canvas, const Lecture& lecture, const Pointer::Scenery& scenery) {
    const Projection projection = scenery.projection();
    ScenePainter painter(canvas, *scenery.picture.main.scene, projection, *scenery.picture.palette,
                         scenery.picture.magnification);
    for (const std::vector<simcore::Vec3>& stroke : lecture.strokes()) {
        painter.line(stroke, {painter.palette().fourth, 3});
    }
    if (lecture.tool() == Lecture::Tool::spotlight) {
        // A ring so wide that it dims everything but its hole.
        const double hole = scenery.whole.height() / 7;
        const double reach = 2 * (scenery.whole.width() + scenery.whole.height());
        const QPointF centre =
            lecture.spot() ? projection.toScreen(*lecture.spot()) : scenery.whole.center();
        canvas.disc(centre, hole + reach / 2, Qt::transparent,
                    {withOpacity(Qt::black, 0.6), reach});
    }
}

} // namespace

Viewport::Viewport(Workbench& bench, Renderer renderer, double magnification)
    : bench_(&bench), magnification_(magnification),
      surface_(makeSurface(renderer, [this](Canvas& canvas) { paint(canvas); })),
      pointer_(bench, [this] { return scenery(); }) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(surface_);
    setMinimumSize(240, 160);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    identify(this, "viewport", TR("viewport", "Scene"));

    const auto repaint = [this] { surface_->update(); };
    connect(&bench.document, &Document::framed, this, repaint);
    connect(&bench.document, &Document::changed, this, [this] {
        // Otherwise a frame is on its way, and one drawing does for both.
        if (bench_->document.isSettled() || !bench_->player.isPlaying()) {
            surface_->update();
        }
    });
    connect(&bench.walker, &PhaseWalker::changed, this, repaint);
    connect(&bench.sweeper, &Sweeper::changed, this, repaint);
    connect(&bench.lecture, &Lecture::marked, this, repaint);
    onLanguage(this, repaint);
    onLook(this, [this] {
        rasters_.clear();
        surface_->update();
    });

    const std::initializer_list<std::pair<Qt::Key, QPointF>> directions{{Qt::Key_Left, {-1, 0}},
                                                                        {Qt::Key_Right, {1, 0}},
                                                                        {Qt::Key_Up, {0, -1}},
                                                                        {Qt::Key_Down, {0, 1}}};
    for (const auto& [key, direction] : directions) {
        new QShortcut(Qt::ALT | key, this, this, [this, by = direction * 12] { nudge(by); });
        new QShortcut(Qt::ALT | Qt::SHIFT | key, this, this, [this, by = direction] { nudge(by); });
    }
}

Pointer::Scenery Viewport::scenery() const {
    Pointer::Scenery scenery{pictureOf(*bench_, colours()), rect()};
    scenery.picture.magnification = magnification_ * textScale();
    scenery.picture.rasters = &rasters_;
    return scenery;
}

void Viewport::paint(Canvas& canvas) const {
    const Document& document = bench_->document;
    canvas.clip(rect());
    if (!document.frame()) {
        canvas.fill(rect(), colours().paper);
        return;
    }
    const Pointer::Scenery shown = scenery();
    shown.picture.paint(canvas, shown.whole);
    paintInstruments(canvas, document.desk(), *document.frame(), shown.picture, shown.whole);
    paintLecturersMarks(canvas, bench_->lecture, shown);
    paintPointer(canvas, shown);
}

void Viewport::paintPointer(Canvas& canvas, const Pointer::Scenery& scenery) const {
    if (!at_) {
        return;
    }
    const Pen pen{scenery.picture.colours().ink, pointer_.isDown() ? 2.5 : 1.2};
    const Desk& desk = bench_->document.desk();
    if (desk.brush && bench_->document.scenario().brushes[*desk.brush].hasSize() &&
        bench_->lecture.tool() == Lecture::Tool::none) {
        canvas.disc(*at_, std::max(2.0, desk.brushRadius * scenery.projection().scaleAt({})),
                    Qt::transparent, pen);
    }
    if (byKeys_) {
        canvas.segment(*at_ - QPointF(12, 0), *at_ + QPointF(12, 0), pen);
        canvas.segment(*at_ - QPointF(0, 12), *at_ + QPointF(0, 12), pen);
    }
}

void Viewport::nudge(QPointF by) {
    setFocus();
    const QPointF to = at_.value_or(QRectF(rect()).center() - by) + by;
    at_ = {std::clamp<double>(to.x(), 0, width() - 1), std::clamp<double>(to.y(), 0, height() - 1)};
    byKeys_ = true;
    pointer_.move(*at_);
    surface_->update();
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    pointer_.press(event->position(), event->button());
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    at_ = event->position();
    pointer_.move(*at_);
    if (std::exchange(byKeys_, false) || bench_->document.desk().brush) {
        surface_->update();
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* /*event*/) { pointer_.release(); }

void Viewport::wheelEvent(QWheelEvent* event) {
    pointer_.zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    if (!byKeys_) {
        at_.reset();
        surface_->update();
    }
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (pointer_.isDown()) {
        pointer_.release();
    } else if (byKeys_ && at_) {
        pointer_.press(*at_, event->modifiers().testFlag(Qt::ShiftModifier) ? Qt::MiddleButton
                                                                            : Qt::LeftButton);
    }
    surface_->update();
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    pointer_.release();
    if (std::exchange(byKeys_, false)) {
        at_.reset();
    }
    surface_->update();
}

} // namespace ui
