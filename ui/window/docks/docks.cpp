#include "docks/docks.h"

#include "chapters/chapter_panel.h"
#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "docks/dock.h"
#include "docks/dock_keys.h"
#include "lesson/lesson_panel.h"
#include "measurements/fit_panel.h"
#include "parameters/parameter_panel.h"
#include "plots/plot_panel.h"
#include "plots/table_panel.h"
#include "present/bookmark_panel.h"
#include "program/program_panel.h"
#include "step/step_panel.h"
#include "sweep/sweep_panel.h"
#include "theme/look.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenu>
#include <QTabBar>

namespace ui {

Docks::Docks(QMainWindow& window, Workbench& bench, Actions& actions)
    : QObject(&window), window_(&window), actions_(&actions),
      chapters_(new ChapterPanel(bench.document, bench.study, bench.programmer)) {
    auto* menu = window.findChild<QMenu*>("viewMenu");
    const auto add = [&](const QString& name, const Text& title, Panel* panel, double shareOfHeight,
                         bool openAtFirst = false) {
        const QKeySequence key(
            Qt::CTRL |
            (name == "fit" ? Qt::Key_M : static_cast<Qt::Key>(Qt::Key_1 + entries_.size())));
        entries_.push_back(
            {name, title, panel, makeDock(&window, title, panel), shareOfHeight, openAtFirst});
        entries_.back().dock->setObjectName(name + "Dock");
        connect(panel, &Panel::viewChanged, this, &Docks::nameTabBars, Qt::QueuedConnection);
        actions.add(menu, "dock_" + name, title, {key}, [this, name, panel] {
            bringUp(name);
            panel->activateWindow();
            panel->setFocus(Qt::ShortcutFocusReason);
        });
    };
    add("chapters", TR("docks", "Chapters"), chapters_, 0.26, true);
    add("parameters", TR("docks", "Parameters"), new ParameterPanel(bench), 0.44, true);
    add("step", TR("docks", "Inside the step"), new StepPanel(bench, actions["editRule"]), 0.44);
    add("plot", TR("plots", "Plot"),
        new PlotPanel(bench, window.findChild<QMenu*>("measurementMenu")), 0.24);
    add("table", TR("plots", "Table"), new TablePanel(bench), 0.24);
    add("sweep", TR("docks", "Sweep"), new SweepPanel(bench), 0.27);
    add("bookmarks", TR("docks", "Bookmarks"), new BookmarkPanel(bench, actions), 0.62);
    add("lesson", TR("docks", "Lesson"), new LessonPanel(bench.study, bench.document), 0.62, true);
    add("program", TR("docks", "Program"), new ProgramPanel(bench, actions), 0.9);
    add("fit", TR("fit", "Fit"), new FitPanel(bench), 0.62);
    menu->addSeparator();
    actions.add(menu, "adjustPanel", TR("menus", "Move or resize a panel"), {Qt::Key_F8},
                [this, &bench] {
                    if (adjustNextWithKeys()) {
                        bench.document.notices().post(
                            TR("docks", "Arrow keys resize the panel, and with Shift they move it. "
                                        "F8 takes the next one, and Esc ends."));
                    }
                });
    actions.add(menu, "defaultLayout", TR("menus", "Restore the default layout"), {},
                [this] { arrange(); });

    for (const char* name : {"addBookmark", "addTextSlide"}) {
        connect(actions[name], &QAction::triggered, this, [this] { bringUp("bookmarks"); });
    }
    connect(&bench.lecture, &Lecture::visited, this, [this, &bench] {
        const Bookmark* slide = bench.lecture.slide();
        if (slide != nullptr && (slide->showsPlot || slide->sweep)) {
            bringUp(slide->showsPlot ? "plot" : "sweep");
        }
    });
    connect(&bench.study, &Study::shown, this, [this] { bringUp("lesson"); });
    connect(&bench.study, &Study::formWanted, this, [this] { bringUp("parameters"); });
    connect(&bench.study, &Study::plotWanted, this, [this] { bringUp("plot"); });
    connect(&bench.document, &Document::measured, this, [this] {
        bringUp("fit");
        bringUp("plot");
    });
    connect(&bench.document, &Document::changed, this,
            [this, &bench] { followAnalysis(bench.document.run()); });
    connect(&bench.walker, &PhaseWalker::entered, this, [this] { bringUp("step"); });
    connect(
        &bench.programmer, &Programmer::editorWanted, this,
        [this] { entryOf("program").panel->setFocus(); }, Qt::QueuedConnection);
    connect(&bench.programmer, &Programmer::editorWanted, this, [this] { bringUp("program"); });
    connect(&bench.programmer, &Programmer::faulted, this, [this] { bringUp("program"); });
    const auto followRun = [this, &bench] {
        const Lesson* lesson = bench.study.lesson();
        const Editing withProgram = lesson != nullptr ? Editing::besideLesson : Editing::alone;
        arrangeEditor(bench.document.scenario().isEditable() ? withProgram : Editing::none);
    };
    connect(&bench.document, &Document::opened, this, followRun);
    connect(&bench.study, &Study::changed, this, followRun, Qt::QueuedConnection);
    connect(&bench.study, &Study::roomWanted, this, &Docks::makeRoomForLesson);
    connect(chapters_, &ChapterPanel::foldChanged, this, [this] {
        resize(entryOf("lesson"), Qt::Horizontal);
        resize(entryOf("lesson"), Qt::Vertical);
        resize(entryOf("chapters"), Qt::Vertical);
    });
    connect(dock("lesson")->toggleViewAction(), &QAction::toggled, this, [this] {
        chapters_->setFolded(chapters_->isFolded() &&
                             (!dock("lesson")->isHidden() || editing_ == Editing::alone));
    });
    connect(dock("program")->toggleViewAction(), &QAction::toggled, this, [this] {
        if (editing_ == Editing::alone && dock("program")->isHidden()) {
            chapters_->setFolded(false); // Nothing else is left in that column.
        }
    });
    onLook(this, [this] { resizeAll(); });
    onLanguage(this, [this] { nameTabBars(); });
}

QWidget* Docks::makeSwitches() {
    auto* bar = new QWidget;
    setRole(bar, "footer");
    auto* row = new FlowLayout(bar);
    row->setContentsMargins(8, 3, 8, 2);
    for (const Entry& entry : entries_) {
        QToolButton* button = makeButton("", entry.title, [this, entry] {
            if (entry.panel->isOnView()) {
                entry.dock->close();
            } else {
                bringUp(entry.name);
            }
        });
        button->setObjectName(entry.name + "Switch");
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        setRole(button, "switch");
        row->addWidget(button);
        onLanguage(button, [button, action = (*actions_)["dock_" + entry.name]] {
            button->setToolTip(action->toolTip());
        });
        const auto refresh = [this, button, entry] {
            button->setChecked(entry.panel->isOnView());
            const bool isIdle = editing_ == Editing::none
                                    ? entry.name == "program"
                                    : entry.name == "lesson" && editing_ == Editing::alone;
            button->setHidden(
                isIdle || (entry.name == "fit" && !hasMeasurements_) ||
                ((entry.openAtFirst || entry.name == "program") && !entry.dock->isHidden()));
        };
        button->setHidden(entry.name == "program" || entry.name == "fit");
        connect(this, &Docks::editingChanged, button, refresh);
        connect(this, &Docks::measurementsChanged, button, refresh);
        connect(entry.panel, &Panel::viewChanged, button, refresh);
        connect(entry.dock->toggleViewAction(), &QAction::toggled, button, refresh);
    }
    return bar;
}

void Docks::arrange() {
    chapters_->setFolded(false);
    window_->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    // In a narrow window the bottom docks extend under the right ones, or the
    // plot would have no room for its legend.
    const bool narrow = window_->width() < 1200 * textScale();
    window_->setCorner(Qt::BottomRightCorner,
                       narrow ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea);
    for (const Entry& entry : entries_) {
        entry.dock->setFloating(false);
        window_->removeDockWidget(entry.dock);
    }
    const auto placeAsTabs = [this](Qt::DockWidgetArea area, const QStringList& names) {
        for (const QString& name : names) {
            window_->addDockWidget(area, dock(name));
            if (name != names.first()) {
                window_->tabifyDockWidget(dock(names.first()), dock(name));
            }
        }
    };
    placeAsTabs(Qt::LeftDockWidgetArea, {"chapters"});
    placeAsTabs(Qt::LeftDockWidgetArea, {"lesson", "bookmarks", "fit"});
    placeAsTabs(Qt::RightDockWidgetArea, {"parameters"});
    placeAsTabs(Qt::RightDockWidgetArea, {"step"});
    placeAsTabs(Qt::BottomDockWidgetArea, {"plot", "table", "sweep"});
    if (window_->height() < 800 * textScale()) {
        window_->tabifyDockWidget(dock("parameters"), dock("step"));
    }
    window_->tabifyDockWidget(dock("lesson"), dock("program"));
    for (const Entry& entry : entries_) {
        entry.dock->setVisible(entry.openAtFirst);
    }
    resizeAll();
    arrangeEditor(std::exchange(editing_, Editing::none));
}

void Docks::arrangeEditor(Editing editing) {
    if (editing == editing_) {
        return;
    }
    const Editing before = std::exchange(editing_, editing);
    QDockWidget* editor = dock("program");
    if (before == Editing::alone && std::exchange(hidLesson_, false)) {
        dock("lesson")->show();
    }
    if (editing == Editing::none) {
        editor->hide();
        chapters_->setFolded(chapters_->isFolded() && before == Editing::besideLesson);
    } else {
        QDockWidget* neighbour = dock(editing == Editing::alone ? "lesson" : "parameters");
        if (!editor->isFloating() && !neighbour->isFloating()) {
            window_->tabifyDockWidget(neighbour, editor);
        }
        bringUp("program");
        if (!window_->isVisible()) {
            // Tabs exist only once the window is shown.
            QMetaObject::invokeMethod(editor, &QWidget::raise, Qt::QueuedConnection);
        }
        if (editing == Editing::alone) {
            hidLesson_ = !dock("lesson")->isHidden();
            dock("lesson")->hide();
        }
        chapters_->setFolded(true);
    }
    resizeAll();
    emit editingChanged();
}

void Docks::resize(const Entry& entry, Qt::Orientation way) {
    const Qt::DockWidgetArea area = window_->dockWidgetArea(entry.dock);
    const bool atSide = area == Qt::LeftDockWidgetArea || area == Qt::RightDockWidgetArea;
    if (entry.dock->isHidden() || entry.dock->isFloating() || area == Qt::NoDockWidgetArea ||
        (way == Qt::Horizontal && !atSide)) {
        return;
    }
    const double usual = std::clamp(window_->width() * 0.24, 270 * textScale(), 400 * textScale());
    double width = std::min(usual, window_->width() * 0.265);
    if (chapters_->isFolded() && area == window_->dockWidgetArea(dock("lesson"))) {
        // The lesson gets wider, as far as the scene can spare the room.
        const double spare = window_->width() - width - 620 * textScale();
        width = std::max(width, std::min({spare, window_->width() * 0.305, 520 * textScale()}));
    }
    if (!dock("program")->isHidden() && area == window_->dockWidgetArea(dock("program"))) {
        width = window_->width() * (editing_ == Editing::alone ? 0.41 : 0.37);
    } else if (editing_ != Editing::none) {
        width = std::min(usual, window_->width() * 0.265);
    }
    const double share = entry.name == "plot" && plotNeedsRoom_ ? 0.4 : entry.shareOfHeight;
    const double size = way == Qt::Horizontal ? width : window_->height() * share;
    window_->resizeDocks({entry.dock}, {qRound(size)}, way);
}

void Docks::followAnalysis(const Run& run) {
    if (hasMeasurements_ == run.measurements.empty()) {
        hasMeasurements_ = !hasMeasurements_;
        emit measurementsChanged();
    }
    const CurveTool tool = run.viewState.plot.analysis.tool;
    const bool hasLongFindings =
        tool != CurveTool::none && tool != CurveTool::slope && tool != CurveTool::area;
    const bool needsRoom = hasMeasurements_ || hasLongFindings;
    if (std::exchange(plotNeedsRoom_, needsRoom) != needsRoom &&
        (!needsRoom || dock("plot")->height() < window_->height() * 0.4)) {
        resize(entryOf("plot"), Qt::Vertical);
    }
}

bool Docks::adjustNextWithKeys() {
    QList<QDockWidget*> shown;
    qsizetype next = 0;
    for (const Entry& entry : entries_) {
        if (entry.panel->isOnView()) {
            if (entry.dock->isAncestorOf(QApplication::focusWidget())) {
                next = shown.size() + (entry.dock->titleBarWidget()->hasFocus() ? 1 : 0);
            }
            shown << entry.dock;
        }
    }
    if (!shown.isEmpty()) {
        adjustWithKeys(*shown[next % shown.size()]);
    }
    return !shown.isEmpty();
}

// Names the tab bars, which Qt creates whenever docks come to share a place.
void Docks::nameTabBars() {
    for (QTabBar* bar : window_->findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        bar->setAccessibleName(say(TR("docks", "Panels")));
    }
}

void Docks::resizeAll() {
    for (const Entry& entry : entries_) {
        resize(entry, Qt::Horizontal);
        resize(entry, Qt::Vertical);
    }
}

bool Docks::areChaptersFolded() const { return chapters_->isFolded(); }

void Docks::closeEditor() { arrangeEditor(Editing::none); }

void Docks::foldChapters(bool folded) { chapters_->setFolded(folded); }

void Docks::makeRoomForLesson() {
    QDockWidget* list = dock("chapters");
    if (entryOf("lesson").panel->isOnView() && !list->isFloating() &&
        !dock("lesson")->isFloating() &&
        window_->dockWidgetArea(list) == window_->dockWidgetArea(dock("lesson")) &&
        window_->tabifiedDockWidgets(list).isEmpty()) {
        chapters_->setFolded(true);
    }
}

void Docks::makeRoomForScene() {
    const QSize scene = window_->centralWidget()->size();
    if (scene.width() < window_->width() * (editing_ == Editing::none ? 0.42 : 0.25) ||
        scene.height() < window_->height() * 0.45) {
        resizeAll();
    }
}

void Docks::bringUp(const QString& name) {
    const Entry& wanted = entryOf(name);
    if (name == "bookmarks") {
        chapters_->setFolded(false); // A lecture is being prepared, and needs the list.
    }
    const bool needsRoom =
        wanted.dock->isHidden() &&
        std::ranges::all_of(window_->tabifiedDockWidgets(wanted.dock), &QWidget::isHidden);
    wanted.dock->show();
    wanted.dock->raise();
    // Hide the other optional panels in the same place. The switches then act as their tabs, which
    // saves the room of a tab bar.
    for (const Entry& other : entries_) {
        if (!other.openAtFirst && window_->tabifiedDockWidgets(wanted.dock).contains(other.dock) &&
            !wanted.openAtFirst && other.name != "program") {
            other.dock->hide();
        }
    }
    for (const Entry& each : entries_) {
        if (needsRoom &&
            window_->dockWidgetArea(each.dock) == window_->dockWidgetArea(wanted.dock)) {
            resize(each, Qt::Vertical);
        }
    }
}

} // namespace ui
