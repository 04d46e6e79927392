#pragma once

#include "access/painted_widget.h"
#include "chart/chart.h"
#include "controls/panel.h"
#include "plots/plot_drag.h"
#include "workbench.h"

namespace ui {

/// The plot of the run. Its cursor is the playhead: a click seeks, the wheel zooms. A drag
/// seeks too, unless it lines up a measurement or chooses the stretch of an analysis.
class PlotView : public PaintedWidget {
    Q_OBJECT
public:
    /// The plot's numbers are computed only while the panel that holds it is visible.
    PlotView(Workbench& bench, Panel& holder, double magnification = 1);

    [[nodiscard]] Chart chart() const;
    /// Zooms the time axis about a step; a factor above 1 zooms in.
    void zoom(double factor, Step about);
    [[nodiscard]] QString description() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<Step> stepAt(QPointF point) const;
    void keepPlayheadInSight();
    [[nodiscard]] bool showsSpectrum() const;
    [[nodiscard]] bool linesUp() const;

    Workbench* bench_;
    double magnification_;
    std::optional<Step> pointedAt_;
    Step lastStep_ = 0;
    std::optional<PlotDrag> drag_;
    MeasurementPtr dragged_; ///< As it was at the press. Null while a stretch is chosen.
    /// While a measurement is dragged, the axes keep still.
    std::vector<simcore::Range> heldHeights_;
    std::optional<simcore::Range> newStretch_;
};

} // namespace ui
