#pragma once

#include <simcore/scene.h>

#include <QColor>

#include <set>

namespace ui {

enum class Theme : std::uint8_t { light, dark, projector };

/// The colours of a theme. Each role has a contrast of at least 3:1 against the paper, and the five
/// hues from accent to force stay apart with any of the three kinds of colour blindness.
struct Palette {
    QColor paper;
    QColor panel;
    QColor rule;
    QColor grid;
    QColor selection;
    QColor marker;
    QColor ink;
    QColor muted;
    QColor faint;
    QColor warning;
    QColor accent;
    QColor second;
    QColor third;
    QColor fourth;
    QColor force;
    QColor sand;
    QColor snow;
    double lineWeight = 1;
    /// In a comparison, the branch's colour stands in for these roles.
    std::set<simcore::Colour> rolesOfBranch;
    QColor branch;

    [[nodiscard]] QColor colourOf(simcore::Colour role) const;
    /// The colour of the nth curve or branch. These colours have no meaning, and
    /// only need to differ.
    [[nodiscard]] QColor series(std::size_t index) const;
    /// The palette to draw a scene with. A scene at night is dark in every theme.
    [[nodiscard]] const Palette& forScene(const simcore::Scene& scene) const;
};

[[nodiscard]] const Palette& paletteOf(Theme theme);
/// Exports go onto paper and into slides, so they don't follow the window's theme.
[[nodiscard]] inline const Palette& exportPalette() { return paletteOf(Theme::light); }

[[nodiscard]] QColor withOpacity(QColor colour, double opacity);
/// The opaque colour that lies a share of the way from one to another.
[[nodiscard]] QColor blend(const QColor& from, const QColor& to, double share);

} // namespace ui
