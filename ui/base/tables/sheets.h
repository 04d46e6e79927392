#pragma once

#include "tables/cells.h"

#include <functional>
#include <variant>

namespace ui {

/// Text that is yet to be split, or the cells of a workbook.
using SheetContent = std::variant<QByteArray, RawTable>;

struct Sheet {
    QString name;
    std::function<SheetContent()> unpack; ///< Throws BadInput.
};

/// The sheets of an .xls, .xlsx or .ods workbook, or the tables in a zip archive. Anything else is
/// one sheet without a name. It goes by the bytes, as many an ".xls" is text. Gives at least one
/// sheet, or throws BadInput.
[[nodiscard]] std::vector<Sheet> sheetsOf(const QByteArray& bytes);

/// The endings of the files that hold tables, without the dot.
[[nodiscard]] const QStringList& tableEndings();
/// Goes by the ending, except for a document that a mail program has renamed to .txt.
[[nodiscard]] bool isTableFile(const QString& path);

} // namespace ui
