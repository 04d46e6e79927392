#pragma once

#include <simcore/text.h>

#include <QAction>
#include <QMenu>

namespace ui {

/// The window's commands, by name. Menus, buttons and the presentation all show these.
class Actions : public QObject {
    Q_OBJECT
public:
    using Keys = QList<QKeySequence>;
    using Condition = std::function<bool()>;

    explicit Actions(QWidget* window);

    QAction* add(QMenu* menu, const QString& name, const simcore::Text& text, const Keys& keys,
                 const std::function<void()>& trigger);
    /// Gives an action a check mark, which is set whenever the condition holds.
    void checkWhen(QAction* action, const Condition& isOn) const;
    void enableWhen(QAction* action, const Condition& isPossible) const;
    /// Evaluates all the conditions again, and updates the actions.
    void refresh() { emit stale(); }

    [[nodiscard]] QAction* operator[](const QString& name) const {
        return findChild<QAction*>(name);
    }
    /// Makes the actions' shortcuts work in another window too.
    void shareWith(QWidget* window) const;
    /// The window over which a dialog should open.
    [[nodiscard]] QWidget* frontWindow() const;

signals:
    void stale();

private:
    QWidget* window_;
};

/// A menu whose title follows the language.
[[nodiscard]] QMenu* makeMenu(QWidget* parent, const char* name, const simcore::Text& title);
/// Empties and refills a menu each time it opens.
void fillOnOpening(QMenu* menu, const std::function<void()>& fill);
/// Lets several entries be ticked in one visit: the menu stays open until Esc or a click beside it.
void keepOpenWhileTicking(QMenu* menu);
/// Adds an entry with a check mark, for a menu that is refilled on opening.
QAction* addChoice(QMenu* menu, const QString& text, bool checked,
                   const std::function<void()>& choose);

} // namespace ui
