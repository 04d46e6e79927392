#include "fitting/fit_search.h"

#include "analysis/curve_analysis.h"
#include "analysis/spectrum.h"

#include <numbers>
#include <numeric>

namespace ui {
namespace {

Finding dampedSineThrough(const Points& points) {
    return analyse({CurveTool::dampedSine},
                   points.first(std::min<qsizetype>(points.size(), 20'000)));
}

/// The period of the data, if it is more or less that damped sine.
std::optional<double> periodOf(const FitModel& model, const Finding& sine) {
    const Points& points = model.points();
    if (sine.coefficients.empty()) {
        return {};
    }
    const double period = sine.coefficients.back().estimate.value;
    const double damping = sine.coefficients[1].estimate.value;
    const double variance = model.variation() / static_cast<double>(points.size());
    return period < model.span() && std::abs(damping) * period < 4 &&
                   sine.rms * sine.rms < 0.9 * variance
               ? std::optional(period)
               : std::nullopt;
}

class FitSearch {
public:
    explicit FitSearch(FitModel& model)
        : model_(&model), problem_(model.problem()), delay_(model.placeOf(&Alignment::delay)),
          sine_(dampedSineThrough(model.points())), period_(periodOf(model, sine_)),
          best_(model.start()), least_(costAt(best_)) {}

    Numbers run() {
        if (!isGoodEnough()) {
            tryFrequenciesFrom(model_->start());
        }
        if (!followsOscillation()) {
            keepIfBetter(minimise(problem_, withBestZeroAndScale(model_->start())));
        }
        if (!followsOscillation()) {
            keepIfBetter(fittedFromTheFront(model_->start()));
        }
        double before = qInf();
        for (int round = 0;
             round < 2 && !followsOscillation() && std::exchange(before, least_) > 1.01 * least_;
             ++round) {
            const Numbers scanned = bestAlongSliders(round == 0 ? model_->start() : best_);
            tryFrequenciesFrom(scanned);
            if (!isGoodEnough()) {
                keepIfBetter(minimise(problem_, scanned));
            }
        }
        hopByHalfPeriods();
        return minimise(problem_, best_);
    }

private:
    [[nodiscard]] double costAt(const Numbers& values) const {
        return sumOfSquares(problem_.residuals(values));
    }

    [[nodiscard]] bool isGoodEnough() const {
        return least_ <= 0.005 * model_->variation() ||
               (least_ < 0.5 * model_->variation() && model_->points().size() >= 30 &&
                !showsPattern(problem_.residuals(best_)));
    }

    /// No model fits real data down to its noise. One that does as well as a free damped sine has
    /// found the right cycle, which is all that a wider search could do.
    [[nodiscard]] bool followsOscillation() const {
        const double ofSine = sine_.rms * sine_.rms * static_cast<double>(model_->points().size());
        return isGoodEnough() ||
               (period_ && least_ < 1.2 * ofSine && least_ < 0.4 * model_->variation());
    }

    /// Of two minima that are as good as each other, the first is kept: it is nearer to the start.
    bool keepIfBetter(const Numbers& values) {
        const double cost = costAt(values);
        const bool isBetter =
            best_ == model_->start() ? cost <= least_ : cost < least_ * (1 - 1e-6);
        if (isBetter) {
            best_ = values;
            least_ = cost;
        }
        return isBetter;
    }

    [[nodiscard]] Numbers withBestZeroAndScale(const Numbers& values) const {
        std::vector<std::size_t> held(model_->parameters().size());
        std::iota(held.begin(), held.end(), 0);
        if (delay_) {
            held.push_back(*delay_);
        }
        return minimise(problem_, values, held, 4);
    }

    /// The logarithm of the simulated frequency over the measured one. NaN if nothing moves.
    [[nodiscard]] double mistuningAt(const Numbers& values) const {
        const auto curve = model_->curveAt(values, model_->span());
        Points points;
        for (Step step = 0; step < curve->end(); ++step) {
            const QPointF point(static_cast<double>(step) * curve->timeStep,
                                curve->values[static_cast<std::size_t>(step)]);
            if (point.x() <= model_->span() && !std::isnan(point.y())) {
                points << point;
            }
        }
        const double frequency = points.size() < 8 ? 0 : spectrumOf(points).peak.x();
        return frequency > 0 ? std::log(frequency * *period_) : qQNaN();
    }

    [[nodiscard]] double cyclesInRecord() const { return model_->span() / *period_; }

    /// Changes one parameter until the simulation has the data's frequency. That usually goes as a
    /// power of the parameter, so this is the secant method in logarithms.
    [[nodiscard]] std::optional<Numbers> tunedBy(std::size_t i, Numbers values, double off) const {
        const double first = values[i];
        const auto moveBy = [&](double logarithm) {
            const auto [min, max] = problem_.unknowns[i].limits;
            const double before = values[i];
            values[i] = std::clamp(before * std::exp(std::clamp(logarithm, -4.0, 4.0)), min, max);
            return std::log(values[i] / before);
        };
        // A simulation with under three cycles in the record hardly shows its frequency.
        const std::size_t tries = std::exp(off) * cyclesInRecord() < 3 ? 4 : 2;
        double exponent = 0;
        double reached = off;
        for (std::size_t k = 0; k < tries && first != 0 && !(std::abs(exponent) > 0.1); ++k) {
            values[i] = first;
            const double moved = moveBy(std::array{0.7, -0.7, 4.0, -4.0}.at(k));
            reached = mistuningAt(values);
            exponent = moved == 0 ? 0 : (reached - off) / moved;
        }
        for (int round = 0; round < 8 && std::abs(exponent) > 0.1; ++round) {
            const double moved = moveBy(-reached / exponent);
            const double before = std::exchange(reached, mistuningAt(values));
            if (std::abs(reached) * cyclesInRecord() < 0.03 || std::abs(reached) < 1e-4) {
                return values;
            }
            exponent = moved == 0 ? 0 : (reached - before) / moved;
        }
        return {};
    }

    void tryFrequenciesFrom(const Numbers& start) {
        const double off = period_ ? mistuningAt(start) : qQNaN();
        const bool needsTuning = std::abs(off) * (period_ ? cyclesInRecord() : 0) > 0.1;
        for (std::size_t i = 0; needsTuning && i < model_->parameters().size() && !isGoodEnough();
             ++i) {
            if (const std::optional<Numbers> tuned = tunedBy(i, start, off)) {
                tryDelaysFrom(*tuned, {i});
            }
        }
        if (!followsOscillation()) {
            tryDelaysFrom(start, {});
        }
    }

    /// The frequency and the delay stay as they are until the amplitude is about right.
    void tryDelaysFrom(Numbers values, std::vector<std::size_t> held) {
        Numbers delays{0};
        if (delay_) {
            held.push_back(*delay_);
            delays = promisingDelays(values);
        }
        for (const double delay : delays) {
            if (delay_) {
                values[*delay_] = delay;
            }
            const Numbers start = withBestZeroAndScale(values);
            keepIfBetter(minimise(
                problem_, held.empty() ? start : minimise(problem_, start, held, 4), {}, 30));
            if (isGoodEnough()) {
                return;
            }
        }
    }

    /// The straight line of measured against simulated values. How much it explains doesn't depend
    /// on the amplitude or the zero.
    [[nodiscard]] static Line likeness(const Series& curve, const Points& points, double delay) {
        Points pairs;
        for (const QPointF& point : points) {
            if (const double simulated = curve.at(std::max(0.0, point.x() - delay));
                !std::isnan(simulated)) {
                pairs << QPointF(simulated, point.y());
            }
        }
        return lineThrough(pairs);
    }

    /// Slides the simulated curve along the data, and gives the three places where it fits best.
    [[nodiscard]] Numbers promisingDelays(const Numbers& values) const {
        const Points& all = model_->points();
        // The golden ratio picks points that don't keep time with any oscillation.
        Points some;
        for (int i = 0; i < 400 && all.size() > 400; ++i) {
            some << all[static_cast<qsizetype>(std::fmod(i * std::numbers::phi, 1) *
                                               static_cast<double>(all.size()))];
        }
        const Alignment now = model_->alignmentAt(values);
        const double reach = period_.value_or(model_->span() / 2);
        const double stride = period_ ? *period_ / 16 : model_->span() / 200;
        const double earliest = std::min(now.delay, all.first().x()) - reach;
        const auto curve = model_->curveAt(values, all.last().x() - earliest);
        Points scores;
        for (int i = 0; i < 4000 && earliest + i * stride < all.last().x() - model_->span() / 10;
             ++i) {
            const double delay = earliest + i * stride;
            const Line line = likeness(*curve, some.isEmpty() ? all : some, delay);
            // Where an oscillation fits every half period, it is best as it stands.
            scores << QPointF(delay, line.explained - (line.slope * now.scale < 0 ? 0.02 : 0) -
                                         0.002 * std::abs(delay - now.delay) / reach);
        }
        Points peaks;
        for (qsizetype i = 0; i < scores.size(); ++i) {
            if (scores[i].y() >=
                std::max(scores.value(i - 1, scores[i]).y(), scores.value(i + 1, scores[i]).y())) {
                peaks << scores[i];
            }
        }
        std::ranges::stable_sort(peaks, std::greater(), &QPointF::y);
        Numbers delays;
        std::ranges::transform(peaks.first(std::min<qsizetype>(3, peaks.size())),
                               std::back_inserter(delays), &QPointF::x);
        return delays;
    }

    /// In a long record, a release that is placed a cycle too early or too late costs little.
    void hopByHalfPeriods() {
        const Points& points = model_->points();
        for (int hop = 0; hop < 20 && delay_ && period_; ++hop) {
            const auto curve =
                model_->curveAt(best_, points.last().x() - best_[*delay_] + *period_);
            const double left = 1 - likeness(*curve, points, best_[*delay_]).explained;
            // Chance alone changes the sum of squares by a few times the square of the noise.
            double toBeat =
                left * (1 - std::min(0.5, 4.0 / static_cast<double>(points.size()))) - 1e-9;
            Numbers hopped = best_;
            for (const double periods : {-1.0, 1.0, -0.5, 0.5}) {
                const double delay = best_[*delay_] + periods * *period_;
                if (const double rest = 1 - likeness(*curve, points, delay).explained;
                    rest < toBeat) {
                    toBeat = rest;
                    hopped[*delay_] = delay;
                }
            }
            if (hopped == best_ ||
                !keepIfBetter(minimise(problem_, withBestZeroAndScale(hopped)))) {
                return;
            }
        }
    }

    /// Fits the first few points, then twice as many, and so on. Two curves that start together
    /// take a while to part, so each fit is a good start for the next.
    [[nodiscard]] Numbers fittedFromTheFront(Numbers values) const {
        const qsizetype all = model_->points().size();
        for (qsizetype count = std::max<qsizetype>(all / 32, 4 * std::ssize(values)); count < all;
             count *= 2) {
            values = minimise(model_->problem(count), values, {}, 12);
        }
        return minimise(problem_, values);
    }

    /// Moves each parameter in turn to the best of some places along its slider.
    [[nodiscard]] Numbers bestAlongSliders(const Numbers& start) const {
        constexpr int places = 16;
        Numbers best = withBestZeroAndScale(start);
        double least = costAt(best);
        for (std::size_t i = 0; i < model_->parameters().size(); ++i) {
            const simcore::Parameter& parameter = *model_->parameters()[i];
            const auto [low, high] = parameter.slider.value_or(parameter.range);
            for (int place = 0; place < places; ++place) {
                const double share = (place + 0.5) / places;
                Numbers tried = best;
                tried[i] =
                    low > 0 ? low * std::pow(high / low, share) : std::lerp(low, high, share);
                tried = withBestZeroAndScale(tried);
                if (const double cost = costAt(tried); cost < least) {
                    least = cost;
                    best = tried;
                }
            }
        }
        return best;
    }

    FitModel* model_;
    LeastSquares problem_;
    std::optional<std::size_t> delay_; ///< Its place among the values, if it is free.
    Finding sine_;
    std::optional<double> period_; ///< Of the data, if that oscillates.
    Numbers best_;
    double least_;
};

} // namespace

Numbers searchBestValues(FitModel& model) { return FitSearch(model).run(); }

} // namespace ui
