#include "docks/dock_keys.h"

#include <QMainWindow>

#include <algorithm>

namespace ui {
namespace {

struct DockArrow {
    Qt::Key key;
    QPoint way;
    Qt::DockWidgetArea side;
};

constexpr std::array<DockArrow, 4> dockArrows{{{Qt::Key_Left, {-1, 0}, Qt::LeftDockWidgetArea},
                                               {Qt::Key_Right, {1, 0}, Qt::RightDockWidgetArea},
                                               {Qt::Key_Up, {0, -1}, Qt::TopDockWidgetArea},
                                               {Qt::Key_Down, {0, 1}, Qt::BottomDockWidgetArea}}};

void moveEdge(QMainWindow& window, QDockWidget& dock, QPoint shift) {
    const QPoint inwards = window.centralWidget()->geometry().center() - dock.geometry().center();
    if (shift.x() != 0) {
        window.resizeDocks({&dock}, {dock.width() + (inwards.x() < 0 ? -shift.x() : shift.x())},
                           Qt::Horizontal);
    } else {
        window.resizeDocks({&dock}, {dock.height() + (inwards.y() < 0 ? -shift.y() : shift.y())},
                           Qt::Vertical);
    }
}

} // namespace

void adjustWithKeys(QDockWidget& dock) {
    dock.activateWindow();
    dock.titleBarWidget()->setFocus(Qt::ShortcutFocusReason);
}

bool adjustsDocks(QKeyCombination keys) {
    return std::ranges::count(dockArrows, keys.key(), &DockArrow::key) > 0;
}

void adjust(QDockWidget& dock, QKeyCombination keys) {
    const DockArrow& arrow = *std::ranges::find(dockArrows, keys.key(), &DockArrow::key);
    const QPoint shift = arrow.way * 24;
    const bool moves = keys.keyboardModifiers().testFlag(Qt::ShiftModifier);
    auto& window = dynamic_cast<QMainWindow&>(*dock.parentWidget());
    if (dock.isFloating()) {
        dock.setGeometry(moves ? dock.geometry().translated(shift)
                               : dock.geometry().adjusted(0, 0, shift.x(), shift.y()));
    } else if (moves) {
        window.addDockWidget(arrow.side, &dock);
        adjustWithKeys(dock);
    } else {
        moveEdge(window, dock, shift);
    }
}

} // namespace ui
