#pragma once

#include "tables/table_layout.h"

#include <QHash>

// What a microcontroller prints, as it is copied from a serial monitor.
namespace ui {

/// Removes the "10:15:01.120 -> " or "[10:15:01] " that a monitor puts before each line, and gives
/// the times by their lines.
[[nodiscard]] QHash<qsizetype, QString> takeTimeStamps(QString& text);

/// Adds those times as the last column, so that the others keep their places.
void addTimeStamps(TableLayout& layout, const QHash<qsizetype, QString>& stamps);

struct LabelledLines {
    TableLayout layout;
    QList<qsizetype> linesLeftOut; ///< Those with a number but without the labels.
    bool hasDecimalCommas = false;
};

/// Reads lines such as "t:100,x:13.5" and "t = 100 ms  x = 13.5 cm", with a column for each label.
/// Gives nothing unless most lines are like that. The decimal mark is "point", "comma" or empty.
/// Throws Ambiguity.
[[nodiscard]] std::optional<LabelledLines> readLabelledLines(QStringView text,
                                                             const QString& decimalMark);

} // namespace ui
