#pragma once

#include "arguments.h"

#include <QJsonDocument>

namespace app {

/// Makes Windows show UTF-8, and leave line ends as they are written.
void prepareConsole();
[[nodiscard]] bool wasStartedFromTerminal();

/// Writes a line to standard output, in UTF-8 whatever the locale.
void print(const QString& line);
void print(const QJsonDocument& json);
/// Lines up rows of two cells.
void printPairs(const std::vector<std::pair<QString, QString>>& rows);
/// Users' text must neither break a line nor steer the terminal.
[[nodiscard]] QString oneLine(const QString& text);
/// Writes exactly one line to standard error.
void complain(const QString& message);
/// Shows a percentage in place, if standard error is a terminal. At 1 it is wiped.
void showProgress(double share);

[[nodiscard]] bool printsToTerminal();

[[nodiscard]] Option jsonOption();

/// Writes "FILE:LINE:COLUMN: message", which editors can jump to.
void complainOfFault(const Text& fault);
/// A stranger's program must not send commands to the terminal.
[[nodiscard]] std::string withoutControls(const std::string& output);

} // namespace app
