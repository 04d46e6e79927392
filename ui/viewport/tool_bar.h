#pragma once

#include "document/document.h"
#include "widgets/actions.h"

#include <QWidget>

class QSlider;

namespace ui {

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
