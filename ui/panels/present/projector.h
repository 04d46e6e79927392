#pragma once

#include "controls/actions.h"
#include "present/keep_awake.h"
#include "viewport/surface.h"
#include "workbench.h"

#include <QPointer>

namespace ui {

class PresentationWindow;

/// Puts the presentation window on a screen while there is a presentation. With one screen it takes
/// the window's place; with two, the lecturer keeps the window. Losing a screen ends it.
class Projector : public QObject {
    Q_OBJECT
public:
    Projector(Workbench& bench, QWidget& window, const Actions& actions, Renderer renderer);
    ~Projector() override;
    Q_DISABLE_COPY_MOVE(Projector)

signals:
    /// The audience has a screen of its own.
    void split();

private:
    void follow();
    void endPresentation();

    Workbench* bench_;
    QWidget* window_;
    const Actions* actions_;
    Renderer renderer_;
    QPointer<PresentationWindow> stage_;
    QList<QWidget*> floating_;
    std::optional<KeepAwake> awake_;
};

} // namespace ui
