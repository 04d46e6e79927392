#pragma once

#include "arguments.h"
#include "tables/table_reader.h"

namespace app {

/// The options that say how a table of measurements is to be read.
[[nodiscard]] std::vector<Option> tableOptions();

/// Reads a table as those options say. Remarks on it go to standard error. Throws BadInput, naming
/// the file, and the option that would help.
[[nodiscard]] ui::DataTable readChosenTable(const QString& path, const Arguments& arguments);
/// The same for a command that has no such options.
[[nodiscard]] ui::DataTable readPlainTable(const QString& path);

} // namespace app
