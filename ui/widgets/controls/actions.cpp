#include "controls/actions.h"

#include "controls/controls.h"
#include "controls/value_field.h"

#include <QApplication>
#include <QKeyEvent>

namespace ui {
namespace {

class TickFilter final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* menu = qobject_cast<QMenu*>(watched);
        QAction* entry = nullptr;
        if (event->type() == QEvent::MouseButtonRelease) {
            entry = menu->actionAt(static_cast<QMouseEvent*>(event)->position().toPoint());
        } else if (event->type() == QEvent::KeyPress &&
                   QList<int>{Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter}.contains(
                       static_cast<QKeyEvent*>(event)->key())) {
            entry = menu->activeAction();
        }
        if (entry == nullptr || entry != menu->activeAction() || !entry->isCheckable()) {
            return false;
        }
        entry->trigger();
        return true;
    }
};

} // namespace

Actions::Actions(QWidget* window) : QObject(window), window_(window) {}

QAction* Actions::add(QMenu* menu, const QString& name, const Text& text, const Keys& keys,
                      const std::function<void()>& trigger) {
    auto* action = new QAction(this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    onLanguage(action, [action, text] {
        action->setText(say(text));
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(key.isEmpty() ? action->iconText()
                                         : action->iconText() + " (" + key + ')');
    });
    connect(action, &QAction::triggered, this, [this, trigger] {
        finishTyping();
        trigger();
        refresh();
    });
    window_->addAction(action);
    if (menu != nullptr) {
        menu->addAction(action);
    }
    return action;
}

void Actions::checkWhen(QAction* action, const Condition& isOn) const {
    action->setCheckable(true);
    connect(this, &Actions::stale, action, [action, isOn] { action->setChecked(isOn()); });
}

void Actions::enableWhen(QAction* action, const Condition& isPossible) const {
    connect(this, &Actions::stale, action,
            [action, isPossible] { action->setEnabled(isPossible()); });
}

void Actions::shareWith(QWidget* window) const { window->addActions(findChildren<QAction*>()); }

QWidget* Actions::frontWindow() const {
    return QApplication::activeWindow() != nullptr ? QApplication::activeWindow() : window_;
}

QMenu* makeMenu(QWidget* parent, const char* name, const Text& title) {
    auto* menu = new QMenu(parent);
    menu->setObjectName(name);
    onLanguage(menu, [menu, title] { menu->setTitle(say(title)); });
    return menu;
}

void fillOnOpening(QMenu* menu, const std::function<void()>& fill) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill();
    });
}

void keepOpenWhileTicking(QMenu* menu) { menu->installEventFilter(new TickFilter(menu)); }

QAction* addChoice(QMenu* menu, const QString& text, bool checked,
                   const std::function<void()>& choose) {
    QAction* action = menu->addAction(asMenuText(text));
    QObject::connect(action, &QAction::triggered, action, choose);
    action->setCheckable(true);
    action->setChecked(checked);
    return action;
}

} // namespace ui
