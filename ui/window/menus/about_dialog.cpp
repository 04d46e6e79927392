#include "menus/about_dialog.h"

#include "controls/controls.h"
#include "controls/messages.h"
#include "files/input_file.h"
#include "files/installed_folder.h"
#include "theme/look.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QTextEdit>

namespace ui {
namespace {

QLayout* makeAboutHeading() {
    const Text words =
        TR("dialogs",
           "Passo %1 is a workbench for teaching simulation. It is free software under the MIT "
           "licence. Its translations are model-written, and corrections are welcome.");
    auto* logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap(48));
    auto* label = new QLabel(say(words.with(QCoreApplication::applicationVersion().toStdString())));
    label->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->addWidget(logo);
    row->addWidget(label, 1);
    return row;
}

/// A package has a file in the folder "licences" for Passo, and one for each part that it bundles.
QLayout* makeLicenceReader() {
    const QDir folder(installedFolder().filePath("licences"));
    auto* parts = new QListWidget;
    identify(parts, "licensedParts", TR("dialogs", "Passo and the parts that come with it"));
    parts->addItem("Passo");
    for (const QFileInfo& file : folder.entryInfoList({"*.txt"}, QDir::Files)) {
        if (file.completeBaseName() != "Passo") {
            parts->addItem(file.completeBaseName());
        }
    }
    auto* text = new QTextEdit;
    identify(text, "licenceText", TR("dialogs", "Licence"));
    setRole(text, "code");
    text->setReadOnly(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    QObject::connect(parts, &QListWidget::currentTextChanged, text, [=](const QString& part) {
        const QString path = folder.filePath(part + ".txt");
        attempt(text, [&] {
            text->setPlainText(withFileNameInErrors(path, [&] { return readFile(path, 4); }));
        });
    });
    parts->setCurrentRow(0);
    auto* row = new QHBoxLayout;
    row->addWidget(parts, 1);
    row->addWidget(text, 3);
    return row;
}

} // namespace

void showAbout(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(say(TR("menus", "About Passo")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addLayout(makeAboutHeading());
    layout->addWidget(new QLabel(say(TR("dialogs", "Passo and the parts that come with it"))));
    layout->addLayout(makeLicenceReader(), 1);
    layout->addWidget(buttons);
    resizeWithText(*dialog, {840, 540});
    dialog->open();
}

} // namespace ui
