#include "controls/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

namespace ui {

namespace {

QDir lastFolder() { return {QSettings().value("folder", QDir::homePath()).toString()}; }

QString chosenIn(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("folder", QFileInfo(path).path());
    return path;
}

} // namespace

QString askToOpen(QWidget* parent, const Text& kind, const QStringList& endings) {
    QFileDialog dialog(parent, {}, lastFolder().path());
    dialog.setNameFilters(
        {say(kind) + " (*." + endings.join(" *.") + ')', say(TR("files", "All files")) + " (*)"});
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenIn(dialog);
}

QString askToSave(QWidget* parent, const Text& kind, const QString& suggestion) {
    const QString ending = QFileInfo(suggestion).suffix();
    QFileDialog dialog(parent, {}, lastFolder().absoluteFilePath(suggestion),
                       say(kind) + " (*." + ending + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    return chosenIn(dialog);
}

QString askForFolder(QWidget* parent, const Text& purpose) {
    QFileDialog dialog(parent, say(purpose), lastFolder().path());
    dialog.setFileMode(QFileDialog::Directory);
    return chosenIn(dialog);
}

} // namespace ui
