#pragma once

#include <Qt>

class QStyledItemDelegate;
class QTreeWidget;

namespace ui {

// What an entry of the chapter list holds besides its title. An id is "parent" or "parent/entry",
// and the tree's property "open" holds that of the open one.
inline constexpr int idRole = Qt::UserRole;
inline constexpr int tallyRole = Qt::UserRole + 1;
inline constexpr int summaryRole = Qt::AccessibleDescriptionRole;

[[nodiscard]] QStyledItemDelegate* makeEntryDelegate(QTreeWidget* tree);

} // namespace ui
