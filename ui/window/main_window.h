#pragma once

#include "access/tab_order.h"
#include "viewport/surface.h"
#include "workbench.h"

#include <QMainWindow>

namespace ui {

class Actions;
class Docks;
class FileCommands;
class Projector;
class SlideFrame;
class Tour;
class Viewport;

/// Arranges the menus, the scene and the docks. It holds no knowledge of a run.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow(const simcore::Scenario& scenario, Renderer renderer);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Workbench& bench() { return bench_; }
    [[nodiscard]] FileCommands& fileCommands() { return *fileCommands_; }
    [[nodiscard]] QMenu* createPopupMenu() override { return nullptr; }
    /// Shows a line that offers the tour, unless an earlier start has done so.
    void offerTourOnce();

protected:
    bool focusNextPrevChild(bool forwards) override { return moveFocusOn(*this, forwards); }
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addMenus();
    void addCorner();
    void addScene(Renderer renderer);
    void escape();

    Workbench bench_;
    Actions* actions_;
    FileCommands* fileCommands_;
    Docks* docks_ = nullptr;
    Tour* tour_ = nullptr;
    Viewport* viewport_ = nullptr;
    SlideFrame* slideFrame_ = nullptr;
    std::unique_ptr<Projector> projector_;
};

} // namespace ui
