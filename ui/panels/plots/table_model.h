#pragma once

#include "editing/document.h"

#include <QAbstractTableModel>

namespace ui {

/// One row for each step. It stores no numbers: each frame brings those of the visible rows.
class TableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    TableModel(const Document& document, QObject* parent)
        : QAbstractTableModel(parent), document_(&document) {}

    /// Catches up with the document's frame and with the language.
    void refresh();
    [[nodiscard]] Step firstStep() const { return first_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : rows_;
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] QString textAt(Step step, std::size_t column) const;

    const Document* document_;
    FramePtr frame_;
    QStringList headers_;
    Step first_ = 0;
    int rows_ = 0;
};

} // namespace ui
