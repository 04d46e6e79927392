#include "viewport/surface.h"

#include "canvas/gl_canvas.h"
#include "canvas/painter_canvas.h"
#include "theme/look.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLWidget>
#include <QPainter>
#include <QRegularExpression>

namespace ui {
namespace {

/// At a scale such as 125%, Qt rounds the hole that it cuts for an OpenGL widget up, and the widget
/// down. This covers the black row that is left between them.
class EdgeCover final : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (devicePixelRatioF() != std::round(devicePixelRatioF())) {
            QPainter painter(this);
            painter.setPen(QPen(colours().rule, 2));
            painter.drawRect(rect());
        }
    }
};

class GlSurface final : public QOpenGLWidget {
public:
    explicit GlSurface(std::function<void(Canvas&)> paint)
        : paint_(std::move(paint)), edge_(new EdgeCover(this)) {
        setFormat(openGlFormat());
    }
    ~GlSurface() override {
        disconnect(farewell_);
        release();
    }
    Q_DISABLE_COPY_MOVE(GlSurface)

protected:
    void initializeGL() override {
        canvas_ = std::make_unique<GlCanvas>();
        farewell_ =
            connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, [this] { release(); });
    }

    void resizeGL(int /*width*/, int /*height*/) override { edge_->setGeometry(rect()); }

    void paintGL() override {
        canvas_->begin(size(), devicePixelRatioF());
        paint_(*canvas_);
        canvas_->end();
    }

private:
    void release() {
        makeCurrent();
        canvas_.reset();
        doneCurrent();
    }

    std::function<void(Canvas&)> paint_;
    QWidget* edge_;
    std::unique_ptr<GlCanvas> canvas_;
    QMetaObject::Connection farewell_;
};

class PainterSurface final : public QWidget {
public:
    explicit PainterSurface(std::function<void(Canvas&)> paint) : paint_(std::move(paint)) {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        PainterCanvas canvas(painter);
        paint_(canvas);
    }

private:
    std::function<void(Canvas&)> paint_;
};

/// Tests OpenGL off screen, because showing a QOpenGLWidget where it can't work would crash.
bool tryOpenGl(bool evenEmulated) {
    // These platforms may offer a context, but can't show a widget that uses it.
    if (QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(
            QGuiApplication::platformName())) {
        return false;
    }
    QOpenGLContext context;
    context.setFormat(openGlFormat());
    // An old driver "succeeds" with a lower version.
    if (!context.create() || context.isOpenGLES() ||
        context.format().version() < openGlFormat().version()) {
        return false;
    }
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface)) {
        return false;
    }
    static const QRegularExpression emulators(
        "llvmpipe|softpipe|swrast|SwiftShader|Software|Basic Render");
    const QString name =
        reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    return (evenEmulated || !name.contains(emulators)) && GlCanvas().isUsable();
}

bool usesOpenGl(Renderer wanted) {
    static std::map<Renderer, bool> known{{Renderer::software, false}};
    if (!known.contains(wanted)) {
        known[wanted] = tryOpenGl(wanted == Renderer::openGl);
    }
    return known[wanted];
}

} // namespace

QSurfaceFormat openGlFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

QWidget* makeSurface(Renderer wanted, std::function<void(Canvas&)> paint) {
    QWidget* surface = nullptr;
    if (usesOpenGl(wanted)) {
        surface = new GlSurface(std::move(paint));
    } else {
        surface = new PainterSurface(std::move(paint));
    }
    surface->setAttribute(Qt::WA_TransparentForMouseEvents);
    return surface;
}

} // namespace ui
