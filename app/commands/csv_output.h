#pragma once

#include "arguments.h"
#include "files/output_file.h"
#include "tables/table_writer.h"

namespace app {

/// The table that --csv and --spreadsheet ask for, in a file or on standard output.
class CsvOutput {
public:
    /// Throws ui::Failure at once if the file can't be written.
    explicit CsvOutput(const Arguments& arguments);

    [[nodiscard]] ui::TableWriter& table() { return table_; }
    void finish();

    [[nodiscard]] static std::vector<Option> options(const Text& rowsHelp);

private:
    std::unique_ptr<ui::OutputFile> file_;
    ui::TableWriter table_;
};

} // namespace app
