#include "typesetting/formula_object.h"

#include "typesetting/page_object.h"

#include <QFontInfo>
#include <QTextBlock>
#include <QTextDocument>

namespace ui {

namespace {

Math mathOf(const QTextFormat& format) {
    const QString tex = format.stringProperty(PageProperty::tex);
    try {
        return parseFormula(tex);
    } catch (const simcore::BadInput&) {
        return {Math::Kind::upright, "⚠ " + tex};
    }
}

QFont fontOf(const QTextDocument& document, const QTextFormat& format) {
    return format.toCharFormat().font().resolve(document.defaultFont());
}

/// A formula in pixels, shrunk if it is wider than the page.
FormulaShape typeset(const QTextDocument& document, const QTextFormat& format,
                     QHash<QString, FormulaShape>& known) {
    const QFont font = fontOf(document, format);
    const bool displayed = format.boolProperty(PageProperty::displayed);
    const QString key = (displayed ? "$$" : "$") + format.stringProperty(PageProperty::tex);
    if (!known.contains(key)) {
        known[key] = shapeOfFormula(mathOf(format), font.families(), displayed);
    }
    const FormulaShape& shape = known[key];
    return shape.scaled(std::min(QFontInfo(font).pixelSize() * (displayed ? 0.0118 : 0.0106),
                                 roomFor(format, document) / (shape.width + 1)));
}

} // namespace

QTextCharFormat FormulaObject::formatFor(const QString& tex, bool displayed,
                                         QTextCharFormat around) {
    around.setObjectType(type);
    around.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    around.setProperty(PageProperty::tex, tex);
    around.setProperty(PageProperty::displayed, displayed);
    return around;
}

QString FormulaObject::spellOut(const QTextDocument& document) {
    QString words;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const auto& [start, length, format] : block.textFormats()) {
            // Equal formulas side by side share one range.
            words += format.objectType() == type
                         ? plainTextOf(mathOf(format)).simplified().repeated(length)
                         : block.text().mid(start, length) +
                               format.stringProperty(PageProperty::description);
        }
        words += '\n';
    }
    return words.remove(QChar::ObjectReplacementCharacter);
}

QSizeF FormulaObject::intrinsicSize(QTextDocument* document, int /*place*/,
                                    const QTextFormat& format) {
    return typeset(*document, format, shapes_).placeInLine(fontOf(*document, format)).size();
}

void FormulaObject::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document,
                               int /*place*/, const QTextFormat& format) {
    const FormulaShape shape = typeset(*document, format, shapes_);
    shape.paint(*painter, rect.topLeft() - shape.placeInLine(fontOf(*document, format)).topLeft(),
                format.toCharFormat().isAnchor() ? palette_.accent : palette_.ink, palette_);
}

} // namespace ui
