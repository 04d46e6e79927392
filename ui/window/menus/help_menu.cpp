#include "controls/controls.h"
#include "menus/about_dialog.h"
#include "menus/menus.h"
#include "theme/look.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ui {
namespace {

/// Each command of a menu that has keys, named with the way to it.
QList<std::pair<QString, QKeySequence>> keysUnder(const QMenu& menu, const QString& way) {
    QList<std::pair<QString, QKeySequence>> all;
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            all << keysUnder(*action->menu(), way + action->iconText() + " → ");
        } else if (action->isVisible() && !action->shortcut().isEmpty()) {
            all.emplace_back(way + action->iconText(), action->shortcut());
        }
    }
    return all;
}

void showKeys(const Actions& actions) {
    auto* list = new QTreeWidget;
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    identify(list, "keys", TR("menus", "Keyboard shortcuts"));
    QTreeWidgetItem* group = nullptr;
    const auto startGroup = [&](const QString& title) {
        group = new QTreeWidgetItem(list, {title});
        QFont bold = list->font();
        bold.setBold(true);
        group->setFont(0, bold);
    };
    const auto add = [&group](const QString& what, const QString& keys) {
        new QTreeWidgetItem(group, {what, keys});
    };
    const auto spelt = [](const QKeySequence& keys) {
        return keys.toString(QKeySequence::NativeText);
    };
    for (const QAction* menu : actions.parent()->findChild<QMenuBar*>()->actions()) {
        static const QRegularExpression mnemonic(R"(\(&.\)|&)");
        startGroup(menu->text().remove(mnemonic));
        for (const auto& [what, keys] : keysUnder(*menu->menu(), {})) {
            add(what, spelt(keys));
        }
        if (group->childCount() == 0) {
            delete group;
        }
    }
    startGroup(say(TR("viewport", "Scene")));
    add(say(TR("keys", "Move the crosshair in the scene")), spelt(Qt::ALT | Qt::Key_Left) + " …");
    add(say(TR("keys", "Move the crosshair finely")), spelt(Qt::SHIFT | Qt::Key_Left) + " …");
    add(say(TR("keys", "Jump to the next grip")), spelt(Qt::Key_J));
    add(say(TR("keys", "Press or release the crosshair")), spelt(Qt::Key_Return));
    add(say(TR("keys", "Take hold of the view")), spelt(Qt::SHIFT | Qt::Key_Return));
    add(say(TR("keys", "Go to the next control")), spelt(Qt::Key_Tab));
    add(actions["escape"]->iconText(), spelt(actions["escape"]->shortcut()));
    startGroup(say(TR("keys", "In the editor")));
    add(say(TR("keys", "Run until this line next runs")), spelt(Qt::Key_F4));
    add(say(TR("keys", "List the names that fit")), spelt(Qt::CTRL | Qt::Key_Space));
    add(say(TR("keys", "Explain a name")), spelt(Qt::CTRL | Qt::SHIFT | Qt::Key_Space));
    add(say(TR("program", "Find")), spelt(Qt::CTRL | Qt::Key_F));
    add(say(TR("keys", "Indent or outdent")),
        spelt(Qt::Key_Tab) + ", " + spelt(Qt::SHIFT | Qt::Key_Tab));
    list->expandAll();

    auto* dialog = new QDialog(actions.frontWindow());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(list->accessibleName());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    resizeWithText(*dialog, {600, 600});
    dialog->open();
}

} // namespace

void fillHelpMenu(QMenu* menu, Actions& actions, Workbench& /*bench*/) {
    actions.add(menu, "keys", TR("menus", "Keyboard shortcuts"), {Qt::Key_F1},
                [&actions] { showKeys(actions); });
    actions.add(menu, "about", TR("menus", "About Passo"), {},
                [&actions] { showAbout(actions.frontWindow()); });
}

} // namespace ui
