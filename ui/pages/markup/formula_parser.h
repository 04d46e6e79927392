#pragma once

#include <simcore/scene.h>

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
        scripts,  ///< Three parts: the base, the subscript and the superscript.
        limits,   ///< As scripts, but below and above the base in a displayed formula.
        accent,   ///< One part. The text is the accent's name in TeX, such as "dot".
        brackets, ///< Three parts: a bracket, what it grows with, and a bracket.
        matrix,   ///< The parts are rows, and theirs are cells, which are centred.
        cases,    ///< As a matrix, but with the cells flush left.
        aligned,  ///< As a matrix, but with each pair of cells pushed together.
    };

    Kind kind = Kind::row;
    QString text;
    std::vector<Math> parts;
    simcore::Colour colour = simcore::Colour::none; ///< Of all in it that has none of its own.

    bool operator==(const Math&) const = default;
};

/// Parses the subset of TeX that docs/courses.md lists. Throws BadInput for anything else.
[[nodiscard]] Math parseFormula(const QString& tex);

/// A letter, a digit or a sign, as the kind of symbol that it is.
[[nodiscard]] Math symbolOf(const QString& text);

/// The formula as one line of text, for screen readers: (a + b)/2, √x, v_0^2, x dot.
[[nodiscard]] QString plainTextOf(const Math& math);

} // namespace ui
