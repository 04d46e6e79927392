#pragma once

#include "storage/document_file.h"
#include "workbench.h"

class QWidget;

namespace ui {

/// What file dialogs call .passo files.
[[nodiscard]] Text documentKind();

/// Writes the document, and copies of it, from the window. Each function tells the user if it
/// fails, and those that return a value return whether the file was written.
class Saver {
public:
    Saver(Workbench& bench, QWidget* window) : bench_(&bench), window_(window) {}

    bool save();
    bool askAndSave();
    /// If that is the document's own file, what others have saved there meanwhile is kept too.
    bool saveAs(const QString& path);

    /// A copy of the document without the notes.
    void askAndShare();
    bool share(const QString& path);
    /// A recording of the run that is shown.
    void askAndExportRun();

private:
    [[nodiscard]] bool isOwnFile(const QString& path) const;
    [[nodiscard]] bool mergeChangesOfOthers();
    [[nodiscard]] bool writeCopy(const QString& path, const Contents& contents, FileFormat format);
    /// Gives the file's digest, or nothing.
    [[nodiscard]] std::optional<QByteArray> write(const QString& path, const Contents& contents,
                                                  FileFormat format);

    Workbench* bench_;
    QWidget* window_;
};

} // namespace ui
