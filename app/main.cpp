#include "canvas/fonts.h"
#include "chosen_run.h"
#include "console.h"
#include "controls/messages.h"
#include "tables/workbooks/xls.h"
#include "task/failure.h"
#include "text/language.h"
#include "text/wording.h"
#include "viewport/surface.h"

#include <simcore/program.h>

#include <QApplication>
#include <QLocale>

#include <iostream>

namespace app {
namespace {

std::vector<Command> allCommands() {
    std::vector<Command> commands{windowCommand(), listCommand(),   describeCommand(),
                                  runCommand(),    renderCommand(), explainCommand(),
                                  sweepCommand(),  fitCommand(),    analyseCommand(),
                                  tableCommand(),  markCommand(),   courseCommand()};
    for (Command& command : commands) {
        command.options.push_back({"--lang", "en|it|de|ko|ja",
                                   TR("help", "The language. The default follows the system.")});
        command.options.push_back({"--help", "", TR("help", "Print this help.")});
    }
    return commands;
}

void printHelp(const Command& command, std::span<const Command> all) {
    const QString form = QString("passo %1 %2").arg(command.name, command.operands).simplified();
    print(ui::say(TR("help", "Usage: %1 [options]").with(form.toStdString())));
    print(ui::say(command.summary) + '\n');
    std::vector<std::pair<QString, QString>> rows;
    rows.reserve(command.options.size());
    for (const auto& [name, placeholder, help] : command.options) {
        rows.emplace_back(QString("%1 %2").arg(name, placeholder), ui::say(help));
    }
    printPairs(rows);
    if (&command == all.data()) {
        print('\n' +
              ui::say(TR("help", "These commands need no display. Each has its own --help.")));
        rows.clear();
        for (const Command& other : all.subspan(1)) {
            rows.emplace_back(QString("passo %1 %2").arg(other.name, other.operands),
                              ui::say(other.summary));
        }
        printPairs(rows);
    }
}

std::unique_ptr<QCoreApplication> startQt(Platform platform, int& argc, char** argv) {
    QCoreApplication::setOrganizationName("Passo");
    QCoreApplication::setApplicationName("Passo");
    QCoreApplication::setApplicationVersion(PASSO_VERSION);
    if (platform == Platform::fonts) {
        // Qt remarks on a missing desktop, and standard error is for our one line.
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& words) {
            if (type == QtFatalMsg) {
                complain(words);
            }
        });
        qputenv("QT_QPA_PLATFORM", "offscreen");
        return std::make_unique<QGuiApplication>(argc, argv);
    }
    if (platform == Platform::display && hasDisplay()) {
        // Shared contexts let the viewport move between windows without starting again.
        QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
#ifdef Q_OS_MACOS
        // There, contexts can share only if all have the same profile.
        QSurfaceFormat::setDefaultFormat(ui::openGlFormat());
#endif
        QGuiApplication::setDesktopFileName("org.passo.Passo");
        return std::make_unique<QApplication>(argc, argv);
    }
    return std::make_unique<QCoreApplication>(argc, argv);
}

// The language comes before all else, so that every complaint is in it.
void chooseLanguage(const QStringList& words) {
    ui::switchLanguage(ui::bestLanguageFor(QLocale::system().uiLanguages()));
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (words[i].startsWith("--lang=")) {
            ui::switchLanguage(words[i].section('=', 1));
        } else if (words[i] == "--lang" && i + 1 < words.size()) {
            ui::switchLanguage(words[i + 1]);
        }
    }
}

/// Where the command's name stands, if there is one: first, or after the language.
qsizetype placeOfName(const QStringList& words) {
    const qsizetype place =
        words.value(0) == "--lang" ? 2 : qsizetype{words.value(0).startsWith("--lang=")};
    return place < words.size() && !words[place].startsWith('-') ? place : -1;
}

/// After a double-click there is no terminal, so the message also gets a window.
void report(const QString& message) {
    complain(message);
    const bool hasScreen = qobject_cast<QApplication*>(QCoreApplication::instance()) != nullptr &&
                           QGuiApplication::platformName() != "offscreen";
    if (hasScreen && !wasStartedFromTerminal()) {
        ui::warn(nullptr, message);
        QApplication::exec();
    }
}

Exit dispatch(QStringList words, int& argc, char** argv) {
    const std::vector<Command> commands = allCommands();
    const qsizetype place = placeOfName(words);
    const auto isCommand = [&](const Command& each) { return words[place] == each.name; };
    const bool named =
        place >= 0 && (std::ranges::any_of(commands, isCommand) || !namesFile(words[place]));
    const QString name = named ? words.takeAt(place) : QString();
    const auto command =
        std::ranges::find_if(commands, [&](const Command& each) { return name == each.name; });
    const bool helps = words.contains("--help") || words.contains("-h");
    const bool justPrints = command == commands.end() || helps || words.contains("--version");
    const auto application =
        startQt(justPrints ? Platform::console : command->platform, argc, argv);
    try {
        chooseLanguage(words);
        if (qobject_cast<QGuiApplication*>(application.get()) != nullptr) {
            ui::loadPackagedFonts();
            ui::useFontsOfLanguage();
        }
        if (command == commands.end()) {
            std::vector<std::string> known;
            for (const Command& each : std::span(commands).subspan(1)) {
                known.emplace_back(each.name);
            }
            throw simcore::unknownName(TR("errors", "There is no command “%1”."),
                                       name.toStdString(), known);
        }
        if (helps) {
            printHelp(*command, commands);
            return Exit::success;
        }
        const Arguments arguments(words, command->options);
        if (arguments.has("--version")) {
            print("Passo " PASSO_VERSION);
            return Exit::success;
        }
        const Exit exit = command->run(arguments);
        if (!std::cout.flush()) {
            throw ui::Failure(TR("errors", "Standard output could not be written."));
        }
        return exit;
    } catch (const simcore::BadProgram& error) {
        const bool takesOutput = words.contains("--json") || words.contains("-");
        (takesOutput ? std::cerr : std::cout) << withoutControls(error.fault().output);
        complainOfFault(error.message());
        return Exit::badInput;
    } catch (const BadInput& error) {
        report(ui::say(error.message()));
        return Exit::badInput;
    } catch (const std::exception& error) {
        report(ui::reasonFor(error));
        return Exit::failure;
    }
}

} // namespace
} // namespace app

int main(int argc, char** argv) {
    if (const std::optional<int> exit = ui::readXlsIfAsked(argc, argv)) {
        return *exit;
    }
    QStringList words;
    for (const char* word : std::span(argv, static_cast<std::size_t>(argc)).subspan(1)) {
        words << QString::fromUtf8(word);
    }
    // A desktop that restores its session adds these two words, which are meant for Qt.
    if (const qsizetype at = words.indexOf("-session"); at >= 0 && at + 1 < words.size()) {
        words.remove(at, 2);
    }
    app::prepareConsole();
    return static_cast<int>(app::dispatch(words, argc, argv));
}
