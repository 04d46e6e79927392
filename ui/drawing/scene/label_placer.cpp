#include "scene/label_placer.h"
#include "canvas/clipping.h"

#include <algorithm>

namespace ui {
namespace {

// The costs of lying under an overlay and of covering other text. Both exceed the cost of any
// distance from the ideal place.
constexpr double costOfHiding = 1e5;
constexpr double costOfOverwriting = 1e6;

/// In up to two lines. The letters get smaller before a word is cut short.
std::vector<Caption> linesWithin(Caption words, double width) {
    const double smallest = 0.65 * words.size;
    const auto isCut = [](const Caption& line) { return line.text.contains(u'…'); };
    std::vector<Caption> lines = words.inLines(width, 2);
    while (std::ranges::any_of(lines, isCut) && words.size > smallest) {
        words.size *= 0.9;
        lines = words.inLines(width, 2);
    }
    return lines;
}

} // namespace

double LabelPlacer::costOf(const QRectF& place) const {
    const auto meets = [&place](const QRectF& other) { return other.intersects(place); };
    if (!pane_.contains(place) || std::ranges::any_of(taken_, meets)) {
        return costOfOverwriting;
    }
    return std::ranges::any_of(reserved_, meets) ? costOfHiding : 0;
}

QRectF LabelPlacer::writeAtBest(const Caption& words, const Spots& spotsFor, bool avoids) {
    const std::vector<Caption> lines = linesWithin(words, pane_.width() - 2);
    QSizeF size = lines.front().extent().expandedTo(lines.back().extent());
    size.rheight() *= static_cast<double>(lines.size());
    const QPointF half(size.width() / 2 + 0.5, size.height() / 2 + 0.5);
    const QMarginsF padding = QMarginsF(1, 2, 1, 2) * size_;
    const double costOfCovering = 200 * size_;
    QRectF best;
    double least = std::numeric_limits<double>::infinity();
    const auto consider = [&](QPointF centre, double cost) {
        QRectF place({}, size);
        place.moveCenter(
            {std::max(pane_.left() + half.x(), std::min(centre.x(), pane_.right() - half.x())),
             std::max(pane_.top() + half.y(), std::min(centre.y(), pane_.bottom() - half.y()))});
        const QRectF letters = place - padding;
        double total = cost + costOf(letters);
        for (const auto& [line, reach] : obstacles_) {
            if (avoids && partWithin(letters + QMarginsF(1, 1, 1, 1) * reach, line)) {
                // An arrow, which is wider than a wall, is the worst thing to cover.
                total += costOfCovering * (!line.isNull() && reach > size_ ? 10 : 1);
            }
        }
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
    for (int cell = 0, cells = least < costOfCovering ? 0 : 12 * 12; cell < cells; ++cell) {
        const int row = cell / 12;
        const int column = cell % 12;
        const QPointF centre =
            pane_.topLeft() + QPointF(pane_.width() * column, pane_.height() * row) / 11;
        consider(centre, QLineF(centre, spots.front().centre).length());
    }
    // In a cramped pane an arrow's name gets smaller, and is left out sooner than hide an arrow.
    if (avoids && least >= 10 * costOfCovering) {
        Caption smaller = words;
        smaller.size *= 0.85;
        return smaller.size >= 9 * size_ ? writeAtBest(smaller, spotsFor, avoids) : QRectF();
    }
    canvas_->writeLines(lines, {best.center().x(), best.top()}, Qt::AlignHCenter);
    taken_.push_back(best - padding);
    return best;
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
    const QRectF place = writeAtBest(words, spots, true);
    // A name that had to move away from its arrow is tied to it.
    if (!place.isNull() && !partWithin(place + QMarginsF(1, 1, 1, 1) * 14 * size_, seen)) {
        const QPointF nearest(std::clamp(seen.x2(), place.left(), place.right()),
                              std::clamp(seen.y2(), place.top(), place.bottom()));
        canvas_->segment(seen.p2(), nearest, {words.colour, size_, true});
    }
}

QRectF LabelPlacer::heading(const Caption& words, QPointF top, Qt::Alignment side) {
    const double room = side == Qt::AlignLeft ? pane_.right() - top.x() : pane_.width();
    return taken_.emplace_back(canvas_->writeLines(words.inLines(room - 6, 3), top, side));
}

void LabelPlacer::writeIfFree(const Caption& words, QPointF centre) {
    QRectF place({}, words.extent() - QSizeF(4, 6) * size_);
    place.moveCenter(centre);
    const auto isOnBody = [&place](const auto& obstacle) {
        const auto [line, reach] = obstacle;
        return line.isNull() &&
               QLineF(line.p1(), place.center()).length() < reach + place.height() / 2;
    };
    if (costOf(place) == 0 && std::ranges::none_of(obstacles_, isOnBody)) {
        canvas_->write(words, centre);
        taken_.push_back(place);
    }
}

} // namespace ui
