#include "controls/controls.h"
#include "controls/file_dialogs.h"
#include "controls/messages.h"
#include "menus/menus.h"
#include "reading/examples.h"
#include "workbench.h"

#include <QRegularExpression>

namespace ui {
namespace {

void editRule(Workbench& bench) {
    Document& document = bench.document;
    const Example twin = *twinOf(document.scenario());
    if (const auto mine = document.contents().runs.find("program/" + twin.name);
        mine != document.contents().runs.end()) {
        document.open(mine->second.scenario());
        emit bench.programmer.editorWanted();
        return;
    }
    // The values in an exercise's form may be what it asks for.
    const simcore::Settings values = document.run().hidden().empty()
                                         ? document.recording().script().settingsAt(document.step())
                                         : document.scenario().defaults();
    bench.programmer.startNew(twin.name, twin.source, &values);
}

void addWalkingActions(QMenu* menu, Actions& actions, Workbench& bench,
                       const Actions::Condition& isProgram) {
    const auto add = [&](const char* name, const Text& text, const QKeySequence& key,
                         const std::function<void()>& walk) {
        actions.enableWhen(actions.add(menu, name, text, {key}, walk), isProgram);
    };
    add("nextLine", TR("program", "Next line"), Qt::Key_F7, [&bench] { bench.walker.walk(1); });
    add("previousLine", TR("program", "Previous line"), Qt::SHIFT | Qt::Key_F7,
        [&bench] { bench.walker.walk(-1); });
    add("nextLineOver", TR("program", "Next line, over calls"), Qt::Key_F6,
        [&bench] { bench.walker.walkOver(1); });
    add("previousLineOver", TR("program", "Previous line, over calls"), Qt::SHIFT | Qt::Key_F6,
        [&bench] { bench.walker.walkOver(-1); });
}

} // namespace

void fillProgramMenu(QMenu* menu, Actions& actions, Workbench& bench) {
    Document& document = bench.document;
    const auto isEditable = [&document] { return document.scenario().isEditable(); };
    QMenu* templates = makeMenu(menu, "newProgramMenu", TR("program", "New program"));
    menu->addMenu(templates);
    fillOnOpening(templates, [templates, &bench] {
        for (const Example& each : programTemplates()) {
            templates->addAction(asMenuText(each.title()), &bench.programmer, [&bench, each] {
                bench.programmer.startNew(each.name, each.source);
            });
        }
    });
    actions.enableWhen(
        actions.add(menu, "editRule", TR("program", "Edit this rule"),
                    {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
                    [&bench] { bench.study.leaveFor([&bench] { editRule(bench); }); }),
        [&document] { return hasTwin(document.scenario()); });
    actions.enableWhen(actions.add(menu, "backToLesson", TR("lesson", "Back to the lesson"), {},
                                   [&bench] { bench.study.goBack(); }),
                       [&bench] { return bench.study.canGoBack(); });
    actions.add(menu, "openProgram", TR("program", "Open a .py file…"), {}, [&] {
        if (const QString path =
                askToOpen(actions.frontWindow(), TR("program", "Python programs"), {"py"});
            !path.isEmpty()) {
            attempt(actions.frontWindow(), [&] { bench.programmer.openFile(path); });
        }
    });
    const auto save = [&] {
        const QString suggestion = QString::fromStdString(document.scenario().program->name)
                                       .replace(QRegularExpression(R"([/\\:])"), "_") +
                                   ".py";
        if (const QString path =
                askToSave(actions.frontWindow(), TR("program", "Python programs"), suggestion);
            !path.isEmpty()) {
            attempt(actions.frontWindow(), [&] { bench.programmer.saveAs(path); });
        }
    };
    actions.enableWhen(
        actions.add(menu, "saveProgram", TR("program", "Save as a .py file…"), {}, save),
        isEditable);
    menu->addSeparator();
    actions.enableWhen(actions.add(menu, "runProgram", TR("program", "Run the program"),
                                   {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
                                   [&bench] { bench.programmer.run(); }),
                       isEditable);
    addWalkingActions(menu, actions, bench,
                      [&document] { return document.scenario().program.has_value(); });
}

} // namespace ui
