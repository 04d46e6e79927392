#include "window/dock.h"

#include "theme/icons.h"
#include "theme/look.h"
#include "widgets/controls.h"

#include <QHBoxLayout>

namespace ui {

QDockWidget* makeDock(QWidget* window, const Text& title, Panel* panel) {
    auto* dock = new QDockWidget(window);
    dock->setWidget(panel);
    onLanguage(dock, [dock, title] { dock->setWindowTitle(say(title)); });

    auto* bar = new QWidget;
    setRole(bar, "bar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 3, 4, 4);
    row->setSpacing(2);
    QLabel* name = makeLabel(title, "strong");
    name->setWordWrap(false);
    row->addWidget(name);
    row->addSpacing(12);
    if (panel->header() != nullptr) {
        row->addWidget(panel->header(), 1);
    } else {
        row->addStretch();
    }
    const auto addButton = [row](const char* id, Glyph glyph, const Text& purpose,
                                 const std::function<void()>& click) {
        QToolButton* button = makeButton(id, {}, click);
        button->setIcon(iconOf(glyph, &Palette::muted));
        button->setIconSize({14, 14});
        button->setFocusPolicy(Qt::NoFocus);
        setRole(button, "flat");
        identify(button, id, purpose);
        onLanguage(button, [button] { button->setToolTip(button->accessibleName()); });
        row->addWidget(button);
    };
    addButton("float", Glyph::window, TR("docks", "Float or dock"),
              [dock] { dock->setFloating(!dock->isFloating()); });
    addButton("close", Glyph::cross, TR("docks", "Close"), [dock] { dock->close(); });
    dock->setTitleBarWidget(bar);
    return dock;
}

} // namespace ui
