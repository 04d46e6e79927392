#include "parameters/block_table.h"

#include "canvas/painter_canvas.h"
#include "text/wording.h"
#include "theme/look.h"

#include <QKeyEvent>
#include <QPainter>

namespace ui {
namespace {

constexpr int blockCells = 64;

constexpr int rowPitch = 38;

} // namespace

BlockTable::BlockTable() : PaintedWidget(QAccessible::Graphic) {
    setMinimumSize(220, 4 * rowPitch);
    setFocusPolicy(Qt::StrongFocus);
}

void BlockTable::showTable(const QString& digits) {
    digits_ = digits;
    update();
    describeAgain();
}

QRectF BlockTable::placeOf(int cell, bool outcome) const {
    const double cellSide = std::min(14, (width() / 4 - 19) / 4);
    const int block = cell / 4;
    const int row = block / 4;
    const int rowInBlock = cell / 2 % 2;
    const double left =
        std::round(block % 4 * width() / 4.0) + 2 + (outcome ? 2 * cellSide + 12 : 0);
    return {left + cell % 2 * cellSide + 0.5, row * rowPitch + 5 + rowInBlock * cellSide + 0.5,
            cellSide, cellSide};
}

void BlockTable::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    PainterCanvas canvas(painter);
    for (int cell = 0; cell < blockCells; ++cell) {
        for (const bool outcome : {false, true}) {
            const bool filled = ((outcome ? outcomeOf(cell / 4) : cell / 4) >> (cell % 4) & 1) != 0;
            const QColor colour = outcome ? colours().sand : colours().muted;
            canvas.fill(placeOf(cell, outcome), filled ? colour : colours().paper);
            canvas.frame(placeOf(cell, outcome), {outcome ? colours().ink : colours().rule, 1});
        }
        if (cell % 4 == 0) {
            const QPointF tip = placeOf(cell).bottomLeft() - QPointF(2, 0);
            canvas.arrow(tip - QPointF(8, 0), tip, {colours().muted, 1});
        }
    }
    if (hasFocus()) {
        canvas.frame(placeOf(current_), {colours().accent, 2.5});
    }
}

void BlockTable::flip(int cell) {
    current_ = cell;
    emit edited(QString(digits_).replace(
        cell / 4, 1, QString::number(outcomeOf(cell / 4) ^ (1 << (cell % 4)), 16)));
}

void BlockTable::mousePressEvent(QMouseEvent* event) {
    for (int cell = 0; cell < blockCells; ++cell) {
        if (placeOf(cell).contains(event->position())) {
            flip(cell);
            return;
        }
    }
}

void BlockTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        current_ = (current_ + (event->key() == Qt::Key_Down ? 1 : blockCells - 1)) % blockCells;
        update();
        describeAgain();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        flip(current_);
    } else {
        QWidget::keyPressEvent(event);
    }
}

QString BlockTable::description() const {
    const auto cellsOf = [](int block) {
        std::string cells;
        for (int cell = 0; cell < 4; ++cell) {
            cells += (block >> cell & 1) != 0 ? " 1" : " 0";
        }
        return cells.substr(1);
    };
    return say(
        TR("description",
           "The block %1 becomes %2, row by row. Enter flips its cell %3; ↑ and ↓ choose another.")
            .with(cellsOf(current_ / 4), cellsOf(outcomeOf(current_ / 4)), current_ % 4 + 1));
}

} // namespace ui
