#pragma once

#include "controls/form_dialog.h"
#include "editing/document.h"
#include "measurements/table_preview.h"

class QCheckBox;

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

        /// Nothing for the entry that is no column.
        [[nodiscard]] std::optional<std::size_t> index() const;
    };

    Source addSource(const QString& name, const Text& label);
    void addSampling();
    void listColumns();
    void showTimeControls();
    void guessQuantity();
    void listUnits(Source source, const Text& wanted) const;
    [[nodiscard]] Channel channel() const;
    /// Nothing if the times come from a column.
    [[nodiscard]] std::optional<Sampling> sampling() const;
    [[nodiscard]] QPolygonF points() const;
    void take();

    Document* document_;
    QString name_;
    TablePreview* preview_;
    Source time_;
    QWidget* samplingFields_ = nullptr;
    QLineEdit* start_ = nullptr;
    QLineEdit* interval_ = nullptr;
    Source value_;
    QComboBox* quantity_ = nullptr;
    QCheckBox* fromZero_;
};

} // namespace ui
