#pragma once

#include "access/tab_order.h"
#include "controls/actions.h"
#include "viewport/surface.h"
#include "workbench.h"

class QLabel;

namespace ui {

class TransportBar;

/// The full-screen window that the audience sees: large, and with only what was pinned.
class PresentationWindow : public QWidget {
    Q_OBJECT
public:
    /// With a screen of their own, the audience gets no controls.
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
    QLabel* heading_;
    QLabel* question_;
    QWidget* form_;
    QWidget* step_;
    QWidget* plot_;
    TransportBar* transport_;
    QWidget* curtain_;
};

} // namespace ui
