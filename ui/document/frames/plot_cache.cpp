#include "frames/plot_cache.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ui {
namespace {

using simcore::Script;
using simcore::Values;

constexpr Step blockLength = 128;
constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// The steps that share one block of the cache. A block ends at a multiple of the
/// block length, or at an edit.
struct Stretch {
    simcore::Fingerprint past;
    Step first;
    Step last;
};

Stretch stretchAround(const Script& script, Step step) {
    const std::size_t made = script.editsThrough(step);
    const auto& edits = script.edits();
    const Step start = step - step % blockLength;
    return {script.fingerprint(made), std::max(start, made > 0 ? edits[made - 1].step : 0),
            std::min(start + blockLength,
                     made < edits.size() ? edits[made].step : simcore::maxStep + 1) -
                1};
}

// fmin and fmax skip a NaN, which here stands for no value.
void widen(Values& low, Values& high, std::span<const double> lows, std::span<const double> highs) {
    low.resize(lows.size(), noValue);
    high.resize(lows.size(), noValue);
    for (std::size_t i = 0; i < lows.size(); ++i) {
        low[i] = std::fmin(low[i], lows[i]);
        high[i] = std::fmax(high[i], highs[i]);
    }
}

/// Collects rows, keeping only the extremes of each bucket of steps. No peak is lost.
class Downsampler {
public:
    explicit Downsampler(Step bucket) : bucket_(bucket) { samples_.exact = bucket == 1; }

    void add(Step first, Step last, std::span<const double> lows, std::span<const double> highs) {
        if (!low_.empty() && first / bucket_ != first_ / bucket_) {
            closeBucket();
        }
        first_ = low_.empty() ? first : first_;
        last_ = last;
        widen(low_, high_, lows, highs);
    }

    Samples finish(bool complete) {
        closeBucket();
        samples_.complete = complete;
        return std::move(samples_);
    }

private:
    void closeBucket() {
        // Start with the extreme nearer to the row before, so that a slope stays a slope.
        const std::size_t width = low_.size();
        for (std::size_t i = 0; i < width && samples_.values.size() >= width; ++i) {
            if (samples_.values[samples_.values.size() - width + i] > (low_[i] + high_[i]) / 2) {
                std::swap(low_[i], high_[i]);
            }
        }
        const auto emitRow = [this](Step step, const Values& row) {
            samples_.steps.push_back(step);
            samples_.values.insert(samples_.values.end(), row.begin(), row.end());
        };
        if (width > 0) {
            emitRow(first_, low_);
        }
        if (width > 0 && last_ > first_) {
            emitRow(last_, high_);
        }
        low_.clear();
        high_.clear();
    }

    Step bucket_;
    Step first_ = 0;
    Step last_ = 0;
    Values low_;
    Values high_;
    Samples samples_;
};

} // namespace

Values Probe::sample(const simcore::Simulation& simulation) const {
    const Entity count = simulation.entityCount();
    if (kind == Kind::quantities) {
        return simulation.quantities();
    }
    if (kind == Kind::derived) {
        return derived.valuesIn(simulation, entity);
    }
    if (kind == Kind::entityQuantities) {
        return entity < count ? simulation.quantitiesOf(entity)
                              : Values(simulation.scenario().entityQuantities.size(), noValue);
    }
    // A program's entities come and go, but every row must have the same width.
    const bool comeAndGo = simulation.scenario().program.has_value();
    const bool one = entity != simcore::noEntity && (entity < count || comeAndGo);
    const Entity followed = comeAndGo ? mostFollowed : std::min(count, mostFollowed);
    Values places;
    for (Entity i = one ? entity : 0; i < (one ? entity + 1 : followed); ++i) {
        const auto [x, y, z] = (i < count ? simulation.positionOf(i) : std::nullopt)
                                   .value_or(simcore::Vec3{noValue, noValue, noValue});
        places.insert(places.end(), {x, y, z});
    }
    return places;
}

std::vector<std::vector<simcore::Vec3>> Samples::paths() const {
    std::vector<std::vector<simcore::Vec3>> lines(width() / 3);
    for (std::size_t i = 0; i + 2 < values.size(); i += 3) {
        lines[i / 3 % lines.size()].emplace_back(values[i], values[i + 1], values[i + 2]);
    }
    return lines;
}

std::size_t PlotCache::Block::bytes() const {
    return count == 0
               ? 0
               : sizeof(Block) + sizeof(Key) + (rows.size() + 2 * low.size()) * sizeof(double);
}

void PlotCache::append(Block& block, const Values& row) {
    bytes_ -= block.bytes();
    block.rows.insert(block.rows.end(), row.begin(), row.end());
    widen(block.low, block.high, row, row);
    ++block.count;
    block.lastUse = clock_;
    bytes_ += block.bytes();
}

void PlotCache::note(const Script& script, const simcore::Simulation& simulation,
                     const Probe& probe) {
    const Stretch stretch = stretchAround(script, simulation.step());
    const Key key{stretch.past, probe, stretch.first};
    // An empty block would take memory that the budget doesn't count.
    if (simulation.step() != stretch.first && !blocks_.contains(key)) {
        return;
    }
    Block& block = blocks_[key];
    if (stretch.first + block.count == simulation.step() &&
        (block.count == 0 || !block.rows.empty())) {
        append(block, probe.sample(simulation));
    }
}

simcore::Arrival PlotCache::fill(Block& block, const Script& script, const Key& key, Step last,
                                 const std::function<bool()>& mayGoOn) {
    if (block.rows.empty()) {
        bytes_ -= block.bytes();
        block = {};
    }
    const Step next = std::get<Step>(key) + block.count;
    if (next > last) {
        return simcore::Arrival::arrived;
    }
    const simcore::Arrival start =
        fillingPlayhead_.seek(script, next, [&](const auto&) { return mayGoOn(); });
    if (start != simcore::Arrival::arrived) {
        return start;
    }
    return fillingPlayhead_.visit(script, next, last, [&](const simcore::Simulation& simulation) {
        append(block, std::get<Probe>(key).sample(simulation));
        return simulation.step() == last || mayGoOn();
    });
}

Samples PlotCache::read(const Script& script, const Probe& probe, Step from, Step to, Step maxRows,
                        const std::function<bool()>& mayGoOn) {
    ++clock_;
    const Step span = std::max<Step>(1, to - from + 1);
    const auto bucket =
        span <= maxRows
            ? 1
            : static_cast<Step>(std::bit_ceil(static_cast<std::uint64_t>(2 * span / maxRows)));
    Downsampler downsampler(bucket);
    simcore::Arrival arrival = simcore::Arrival::arrived;
    for (Step step = from; step <= to && arrival == simcore::Arrival::arrived;) {
        const Stretch stretch = stretchAround(script, step);
        const Step last = std::min(stretch.last, to);
        const Key key{stretch.past, probe, stretch.first};
        Block& block = blocks_[key];
        if (bucket >= blockLength && step == stretch.first &&
            stretch.first + block.count == last + 1) {
            downsampler.add(step, last, block.low, block.high);
        } else {
            arrival = fill(block, script, key, last, mayGoOn);
            block.lastUse = clock_;
            for (; step <= std::min(last, stretch.first + block.count - 1); ++step) {
                const std::size_t width = block.low.size();
                const auto row =
                    std::span(block.rows)
                        .subspan(static_cast<std::size_t>(step - stretch.first) * width, width);
                downsampler.add(step, step, row, row);
            }
            if (block.count == 0) {
                blocks_.erase(key);
            }
            fitBudget();
        }
        step = last + 1;
    }
    return downsampler.finish(arrival != simcore::Arrival::interrupted);
}

void PlotCache::fitBudget() {
    if (bytes_ <= budget_) {
        return;
    }
    std::vector<decltype(blocks_)::iterator> byAge;
    for (auto entry = blocks_.begin(); entry != blocks_.end(); ++entry) {
        byAge.push_back(entry);
    }
    std::ranges::stable_sort(byAge, {}, [](const auto& entry) { return entry->second.lastUse; });
    // Free plenty of memory, so that this is seldom needed. Drop exact rows
    // first, then whole blocks.
    for (const auto& entry : byAge) {
        if (bytes_ > budget_ / 2) {
            bytes_ -= entry->second.rows.size() * sizeof(double);
            entry->second.rows = std::vector<double>();
        }
    }
    for (const auto& entry : byAge) {
        if (bytes_ > budget_ / 2) {
            bytes_ -= entry->second.bytes();
            blocks_.erase(entry);
        }
    }
}

} // namespace ui
