#pragma once

#include "text/language.h"
#include "text/wording.h"

#include <QLabel>
#include <QToolButton>

class QComboBox;
class QMenu;
class QScrollArea;

// Small widgets that keep their words in the current language.
namespace ui {

/// Picks one of the looks in theme/widgets.qss.
void setRole(QWidget* widget, const char* role);

/// A label that wraps its text, and never reads it as markup.
[[nodiscard]] QLabel* makeLabel(const char* role = "");
[[nodiscard]] QLabel* makeLabel(const Text& text, const char* role = "");
[[nodiscard]] QToolButton* makeButton(const char* name, const Text& text,
                                      const std::function<void()>& click);
/// A button that shows an action.
[[nodiscard]] QToolButton* makeButton(QAction* action, const char* role = "");
[[nodiscard]] QToolButton* makeMenuButton(const char* name, const Text& text, QMenu* menu);

/// A drop-down list that may be narrower than its longest entry.
[[nodiscard]] QComboBox* makeComboBox(const char* name, const Text& purpose);
/// A scroll area that scrolls only vertically, so its content must fit the width.
[[nodiscard]] QScrollArea* makeScrolling(QWidget* content);

/// Sets a control's object name, for tests, and its accessible name, for screen readers.
void identify(QWidget* widget, const QString& name, const Text& purpose);

/// Replaces the entries of a list, if they differ, without sending a signal.
void showEntries(QComboBox* box, const QStringList& entries, qsizetype current);

/// Keeps users' words from being read as a menu's mnemonic.
[[nodiscard]] inline QString asMenuText(QString plain) { return plain.replace('&', "&&"); }

} // namespace ui
