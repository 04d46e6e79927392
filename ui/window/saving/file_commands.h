#pragma once

#include "controls/actions.h"
#include "storage/autosave.h"
#include "storage/recording_file.h"
#include "workbench.h"

namespace ui {

/// Opening and saving recordings from the window, with the questions and messages around that.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Workbench& bench, QWidget* window);

    void fillMenu(QMenu* menu, Actions& actions);

    /// Tells the user if it fails, and then leaves the open run as it is.
    void open(const QString& path);
    /// Takes the place of its scenario's run, which Undo brings back.
    void load(const RecordingFile& recorded);
    bool saveAs(const QString& path);
    /// Asks about the work that a crash left unsaved, if there is any.
    void recover();
    /// Offers to save what is unsaved. Returns false if the user would rather stay.
    [[nodiscard]] bool mayClose();

protected:
    /// Takes files that are dropped on the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool save();
    bool askAndSave();
    void checkReplay(const SavedStatePtr& saved, std::uint64_t hash);

    Workbench* bench_;
    QWidget* window_;
    std::vector<RecordingFile> unchecked_;
    Autosave autosave_;
};

} // namespace ui
