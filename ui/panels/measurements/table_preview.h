#pragma once

#include "tables/table_reader.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableWidget;

namespace ui {

/// Shows how a file was understood as a table, and lets the user correct that.
class TablePreview : public QWidget {
    Q_OBJECT

public:
    TablePreview(QString fileName, QByteArray bytes);

    /// Reads the file with the present choices, and shows the table or why there is none.
    void read();
    [[nodiscard]] const std::optional<DataTable>& table() const { return table_; }
    /// The heading, or else the column's number.
    [[nodiscard]] QString titleOf(std::size_t column) const;

signals:
    void tableChanged();

private:
    /// A list with its caption above it.
    struct Choice {
        QWidget* whole = nullptr;
        QComboBox* list = nullptr;
    };

    Choice addChoice(QLayout& row, const char* name, const simcore::Text& caption);
    void openFile();
    void listHeaderLines(const QString& encoding);
    void showWhatWasFound();
    void showRows();

    QString fileName_;
    QByteArray bytes_;
    std::optional<TableFile> file_;
    std::optional<DataTable> table_;
    Choice sheet_;
    Choice header_;
    std::array<Choice, allConventions.size()> conventions_{};
    QTableWidget* rows_;
    QLabel* status_;
};

} // namespace ui
