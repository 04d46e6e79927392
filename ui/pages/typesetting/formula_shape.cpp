#include "typesetting/formula_shape.h"

#include <QFontMetricsF>
#include <QPainter>

namespace ui {
namespace {

struct FormulaStyle {
    QStringList fallbacks;
    bool displayed = false;
    bool bold = false;
    bool tight = false;
};

/// The height of a fraction bar, and of the middle of a plus sign.
constexpr double axis = -35;
constexpr double barWidth = 5.5;

FormulaShape shapeOf(const Math& math, const FormulaStyle& style);
FormulaShape uncolouredShapeOf(const Math& math, FormulaStyle style);

FormulaShape lettersOf(const Math& math, const FormulaStyle& style) {
    QFont font(QStringList{"Noto Serif", "Noto Sans Math"} + style.fallbacks);
    font.setPixelSize(100);
    font.setItalic(math.kind == Math::Kind::variable);
    font.setBold(style.bold);
    const double room = math.kind == Math::Kind::sign && !style.tight ? 20 : 0;
    FormulaShape shape;
    shape.outline.addText(room, 0, font, math.text);
    // An italic letter may reach beyond its advance width.
    shape.width = std::max(QFontMetricsF(font).horizontalAdvance(math.text) + 2 * room,
                           shape.outline.boundingRect().right() + 2);
    return shape;
}

FormulaShape fractionOf(const Math& math, FormulaStyle style) {
    const double size = std::exchange(style.displayed, false) ? 1 : 0.78;
    const FormulaShape above = shapeOf(math.parts[0], style).scaled(size);
    const FormulaShape below = shapeOf(math.parts[1], style).scaled(size);
    FormulaShape shape{{}, std::max(above.width, below.width) + 30};
    shape.put(above, (shape.width - above.width) / 2,
              axis - 16 * size - std::max(above.bottom(), 12 * size));
    shape.put(below, (shape.width - below.width) / 2,
              axis + 16 * size - std::min(below.top(), -66 * size));
    shape.outline.addRect(8, axis - barWidth / 2, shape.width - 16, barWidth);
    return shape;
}

QPainterPath strokeOf(const QPainterPath& line) {
    QPainterPathStroker pen;
    pen.setWidth(barWidth);
    return pen.createStroke(line);
}

FormulaShape rootOf(const FormulaShape& inside) {
    const double top = std::min(inside.top(), -66.0) - 16;
    const double bottom = inside.bottom() + 6;
    QPainterPath sign;
    sign.addPolygon(QPolygonF(QList<QPointF>{
        {6, bottom - 36}, {18, bottom - 44}, {36, bottom}, {62, top}, {inside.width + 74, top}}));
    FormulaShape shape{strokeOf(sign), inside.width + 80};
    shape.put(inside, 68, 0);
    return shape;
}

FormulaShape scriptsOf(const Math& math, FormulaStyle style) {
    FormulaShape shape = shapeOf(math.parts[0], style);
    const double right = shape.width;
    const double lift = std::min(-40.0, shape.top() + 32);
    const double drop = std::max(20.0, shape.bottom() - 10);
    style.tight = true;
    style.displayed = false;
    shape.put(shapeOf(math.parts[1], style).scaled(0.7), right - 2, drop);
    shape.put(shapeOf(math.parts[2], style).scaled(0.7), right + 2, lift);
    return shape;
}

FormulaShape limitsOf(const Math& math, FormulaStyle style) {
    const FormulaShape base = shapeOf(math.parts[0], style);
    style.tight = true;
    style.displayed = false;
    const FormulaShape below = shapeOf(math.parts[1], style).scaled(0.7);
    const FormulaShape above = shapeOf(math.parts[2], style).scaled(0.7);
    const double width = std::max({base.width, below.width, above.width});
    FormulaShape shape{{}, width + 12};
    shape.put(base, (width - base.width) / 2, 0);
    shape.put(below, (width - below.width) / 2, base.bottom() + 14 - below.top());
    shape.put(above, (width - above.width) / 2, base.top() - 14 - above.bottom());
    return shape;
}

/// The outline of an accent whose foot is centred on the origin.
QPainterPath accentOutline(const QString& name, double halfWidth) {
    QPainterPath path;
    if (name == "dot" || name == "ddot") {
        for (const double x : name == "dot" ? QList<double>{0} : QList<double>{-11, 11}) {
            path.addEllipse({x, -5}, 6.5, 6.5);
        }
        return path;
    }
    path.moveTo(-halfWidth, -2);
    if (name == "hat") {
        path.lineTo(0, -16);
    }
    if (name == "tilde") {
        path.cubicTo(-halfWidth / 3, -26, halfWidth / 3, 12, halfWidth, -12);
    } else {
        path.lineTo(halfWidth, -2);
    }
    if (name == "overrightarrow") {
        path.addPolygon(
            QList<QPointF>{{halfWidth - 12, -11}, {halfWidth, -2}, {halfWidth - 12, 7}});
    }
    return strokeOf(path);
}

FormulaShape accentOf(const Math& math, const FormulaStyle& style) {
    FormulaShape shape = shapeOf(math.parts[0], style);
    const QRectF ink = shape.ink();
    constexpr double slant = 5; // The top of an italic letter lies right of its middle.
    shape.outline.addPath(accentOutline(math.text, std::max(18.0, ink.width() / 2 - slant))
                              .translated(ink.center().x() + slant, shape.top() - 12));
    return shape;
}

/// A bracket that is stretched, if need be, to the height of what it encloses.
FormulaShape grownTo(const FormulaShape& inside, const Math& sign, const FormulaStyle& style) {
    FormulaShape bracket = uncolouredShapeOf(sign, style);
    const QRectF ink = bracket.outline.boundingRect();
    const double height = inside.bottom() - inside.top() + 12;
    if (ink.isEmpty() || height < 1.2 * ink.height()) {
        return bracket;
    }
    // A straight bracket is pulled apart in the middle, so that its ends don't thicken.
    const bool straight = sign.text == "[" || sign.text == "]";
    for (int i = 0; i < bracket.outline.elementCount(); ++i) {
        const QPointF point = bracket.outline.elementAt(i);
        const double down = point.y() - ink.top();
        const double pulled = down < ink.height() / 2 ? down : down + height - ink.height();
        bracket.outline.setElementPositionAt(
            i, point.x(), inside.top() - 6 + (straight ? pulled : down * height / ink.height()));
    }
    return bracket;
}

FormulaShape bracketsOf(const Math& math, const FormulaStyle& style) {
    const FormulaShape inside = shapeOf(math.parts[1], style);
    FormulaShape shape = grownTo(inside, math.parts[0], style);
    shape.put(inside, shape.width, 0);
    shape.put(grownTo(inside, math.parts[2], style), shape.width, 0);
    return shape;
}

/// A matrix, cases or aligned equations, centred on the axis.
FormulaShape gridOf(const Math& math, FormulaStyle style) {
    const bool aligned = math.kind == Math::Kind::aligned;
    style.displayed = style.displayed && aligned;
    std::vector<std::vector<FormulaShape>> rows;
    std::vector<double> widths;
    for (const Math& row : math.parts) {
        widths.resize(std::max(widths.size(), row.parts.size()));
        std::vector<FormulaShape>& cells = rows.emplace_back();
        for (std::size_t column = 0; column < row.parts.size(); ++column) {
            cells.push_back(shapeOf(row.parts[column], style));
            widths[column] = std::max(widths[column], cells.back().width);
        }
    }
    constexpr double margin = 10;
    constexpr double columnGap = 70;
    constexpr double rowGap = 24;
    FormulaShape grid;
    double bottom = -rowGap;
    for (const std::vector<FormulaShape>& cells : rows) {
        FormulaShape line;
        double x = margin;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const bool flushRight = aligned && column % 2 == 0;
            const double spare = widths[column] - cells[column].width;
            const double shift = math.kind == Math::Kind::matrix ? spare / 2 : 0;
            line.put(cells[column], x + (flushRight ? spare : shift), 0);
            x += widths[column] + (flushRight ? 0 : columnGap);
        }
        const double baseline = bottom + rowGap - std::min(line.top(), -72.0);
        grid.put(line, 0, baseline);
        bottom = baseline + std::max(line.bottom(), 16.0);
    }
    FormulaShape centred{{}, grid.width + margin};
    centred.put(grid, 0, axis - grid.ink().center().y());
    return centred;
}

FormulaShape uncolouredShapeOf(const Math& math, FormulaStyle style) {
    switch (math.kind) {
    case Math::Kind::variable:
    case Math::Kind::upright:
    case Math::Kind::sign:
        return lettersOf(math, style);
    case Math::Kind::fraction:
        return fractionOf(math, style);
    case Math::Kind::root:
        return rootOf(shapeOf(math.parts[0], style));
    case Math::Kind::scripts:
        return scriptsOf(math, style);
    case Math::Kind::limits:
        return style.displayed ? limitsOf(math, style) : scriptsOf(math, style);
    case Math::Kind::accent:
        return accentOf(math, style);
    case Math::Kind::brackets:
        return bracketsOf(math, style);
    case Math::Kind::matrix:
    case Math::Kind::cases:
    case Math::Kind::aligned:
        return gridOf(math, style);
    case Math::Kind::vector:
        style.bold = true;
        break;
    case Math::Kind::row:
        break;
    }
    FormulaShape shape;
    for (const Math& part : math.parts) {
        shape.put(shapeOf(part, style), shape.width, 0);
    }
    return shape;
}

FormulaShape shapeOf(const Math& math, const FormulaStyle& style) {
    FormulaShape shape = uncolouredShapeOf(math, style);
    if (math.colour != simcore::Colour::none) {
        shape.terms.emplace_back(math.colour, std::exchange(shape.outline, {}));
    }
    return shape;
}

} // namespace

QRectF FormulaShape::ink() const {
    QRectF all = outline.boundingRect();
    for (const auto& [colour, term] : terms) {
        all |= term.boundingRect();
    }
    return all;
}

FormulaShape FormulaShape::scaled(double factor) const {
    const QTransform scale = QTransform::fromScale(factor, factor);
    FormulaShape shape{scale.map(outline), width * factor};
    for (const auto& [colour, term] : terms) {
        shape.terms.emplace_back(colour, scale.map(term));
    }
    return shape;
}

void FormulaShape::put(const FormulaShape& part, double x, double y) {
    outline.addPath(part.outline.translated(x, y));
    for (const auto& [colour, term] : part.terms) {
        terms.emplace_back(colour, term.translated(x, y));
    }
    width = std::max(width, x + part.width);
}

QRectF FormulaShape::placeInLine(const QFont& font) const {
    const double middle = -QFontMetricsF(font).xHeight() / 2;
    const double reach = std::max(middle - ink().top(), ink().bottom() - middle);
    return {-0.5, middle - reach, width + 1, 2 * reach};
}

void FormulaShape::paint(QPainter& painter, QPointF origin, const QColor& plain,
                         const Palette& palette) const {
    const auto fill = [&painter](QPainterPath path, const QColor& colour) {
        path.setFillRule(Qt::WindingFill);
        painter.fillPath(path, colour);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(origin);
    fill(outline, plain);
    for (const auto& [colour, term] : terms) {
        fill(term, palette.colourOf(colour));
    }
    painter.restore();
}

FormulaShape shapeOfFormula(const Math& math, const QStringList& families, bool displayed) {
    return shapeOf(math, {families, displayed});
}

} // namespace ui
