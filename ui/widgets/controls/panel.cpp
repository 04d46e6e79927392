#include "controls/panel.h"

#include "controls/controls.h"

#include <QEvent>

namespace ui {

Panel::Panel() { setRole(this, "sheet"); }

void Panel::addToHeader(const QWidgetList& controls) {
    for (QWidget* control : controls) {
        control->setParent(this);
        header_ << control;
    }
}

bool Panel::event(QEvent* event) {
    if (event->type() == QEvent::ParentChange && parentWidget() != nullptr) {
        parentWidget()->installEventFilter(this);
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        check(event->type() == QEvent::Show);
    }
    return QWidget::event(event);
}

bool Panel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Move) {
        check(isVisible());
    }
    return false;
}

void Panel::check(bool shown) {
    // Qt doesn't hide a dock behind another's tab: it moves it off the window.
    const QWidget* dock = parentWidget();
    const bool onView =
        shown && (dock == nullptr || dock->isWindow() || dock->geometry().right() >= 0);
    if (std::exchange(onView_, onView) != onView) {
        emit viewChanged(onView);
    }
}

} // namespace ui
