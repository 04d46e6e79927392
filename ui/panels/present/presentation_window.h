#pragma once

#include "access/tab_order.h"
#include "controls/actions.h"
#include "viewport/surface.h"
#include "workbench.h"

namespace ui {

class TransportBar;

/// The full-screen window that the audience sees: large, and with only the slide and what was
/// pinned.
class PresentationWindow : public QWidget {
    Q_OBJECT
public:
    /// With a screen of their own, the audience gets no playback controls.
    PresentationWindow(Workbench& bench, const Actions& actions, Renderer renderer,
                       bool withControls);

protected:
    bool focusNextPrevChild(bool forwards) override { return moveFocusOn(*this, forwards); }
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void refresh();

    Workbench* bench_;
    bool withControls_;
    QWidget* side_;
    QWidget* form_;
    QWidget* step_;
    QWidget* plots_;
    QWidget* plot_;
    QWidget* sweep_;
    TransportBar* transport_;
    QWidget* curtain_;
};

} // namespace ui
