#pragma once

#include "access/painted_widget.h"
#include "chart/chart.h"
#include "controllers/sweeper.h"
#include "plots/plot_drag.h"

namespace ui {

/// A dot for each run of a sweep. A click, or Enter, opens that run as a branch. A drag chooses the
/// stretch of an analysis.
class OutcomeView : public PaintedWidget {
    Q_OBJECT
public:
    explicit OutcomeView(Sweeper& sweeper, double magnification = 1);

    [[nodiscard]] Chart chart() const;
    [[nodiscard]] QString description() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Sweeper* sweeper_;
    double magnification_;
    std::optional<PlotDrag> drag_;
};

} // namespace ui
