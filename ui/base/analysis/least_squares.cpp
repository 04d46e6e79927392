#include "analysis/least_squares.h"

#include <cminpack.h>

#include <algorithm>
#include <cmath>
#include <exception>
#include <numeric>

namespace ui {
namespace {

/// A column of derivatives of which the others leave less than this share says nothing new.
constexpr double leastNewShare = 1e-4;

double innerProduct(const Numbers& a, const Numbers& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

double lengthOf(const Numbers& values) { return std::sqrt(sumOfSquares(values)); }

Numbers withinLimits(const LeastSquares& problem, Numbers x) {
    for (std::size_t i = 0; i < x.size(); ++i) {
        x[i] = std::clamp(x[i], problem.unknowns[i].limits.min, problem.unknowns[i].limits.max);
    }
    return x;
}

/// MINPACK knows no limits. So beyond one, the residuals go on as their mirror image through the
/// point at the limit, which keeps them smooth.
Numbers extendedResiduals(const LeastSquares& problem, const Numbers& x) {
    const Numbers edge = withinLimits(problem, x);
    Numbers residuals = problem.residuals(edge);
    if (edge != x) {
        const auto mirror = [](double centre, double point) { return 2 * centre - point; };
        Numbers inside(x.size());
        std::ranges::transform(edge, x, inside.begin(), mirror);
        std::ranges::transform(residuals, problem.residuals(withinLimits(problem, inside)),
                               residuals.begin(), mirror);
    }
    return residuals;
}

/// The derivatives of the residuals by one unknown. Given the residuals at x, it takes a forward
/// difference. Otherwise it takes a central one, which is more exact and costs twice as much.
Numbers derivativesBy(std::size_t i, const LeastSquares& problem, const Numbers& x,
                      const Numbers* atX) {
    const Unknown& unknown = problem.unknowns[i];
    const double step = (atX != nullptr ? 1e-6 : 1e-5) *
                        std::max(unknown.isShift ? 0 : std::abs(x[i]), unknown.size);
    Numbers above = x;
    Numbers below = x;
    above[i] += std::max(step, std::abs(x[i]) * 1e-14);
    below[i] -= atX != nullptr ? 0 : above[i] - x[i];
    Numbers column = extendedResiduals(problem, above);
    std::ranges::transform(
        column, atX != nullptr ? *atX : extendedResiduals(problem, below), column.begin(),
        [width = above[i] - below[i]](double a, double b) { return (a - b) / width; });
    return column;
}

/// Directions at right angles to each other, by the method of Gram and Schmidt.
class Directions {
public:
    /// The part of a column that lies along none of them.
    [[nodiscard]] Numbers newPartOf(Numbers column) const {
        for (const Numbers& unit : units_) {
            std::ranges::transform(
                column, unit, column.begin(),
                [along = innerProduct(column, unit)](double c, double u) { return c - along * u; });
        }
        return column;
    }

    /// Returns whether the column has a direction of its own.
    bool add(const Numbers& column) {
        Numbers part = newPartOf(column);
        const double length = lengthOf(part);
        if (!(length > leastNewShare * lengthOf(column))) {
            return false;
        }
        std::ranges::transform(part, part.begin(), [length](double c) { return c / length; });
        units_.push_back(std::move(part));
        return true;
    }

    [[nodiscard]] std::size_t count() const { return units_.size(); }

private:
    std::vector<Numbers> units_;
};

/// The unknowns that are worth moving from x: not held, not pressed against a limit, and with an
/// effect that the earlier ones don't have.
std::vector<std::size_t> movableAt(const LeastSquares& problem, const Numbers& x,
                                   const std::vector<std::size_t>& held) {
    const Numbers residuals = problem.residuals(x);
    std::vector<std::size_t> movable;
    Directions directions;
    for (std::size_t i = 0; i < x.size(); ++i) {
        if (std::ranges::count(held, i) > 0) {
            continue;
        }
        const Numbers column = derivativesBy(i, problem, x, nullptr);
        const double uphill = innerProduct(column, residuals);
        const auto [min, max] = problem.unknowns[i].limits;
        const bool isPressed = (x[i] <= min && uphill > 0) || (x[i] >= max && uphill < 0);
        if (!isPressed && directions.add(column)) {
            movable.push_back(i);
        }
    }
    return movable;
}

/// One call of MINPACK, for some of the unknowns.
class Descent {
public:
    Descent(const LeastSquares& problem, Numbers start, std::vector<std::size_t> moving)
        : problem_(&problem), start_(std::move(start)), moving_(std::move(moving)) {}

    Numbers run(int mostSteps) {
        const std::size_t rows = problem_->residuals(start_).size();
        const std::size_t count = moving_.size();
        // MINPACK works on the distance from the start, so a large value costs no accuracy.
        Numbers moved(count);
        Numbers residuals(rows);
        Numbers jacobian(rows * count);
        Numbers scales(count);
        Numbers work(4 * count + rows);
        std::vector<int> pivots(count);
        int evaluations = 0;
        int jacobians = 0;
        const double firstStep = std::max(1e-300, lengthOf(problem_->residuals(start_)));
        lmder(&Descent::evaluate, this, static_cast<int>(rows), static_cast<int>(count),
              moved.data(), residuals.data(), jacobian.data(), static_cast<int>(rows), 1e-8, 1e-10,
              0, mostSteps, scales.data(), 1, firstStep, 0, &evaluations, &jacobians, pivots.data(),
              work.data(), &work[count], &work[2 * count], &work[3 * count], &work[4 * count]);
        if (thrown_) {
            std::rethrow_exception(thrown_);
        }
        return pointAt(moved);
    }

private:
    [[nodiscard]] Numbers pointAt(std::span<const double> moved) const {
        Numbers x = start_;
        for (std::size_t i = 0; i < moving_.size(); ++i) {
            x[moving_[i]] += std::isfinite(moved[i]) ? moved[i] : 0;
        }
        return x;
    }

    // An exception must not pass through C code, so it waits until MINPACK has returned.
    static int evaluate(void* self, int rows, int count, const double* moved, double* residuals,
                        double* jacobian, int /*stride*/, int wanted) {
        auto& descent = *static_cast<Descent*>(self);
        try {
            const Numbers x = descent.pointAt({moved, static_cast<std::size_t>(count)});
            if (wanted == 1) {
                std::ranges::copy(extendedResiduals(*descent.problem_, x), residuals);
                return 0;
            }
            const Numbers atX(residuals, std::next(residuals, rows));
            for (const std::size_t i : descent.moving_) {
                jacobian =
                    std::ranges::copy(derivativesBy(i, *descent.problem_, x, &atX), jacobian).out;
            }
            return 0;
        } catch (...) {
            descent.thrown_ = std::current_exception();
            return -1;
        }
    }

    const LeastSquares* problem_;
    Numbers start_;
    std::vector<std::size_t> moving_;
    std::exception_ptr thrown_;
};

} // namespace

double sumOfSquares(const Numbers& values) { return innerProduct(values, values); }

Numbers minimise(const LeastSquares& problem, Numbers start, const std::vector<std::size_t>& held,
                 int mostSteps) {
    Numbers x = withinLimits(problem, std::move(start));
    std::vector<std::size_t> moved;
    std::vector<std::size_t> stopped = held;
    // On the way an unknown may reach a limit, or begin to have an effect.
    for (int round = 0; round < 4; ++round) {
        const std::vector<std::size_t> movable = movableAt(problem, x, stopped);
        if (movable.empty() || std::exchange(moved, movable) == movable) {
            break;
        }
        const Numbers reached = Descent(problem, x, movable).run(mostSteps);
        x = withinLimits(problem, reached);
        for (std::size_t i = 0; i < x.size(); ++i) {
            if (x[i] != reached[i]) {
                stopped.push_back(i);
            }
        }
        if (x == reached && movable.size() + stopped.size() == x.size()) {
            break;
        }
    }
    return x;
}

// The error of an unknown is the noise divided by the part of its effect that the other unknowns
// can't imitate. That is the usual diagonal of σ² (JᵀJ)⁻¹, but needs no inverse to exist.
std::vector<Solved> errorsAt(const LeastSquares& problem, const Numbers& best) {
    std::vector<Numbers> columns;
    Directions all;
    for (std::size_t i = 0; i < best.size(); ++i) {
        all.add(columns.emplace_back(derivativesBy(i, problem, best, nullptr)));
    }
    const Numbers residuals = problem.residuals(best);
    const double noise =
        std::sqrt(sumOfSquares(residuals) / static_cast<double>(residuals.size() - all.count()));
    std::vector<Solved> solved;
    for (std::size_t i = 0; i < best.size(); ++i) {
        Directions others;
        for (std::size_t other = 0; other < best.size(); ++other) {
            if (other != i) {
                others.add(columns[other]);
            }
        }
        const double effect = lengthOf(columns[i]);
        const double own = lengthOf(others.newPartOf(columns[i]));
        const auto [min, max] = problem.unknowns[i].limits;
        Solved& each = solved.emplace_back(Solved{{best[i], noise / own}});
        if (!(own > leastNewShare * effect)) {
            each = {{best[i]}, effect > 0 ? Certainty::entangled : Certainty::noEffect};
        } else if (own < 0.01 * effect && each.estimate.error > std::abs(best[i]) / 2) {
            each.certainty = Certainty::entangled;
        } else if (best[i] <= min || best[i] >= max) {
            each.certainty = Certainty::atLimit;
        }
    }
    return solved;
}

bool showsPattern(const Numbers& residuals) {
    const double neighbours =
        std::inner_product(residuals.begin() + 1, residuals.end(), residuals.begin(), 0.0);
    // For noise, this correlation scatters about 0 by 1/√n.
    const double chance = 3.5 / std::sqrt(static_cast<double>(residuals.size()));
    return neighbours > std::clamp(chance, 0.2, 0.7) * sumOfSquares(residuals);
}

Line lineThrough(const Points& points) {
    const QPointF mean = std::accumulate(points.begin(), points.end(), QPointF()) /
                         static_cast<double>(std::max<qsizetype>(1, points.size()));
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const QPointF& point : points) {
        const QPointF off = point - mean;
        xx += off.x() * off.x();
        xy += off.x() * off.y();
        yy += off.y() * off.y();
    }
    const bool varies = xx > 1e-24 * mean.x() * mean.x() * static_cast<double>(points.size());
    const double slope = varies ? xy / xx : 0;
    return {slope, mean.y() - slope * mean.x(), yy > 0 ? slope * xy / yy : 0};
}

} // namespace ui
