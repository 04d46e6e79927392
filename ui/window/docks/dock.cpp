#include "docks/dock.h"

#include "access/tab_order.h"
#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "docks/dock_keys.h"
#include "theme/icons.h"
#include "theme/look.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace ui {

namespace {

/// A dock's title bar. The dock asks it only for a size hint, so the hint's
/// height follows the width.
class TitleBar final : public QWidget {
public:
    [[nodiscard]] QSize sizeHint() const override {
        return {minimumSizeHint().width(), heightForWidth(width())};
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { updateGeometry(); }

    bool event(QEvent* event) override {
        const bool isKey =
            event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        const QKeyCombination keys =
            isKey ? static_cast<QKeyEvent*>(event)->keyCombination() : QKeyCombination();
        if (!hasFocus() || !adjustsDocks(keys)) {
            return QWidget::event(event);
        }
        if (event->type() == QEvent::KeyPress) {
            adjust(dynamic_cast<QDockWidget&>(*parentWidget()), keys);
        }
        event->accept();
        return true;
    }
};

class Dock final : public QDockWidget {
public:
    using QDockWidget::QDockWidget;

protected:
    bool focusNextPrevChild(bool forwards) override { return moveFocusOn(*window(), forwards); }

    // With a title bar of our own, Qt leaves room for a floating dock's frame but draws none.
    void paintEvent(QPaintEvent* /*event*/) override {
        if (isFloating()) {
            QPainter painter(this);
            painter.setPen(colours().muted);
            painter.drawRect(rect().adjusted(0, 0, -1, -1));
        }
    }
};

} // namespace

QDockWidget* makeDock(QWidget* window, const Text& title, Panel* panel) {
    auto* dock = new Dock(window);
    onLanguage(dock, [dock, title] { dock->setWindowTitle(say(title)); });
    auto* bar = new TitleBar;
    identify(bar, "titleBar", title);
    setRole(bar, "bar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 3, 4, 4);
    row->setSpacing(2);
    auto* controls = new FlowLayout;
    row->addLayout(controls, 1);
    QLabel* name = makeLabel(title, "strong");
    name->setWordWrap(false);
    name->setContentsMargins(0, 4, 6, 4);
    controls->addWidget(name);
    for (QWidget* control : panel->header()) {
        controls->addWidget(control);
    }
    const auto addButton = [&](const char* id, Glyph glyph, const Text& purpose,
                               const std::function<void()>& click) {
        QToolButton* button = makeButton(id, {}, click);
        button->setIcon(iconOf(glyph, &Palette::muted));
        button->setIconSize({14, 14});
        button->setFocusPolicy(Qt::TabFocus);
        setRole(button, "flat");
        identify(button, id, simcore::symbols("%1: %2").with(title, purpose));
        onLanguage(button, [button, purpose] { button->setToolTip(say(purpose)); });
        row->addWidget(button);
    };
    addButton("float", Glyph::window, TR("docks", "Float or dock"),
              [dock] { dock->setFloating(!dock->isFloating()); });
    addButton("close", Glyph::cross, TR("docks", "Close"), [dock] { dock->close(); });
    dock->setTitleBarWidget(bar);
    dock->setWidget(panel);
    return dock;
}

} // namespace ui
