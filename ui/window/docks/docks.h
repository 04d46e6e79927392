#pragma once

#include "controls/actions.h"

class QDockWidget;
class QMainWindow;

namespace ui {

class ChapterPanel;
class Panel;
struct Run;
struct Workbench;

/// The panels around the scene: where they stand, and how much room they get.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workbench& bench, Actions& actions);

    /// A row of buttons that open and close the panels.
    [[nodiscard]] QWidget* makeSwitches();
    /// Restores the layout of the first start: chapters, lesson and parameters,
    /// with the others closed.
    void arrange();
    /// Resets the docks to their usual sizes, if they leave too little room for the scene.
    void makeRoomForScene();
    void bringUp(const QString& name);
    /// Whether the chapter list is folded, to give the lesson its room.
    [[nodiscard]] bool areChaptersFolded() const;
    void foldChapters(bool folded);
    /// Gives the editor's room back, so that the layout suits the next start.
    void closeEditor();

signals:
    void editingChanged();
    void measurementsChanged();

private:
    /// Without a lesson, the editor takes the lesson's place. With one, it shares the form's.
    enum class Editing : std::uint8_t { none, alone, besideLesson };

    struct Entry {
        QString name;
        simcore::Text title;
        Panel* panel;
        QDockWidget* dock;
        double shareOfHeight;
        bool openAtFirst;
    };

    [[nodiscard]] const Entry& entryOf(const QString& name) const {
        return *std::ranges::find(entries_, name, &Entry::name);
    }
    [[nodiscard]] QDockWidget* dock(const QString& name) const { return entryOf(name).dock; }
    void resize(const Entry& entry, Qt::Orientation way);
    /// Lets the arrow keys move and resize the focused panel, or the next panel if they already do.
    bool adjustNextWithKeys();
    /// Folds the chapter list, if it shares a column with the lesson.
    void makeRoomForLesson();
    void arrangeEditor(Editing editing);
    /// Offers the fit while there are measurements, and gives the plot room for what is found.
    void followAnalysis(const Run& run);
    void resizeAll();
    void nameTabBars();

    QMainWindow* window_;
    const Actions* actions_;
    ChapterPanel* chapters_;
    std::vector<Entry> entries_;
    Editing editing_ = Editing::none;
    bool hidLesson_ = false;
    bool hasMeasurements_ = false;
    bool plotNeedsRoom_ = false;
};

} // namespace ui
