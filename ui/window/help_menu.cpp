#include "widgets/controls.h"
#include "window/menus.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ui {
namespace {

void showKeys(const Actions& actions) {
    auto* list = new QTreeWidget;
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    identify(list, "keys", TR("menus", "Keyboard shortcuts"));
    const auto add = [list](const QString& what, const QString& keys) {
        new QTreeWidgetItem(list, {what, keys});
    };
    const auto spelt = [](const QKeySequence& keys) {
        return keys.toString(QKeySequence::NativeText);
    };
    for (const QAction* action : actions.findChildren<QAction*>()) {
        if (action->isVisible() && !action->shortcut().isEmpty()) {
            add(action->iconText(), spelt(action->shortcut()));
        }
    }
    add(say(TR("keys", "Move the crosshair in the scene")), spelt(Qt::ALT | Qt::Key_Left) + " …");
    add(say(TR("keys", "Move the crosshair finely")),
        spelt(Qt::ALT | Qt::SHIFT | Qt::Key_Left) + " …");
    add(say(TR("keys", "Press or release the crosshair")), spelt(Qt::Key_Return));

    auto* dialog = new QDialog(actions.frontWindow());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(list->accessibleName());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog->resize(560, 560);
    dialog->open();
}

void showAbout(QWidget* parent) {
    const Text words =
        TR("dialogs",
           "Passo %1 is a workbench for teaching simulation. It is free software under the MIT "
           "licence. Its translations are model-written, and corrections are welcome.");
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, say(TR("menus", "About Passo")),
                        say(words.with(QCoreApplication::applicationVersion().toStdString())),
                        QMessageBox::Ok, parent);
    box->setIconPixmap(QApplication::windowIcon().pixmap(48));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void fillHelpMenu(QMenu* menu, Actions& actions, Workbench& /*bench*/) {
    actions.add(menu, "keys", TR("menus", "Keyboard shortcuts"), {Qt::Key_F1},
                [&actions] { showKeys(actions); });
    actions.add(menu, "about", TR("menus", "About Passo"), {},
                [&actions] { showAbout(actions.frontWindow()); });
}

} // namespace ui
