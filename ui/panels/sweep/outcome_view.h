#pragma once

#include "access/painted_widget.h"
#include "chart/chart.h"
#include "controllers/sweeper.h"

namespace ui {

/// A dot for each run of a sweep. A click, or Enter, opens that run as a branch.
class OutcomeView : public PaintedWidget {
    Q_OBJECT
public:
    explicit OutcomeView(Sweeper& sweeper);

    /// The index runs over the scenario's quantities first, and then over the entity's.
    void showOutcome(std::size_t index, const QString& name);
    [[nodiscard]] Chart chart() const;
    [[nodiscard]] QString description() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QPointF pointOf(std::size_t run) const;

    [[nodiscard]] QString outcomeOf(std::size_t run) const;

    Sweeper* sweeper_;
    std::size_t outcome_ = 0;
    QString name_;
};

} // namespace ui
