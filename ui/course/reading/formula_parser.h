#pragma once

#include <QString>

#include <vector>

namespace ui {

/// A formula, or a part of one.
struct Math {
    enum class Kind : std::uint8_t {
        row,
        variable, ///< Set in italics.
        upright,
        sign,     ///< Such as + or =, with room on both sides.
        vector,   ///< One part, in bold.
        fraction, ///< Two parts.
        root,     ///< One part.
        scripts,  ///< The base, what stands below it and what stands above.
    };

    Kind kind = Kind::row;
    QString text;
    std::vector<Math> parts;
};

/// Reads the part of TeX that docs/courses.md lists. Throws BadInput for anything else.
[[nodiscard]] Math parseFormula(const QString& tex);

/// On one line, for screen readers: (a + b)/2, √x, v_0^2.
[[nodiscard]] QString plainTextOf(const Math& math);

} // namespace ui
