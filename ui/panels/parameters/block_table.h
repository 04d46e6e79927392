#pragma once

#include "access/painted_widget.h"

namespace ui {

/// Edits a rule for 2 × 2 blocks: each of the 16 blocks, an arrow, and what it becomes.
/// A click flips a cell of an outcome; so does Enter, after ↑ and ↓ have chosen one.
class BlockTable : public PaintedWidget {
    Q_OBJECT
public:
    BlockTable();

    /// Takes a hex digit for each block.
    void showTable(const QString& digits);
    /// The cells are counted block by block, and in a block row by row.
    [[nodiscard]] QRectF placeOf(int cell, bool outcome = true) const;
    [[nodiscard]] QString description() const override;

signals:
    void edited(const QString& digits);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int outcomeOf(int block) const {
        return digits_.mid(block, 1).toInt(nullptr, 16);
    }
    void flip(int cell);

    QString digits_;
    int current_ = 0;
};

} // namespace ui
