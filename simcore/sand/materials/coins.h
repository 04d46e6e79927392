// The random numbers of the materials automaton.
#pragma once

#include "engine/random.h"

#include <cstddef>

namespace simcore::sand {

/// What a random number decides. Each purpose has numbers of its own, so that they are independent.
enum class Purpose : std::uint8_t { fall, slideSide, flowSide, react, slideLeft, slideRight };

inline Purpose slidePurpose(int dx) { return dx > 0 ? Purpose::slideRight : Purpose::slideLeft; }

inline Random randomFor(const Dice& dice, Purpose purpose, std::size_t place) {
    return dice.forEntity(place * 8 + static_cast<std::size_t>(purpose));
}

/// A fair coin for each cell of a row. One random number has 64 bits, and so serves 64 cells.
class Coins {
public:
    Coins(const Dice& dice, Purpose purpose, int row)
        : random_(randomFor(dice, purpose, static_cast<std::size_t>(row))) {}

    /// The coins of cell x and of the later cells that share its random number, one bit each.
    [[nodiscard]] std::uint64_t from(std::size_t x) const {
        return random_.bitsAfter(x / 64) >> (x % 64);
    }
    [[nodiscard]] bool heads(std::size_t x) const { return (from(x) & 1U) != 0; }

private:
    Random random_;
};

/// Which side a row tries first: 1 for the right, or −1 for the left.
inline int firstDirection(const Dice& dice, Purpose purpose, int row) {
    return Coins(dice, purpose, row).heads(0) ? 1 : -1;
}

} // namespace simcore::sand
