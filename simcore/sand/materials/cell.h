// What a cell of the materials automaton holds.
#pragma once

#include <cstdint>

namespace simcore::sand {

/// Steam to grain are in the order of their density, so comparing two of them tells which sinks.
/// Fire, wood and wall never move. Fire is burning fuel, and a flame is the gas that rises from it.
enum Material : std::uint8_t { steam, smoke, flame, air, oil, water, grain, fire, wood, wall };

// A cell is one byte: its material in the lower four bits, and two flags.
inline constexpr unsigned materialBits = 0x0fU;
inline constexpr unsigned movesRight = 0x10U; ///< A liquid or gas flows right, not left.
inline constexpr unsigned hasMoved = 0x20U;   ///< It has moved in this step.

inline Material materialOf(std::uint8_t cell) { return static_cast<Material>(cell & materialBits); }

inline bool isGas(std::uint8_t cell) { return materialOf(cell) <= air; }

inline bool isLiquid(std::uint8_t cell) {
    return materialOf(cell) == water || materialOf(cell) == oil;
}

/// A liquid starts facing the given way. Smoke and steam start facing left.
inline std::uint8_t cellHolding(Material material, bool rightwards) {
    return static_cast<std::uint8_t>(material |
                                     (isLiquid(material) && rightwards ? movesRight : 0U));
}

inline bool sinksInto(std::uint8_t upper, std::uint8_t lower) {
    return materialOf(upper) <= grain && materialOf(upper) > materialOf(lower);
}

inline bool isBurning(std::uint8_t cell) {
    return materialOf(cell) == fire || materialOf(cell) == flame;
}

} // namespace simcore::sand
