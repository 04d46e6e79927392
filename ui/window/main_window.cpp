#include "window/main_window.h"

#include "chapters/chapter_panel.h"
#include "lesson/lesson_panel.h"
#include "parameters/parameter_panel.h"
#include "playback/transport_bar.h"
#include "plots/plot_panel.h"
#include "plots/table_panel.h"
#include "present/bookmark_panel.h"
#include "present/projector.h"
#include "step/step_panel.h"
#include "sweep/sweep_panel.h"
#include "theme/icons.h"
#include "theme/look.h"
#include "viewport/tool_bar.h"
#include "viewport/viewport.h"
#include "widgets/controls.h"
#include "window/dock.h"
#include "window/filing.h"
#include "window/memory.h"
#include "window/menus.h"
#include "window/notice_bar.h"

#include <QApplication>
#include <QDockWidget>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>
#include <QVBoxLayout>

namespace ui {

MainWindow::MainWindow(const simcore::Scenario& scenario, Renderer renderer)
    : bench_(scenario), actions_(new Actions(this)), filing_(new Filing(bench_, this)) {
    QApplication::setWindowIcon(iconOf(Glyph::logo, paletteOf(Theme::light).accent));
    addMenus();
    addCorner();
    addScene(renderer);
    addDocks();
    projector_ = std::make_unique<Projector>(bench_, *this, *actions_, renderer);

    connect(projector_.get(), &Projector::split, this, [this] { bringUp("bookmarks"); });
    connect((*actions_)["addBookmark"], &QAction::triggered, this,
            [this] { bringUp("bookmarks"); });
    connect(&bench_.study, &Study::shown, this, [this] { bringUp("lesson"); });
    connect(&bench_.study, &Study::plotWanted, this, [this] { bringUp("plot"); });
    connect(&bench_.walker, &PhaseWalker::entered, this, [this] { bringUp("step"); });
    connect(&bench_.document, &Document::changed, actions_, &Actions::refresh);
    connect(&bench_.document, &Document::framed, actions_, &Actions::refresh);
    connect(&bench_.player, &Player::changed, actions_, &Actions::refresh);
    connect(&bench_.lecture, &Lecture::changed, actions_, &Actions::refresh);
    const auto retitle = [this] {
        const QString& path = bench_.document.desk().path;
        const QString name =
            path.isEmpty() ? say(bench_.document.scenario().title) : QFileInfo(path).fileName();
        setWindowTitle(name + "[*] – Passo");
        setWindowModified(bench_.document.isModified(bench_.document.run()));
    };
    connect(&bench_.document, &Document::changed, this, retitle);
    connect(&bench_.document.undoGroup(), &QUndoGroup::cleanChanged, this, retitle);
    onLanguage(this, [this, retitle] {
        retitle();
        actions_->refresh();
    });

    const QSize roomy(1500, 900);
    const QSize available = screen()->availableSize() - QSize(0, 40); // Less the title bar.
    resize(roomy.boundedTo(available));
    setWindowState(size() == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    arrangeDocks();
    recallLayout(*this);
    viewport_->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the workbench, so they must go before it does.
    projector_.reset();
    hide();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    delete actions_;
    delete filing_;
    bench_.document.undoGroup().disconnect(this);
}

void MainWindow::addMenus() {
    const auto addMenu = [this](const char* name, const Text& title) {
        QMenu* menu = makeMenu(menuBar(), name, title);
        menuBar()->addMenu(menu);
        return menu;
    };
    QMenu* file = addMenu("fileMenu", TR("menus", "&File"));
    filing_->fillMenu(file, *actions_);
    actions_->add(file, "quit", TR("menus", "Quit"), {Qt::CTRL | Qt::Key_Q}, [this] {
        bench_.lecture.setPresenting(false);
        close();
    });
    fillEditMenu(addMenu("editMenu", TR("menus", "&Edit")), *actions_, bench_);
    fillPlaybackMenu(addMenu("playbackMenu", TR("menus", "&Playback")), *actions_, bench_);
    fillBranchMenu(addMenu("branchMenu", TR("menus", "&Branches")), *actions_, bench_);
    fillViewMenu(addMenu("viewMenu", TR("menus", "&View")), *actions_, bench_);
    fillToolMenu(addMenu("toolMenu", TR("menus", "&Tools")), *actions_, bench_);
    fillLectureMenu(addMenu("lectureMenu", TR("menus", "&Lecture")), *actions_, bench_);
    fillCourseMenu(addMenu("courseMenu", TR("menus", "&Course")), *actions_, bench_);
    fillHelpMenu(addMenu("helpMenu", TR("menus", "&Help")), *actions_, bench_);
    actions_->add(nullptr, "escape", TR("keys", "Back to the scene"), {Qt::Key_Escape},
                  [this] { escape(); });
}

void MainWindow::addCorner() {
    QToolButton* language = makeButton("languageButton", {}, {});
    language->setMenu(findChild<QMenu*>("languageMenu"));
    language->setPopupMode(QToolButton::InstantPopup);
    QToolButton* present =
        makeButton("presentButton", simcore::symbols("%1  F5").with(TR("menus", "Present")),
                   [this] { (*actions_)["present"]->trigger(); });
    setRole(present, "primary");
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 2, 6, 2);
    row->addWidget(language);
    row->addWidget(present);
    menuBar()->setCornerWidget(corner);
    onLanguage(corner, [this, language, corner] {
        const auto current = std::ranges::find_if(
            languages(), [](const Language& each) { return currentLanguage() == each.code; });
        language->setText(current->ownName + QString(" ▾"));
        corner->adjustSize();
        menuBar()->setCornerWidget(corner); // The bar measures it only then.
    });
}

void MainWindow::addScene(Renderer renderer) {
    viewport_ = new Viewport(bench_, renderer);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ToolBar(bench_.document, *actions_, findChild<QMenu*>("showMenu")));
    column->addWidget(new NoticeBar(bench_.document));
    column->addWidget(viewport_, 1);
    setCentralWidget(centre);

    auto* transport = new QToolBar;
    transport->setObjectName("transport");
    transport->setMovable(false);
    transport->layout()->setContentsMargins({});
    transport->addWidget(new TransportBar(bench_.document, bench_.player, *actions_));
    addToolBar(Qt::BottomToolBarArea, transport);
}

void MainWindow::addDocks() {
    auto* menu = findChild<QMenu*>("viewMenu");
    int digit = 0;
    const auto add = [&](const char* name, const Text& title, Panel* panel) {
        makeDock(this, title, panel)->setObjectName(QString(name) + "Dock");
        const QKeySequence key(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + digit++));
        actions_->add(menu, QString("dock_") + name, title, {key}, [this, name, panel] {
            bringUp(name);
            panel->activateWindow();
            panel->setFocus(Qt::ShortcutFocusReason);
        });
    };
    add("chapters", TR("docks", "Chapters"), new ChapterPanel(bench_.document, bench_.study));
    add("parameters", TR("docks", "Parameters"), new ParameterPanel(bench_));
    add("step", TR("docks", "Inside the step"), new StepPanel(bench_));
    add("plot", TR("plots", "Plot"), new PlotPanel(bench_, findChild<QMenu*>("measurementMenu")));
    add("table", TR("plots", "Table"), new TablePanel(bench_));
    add("sweep", TR("docks", "Sweep"), new SweepPanel(bench_));
    add("bookmarks", TR("docks", "Bookmarks"), new BookmarkPanel(bench_, *actions_));
    add("lesson", TR("docks", "Lesson"), new LessonPanel(bench_.study, bench_.document));
    menu->addSeparator();
    actions_->add(menu, "defaultLayout", TR("menus", "Restore the default layout"), {},
                  [this] { arrangeDocks(); });
}

void MainWindow::arrangeDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (QDockWidget* each : findChildren<QDockWidget*>()) {
        each->setFloating(false);
        removeDockWidget(each);
    }
    const auto place = [this](Qt::DockWidgetArea area, std::initializer_list<const char*> names,
                              bool asTabs) {
        QDockWidget* first = dock(*names.begin());
        for (const char* name : names) {
            addDockWidget(area, dock(name));
            if (asTabs && dock(name) != first) {
                tabifyDockWidget(first, dock(name));
            }
            dock(name)->show();
        }
        first->raise();
    };
    const bool low = height() < 800;
    place(Qt::LeftDockWidgetArea, {"chapters", "lesson"}, false);
    addDockWidget(Qt::LeftDockWidgetArea, dock("bookmarks"));
    tabifyDockWidget(dock("lesson"), dock("bookmarks"));
    dock("bookmarks")->show();
    bringUp("lesson");
    place(Qt::RightDockWidgetArea, {"parameters", "step"}, low);
    place(Qt::BottomDockWidgetArea, {"plot", "table", "sweep"}, true);
    resizeDocks({dock("chapters"), dock("parameters")}, {low ? 310 : 350, 360}, Qt::Horizontal);
    resizeDocks({dock("chapters"), dock("lesson")}, {height() * 3 / 10, height() * 7 / 10},
                Qt::Vertical);
    resizeDocks({dock("plot")}, {low ? 160 : 220}, Qt::Vertical);
    resizeDocks({dock("parameters"), dock("step")}, {height() / 2, height() / 2}, Qt::Vertical);
}

QDockWidget* MainWindow::dock(const char* name) const {
    return findChild<QDockWidget*>(QString(name) + "Dock");
}

void MainWindow::bringUp(const char* name) {
    dock(name)->show();
    dock(name)->raise();
}

void MainWindow::escape() {
    if (bench_.walker.isInside()) {
        bench_.walker.leave();
    } else if (bench_.lecture.tool() != Lecture::Tool::none) {
        bench_.lecture.setTool(Lecture::Tool::none);
    } else {
        bench_.lecture.setPresenting(false);
    }
    bench_.document.cancelSeek();
    viewport_->setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    bench_.lecture.setPresenting(false);
    bench_.document.endGesture();
    event->setAccepted(filing_->mayClose());
    rememberLayout(*this);
    rememberScenario(bench_.document.scenario());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Space belongs to playback, so Enter presses the focused button.
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        button->click();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace ui
