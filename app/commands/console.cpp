#include "console.h"

#include "text/wording.h"

#include <QRegularExpression>

#include <iostream>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace app {

#ifdef Q_OS_WIN

void prepareConsole() {
    // The code page belongs to the console, which outlives this program.
    static const UINT before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::cout.flush();
        SetConsoleOutputCP(before);
    });
    for (FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

// Only passo.com has a console. passo.exe is the same program without one.
bool wasStartedFromTerminal() { return GetConsoleOutputCP() != 0; }

#else

void prepareConsole() {}
bool wasStartedFromTerminal() { return isatty(2) != 0; }

#endif

void print(const QString& line) { std::cout << withoutControls(line.toStdString()) << '\n'; }

void print(const QJsonDocument& json) {
    std::cout << json.toJson(QJsonDocument::Compact).constData() << '\n';
}

void printPairs(const std::vector<std::pair<QString, QString>>& rows) {
    qsizetype width = 0;
    for (const auto& [first, second] : rows) {
        width = std::max(width, first.size());
    }
    for (const auto& [first, second] : rows) {
        print("  " + first.leftJustified(width + 2) + second);
    }
}

QString oneLine(const QString& text) {
    static const QRegularExpression controls(R"([\p{Cc}\p{Zl}\p{Zp}])");
    return text.trimmed().replace(controls, " ").replace(u'−', '-');
}

void complain(const QString& message) {
    std::cout.flush();
    std::cerr << "passo: " << oneLine(message).toStdString() << '\n';
}

void complainOfFault(const Text& fault) {
    std::cout.flush();
    std::cerr << oneLine(ui::say(fault)).toStdString() << '\n';
}

std::string withoutControls(const std::string& output) {
    static const QRegularExpression controls(R"([^\P{Cc}\n\t])");
    return QString::fromStdString(output)
        .replace(controls, QString(QChar::ReplacementCharacter))
        .toStdString();
}

void showProgress(double share) {
    static int shown = 0;
    const int percent = static_cast<int>(share * 100);
    if (std::exchange(shown, percent) != percent && isatty(2) != 0) {
        std::cerr << (percent < 100 ? std::to_string(percent) + " %  \r" : "     \r");
    }
}

bool printsToTerminal() { return isatty(1) != 0; }

Option jsonOption() { return {"--json", "", TR("help", "Print JSON, for other programs.")}; }

} // namespace app
