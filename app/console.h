#pragma once

#include "arguments.h"

#include <QJsonDocument>

namespace app {

/// Writes a line to standard output, in UTF-8 whatever the locale.
void print(const QString& line);
void print(const QJsonDocument& json);
/// Lines up rows of two cells.
void printPairs(const std::vector<std::pair<QString, QString>>& rows);
/// Writes exactly one line to standard error.
void complain(const QString& message);
[[nodiscard]] bool printsToTerminal();

[[nodiscard]] Option jsonOption();

} // namespace app
