#pragma once

#include <cstdint>

namespace simcore {

/// Scrambles 64 bits, so that inputs one bit apart give unrelated outputs.
/// The constants are those of the SplitMix64 generator.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// The random numbers of one entity in one step.
class Random {
public:
    constexpr explicit Random(std::uint64_t key) : counter_(key) {}

    /// Uniform in [0, 1). A double holds 53 bits, so we keep that many.
    constexpr double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

    constexpr double between(double low, double high) { return low + (high - low) * uniform(); }

    /// A whole number from low to high, both included, each equally likely.
    constexpr int wholeBetween(int low, int high) {
        return low + static_cast<int>(uniform() * (high - low + 1));
    }

    constexpr std::uint64_t bits() { return scramble(counter_++); }

    /// What bits() would give after so many other draws.
    [[nodiscard]] constexpr std::uint64_t bitsAfter(std::uint64_t draws) const {
        return scramble(counter_ + draws);
    }

private:
    std::uint64_t counter_;
};

/// The source of chance for one step. It remembers nothing: a draw depends only on
/// the seed, the step and who asks. So a replayed step draws the same numbers,
/// in whatever order the entities are handled.
class Dice {
public:
    constexpr Dice(std::uint64_t seed, std::int64_t step)
        : key_(scramble(scramble(seed) + static_cast<std::uint64_t>(step))), step_(step) {}

    /// The number of the step being computed; 0 while setting up.
    [[nodiscard]] constexpr std::int64_t step() const { return step_; }

    [[nodiscard]] constexpr Random forEntity(std::uint64_t index) const {
        return Random(scramble(key_ + index));
    }

private:
    std::uint64_t key_;
    std::int64_t step_;
};

} // namespace simcore
