#include "scene/label_placer.h"
#include "canvas/clipping.h"

#include <algorithm>

namespace ui {
namespace {

// The costs of lying under an overlay and of covering other text. Both exceed the cost of any
// distance from the ideal place.
constexpr double costOfHiding = 1e5;
constexpr double costOfOverwriting = 1e6;

} // namespace

double LabelPlacer::costOf(const QRectF& place) const {
    const auto meets = [&place](const QRectF& other) { return other.intersects(place); };
    if (!pane_.contains(place) || std::ranges::any_of(taken_, meets)) {
        return costOfOverwriting;
    }
    return std::ranges::any_of(reserved_, meets) ? costOfHiding : 0;
}

void LabelPlacer::writeAtBest(const Caption& words, const Spots& spotsFor, bool avoids) {
    const std::vector<Caption> lines = words.inLines(pane_.width() - 2, 2);
    QSizeF size = lines.front().extent().expandedTo(lines.back().extent());
    size.rheight() *= static_cast<double>(lines.size());
    const QPointF half(size.width() / 2 + 0.5, size.height() / 2 + 0.5);
    const QMarginsF padding = QMarginsF(1, 2, 1, 2) * size_;
    QRectF best;
    double least = std::numeric_limits<double>::infinity();
    const auto consider = [&](QPointF centre, double cost) {
        QRectF place({}, size);
        place.moveCenter(
            {std::max(pane_.left() + half.x(), std::min(centre.x(), pane_.right() - half.x())),
             std::max(pane_.top() + half.y(), std::min(centre.y(), pane_.bottom() - half.y()))});
        const QRectF letters = place - padding;
        const auto isCovered = [&](const auto& obstacle) {
            const auto [line, reach] = obstacle;
            return avoids && partWithin(letters + QMarginsF(1, 1, 1, 1) * reach, line);
        };

        const double total =
            cost + costOf(letters) +
            150 * size_ * static_cast<double>(std::ranges::count_if(obstacles_, isCovered));
        if (total < least) {
            least = total;
            best = place;
        }
    };
    const std::vector<Spot> spots = spotsFor(size);
    for (const auto& [centre, cost] : spots) {
        consider(centre, cost);
    }
    // If there is no room nearby, search a 12 × 12 grid over the whole pane.
    for (int cell = 0, cells = least < costOfHiding ? 0 : 12 * 12; cell < cells; ++cell) {
        const int row = cell / 12;
        const int column = cell % 12;
        const QPointF centre =
            pane_.topLeft() + QPointF(pane_.width() * column, pane_.height() * row) / 11;
        consider(centre, QLineF(centre, spots.front().centre).length());
    }
    canvas_->writeLines(lines, {best.center().x(), best.top()}, Qt::AlignHCenter);
    taken_.push_back(best - padding);
}

void LabelPlacer::writeNear(const Caption& words, QPointF centre) {
    const auto spots = [&](QSizeF size) {
        const double pitch = size.height() / 2 * (centre.y() > pane_.center().y() ? -1 : 1);
        std::vector<Spot> all;
        for (const int rows : {0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6, 8, 10, 12}) {
            all.push_back({centre + QPointF(0, rows * pitch)});
        }
        return all;
    };
    writeAtBest(words, spots, false);
}

void LabelPlacer::writeBeside(const Caption& words, QLineF shaft) {
    const QLineF seen = partWithin(pane_, shaft).value_or(shaft);
    const auto spots = [&](QSizeF size) {
        const double ahead = seen.dx() < 0 ? -1 : 1;
        const QPointF clear(ahead * (size.width() / 2 + 6 * size_), size.height() / 2 + 4 * size_);
        std::vector<Spot> all;
        for (const double along : {1.0, 0.5, 0.0}) {
            for (const double side : {1.0, -1.0, 0.0}) {
                for (const int rows : {0, -1, 1, -2, 2, -3, 3, -4, 4, -6, 6, -8, 8}) {
                    all.push_back(
                        {seen.pointAt(along) + QPointF(side * clear.x(), rows * clear.y()),
                         std::abs(rows) * clear.y() + (1 - along) * 40 * size_});
                }
            }
        }
        return all;
    };
    writeAtBest(words, spots, true);
}

QRectF LabelPlacer::heading(const Caption& words, QPointF top, Qt::Alignment side) {
    const double room = side == Qt::AlignLeft ? pane_.right() - top.x() : pane_.width();
    return taken_.emplace_back(canvas_->writeLines(words.inLines(room - 6, 3), top, side));
}

void LabelPlacer::writeIfFree(const Caption& words, QPointF centre) {
    QRectF place({}, words.extent() - QSizeF(4, 6) * size_);
    place.moveCenter(centre);
    if (costOf(place) == 0) {
        canvas_->write(words, centre);
        taken_.push_back(place);
    }
}

} // namespace ui
