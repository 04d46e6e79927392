#include "controls/controls.h"
#include "menus/menus.h"
#include "settings/preferences.h"
#include "theme/saved_look.h"
#include "viewport/description.h"
#include "viewport/pointer.h"

namespace ui {
namespace {

void listVectors(QMenu* menu, QAction* before, Document& document) {
    qDeleteAll(menu->findChildren<QAction*>("vector", Qt::FindDirectChildrenOnly));
    const auto& kinds = document.scenario().vectors;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        QAction* action =
            addChoice(menu, say(kinds[kind].label),
                      document.viewState().display.vectors.contains(kind), [&document, kind] {
                          document.changeViewState([kind](ViewState& viewState) {
                              if (viewState.display.vectors.erase(kind) == 0) {
                                  viewState.display.vectors.insert(kind);
                              }
                          });
                      });
        action->setObjectName("vector");
        menu->insertAction(before, action);
    }
}

QMenu* makeShowMenu(QMenu* parent, Actions& actions, Document& document) {
    QMenu* menu = makeMenu(parent, "showMenu", TR("menus", "Show"));
    const auto addSwitch = [&](const char* name, const Text& text, const Actions::Keys& keys,
                               bool Display::* flag) {
        QAction* action = actions.add(menu, name, text, keys, [&document, flag] {
            document.changeViewState([flag](ViewState& viewState) {
                viewState.display.*flag = !(viewState.display.*flag);
            });
        });
        actions.checkWhen(action, [&document, flag] { return document.viewState().display.*flag; });
        return action;
    };
    QAction* afterVectors = menu->addSeparator();
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, afterVectors, &document] {
        listVectors(menu, afterVectors, document);
    });
    for (QAction* action :
         {addSwitch("components", TR("menus", "Components of arrows"), {}, &Display::components),
          addSwitch("values", TR("menus", "Values of arrows"), {}, &Display::values)}) {
        actions.enableWhen(action, [&document] { return !document.scenario().vectors.empty(); });
    }
    menu->addSeparator();
    for (QAction* action :
         {addSwitch("trails", TR("menus", "Trails"), {Qt::Key_L}, &Display::trails),
          addSwitch("strobe", TR("menus", "Strobe marks"), {Qt::SHIFT | Qt::Key_L},
                    &Display::strobe)}) {
        // A cell stays where it is.
        actions.enableWhen(action, [&document] {
            return document.frame() && !document.frame()->now.scene->cells;
        });
    }
    addSwitch("grid", TR("menus", "Grid and axes"), {Qt::Key_G}, &Display::grid);
    actions.enableWhen(
        addSwitch("energyBars", TR("menus", "Energy bars"), {Qt::Key_E}, &Display::energyBars),
        [&document] { return !document.scenario().energyBars.empty(); });
    return menu;
}

QMenu* makeLanguageMenu(QMenu* parent, Actions& actions) {
    QMenu* menu = makeMenu(parent, "languageMenu", TR("menus", "Language"));
    int digit = 0;
    for (const Language& language : languages()) {
        const QKeySequence key(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + digit++));
        QAction* action = actions.add(menu, QString("language_") + language.code,
                                      simcore::symbols(language.ownName), {key}, [&language] {
                                          switchLanguage(language.code);
                                          preferences::setLanguage(language.code);
                                      });
        actions.checkWhen(action, [&language] { return currentLanguage() == language.code; });
    }
    return menu;
}

void changeLook(const std::function<void(Look&)>& change) {
    Look look = currentLook();
    change(look);
    applyLook(look);
    preferences::setLook(look);
}

QMenu* makeThemeMenu(QMenu* parent, Actions& actions) {
    QMenu* menu = makeMenu(parent, "themeMenu", TR("look", "Theme"));
    const auto add = [&](const char* name, const Text& text, Theme theme) {
        QAction* action = actions.add(menu, name, text, {}, [theme] {
            changeLook([theme](Look& look) { look.theme = theme; });
        });
        actions.checkWhen(action, [theme] { return currentLook().theme == theme; });
    };
    add("lightTheme", TR("look", "Light"), Theme::light);
    add("darkTheme", TR("look", "Dark"), Theme::dark);
    add("projectorTheme", TR("look", "Projector"), Theme::projector);
    return menu;
}

QMenu* makeTextSizeMenu(QMenu* parent, Actions& actions) {
    QMenu* menu = makeMenu(parent, "textSizeMenu", TR("look", "Text size"));
    for (const int percent :
         {Look::leastTextPercent, 100, 115, 130, 150, 175, Look::mostTextPercent}) {
        QAction* action = actions.add(
            menu, QString("textSize%1").arg(percent), simcore::symbols("%1 %").with(percent), {},
            [percent] { changeLook([percent](Look& look) { look.textPercent = percent; }); });
        actions.checkWhen(action, [percent] { return currentLook().textPercent == percent; });
    }
    return menu;
}

} // namespace

void fillViewMenu(QMenu* menu, Actions& actions, Workbench& bench) {
    Document& document = bench.document;
    const auto zoomBy = [&document](double factor) {
        return [&document, factor] {
            document.changeViewState(
                [factor](ViewState& viewState) { zoomView(viewState.view, factor); });
        };
    };
    menu->addMenu(makeShowMenu(menu, actions, document));
    actions.add(menu, "zoomIn", TR("menus", "Zoom in"),
                {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}, zoomBy(1.25));
    actions.add(menu, "zoomOut", TR("menus", "Zoom out"), {QKeySequence::ZoomOut}, zoomBy(0.8));
    actions.add(menu, "fit", TR("menus", "Fit view"), {Qt::Key_F, Qt::CTRL | Qt::Key_0},
                [&document] {
                    document.changeViewState([](ViewState& viewState) { viewState.view = {}; });
                });
    actions.add(menu, "describe", TR("description", "Describe the scene"), {Qt::Key_D}, [&bench] {
        bench.document.notices().post(
            simcore::symbols("%1").with(describeScene(bench).toStdString()));
    });
    menu->addSeparator();
    menu->addMenu(makeLanguageMenu(menu, actions));
    menu->addMenu(makeThemeMenu(menu, actions));
    menu->addMenu(makeTextSizeMenu(menu, actions));
    menu->addSeparator();
}

} // namespace ui
