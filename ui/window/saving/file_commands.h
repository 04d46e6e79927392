#pragma once

#include "controls/actions.h"
#include "saving/saver.h"
#include "saving/session.h"
#include "storage/autosave.h"

namespace ui {

/// Starting, opening, joining and closing documents, with the questions and messages around that.
/// Whatever fails is told to the user, and leaves the document as it was.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Workbench& bench, QWidget* window);

    void fillMenu(QMenu* menu, Actions& actions);
    [[nodiscard]] Saver& saver() { return saver_; }

    // These two first ask about unsaved work.
    void startNew();
    /// Several files are joined into a new document.
    void open(const QStringList& paths);

    /// Takes the place of the document without a question.
    void load(const std::vector<DocumentFile>& files);
    void insert(const QString& path);
    /// Goes back to where the last Passo was left.
    void resume();
    /// Asks about the work that a crash left unsaved, if there is any.
    void recover();
    /// Asks one question at most. Returns false if the user would rather stay.
    [[nodiscard]] bool mayQuit();
    /// The desktop wants to log out. Returns false to stop it.
    [[nodiscard]] bool mayLogOut(bool mayAsk);

protected:
    /// Takes files that are dropped on the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openDocuments(const QStringList& paths);
    void importTables(const QStringList& paths);
    void addOpeningActions(QMenu* menu, Actions& actions);
    void addRunActions(QMenu* menu, Actions& actions);
    void removeRun();
    void postCorrections(const std::vector<DocumentFile>& files);
    [[nodiscard]] bool mayDiscard(bool withProgress = false);

    Workbench* bench_;
    QWidget* window_;
    Saver saver_;
    Autosave autosave_;
    Session session_;
    bool agreedToQuit_ = false; ///< Until the next edit.
};

} // namespace ui
