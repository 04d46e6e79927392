#pragma once

#include "access/painted_widget.h"
#include "controllers/player.h"

namespace ui {

class Canvas;

/// The scrubber: a lane for each branch, with its edits, the bookmarks and the playhead.
class Lanes : public PaintedWidget {
    Q_OBJECT
public:
    Lanes(Document& document, Player& player, double magnification);

    /// The branches that have a lane. The others are folded away.
    [[nodiscard]] std::vector<const simcore::Branch*> shown() const;
    [[nodiscard]] QPointF placeOf(Step step, simcore::BranchId branch) const;
    [[nodiscard]] QString description() const override;

signals:
    void foldedClicked(QPoint global);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Where everything goes, worked out once for a painting or a click.
    struct LaneLayout {
        std::vector<const simcore::Branch*> branches;
        Step extent = 1;
        QRectF track;
        double pitch = 0;

        [[nodiscard]] double xOf(Step step) const;
        [[nodiscard]] std::optional<double> yOf(std::optional<simcore::BranchId> branch) const;
        [[nodiscard]] Step stepAt(double x) const;
        [[nodiscard]] const simcore::Branch& branchAt(double y) const;
    };

    [[nodiscard]] LaneLayout plan() const;
    void paintLane(Canvas& canvas, const LaneLayout& plan, const simcore::Branch& branch) const;
    void paintBookmarks(Canvas& canvas, const LaneLayout& plan) const;

    Document* document_;
    Player* player_;
    double size_ = 1;
    std::optional<Step> heldExtent_; ///< Keeps the scale fixed during a drag.
};

} // namespace ui
