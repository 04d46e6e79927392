#include "canvas/svg_canvas.h"

#include "canvas/painter_canvas.h"
#include "canvas/sprite_image.h"

#include <QBuffer>
#include <QFont>
#include <QGuiApplication>
#include <QRegularExpression>

namespace ui {

namespace {

QString svgNumber(double value) { return QString::number(std::round(value * 100) / 100, 'g', 9); }

} // namespace

SvgCanvas::SvgCanvas(QSize size, QSizeF layout) : clip_({}, layout) {
    xml_.setAutoFormatting(true);
    xml_.setAutoFormattingIndent(0);
    xml_.writeStartDocument();
    xml_.writeStartElement("svg");
    xml_.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
    xml_.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    number("width", size.width());
    number("height", size.height());
    xml_.writeAttribute("viewBox",
                        "0 0 " + svgNumber(layout.width()) + ' ' + svgNumber(layout.height()));
    xml_.writeAttribute("font-family", QGuiApplication::font().families().join(", "));
    xml_.writeAttribute("text-anchor", "middle");
    xml_.writeAttribute("stroke-linejoin", "round");
    xml_.writeStartElement("g");
}

QByteArray SvgCanvas::finish() {
    xml_.writeEndDocument();
    return text_;
}

void SvgCanvas::number(const char* name, double value) {
    xml_.writeAttribute(name, svgNumber(value));
}

void SvgCanvas::place(const QRectF& rect) {
    const QRectF upright = rect.normalized();
    number("x", upright.x());
    number("y", upright.y());
    number("width", upright.width());
    number("height", upright.height());
}

void SvgCanvas::colour(const QString& part, const QColor& value) {
    xml_.writeAttribute(part, value.alpha() > 0 ? value.name() : "none");
    if (value.alpha() > 0 && value.alpha() < 255) {
        xml_.writeAttribute(part + "-opacity", svgNumber(value.alphaF()));
    }
}

void SvgCanvas::stroke(const Pen& pen) {
    if (pen.width <= 0) {
        return;
    }
    colour("stroke", pen.colour);
    number("stroke-width", pen.width);
    if (pen.dashed) {
        xml_.writeAttribute("stroke-dasharray", svgNumber(dashLength * pen.width) + ' ' +
                                                    svgNumber(gapLength * pen.width));
    } else {
        xml_.writeAttribute("stroke-linecap", "round");
    }
}

void SvgCanvas::stops(std::span<const QColor> colours) {
    for (std::size_t i = 0; i < colours.size(); ++i) {
        xml_.writeEmptyElement("stop");
        number("offset", static_cast<double>(i) / static_cast<double>(colours.size() - 1));
        xml_.writeAttribute("stop-color", colours[i].name());
        number("stop-opacity", colours[i].alphaF());
    }
}

void SvgCanvas::shape(const char* element, const QPolygonF& points, const QColor& inside) {
    outline(element, points);
    colour("fill", inside);
}

void SvgCanvas::outline(const char* element, const QPolygonF& points) {
    QStringList pairs;
    for (const QPointF& point : points) {
        pairs << svgNumber(point.x()) + ',' + svgNumber(point.y());
    }
    xml_.writeEmptyElement(element);
    xml_.writeAttribute("points", pairs.join(' '));
}

void SvgCanvas::clip(const QRectF& rect) {
    clip_ = rect;
    const QString id = "clip" + QString::number(++clips_);
    xml_.writeEndElement();
    xml_.writeStartElement("clipPath");
    xml_.writeAttribute("id", id);
    xml_.writeEmptyElement("rect");
    place(rect);
    xml_.writeEndElement();
    xml_.writeStartElement("g");
    xml_.writeAttribute("clip-path", "url(#" + id + ')');
}

void SvgCanvas::fill(const QRectF& rect, const QColor& colour) {
    xml_.writeEmptyElement("rect");
    place(rect);
    this->colour("fill", colour);
}

void SvgCanvas::circle(QPointF centre, double radius) {
    xml_.writeEmptyElement("circle");
    number("cx", centre.x());
    number("cy", centre.y());
    number("r", radius);
}

void SvgCanvas::disc(QPointF centre, double radius, const QColor& colour, const Pen& rim) {
    circle(centre, radius);
    this->colour("fill", colour);
    stroke(rim);
}

// All balls of one colour share a gradient, which is measured in their diameters.
void SvgCanvas::ball(QPointF centre, double radius, const QColor& colour) {
    const QString id = "ball" + colour.name().mid(1);
    if (ballColours_.insert(colour.rgb()).second) {
        xml_.writeStartElement("radialGradient");
        xml_.writeAttribute("id", id);
        number("cx", (1 + BallShading::highlight.x()) / 2);
        number("cy", (1 + BallShading::highlight.y()) / 2);
        number("r", BallShading::reach / 2);
        stops(BallShading::shadesOf(colour));
        xml_.writeEndElement();
    }
    circle(centre, radius);
    xml_.writeAttribute("fill", "url(#" + id + ')');
    number("fill-opacity", colour.alphaF());
}

void SvgCanvas::line(const QPolygonF& points, const Pen& pen) {
    if (points.size() > 1) {
        shape("polyline", points, Qt::transparent);
        stroke(pen);
    }
}

void SvgCanvas::triangle(QPointF a, QPointF b, QPointF c, const QColor& colour) {
    shape("polygon", {a, b, c}, colour);
}

void SvgCanvas::area(const QPolygonF& top, double base, const QColor& colour,
                     const QColor& atBase) {
    if (top.isEmpty()) {
        return;
    }
    const QPolygonF corners = QPolygonF(top)
                              << QPointF(top.last().x(), base) << QPointF(top.first().x(), base);
    if (colour == atBase) {
        polygon(corners, colour);
        return;
    }
    const QString id = "shades" + QString::number(++gradients_);
    xml_.writeStartElement("linearGradient");
    xml_.writeAttribute("id", id);
    number("x2", 0);
    number("y2", 1);
    stops(std::array{colour, atBase});
    xml_.writeEndElement();
    outline("polygon", corners);
    xml_.writeAttribute("fill", "url(#" + id + ')');
}

void SvgCanvas::image(const QImage& image, const QRectF& rect) {
    QBuffer png;
    withSharpCells(image).save(&png, "png");
    xml_.writeEmptyElement("image");
    place(rect);
    xml_.writeAttribute("preserveAspectRatio", "none");
    xml_.writeAttribute("xlink:href", "data:image/png;base64," + png.data().toBase64());
}

void SvgCanvas::sprites(std::span<const Sprite> sprites, const QColor& colour) {
    image(imageOfSprites(sprites, colour, clip_, static_cast<float>(pixelRatio())), clip_);
}

void SvgCanvas::caption(const Caption& caption, QPointF topLeft) {
    // XML doesn't allow these characters, even escaped.
    static const QRegularExpression controls(R"([\p{Cc}\x{fffe}\x{ffff}])");

    const QRectF plate(topLeft, caption.extent());
    if (caption.background.alpha() > 0) {
        fill(plate.adjusted(1, 1, -1, -1), caption.background);
        number("rx", 4);
        stroke({caption.border, caption.border.alpha() > 0 ? 1.5 : 0});
    }
    xml_.writeStartElement("text");
    number("x", plate.center().x());
    number("y", plate.center().y() + 0.39 * caption.size);
    number("font-size", qRound(caption.size));
    colour("fill", caption.colour);
    xml_.writeAttribute("xml:space", "preserve");
    if (caption.bold) {
        xml_.writeAttribute("font-weight", "600");
    }
    if (caption.monospaced) {
        xml_.writeAttribute("font-family", "Noto Sans Mono, monospace");
    }
    xml_.writeCharacters(QString(caption.text).replace(controls, " "));
    xml_.writeEndElement();
}

} // namespace ui
