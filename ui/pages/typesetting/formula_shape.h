#pragma once

#include "canvas/palette.h"
#include "markup/formula_parser.h"

#include <QPainterPath>

namespace ui {

/// A typeset formula: outlines about a baseline that starts at the origin.
struct FormulaShape {
    QPainterPath outline; ///< What has no colour of its own.
    double width = 0;
    std::vector<std::pair<simcore::Colour, QPainterPath>> terms;

    [[nodiscard]] QRectF ink() const;
    [[nodiscard]] double top() const { return std::min(-45.0, ink().top()); }
    [[nodiscard]] double bottom() const { return std::max(0.0, ink().bottom()); }
    [[nodiscard]] FormulaShape scaled(double factor) const;
    void put(const FormulaShape& part, double x, double y);

    /// Its rectangle in a line of text, symmetric about the height at which Qt centres an object.
    [[nodiscard]] QRectF placeInLine(const QFont& font) const;
    void paint(QPainter& painter, QPointF origin, const QColor& plain,
               const Palette& palette) const;
};

/// Typesets a formula in hundredths of an em. The families are for letters that the serif font
/// lacks. A displayed formula has larger fractions than one in a line of text.
[[nodiscard]] FormulaShape shapeOfFormula(const Math& math, const QStringList& families,
                                          bool displayed);

} // namespace ui
