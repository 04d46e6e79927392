#pragma once

#include "arguments.h"
#include "files/output_file.h"
#include "tables/table_writer.h"

namespace app {

/// The table that --csv and the options after it ask for, in a file or on standard output.
class CsvOutput {
public:
    /// The columns are those that --columns picks from. Throws BadInput for a faulty option, and
    /// ui::Failure at once if the file can't be written.
    explicit CsvOutput(const Arguments& arguments, std::span<const simcore::Quantity> columns = {},
                       std::size_t keyColumns = 0);

    [[nodiscard]] ui::TableWriter& table() { return table_; }
    void finish();

    [[nodiscard]] static std::vector<Option> options(const Text& rowsHelp);
    /// Those, and --columns and --digits.
    [[nodiscard]] static std::vector<Option> optionsForNumbers(const Text& rowsHelp);
    /// Throws BadInput if one of the options is given without --csv.
    static void checkOptions(const Arguments& arguments);

private:
    ui::TableWriter table_;
    std::unique_ptr<ui::OutputFile> file_;
};

} // namespace app
