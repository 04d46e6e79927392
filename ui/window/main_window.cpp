#include "main_window.h"

#include "access/input_method_filter.h"
#include "access/keyboard.h"
#include "controls/controls.h"
#include "docks/docks.h"
#include "lesson/lesson_run_bar.h"
#include "menus/menus.h"
#include "notices/notice_bar.h"
#include "playback/transport_bar.h"
#include "present/bookmark_panel.h"
#include "present/projector.h"
#include "present/slide_frame.h"
#include "saving/file_commands.h"
#include "saving/questions.h"
#include "settings/preferences.h"
#include "theme/icons.h"
#include "theme/look.h"
#include "tour/invitation.h"
#include "tour/tour.h"
#include "tour/tour_offer.h"
#include "viewport/tool_bar.h"
#include "viewport/viewport.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QVBoxLayout>

namespace ui {
namespace {

void restoreLayout(QMainWindow& window, Docks& docks) {
    const QSettings settings;
    window.restoreGeometry(settings.value("window/geometry").toByteArray());
    window.restoreState(settings.value("window/docks").toByteArray());
    docks.foldChapters(settings.value("window/studying").toBool());
}

void saveLayout(const QMainWindow& window, const Docks& docks) {
    QSettings settings;
    settings.setValue("window/studying", docks.areChaptersFolded());
    settings.setValue("window/geometry", window.saveGeometry());
    settings.setValue("window/docks", window.saveState());
}

} // namespace

MainWindow::MainWindow(const simcore::Scenario& scenario, Renderer renderer)
    : bench_(scenario), actions_(new Actions(this)), fileCommands_(new FileCommands(bench_, this)) {
    QApplication::setWindowIcon(iconOf(Glyph::logo, paletteOf(Theme::light).accent));
    new Keyboard(this);
    new InputMethodFilter(this);
    addMenus();
    addCorner();
    addScene(renderer);
    docks_ = new Docks(*this, bench_, *actions_);
    centralWidget()->layout()->addWidget(docks_->makeSwitches());
    tour_ = new Tour(*this, bench_, *actions_, *docks_);
    connect(tour_, &Tour::returned, viewport_, qOverload<>(&QWidget::setFocus));
    projector_ = std::make_unique<Projector>(bench_, *this, *actions_, renderer);

    connect(findChild<BookmarkPanel*>(), &Panel::viewChanged, slideFrame_, &SlideFrame::setOn);
    connect(projector_.get(), &Projector::split, this, [this] {
        docks_->bringUp("bookmarks");
        docks_->foldChapters(true); // This leaves room for the notes.
        viewport_->setFocus();
    });

    connect(&bench_.document, &Document::changed, actions_, &Actions::refresh);
    connect(&bench_.document, &Document::frameArrived, actions_, &Actions::refresh);
    connect(&bench_.study, &Study::changed, actions_, &Actions::refresh);
    connect(&bench_.player, &Player::changed, actions_, &Actions::refresh);
    connect(&bench_.lecture, &Lecture::changed, actions_, &Actions::refresh);
    const auto retitle = [this] {
        // Qt takes [*] for the place of the mark, unless it is doubled.
        setWindowTitle(nameOf(bench_.document.origin()).replace("[*]", "[*][*]") + "[*] – Passo");
        setWindowModified(bench_.document.isModified());
    };
    connect(&bench_.document, &Document::edited, this, retitle);
    connect(&bench_.document, &Document::drafted, this, retitle);
    connect(&bench_.document, &Document::historyChanged, this, retitle);
    onLanguage(this, [this, retitle] {
        retitle();
        actions_->refresh();
    });

    const QSize roomy(1500, 900);
    const QSize available = screen()->availableSize() - QSize(0, 40); // Less the title bar.
    resize(roomy.boundedTo(available));
    setWindowState(size() == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    docks_->arrange();
    restoreLayout(*this, *docks_);
    viewport_->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the workbench, so they must go before it does.
    delete tour_;
    projector_.reset();
    hide();
    QWidgetList own = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    // Qt's layout still needs its tab bars and separators while the docks go.
    own.removeIf([](const QWidget* each) {
        return each->inherits("QTabBar") || each->objectName().startsWith("qt_");
    });
    qDeleteAll(own);
    delete docks_;
    delete actions_;
    delete fileCommands_;
}

void MainWindow::addMenus() {
    const auto addMenu = [this](const char* name, const Text& title) {
        QMenu* menu = makeMenu(menuBar(), name, title);
        menuBar()->addMenu(menu);
        return menu;
    };
    QMenu* file = addMenu("fileMenu", TR("menus", "&File"));
    fileCommands_->fillMenu(file, *actions_);
    actions_->add(file, "quit", TR("menus", "Quit"), {Qt::CTRL | Qt::Key_Q}, [this] {
        bench_.lecture.setPresenting(false);
        close();
    });
    fillEditMenu(addMenu("editMenu", TR("menus", "&Edit")), *actions_, bench_);
    fillPlaybackMenu(addMenu("playbackMenu", TR("menus", "&Playback")), *actions_, bench_);
    fillBranchMenu(addMenu("branchMenu", TR("menus", "&Branches")), *actions_, bench_);
    fillViewMenu(addMenu("viewMenu", TR("menus", "&View")), *actions_, bench_);
    fillToolMenu(addMenu("toolMenu", TR("menus", "&Tools")), *actions_, bench_);
    fillProgramMenu(addMenu("programMenu", TR("menus", "Prog&ram")), *actions_, bench_);
    fillLectureMenu(addMenu("lectureMenu", TR("menus", "&Lecture")), *actions_, bench_);
    fillCourseMenu(addMenu("courseMenu", TR("menus", "&Course")), *actions_, bench_);
    fillHelpMenu(addMenu("helpMenu", TR("menus", "&Help")), *actions_, bench_);
    actions_->add(nullptr, "escape", TR("keys", "Back to the scene"), {Qt::Key_Escape},
                  [this] { escape(); });
}

void MainWindow::addCorner() {
    QToolButton* language = makeButton("languageButton", {}, {});
    identify(language, "languageButton", TR("menus", "Language"));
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
    column->addWidget(new LessonRunBar(bench_.document, bench_.study, *actions_));
    column->addWidget(new NoticeBar(bench_.document));
    slideFrame_ = new SlideFrame(bench_, viewport_, SlideFrame::Viewer::author);
    column->addWidget(slideFrame_, 1);
    setCentralWidget(centre);

    auto* transport = new QToolBar;
    transport->setObjectName("transport");
    transport->setMovable(false);
    transport->layout()->setContentsMargins({});
    transport->addWidget(new TransportBar(bench_.document, bench_.player, *actions_));
    addToolBar(Qt::BottomToolBarArea, transport);
}

void MainWindow::offerTourOnce() {
    if (!preferences::wasTourOffered()) {
        preferences::setTourOffered();
        auto* column = qobject_cast<QBoxLayout*>(centralWidget()->layout());
        column->insertWidget(1, new TourOffer(bench_.lecture, *(*actions_)["tour"]));
        inviteToPlay(*viewport_, bench_);
    }
}

void MainWindow::escape() {
    if (tour_->isRunning()) {
        tour_->end();
    } else if (bench_.walker.isInside()) {
        bench_.walker.leave();
    } else if (bench_.lecture.tool() != Lecture::Tool::none) {
        bench_.lecture.setTool(Lecture::Tool::none);
    } else {
        bench_.lecture.setPresenting(false);
    }
    bench_.document.cancelSeek();
    if (isVisible()) {
        activateWindow(); // A floating dock may have the keyboard.
    }
    viewport_->setFocus();
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    // A layout made on a large screen may have come to a projector.
    docks_->makeRoomForScene();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    tour_->end();
    bench_.lecture.setPresenting(false);
    bench_.document.endGesture();
    event->setAccepted(fileCommands_->mayQuit());
    if (event->isAccepted()) {
        docks_->closeEditor();
    }
    saveLayout(*this, *docks_);
}

} // namespace ui
