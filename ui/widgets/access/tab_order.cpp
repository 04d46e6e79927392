#include "access/tab_order.h"

#include <QTextBrowser>

#include <algorithm>

namespace ui {

namespace {

QWidgetList inReadingOrder(QWidgetList widgets) {
    std::ranges::sort(widgets, {}, &QWidget::y);
    for (auto first = widgets.begin(); first != widgets.end();) {
        const int middle = (*first)->geometry().center().y();
        const auto end = std::find_if(first + 1, widgets.end(),
                                      [middle](const QWidget* each) { return each->y() > middle; });
        std::ranges::sort(first, end, {}, &QWidget::x);
        first = end;
    }
    return widgets;
}

QWidgetList stopsIn(const QWidget& parent) {
    QWidgetList children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) {
        return child->isHidden() || child->isWindow() || !child->isEnabled() ||
               child->geometry().right() < 0;
    });
    QWidgetList stops;
    for (QWidget* child : inReadingOrder(children)) {
        // A widget that takes the focus only by click is a stop while it has the
        // focus, so that Tab continues from there.
        const bool isStop =
            child == child->window()->focusWidget() ||
            ((child->focusPolicy() & Qt::TabFocus) != 0 && child->focusProxy() == nullptr);
        stops << (isStop ? QWidgetList{child} : stopsIn(*child));
        // A page can have controls in its text.
        if (const auto* page = qobject_cast<QTextBrowser*>(child); page != nullptr && isStop) {
            stops << stopsIn(*page->viewport());
        }
    }
    return stops;
}

} // namespace

bool moveFocusOn(QWidget& window, bool forwards) {
    const QWidgetList stops = stopsIn(window);
    if (stops.isEmpty()) {
        return false;
    }
    const qsizetype place = stops.indexOf(window.focusWidget());
    QWidget* next =
        forwards ? stops.value(place + 1, stops.first()) : stops.value(place - 1, stops.last());
    next->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace ui
