#include "command.h"
#include "main_window.h"
#include "saving/file_commands.h"
#include "saving/paths_by_kind.h"
#include "settings/preferences.h"
#include "storage/pattern_file.h"
#include "storage/program_file.h"
#include "task/failure.h"
#include "text/language.h"
#include "theme/look.h"
#include "theme/saved_look.h"

#include <QApplication>

namespace app {
namespace {

ui::Renderer chosenRenderer(const Arguments& arguments) {
    const std::optional<QString> name = arguments.value("--renderer");
    if (name && name != "gl" && name != "software") {
        throw simcore::unknownName(TR("errors", "There is no renderer “%1”."), name->toStdString(),
                                   std::vector<std::string>{"gl", "software"});
    }
    if (!name) {
        return ui::Renderer::automatic;
    }
    return name == "software" ? ui::Renderer::software : ui::Renderer::openGl;
}

Exit showWindow(const Arguments& arguments) {
    const ui::PathsByKind paths(arguments.operands());
    // A file that can't be read is refused before the window opens.
    std::ranges::for_each(paths.programs, ui::readProgramFile);
    std::ranges::for_each(paths.patterns, ui::readPatternFile);
    std::vector<ui::DocumentFile> files;
    std::ranges::transform(paths.documents, std::back_inserter(files), ui::openDocument);
    const ui::Renderer renderer = chosenRenderer(arguments);
    const std::optional<QString> id = arguments.value("--scenario");
    const simcore::Scenario& scenario =
        id ? simcore::findScenario(id->toStdString()) : ui::preferences::scenario();
    if (!hasDisplay()) {
        throw ui::Failure(TR("errors", "There is no display to open a window on. “passo --help” "
                                       "lists the commands that need none."));
    }
    ui::applyLook(ui::preferences::look());
    ui::switchLanguage(arguments.value("--lang").value_or(ui::preferences::language()));
    ui::MainWindow window(scenario, renderer);
    if (files.empty() && paths.programs.isEmpty() && paths.patterns.isEmpty()) {
        window.fileCommands().resume();
    } else if (!files.empty()) {
        window.fileCommands().load(files);
    }
    if (id) {
        window.bench().study.showScenario(scenario);
    } else if (paths.programs.isEmpty()) {
        window.offerTourOnce();
    }
    window.show();
    window.fileCommands().open(paths.courses + paths.programs + paths.patterns);
    window.fileCommands().recover();
    window.fileCommands().open(paths.tables); // They join the run that is shown by now.
    return QApplication::exec() == 0 ? Exit::success : Exit::failure;
}

} // namespace

bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#endif
}

Command windowCommand() {
    return {"",
            "[FILE...]",
            TR("help", "Open the window. Several files are joined into a new document, and a "
                       "packed course is added."),
            {{"--scenario", "ID", TR("help", "The scenario to open.")},
             {"--renderer", "gl|software",
              TR("help", "Draw with OpenGL where it works, or without it.")},
             {"--version", "", TR("help", "Print the version.")}},
            showWindow,
            Platform::display};
}

} // namespace app
