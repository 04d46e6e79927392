#include "present/projector.h"

#include "controllers/modal_wait.h"
#include "present/presentation_window.h"

#include <QDockWidget>
#include <QGuiApplication>
#include <QScreen>

namespace ui {

Projector::Projector(Workbench& bench, QWidget& window, const Actions& actions, Renderer renderer)
    : bench_(&bench), window_(&window), actions_(&actions), renderer_(renderer) {
    connect(&bench.lecture, &Lecture::changed, this, &Projector::follow);
    // Queued, so that Qt has first moved the windows off the lost screen.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Projector::endPresentation,
            Qt::QueuedConnection);
}

// A dialog may be the stage's child, and must not be deleted with it while it runs.
void Projector::endPresentation() {
    whenNoDialogIsOpen(this, [this] { bench_->lecture.setPresenting(false); });
}

Projector::~Projector() {
    if (stage_ != nullptr) {
        // Its panels tell the document that they are gone, and the window must be whole to hear the
        // answer.
        stage_->hide();
        delete stage_;
    }
}

void Projector::follow() {
    if (bench_->lecture.isPresenting() == !stage_.isNull()) {
        return;
    }
    if (PresentationWindow* finished = std::exchange(stage_, nullptr)) {
        awake_.reset();
        if (QGuiApplication::screenAt(window_->geometry().center()) == nullptr) {
            window_->move(QGuiApplication::primaryScreen()->availableGeometry().topLeft());
        }
        window_->show();
        for (QWidget* dock : std::exchange(floating_, {})) {
            dock->show();
        }
        window_->activateWindow();
        finished->hide();
        finished->setParent(window_, Qt::Window); // Should the window go first, this goes with it.
        finished->deleteLater();
        return;
    }
    awake_.emplace();
    // A mirrored screen has the window's own place, and is no second one.
    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto other = std::ranges::find_if(screens, [this](const QScreen* screen) {
        return !screen->geometry().intersects(window_->screen()->geometry());
    });
    const bool alone = other == screens.end();
    QScreen* screen = alone ? window_->screen() : *other;
    stage_ = new PresentationWindow(*bench_, *actions_, renderer_, alone);
    stage_->setScreen(screen);
    stage_->setGeometry(screen->geometry());
    stage_->setAttribute(Qt::WA_ShowWithoutActivating, !alone);
    stage_->showFullScreen();
    if (alone) {
        // A floating dock that stayed up would come back behind the window.
        for (QDockWidget* dock : window_->findChildren<QDockWidget*>()) {
            if (dock->isFloating() && dock->isVisible()) {
                floating_ << dock;
                dock->hide();
            }
        }
        window_->hide();
    } else {
        window_->activateWindow();
        emit split();
    }
}

} // namespace ui
