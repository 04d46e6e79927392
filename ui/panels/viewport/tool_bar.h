#pragma once

#include "controls/actions.h"
#include "editing/document.h"

#include <QWidget>

class QSlider;

namespace ui {

/// Brushes are chosen with the digit keys.
inline constexpr int mostBrushes = 9;

/// The row above the scene: what the pointer does, the instruments, and what is shown.
class ToolBar : public QWidget {
    Q_OBJECT
public:
    ToolBar(Document& document, const Actions& actions, QMenu* showMenu);

private:
    Document* document_;
    QSlider* size_;
};

} // namespace ui
