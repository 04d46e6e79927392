#pragma once

#include "tables/conventions.h"
#include "tables/table_layout.h"

// Finds out how a table is written as text. All of these throw BadInput, or Ambiguity.
namespace ui {

/// Fills in the encoding if it is empty. Refuses a file that is no table, and says what it is.
[[nodiscard]] QString textOfTable(const QByteArray& bytes, QString& encoding);

[[nodiscard]] QString findSeparator(QStringView text, HeaderChoice header);

/// Goes by the numbers that can be read in only one way.
[[nodiscard]] QString findDecimalMark(std::span<const RawRow> rows, const QString& separator);

} // namespace ui
