#include "menus/menus.h"
#include "workbench.h"

namespace ui {
namespace {

QMenu* makePinMenu(QMenu* parent, Actions& actions, Document& document) {
    QMenu* menu = makeMenu(parent, "pinMenu", TR("menus", "Show while presenting"));
    const auto addPin = [&](const char* name, const Text& text, Control control,
                            const Actions::Keys& keys = {}) {
        QAction* action = actions.add(menu, name, text, keys, [&document, control] {
            document.edit(TR("undo", "Change of a pin"), [control](Run& run) {
                if (run.pins.controls.erase(control) == 0) {
                    run.pins.controls.insert(control);
                }
            });
        });
        actions.checkWhen(action, [&document, control] {
            return document.run().pins.controls.contains(control);
        });
    };
    addPin("pinTransport", TR("menus", "Playback buttons"), Control::transport);
    addPin("pinTimeline", TR("menus", "Timeline"), Control::timeline);
    addPin("pinPlot", TR("plots", "Plot"), Control::plot, {Qt::Key_O});
    addPin("pinStep", TR("docks", "Inside the step"), Control::step);
    addPin("pinSweep", TR("export", "Plot of the sweep"), Control::sweep);
    return menu;
}

/// Many clickers send Left and Right for their two buttons, and a full stop to blank the screen.
void lendKeysToClicker(const Actions& actions, const Lecture& lecture) {
    for (const auto& [lenderName, takerName] : {std::pair{"stepForward", "clickForward"},
                                                {"stepBack", "clickBack"},
                                                {"nextPhase", "blank"}}) {
        QAction* lender = actions[lenderName];
        QAction* taker = actions[takerName];
        QObject::connect(
            &lecture, &Lecture::changed, taker,
            [&lecture, lender, taker, lent = lender->shortcuts(), own = taker->shortcuts()] {
                lender->setShortcuts(lecture.isPresenting() ? Actions::Keys() : lent);
                taker->setShortcuts(lecture.isPresenting() ? own + lent : own);
            });
    }
}

} // namespace

void fillLectureMenu(QMenu* menu, Actions& actions, Workbench& bench) {
    Lecture& lecture = bench.lecture;
    // Clickers send Shift+F5 as well as F5.
    actions.add(menu, "present", TR("menus", "Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5},
                [&lecture] { lecture.setPresenting(!lecture.isPresenting()); });
    menu->addMenu(makePinMenu(menu, actions, bench.document));
    QAction* blank =
        actions.add(menu, "blank", TR("menus", "Blank the screen"), {Qt::Key_B, Qt::Key_Display},
                    [&lecture] { lecture.setBlank(!lecture.isBlank()); });
    actions.checkWhen(blank, [&lecture] { return lecture.isBlank(); });
    actions.enableWhen(blank, [&lecture] { return lecture.isPresenting(); });

    menu->addSeparator();
    actions.add(menu, "addBookmark", TR("menus", "Add a bookmark"), {Qt::Key_M},
                [&lecture] { lecture.addBookmark(); });
    actions.add(menu, "addTextSlide", TR("menus", "Add a text slide"), {Qt::SHIFT | Qt::Key_M},
                [&lecture] { lecture.addTextSlide(); });
    actions.add(menu, "clickForward", TR("menus", "Next bookmark"), {Qt::Key_PageDown},
                [&lecture] { lecture.click(1); });
    actions.add(menu, "clickBack", TR("menus", "Previous bookmark"), {Qt::Key_PageUp},
                [&lecture] { lecture.click(-1); });
    actions.enableWhen(actions.add(menu, "reveal", TR("menus", "Reveal what follows"), {},
                                   [&lecture] { lecture.reveal(); }),
                       [&lecture] { return lecture.openQuestion() != nullptr; });
    const auto addWalk = [&](const char* name, const Text& text, const QKeySequence& key,
                             Slide::Walk walk) {
        QAction* action = actions.add(menu, name, text, {key}, [&lecture, walk] {
            lecture.setFreeWalk(lecture.freeWalk() == walk ? Slide::Walk::none : walk);
        });
        actions.checkWhen(action, [&lecture, walk] { return lecture.freeWalk() == walk; });
    };
    addWalk("clickerSteps", TR("menus", "Clicker takes single steps"), Qt::Key_K,
            Slide::Walk::steps);
    addWalk("clickerPhases", TR("menus", "Clicker walks the phases"), Qt::SHIFT | Qt::Key_K,
            Slide::Walk::phases);
    lendKeysToClicker(actions, lecture);

    menu->addSeparator();
    const auto addTool = [&](const char* name, const Text& text, Qt::Key key, Lecture::Tool tool) {
        QAction* action = actions.add(menu, name, text, {key}, [&lecture, tool] {
            lecture.setTool(lecture.tool() == tool ? Lecture::Tool::none : tool);
        });
        actions.checkWhen(action, [&lecture, tool] { return lecture.tool() == tool; });
    };
    addTool("spotlight", TR("menus", "Spotlight"), Qt::Key_S, Lecture::Tool::spotlight);
    addTool("pen", TR("menus", "Pen"), Qt::Key_P, Lecture::Tool::pen);
    actions.add(menu, "wipe", TR("menus", "Wipe the drawing"), {Qt::SHIFT | Qt::Key_P},
                [&lecture] { lecture.wipe(); });
}

} // namespace ui
