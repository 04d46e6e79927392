#pragma once

#include <simcore/scene.h>

#include <QColor>

namespace ui::theme {

inline constexpr QColor paper{0xff, 0xff, 0xff};
inline constexpr QColor night{0x0b, 0x16, 0x2b};
inline constexpr QColor panel{0xf4, 0xf6, 0xf9};
inline constexpr QColor rule{0xd6, 0xdc, 0xe4};
inline constexpr QColor grid{0xe9, 0xed, 0xf2};
inline constexpr QColor ink{0x18, 0x21, 0x2e};
inline constexpr QColor muted{0x5f, 0x6b, 0x7c};
inline constexpr QColor accent{0x00, 0x72, 0xb2};
inline constexpr QColor selection{0xdc, 0xec, 0xf6};
inline constexpr QColor marker{0xff, 0xf0, 0xc8};
inline constexpr QColor warning{0xb3, 0x26, 0x1e};

/// Every role has a contrast of at least 3:1 against the paper, or against the night sky.
[[nodiscard]] QColor colourOf(simcore::Colour role, bool atNight = false);

/// For curves and branches, which only need to be told apart.
[[nodiscard]] QColor seriesColour(std::size_t index);

[[nodiscard]] QColor withOpacity(QColor colour, double opacity);
/// The opaque colour that lies a share of the way from one to another.
[[nodiscard]] QColor blend(const QColor& from, const QColor& to, double share);

/// Gives the application's widgets their look.
void apply();

} // namespace ui::theme
