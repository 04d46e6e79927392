#pragma once

#include "controls/form_dialog.h"
#include "editing/document.h"
#include "tables/table_reader.h"

class QCheckBox;
class QTableWidget;

namespace ui {

/// Shows how a table was understood, and asks which columns to lay over which curve.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    /// Opens at once. The bytes are those of a file, or pasted text in UTF-8.
    ImportDialog(QWidget* parent, Document& document, QString name, QByteArray bytes);

private:
    /// A column of the table, and the unit that its numbers are in.
    struct Source {
        QComboBox* column = nullptr;
        QComboBox* unit = nullptr;
    };

    void addConventions();
    Source addSource(const QString& name, const Text& label);
    void read();
    void showTable();
    void guessQuantity();
    void listUnits(Source source, const Text& wanted) const;
    [[nodiscard]] Channel channel() const;
    [[nodiscard]] QPolygonF points() const;
    void take();

    Document* document_;
    QString name_;
    QByteArray bytes_;
    std::optional<DataTable> table_;
    std::array<QComboBox*, allConventions.size()> conventions_{};
    QLabel* status_;
    QTableWidget* preview_;
    Source time_;
    Source value_;
    QComboBox* quantity_ = nullptr;
    QCheckBox* fromZero_;
};

} // namespace ui
