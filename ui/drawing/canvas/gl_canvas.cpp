#include "canvas/gl_canvas.h"

#include "text/language.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace ui {
namespace {

std::array<std::uint8_t, 4> bytesOf(const QColor& colour) {
    const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
    return {byte(colour.red()), byte(colour.green()), byte(colour.blue()), byte(colour.alpha())};
}

} // namespace

GlCanvas::GlCanvas() {
    initializeOpenGLFunctions();
    if (!program_.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/canvas/shapes.vert") ||
        !program_.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/canvas/shapes.frag") ||
        !program_.link()) {
        return;
    }
    const QOpenGLVertexArrayObject::Binder bound(&layout_);
    buffer_.create();
    buffer_.setUsagePattern(QOpenGLBuffer::StreamDraw);
    buffer_.bind();
    program_.setAttributeBuffer(0, GL_FLOAT, 0, 4, sizeof(Instance));
    program_.setAttributeBuffer(1, GL_FLOAT, 4 * sizeof(float), 4, sizeof(Instance));
    program_.setAttributeBuffer(2, GL_UNSIGNED_BYTE, offsetof(Instance, fill), 4, sizeof(Instance));
    program_.setAttributeBuffer(3, GL_UNSIGNED_BYTE, offsetof(Instance, rim), 4, sizeof(Instance));
    for (GLuint attribute = 0; attribute < 4; ++attribute) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    glGenTextures(1, &imageTexture_);
}

GlCanvas::~GlCanvas() {
    glDeleteTextures(1, &imageTexture_);
    for (const CachedCaption& cached : std::as_const(captions_)) {
        glDeleteTextures(1, &cached.texture);
    }
}

void GlCanvas::begin(QSizeF size, double pixelRatio) {
    size_ = size;
    ratio_ = pixelRatio;
    program_.bind();
    program_.setUniformValue("viewSize", size);
    program_.setUniformValue("pixelRatio", static_cast<float>(pixelRatio));
    program_.setUniformValue("dashes", QPointF(dashLength, gapLength));
    layout_.bind();
    buffer_.bind();
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_SCISSOR_TEST);
    clip({{}, size});
}

void GlCanvas::end() {
    flush();
    glDisable(GL_SCISSOR_TEST);
    layout_.release();
    // Drop the textures of captions that the last frame didn't draw.
    for (auto cached = captions_.begin(); cached != captions_.end();) {
        if (std::exchange(cached->used, false)) {
            ++cached;
        } else {
            glDeleteTextures(1, &cached->texture);
            cached = captions_.erase(cached);
        }
    }
}

void GlCanvas::add(Kind kind, std::array<QPointF, 3> points, double size, const QColor& fill,
                   const QColor& rim) {
    const auto f = [](double value) { return static_cast<float>(value); };
    const auto [a, b, c] = points;
    instances_.push_back({{f(a.x()), f(a.y()), f(b.x()), f(b.y()), f(c.x()), f(c.y()), f(size),
                           static_cast<float>(kind)},
                          bytesOf(fill),
                          bytesOf(rim)});
}

void GlCanvas::flush() {
    if (!instances_.empty()) {
        buffer_.allocate(instances_.data(), static_cast<int>(instances_.size() * sizeof(Instance)));
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances_.size()));
        instances_.clear();
    }
}

void GlCanvas::clip(const QRectF& rect) {
    flush();
    const QRect pixels =
        QRectF(QPointF(rect.left(), size_.height() - rect.bottom()) * ratio_, rect.size() * ratio_)
            .toRect();
    glScissor(pixels.x(), pixels.y(), std::max(0, pixels.width()), std::max(0, pixels.height()));
}

void GlCanvas::fill(const QRectF& rect, const QColor& colour) {
    area({rect.topLeft(), rect.topRight()}, rect.bottom(), colour, colour);
}

void GlCanvas::disc(QPointF centre, double radius, const QColor& colour, const Pen& rim) {
    add(Kind::disc, {centre, {rim.width / 2, 0}}, radius, colour, rim.colour);
}

void GlCanvas::ball(QPointF centre, double radius, const QColor& colour) {
    add(Kind::ball, {centre}, radius, colour);
}

void GlCanvas::line(const QPolygonF& points, const Pen& pen) {
    double soFar = 0;
    for (qsizetype i = 1; i < points.size(); ++i) {
        add(Kind::segment, {points[i - 1], points[i], {soFar, pen.dashed ? 1.0 : 0.0}},
            pen.width / 2, pen.colour);
        soFar += QLineF(points[i - 1], points[i]).length();
    }
}

void GlCanvas::triangle(QPointF a, QPointF b, QPointF c, const QColor& colour) {
    add(Kind::triangle, {a, b, c}, 0, colour);
}

// Between two neighbouring heights of corners, the inside is a row of trapezoids.
void GlCanvas::polygon(const QPolygonF& corners, const QColor& colour) {
    std::vector<double> heights;
    std::ranges::transform(corners, std::back_inserter(heights), &QPointF::y);
    std::ranges::sort(heights);
    for (std::size_t level = 1; level < heights.size(); ++level) {
        const double top = heights[level - 1];
        const double bottom = heights[level];
        std::vector<QLineF> sides;
        for (qsizetype i = 0; i < corners.size() && top < bottom; ++i) {
            const QPointF a = corners[i];
            const QPointF b = corners[(i + 1) % corners.size()];
            const auto at = [&](double y) {
                return QPointF(a.x() + (b.x() - a.x()) * (y - a.y()) / (b.y() - a.y()), y);
            };
            if ((a.y() <= top) != (b.y() <= top)) {
                sides.emplace_back(at(top), at(bottom));
            }
        }
        std::ranges::sort(sides, {}, [](const QLineF& side) { return side.center().x(); });
        for (std::size_t i = 1; i < sides.size(); i += 2) {
            add(Kind::trapezoid,
                {sides[i - 1].p1(), sides[i - 1].p2(), {sides[i].x1(), sides[i].x2()}}, 0, colour);
        }
    }
}

void GlCanvas::area(const QPolygonF& top, double base, const QColor& colour, const QColor& atBase) {
    const double highest = top.boundingRect().top();
    for (qsizetype i = 1; i < top.size(); ++i) {
        add(Kind::strip, {top[i - 1], top[i], {highest, base}}, 0, colour, atBase);
    }
}

void GlCanvas::sprites(std::span<const Sprite> sprites, const QColor& colour) {
    auto tint = bytesOf(colour);
    for (const auto& [x, y, radius, opacity, tailX, tailY, isCrystal] : sprites) {
        tint[3] = static_cast<std::uint8_t>(255 * opacity);
        instances_.push_back({{x, y, x + tailX, y + tailY, isCrystal ? 1.0F : 0.0F, 0, radius,
                               static_cast<float>(Kind::sprite)},
                              tint,
                              {}});
    }
}

void GlCanvas::upload(GLuint texture, const QImage& image) {
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, pixels.width(), pixels.height(), 0, GL_BGRA,
                 GL_UNSIGNED_BYTE, pixels.constBits());
}

void GlCanvas::drawTexture(GLuint texture, const QRectF& rect) {
    glBindTexture(GL_TEXTURE_2D, texture);
    add(Kind::image, {rect.topLeft(), rect.bottomRight()}, 0, {});
    flush();
}

void GlCanvas::image(const QImage& image, const QRectF& rect) {
    if (std::exchange(uploaded_, image.cacheKey()) != image.cacheKey()) {
        upload(imageTexture_, image);
    }
    drawTexture(imageTexture_, rect);
}

void GlCanvas::caption(const Caption& caption, QPointF topLeft) {
    const size_t style =
        qHashMulti(0, caption.colour.rgba(), caption.size, caption.bold, caption.monospaced,
                   caption.background.rgba(), caption.border.rgba(), ratio_, currentLanguage());
    CachedCaption& cached = captions_[QString::number(style) + ' ' + caption.text];
    if (cached.texture == 0) {
        QImage picture((caption.extent() * ratio_).toSize(), QImage::Format_ARGB32_Premultiplied);
        picture.setDevicePixelRatio(ratio_);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        caption.paint(painter, {});
        painter.end();
        glGenTextures(1, &cached.texture);
        upload(cached.texture, picture);
        cached.size = picture.deviceIndependentSize();
    }
    cached.used = true;
    // Align to whole device pixels, or a fractional scale would smear the letters.
    drawTexture(cached.texture, {QPointF((topLeft * ratio_).toPoint()) / ratio_, cached.size});
}

} // namespace ui
