#include "controls/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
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

bool mayReplace(QWidget* parent, const QString& path) {
    QMessageBox box(QMessageBox::Warning, "Passo",
                    say(TR("files", "“%1” exists already. Do you want to replace it?")
                            .with(QFileInfo(path).fileName().toStdString())),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

/// Adds the ending, which has no dot, unless the path has it already.
QString withEnding(const QString& path, const QString& ending) {
    if (path.endsWith('.' + ending, Qt::CaseInsensitive)) {
        return path;
    }
    return path.endsWith('.') ? path + ending : path + '.' + ending;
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
    QString path = lastFolder().absoluteFilePath(suggestion);
    while (true) {
        // Qt's own default suffix skips any name with a dot, and a native dialog adds it only
        // after asking about replacing. So the ending, and the question for it, are ours.
        QFileDialog dialog(parent, {}, path, say(kind) + " (*." + ending + ')');
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        const QString typed = chosenIn(dialog);
        if (typed.isEmpty()) {
            return {};
        }
        path = withEnding(typed, ending);
        if (path == typed || !QFileInfo::exists(path) || mayReplace(parent, path)) {
            return path;
        }
    }
}

QString askForFolder(QWidget* parent, const Text& purpose) {
    QFileDialog dialog(parent, say(purpose), lastFolder().path());
    dialog.setFileMode(QFileDialog::Directory);
    return chosenIn(dialog);
}

} // namespace ui
