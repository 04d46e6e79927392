#include "controls/controls.h"
#include "controls/form_dialog.h"
#include "menus/menus.h"
#include "menus/pattern_menu.h"
#include "saving/questions.h"
#include "settings/preferences.h"
#include "workbench.h"

#include <QLineEdit>

namespace ui {
namespace {

Entity firstInSight(const simcore::Scene& scene) {
    if (scene.cloud && !scene.cloud->points.empty()) {
        return std::ranges::min(scene.cloud->points, {},
                                [&scene](const auto& point) {
                                    return length(simcore::Vec2{point.x, point.y} -
                                                  scene.bounds.centre());
                                })
            .entity;
    }
    if (const auto& image = scene.cells) {
        const auto filled = std::ranges::find_if(
            image->cells, [&](auto cell) { return image->palette[cell] != simcore::Colour::none; });
        return static_cast<Entity>((filled - image->cells.begin()) % std::ssize(image->cells));
    }
    return 0;
}

void selectNeighbour(Document& document, Entity by) {
    if (const FramePtr frame = document.frame()) {
        const Entity count = frame->now.entityCount;
        // With nothing selected, start from what the step view is showing.
        const Entity first = frame->explanation && !frame->explanation->isOfWhole
                                 ? frame->explanation->entity
                                 : firstInSight(*frame->now.scene);
        document.changeViewState([&](ViewState& viewState) {
            viewState.selected = viewState.selected == simcore::noEntity
                                     ? first
                                     : (viewState.selected + by + count) % count;
        });
    }
}

void askForSettings(QWidget* parent, Document& document) {
    auto* dialog = new FormDialog(parent, TR("settings", "Settings"));
    const QLineEdit* budget =
        dialog->addField("budget", TR("settings", "Memory for rewinding (MB)"),
                         QString::number(preferences::historyMegabytes()));
    dialog->addWide(makeLabel(TR("settings", "All open scenarios and branches share it. With less, "
                                             "going back takes longer, but no step is lost."),
                              "muted"));
    dialog->ask([budget, &document] {
        preferences::setHistoryMegabytes(static_cast<int>(wholeIn(
            *budget, preferences::leastHistoryMegabytes, preferences::mostHistoryMegabytes)));
        document.frames().setHistoryBudget(preferences::historyMegabytes());
    });
}

void addUndoAction(QMenu* menu, Actions& actions, Document& document, bool redoes) {
    const Actions::Keys keys =
        redoes ? Actions::Keys{Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}
               : Actions::Keys{QKeySequence::Undo};
    const Text bare = redoes ? TR("menus", "Redo") : TR("menus", "Undo");
    QAction* action = actions.add(menu, redoes ? "redo" : "undo", bare, keys, [&document, redoes] {
        if (redoes) {
            document.undoHistory().redo();
        } else {
            document.undoHistory().undo();
        }
    });
    const auto describe = [action, &document, redoes, bare] {
        const UndoHistory& history = document.undoHistory();
        const std::string what = (redoes ? history.redoText() : history.undoText()).toStdString();
        action->setText(
            say(what.empty()
                    ? bare
                    : (redoes ? TR("menus", "Redo: %1") : TR("menus", "Undo: %1")).with(what)));
        action->setEnabled(!what.empty());
    };
    QObject::connect(&document, &Document::historyChanged, action, describe);
    QObject::connect(menu, &QMenu::aboutToShow, action, describe);
    QObject::connect(&actions, &Actions::stale, action, describe);
}

} // namespace

void fillEditMenu(QMenu* menu, Actions& actions, Workbench& bench) {
    Document& document = bench.document;
    for (const bool redoes : {false, true}) {
        addUndoAction(menu, actions, document, redoes);
        // Playing on would carry the playhead away from what was undone.
        QObject::connect(actions[redoes ? "redo" : "undo"], &QAction::triggered, &bench.player,
                         &Player::pause);
    }
    menu->addSeparator();
    addPatternActions(menu, actions, bench);
    menu->addSeparator();
    actions.add(menu, "selectNext", TR("menus", "Select the next object"), {Qt::Key_N},
                [&document] { selectNeighbour(document, 1); });
    actions.add(menu, "selectPrevious", TR("menus", "Select the previous object"),
                {Qt::SHIFT | Qt::Key_N}, [&document] { selectNeighbour(document, -1); });
    actions.add(menu, "selectNothing", TR("menus", "Select nothing"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_A}, [&document] {
                    document.changeViewState(
                        [](ViewState& viewState) { viewState.selected = simcore::noEntity; });
                });
    menu->addSeparator();
    actions.add(menu, "resetParameters", TR("menus", "Reset all parameters"), {},
                [&bench] { bench.study.resetParameters(); });
    actions.add(menu, "reset", TR("menus", "Reset the scenario"), {Qt::CTRL | Qt::Key_R}, [&] {
        bench.player.pause();
        if (mayDropRun(actions.frontWindow(), document)) {
            bench.sweeper.clear();
            document.reset(TR("undo", "Reset"));
        }
    });
    menu->addSeparator();
    document.frames().setHistoryBudget(preferences::historyMegabytes());
    actions.add(menu, "settings", TR("settings", "Settings…"), {Qt::CTRL | Qt::Key_Comma},
                [&] { askForSettings(actions.frontWindow(), document); });
}

} // namespace ui
