#include "controls/controls.h"
#include "menus/menus.h"
#include "playback/dialogs.h"
#include "theme/icons.h"
#include "theme/look.h"
#include "workbench.h"

namespace ui {
namespace {

/// Plays until the selected entity bounces, or any if none is selected.
void playToBounce(Document& document, Player& player) {
    const simcore::Scenario& scenario = document.scenario();
    const bool ofEntity = document.viewState().selected != simcore::noEntity;
    const Channel counter{
        ofEntity, simcore::findQuantity(ofEntity ? scenario.entityQuantities : scenario.quantities,
                                        scenario.bounceCounter)};
    player.play(StopRule{counter.probe(document.viewState().selected), counter.index, {}});
}

void addPlayAction(QMenu* menu, Actions& actions, Player& player) {
    QAction* play =
        actions.add(menu, "play", TR("menus", "Play or pause"), {Qt::Key_Space}, [&player] {
            if (player.isPlaying()) {
                player.pause();
            } else {
                player.play();
            }
        });
    const auto showState = [play, &player, resume = iconOf(Glyph::play, &Palette::paper),
                            pause = iconOf(Glyph::pause, &Palette::paper)] {
        play->setIcon(player.isPlaying() ? pause : resume);
    };
    play->setIconVisibleInMenu(false);
    QObject::connect(&player, &Player::changed, play, showState);
    showState();
}

void addSpeedMenu(QMenu* menu, Actions& actions, Player& player) {
    QMenu* all = makeMenu(menu, "speedMenu", TR("menus", "Speed"));
    fillOnOpening(all, [all, &player] {
        for (const Speed speed : speeds()) {
            addChoice(all, speed.name(), speed == player.speed(),
                      [&player, speed] { player.setSpeed(speed); });
        }
    });
    menu->addMenu(all);
    actions.add(menu, "faster", TR("menus", "Faster"), {Qt::Key_Plus, Qt::Key_Equal},
                [&player] { player.shiftSpeed(1); });
    actions.add(menu, "slower", TR("menus", "Slower"), {Qt::Key_Minus},
                [&player] { player.shiftSpeed(-1); });
}

} // namespace

void fillPlaybackMenu(QMenu* menu, Actions& actions, Workbench& bench) {
    Document& document = bench.document;
    Player& player = bench.player;
    const auto addJump = [&](const char* name, const Text& text, const QKeySequence& key,
                             Step steps) {
        actions.add(menu, name, text, {key}, [&player, steps] { player.stepBy(steps); });
    };
    addPlayAction(menu, actions, player);
    actions.add(menu, "runAgain", TR("menus", "Run again with these values"), {Qt::Key_F9},
                [&player] { player.runAgain(); });
    QAction* backwards = actions.add(menu, "backwards", TR("menus", "Play backwards"),
                                     {Qt::SHIFT | Qt::Key_Space}, [&player] {
                                         if (player.isBackwards()) {
                                             player.pause();
                                         } else {
                                             player.playBackwards();
                                         }
                                     });
    actions.checkWhen(backwards, [&player] { return player.isBackwards(); });
    QAction* bounce = actions.add(menu, "untilBounce", TR("menus", "Run until the next bounce"),
                                  {Qt::Key_U}, [&] { playToBounce(document, player); });
    actions.enableWhen(bounce, [&document] { return !document.scenario().bounceCounter.empty(); });
    actions.add(menu, "untilValue", TR("menus", "Run until a value…"), {Qt::CTRL | Qt::Key_U},
                [&] { askForCrossing(actions.frontWindow(), document, player); });
    addSpeedMenu(menu, actions, player);

    menu->addSeparator();
    addJump("stepForward", TR("menus", "Step forward"), Qt::Key_Right, 1);
    addJump("stepBack", TR("menus", "Step back"), Qt::Key_Left, -1);
    addJump("forward10", TR("menus", "Forward by %1 steps").with(10), Qt::SHIFT | Qt::Key_Right,
            10);
    addJump("back10", TR("menus", "Back by %1 steps").with(10), Qt::SHIFT | Qt::Key_Left, -10);
    addJump("forward100", TR("menus", "Forward by %1 steps").with(100), Qt::CTRL | Qt::Key_Right,
            100);
    addJump("back100", TR("menus", "Back by %1 steps").with(100), Qt::CTRL | Qt::Key_Left, -100);
    actions.add(menu, "start", TR("menus", "Go to the start"), {Qt::Key_Home},
                [&player] { player.goTo(0); });
    actions.add(menu, "end", TR("menus", "Go to the end"), {Qt::Key_End},
                [&] { player.goTo(document.recording().current().length); });
    actions.add(menu, "goTo", TR("menus", "Go to step…"), {Qt::CTRL | Qt::Key_G},
                [&] { askForStep(actions.frontWindow(), document, player); });

    menu->addSeparator();
    actions.add(menu, "nextPhase", TR("step", "Next phase"), {Qt::Key_Period},
                [&bench] { bench.walker.walk(1); });
    actions.add(menu, "previousPhase", TR("step", "Previous phase"), {Qt::Key_Comma},
                [&bench] { bench.walker.walk(-1); });

    for (const auto& [name, glyph] : {std::pair{"start", Glyph::start},
                                      {"backwards", Glyph::backwards},
                                      {"runAgain", Glyph::reset},
                                      {"stepBack", Glyph::stepBack},
                                      {"stepForward", Glyph::stepForward}}) {
        actions[name]->setIcon(iconOf(glyph, &Palette::ink));
        actions[name]->setIconVisibleInMenu(false);
    }
}

} // namespace ui
