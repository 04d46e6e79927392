#pragma once

#include <simcore/derived.h>
#include <simcore/timeline.h>

#include <compare>
#include <functional>
#include <map>
#include <tuple>

namespace ui {

using simcore::Entity;
using simcore::Step;

/// A set of numbers to take from each step.
struct Probe {
    /// Without an entity, the positions are those of this many first ones.
    static constexpr simcore::Entity mostFollowed = 16;

    enum class Kind : std::uint8_t {
        quantities,
        entityQuantities,
        positions, ///< x, y and z of the entity, or of the first few if there is none.
        derived,
    };
    Kind kind = Kind::quantities;
    Entity entity = simcore::noEntity;
    simcore::DerivedQuantities derived;

    [[nodiscard]] simcore::Values sample(const simcore::Simulation& simulation) const;
    auto operator<=>(const Probe&) const = default;
};

struct Samples {
    std::vector<Step> steps;
    std::vector<double> values; ///< Row by row.
    bool exact = true;          ///< If not, each pair of rows holds the extremes of a stretch.
    bool complete = true;

    [[nodiscard]] std::size_t width() const {
        return steps.empty() ? 0 : values.size() / steps.size();
    }
    [[nodiscard]] double at(std::size_t row, std::size_t column) const {
        return values[row * width() + column];
    }
    /// Reads the samples of a positions probe as one line an entity.
    [[nodiscard]] std::vector<std::vector<simcore::Vec3>> paths() const;
};

/// The cache that plots, the table and trails read. Like keyframes, its blocks are keyed by the
/// fingerprint of the edits before them, so branches share them and none is ever stale. Over
/// budget, old blocks keep only their extremes; exact rows are then recomputed.
class PlotCache {
public:
    PlotCache(const simcore::History& history, std::size_t budget)
        : fillingPlayhead_(history), budget_(budget) {}

    /// Stores the row of a step that was computed anyway, if it is the next one that a block needs.
    void note(const simcore::Script& script, const simcore::Simulation& simulation,
              const Probe& probe);

    /// The steps from one to another, thinned to about maxRows if there are more.
    /// Computes what is missing for as long as mayGoOn allows.
    Samples read(const simcore::Script& script, const Probe& probe, Step from, Step to,
                 Step maxRows, const std::function<bool()>& mayGoOn);

    [[nodiscard]] std::size_t bytesUsed() const { return bytes_; }

private:
    struct Block {
        Step count = 0;
        std::vector<double> rows; ///< Empty once only the extremes are kept.
        simcore::Values low;
        simcore::Values high;
        std::uint64_t lastUse = 0;

        [[nodiscard]] std::size_t bytes() const;
    };
    /// The fingerprint of the edits before the block, the probe, and the block's first step.
    using Key = std::tuple<simcore::Fingerprint, Probe, Step>;

    void append(Block& block, const simcore::Values& row);
    simcore::Arrival fill(Block& block, const simcore::Script& script, const Key& key, Step last,
                          const std::function<bool()>& mayGoOn);
    void fitBudget();

    simcore::Playhead fillingPlayhead_;
    std::map<Key, Block> blocks_;
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::uint64_t clock_ = 0;
};

} // namespace ui
