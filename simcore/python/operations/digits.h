#pragma once

#include <cstdint>
#include <string>

// Numbers as text, the same under every locale.
namespace simcore::python {

/// What it costs to write a float.
inline constexpr std::int64_t workOfDigits = 100;

[[nodiscard]] std::string digitsOf(std::uint64_t number, int base);
/// As repr() writes it: with the fewest digits that read back as the same float.
[[nodiscard]] std::string floatText(double number);
/// To six digits, for messages.
[[nodiscard]] std::string shortFloat(double number);
/// By the type e, f or g of a format. The type 0 is that of f"{x:.3}", a variant of g.
[[nodiscard]] std::string floatText(double number, char type, int precision,
                                    bool keepsZeros = false);

} // namespace simcore::python
