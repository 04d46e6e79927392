#include "lesson/formula_object.h"

#include "reading/formula_parser.h"
#include "theme/look.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <QTextBlock>
#include <QTextDocument>

namespace ui {

namespace {

constexpr int texProperty = QTextFormat::UserProperty;
constexpr int displayedProperty = QTextFormat::UserProperty + 1;

/// Outlines about a baseline that starts at the origin. Lengths are in hundredths of an em.
struct Shape {
    QPainterPath outline;
    double width = 0;

    [[nodiscard]] double top() const { return std::min(-45.0, outline.boundingRect().top()); }
    [[nodiscard]] double bottom() const { return std::max(0.0, outline.boundingRect().bottom()); }
    [[nodiscard]] Shape scaled(double factor) const {
        return {QTransform::fromScale(factor, factor).map(outline), width * factor};
    }
    void put(const Shape& part, double x, double y) {
        outline.addPath(part.outline.translated(x, y));
        width = std::max(width, x + part.width);
    }
};

struct FormulaStyle {
    QStringList fallbacks;
    bool displayed = false;
    bool bold = false;
    bool tight = false;
};

/// The height of a fraction bar, and of the middle of a plus sign.
constexpr double axis = -35;
constexpr double barWidth = 5.5;

Shape shapeOf(const Math& math, FormulaStyle style);

Shape lettersOf(const Math& math, const FormulaStyle& style) {
    QFont font(QStringList{"Noto Serif", "Noto Sans Math"} + style.fallbacks);
    font.setPixelSize(100);
    font.setItalic(math.kind == Math::Kind::variable);
    font.setBold(style.bold);
    const double room = math.kind == Math::Kind::sign && !style.tight ? 20 : 0;
    Shape shape;
    shape.outline.addText(room, 0, font, math.text);
    // An italic letter may reach beyond its advance width.
    shape.width = std::max(QFontMetricsF(font).horizontalAdvance(math.text) + 2 * room,
                           shape.outline.boundingRect().right() + 2);
    return shape;
}

Shape fractionOf(const Math& math, FormulaStyle style) {
    const double size = std::exchange(style.displayed, false) ? 1 : 0.78;
    const Shape above = shapeOf(math.parts[0], style).scaled(size);
    const Shape below = shapeOf(math.parts[1], style).scaled(size);
    Shape shape{{}, std::max(above.width, below.width) + 30};
    shape.put(above, (shape.width - above.width) / 2,
              axis - 16 * size - std::max(above.bottom(), 12 * size));
    shape.put(below, (shape.width - below.width) / 2,
              axis + 16 * size - std::min(below.top(), -66 * size));
    shape.outline.addRect(8, axis - barWidth / 2, shape.width - 16, barWidth);
    return shape;
}

Shape rootOf(const Shape& inside) {
    const double top = std::min(inside.top(), -66.0) - 16;
    const double bottom = inside.bottom() + 6;
    QPainterPath sign;
    sign.addPolygon(QPolygonF(QList<QPointF>{
        {6, bottom - 36}, {18, bottom - 44}, {36, bottom}, {62, top}, {inside.width + 74, top}}));
    QPainterPathStroker pen;
    pen.setWidth(barWidth);
    Shape shape{pen.createStroke(sign), inside.width + 80};
    shape.put(inside, 68, 0);
    return shape;
}

Shape scriptsOf(const Math& math, FormulaStyle style) {
    Shape shape = shapeOf(math.parts[0], style);
    const double right = shape.width;
    const double lift = std::min(-40.0, shape.top() + 32);
    style.tight = true;
    style.displayed = false;
    shape.put(shapeOf(math.parts[1], style).scaled(0.7), right - 2, 20);
    shape.put(shapeOf(math.parts[2], style).scaled(0.7), right + 2, lift);
    return shape;
}

Shape shapeOf(const Math& math, FormulaStyle style) {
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
    case Math::Kind::vector:
        style.bold = true;
        break;
    case Math::Kind::row:
        break;
    }
    Shape shape;
    for (const Math& part : math.parts) {
        shape.put(shapeOf(part, style), shape.width, 0);
    }
    return shape;
}

Math mathOf(const QTextFormat& format) {
    const QString tex = format.stringProperty(texProperty);
    try {
        return parseFormula(tex);
    } catch (const simcore::BadInput&) {
        return {Math::Kind::upright, "⚠ " + tex};
    }
}

/// A formula's outline and rectangle in pixels, shrunk if it is wider than the page. The rectangle
/// is symmetric about the height at which Qt centres an inline object.
std::pair<QPainterPath, QRectF> typeset(const QTextDocument& document, const QTextFormat& format,
                                        QHash<QString, std::pair<QPainterPath, double>>& known) {
    const QFont font = format.toCharFormat().font().resolve(document.defaultFont());
    const bool displayed = format.boolProperty(displayedProperty);
    const QString key = (displayed ? "$$" : "$") + format.stringProperty(texProperty);
    if (!known.contains(key)) {
        const auto [outline, width] = shapeOf(mathOf(format), {font.families(), displayed});
        known[key] = {outline, width};
    }
    Shape shape{known[key].first, known[key].second};
    const double room = std::max(40.0, document.textWidth() - 2 * document.documentMargin() - 4);
    shape = shape.scaled(std::min(QFontInfo(font).pixelSize() * (displayed ? 0.0118 : 0.0106),
                                  room / (shape.width + 1)));
    const double middle = -QFontMetricsF(font).xHeight() / 2;
    const QRectF ink = shape.outline.boundingRect();
    const double reach = std::max(middle - ink.top(), ink.bottom() - middle);
    return {shape.outline, QRectF(-0.5, middle - reach, shape.width + 1, 2 * reach)};
}

} // namespace

QTextCharFormat FormulaObject::formatFor(const QString& tex, bool displayed,
                                         QTextCharFormat around) {
    around.setObjectType(type);
    around.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    around.setProperty(texProperty, tex);
    around.setProperty(displayedProperty, displayed);
    return around;
}

QString FormulaObject::spellOut(const QTextDocument& document) {
    QString words;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const auto& [start, length, format] : block.textFormats()) {
            words += format.objectType() == type ? plainTextOf(mathOf(format)).simplified()
                                                 : block.text().mid(start, length);
        }
        words += '\n';
    }
    return words.remove(QChar::ObjectReplacementCharacter);
}

QSizeF FormulaObject::intrinsicSize(QTextDocument* document, int /*place*/,
                                    const QTextFormat& format) {
    return typeset(*document, format, shapes_).second.size();
}

void FormulaObject::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document,
                               int /*place*/, const QTextFormat& format) {
    auto [outline, place] = typeset(*document, format, shapes_);
    outline.setFillRule(Qt::WindingFill);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(rect.topLeft() - place.topLeft());
    painter->fillPath(outline, format.toCharFormat().isAnchor() ? colours().accent : colours().ink);
    painter->restore();
}

} // namespace ui
