#pragma once

#include "tables/data_table.h"
#include "tables/sheets.h"

#include <map>

namespace ui {

/// Where in a file the table is. What is left empty is found.
struct TablePlace {
    QString sheet;
    HeaderChoice headerLine;
};

/// A file of measurements: text, a workbook or a zip archive. Each sheet is unpacked only once,
/// however often it is read. Everything here throws BadInput, or Failure if the system fails.
class TableFile {
public:
    explicit TableFile(const QByteArray& bytes);

    /// The sheets of a workbook, or the tables in an archive. Text is one sheet without a name.
    [[nodiscard]] QStringList sheetNames() const;
    /// The first sheet with two rows and two columns of numbers, or else the first with any.
    [[nodiscard]] QString likeliestSheet();
    /// Throws Ambiguity, or another BadInput that names the line.
    [[nodiscard]] DataTable read(const Conventions& chosen = {}, const TablePlace& place = {});
    /// The first lines that aren't empty, by their numbers, for the user to find the header among.
    [[nodiscard]] std::map<qsizetype, QString> firstLines(const QString& sheet, QString encoding);

private:
    const SheetContent& contentOf(const QString& sheet);

    std::vector<Sheet> sheets_;
    std::map<QString, SheetContent> unpacked_;
};

[[nodiscard]] inline DataTable readTable(const QByteArray& bytes, const Conventions& chosen = {},
                                         const TablePlace& place = {}) {
    return TableFile(bytes).read(chosen, place);
}

} // namespace ui
