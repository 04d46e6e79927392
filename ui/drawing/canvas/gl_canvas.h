#pragma once

#include "canvas/canvas.h"

#include <QHash>
#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

#include <array>
#include <vector>

namespace ui {

/// The OpenGL 3.3 renderer. Shapes are collected and drawn as instances of one quad,
/// in a single call until an image or a clip intervenes. Text is drawn from textures:
/// QPainter text over OpenGL would be missing from QWidget::grab().
/// Its context must be current whenever it is made, used or destroyed.
class GlCanvas final : public Canvas, private QOpenGLExtraFunctions {
public:
    GlCanvas();
    ~GlCanvas() override;
    Q_DISABLE_COPY_MOVE(GlCanvas)

    [[nodiscard]] bool isUsable() const { return program_.isLinked(); }
    void begin(QSizeF size, double pixelRatio);
    void end();

    [[nodiscard]] double pixelRatio() const override { return ratio_; }
    void clip(const QRectF& rect) override;
    void fill(const QRectF& rect, const QColor& colour) override;
    void disc(QPointF centre, double radius, const QColor& colour, const Pen& rim) override;
    void ball(QPointF centre, double radius, const QColor& colour) override;
    void line(const QPolygonF& points, const Pen& pen) override;
    void triangle(QPointF a, QPointF b, QPointF c, const QColor& colour) override;
    void area(const QPolygonF& top, double base, const QColor& colour,
              const QColor& atBase) override;
    void polygon(const QPolygonF& corners, const QColor& colour) override;
    void image(const QImage& image, const QRectF& rect) override;
    void sprites(std::span<const Sprite> sprites, const QColor& colour) override;
    void caption(const Caption& caption, QPointF topLeft) override;

private:
    /// Must match the list in the shaders.
    enum class Kind : std::uint8_t {
        disc,
        segment,
        triangle,
        strip,
        sprite,
        image,
        ball,
        trapezoid
    };

    struct Instance {
        std::array<float, 8> geometry;
        std::array<std::uint8_t, 4> fill;
        std::array<std::uint8_t, 4> rim;
    };

    struct CachedCaption {
        GLuint texture = 0;
        QSizeF size;
        bool used = true;
    };

    void add(Kind kind, std::array<QPointF, 3> points, double size, const QColor& fill,
             const QColor& rim = {});
    void flush();
    void upload(GLuint texture, const QImage& image);
    void drawTexture(GLuint texture, const QRectF& rect);

    QOpenGLShaderProgram program_;
    QOpenGLVertexArrayObject layout_;
    QOpenGLBuffer buffer_;
    std::vector<Instance> instances_;
    GLuint imageTexture_ = 0;
    qint64 uploaded_ = 0; ///< The cache key of the image in imageTexture_.
    QHash<QString, CachedCaption> captions_;
    QSizeF size_;
    double ratio_ = 1;
};

} // namespace ui
