// Qt's own SVG module would open any file that a drawing names, and before Qt 6.7 it leaves out
// arrowheads.
#include "images/svg.h"

#ifdef PASSO_HAS_LIBRSVG

// GLib uses this name for a member.
#pragma push_macro("signals")
#undef signals
#include <librsvg/rsvg.h>
#pragma pop_macro("signals")

#include <memory>

namespace ui {

namespace {

using SvgHandle = std::unique_ptr<RsvgHandle, decltype(&g_object_unref)>;

/// A drawing that is read from memory has no address of its own, so librsvg follows none of its
/// references except those to embedded data.
SvgHandle openSvg(const QByteArray& svg) {
    SvgHandle handle(rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.constData()),
                                               svg.size(), nullptr),
                     g_object_unref);
    if (handle) {
        rsvg_handle_set_dpi(handle.get(), 96);
    }
    return handle;
}

QSizeF naturalSizeOf(RsvgHandle* handle) {
    QSizeF size;
    if (rsvg_handle_get_intrinsic_size_in_pixels(handle, &size.rwidth(), &size.rheight()) != 0) {
        return size;
    }
    // A drawing without a size takes the page's width, in the proportions of its viewBox.
    gboolean hasBox = 0;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(handle, nullptr, nullptr, nullptr, nullptr, &hasBox, &box);
    return hasBox != 0 && box.width > 0 ? QSizeF(800, 800 * box.height / box.width)
                                        : QSizeF(300, 150);
}

} // namespace

QSize sizeOfSvg(const QByteArray& svg) {
    const SvgHandle handle = openSvg(svg);
    const QSizeF size = handle ? naturalSizeOf(handle.get()) : QSizeF();
    constexpr double longest = 4000;
    return size.isEmpty()
               ? QSize()
               : (size * std::min({1.0, longest / size.width(), longest / size.height()})).toSize();
}

void drawSvg(const QByteArray& svg, QImage& image) {
    const SvgHandle handle = openSvg(svg);
    if (!handle) {
        return;
    }
    cairo_surface_t* surface =
        cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, image.width(),
                                            image.height(), static_cast<int>(image.bytesPerLine()));
    cairo_t* painter = cairo_create(surface);
    const QSizeF size = naturalSizeOf(handle.get());
    cairo_scale(painter, image.width() / size.width(), image.height() / size.height());
    const RsvgRectangle whole{0, 0, size.width(), size.height()};
    rsvg_handle_render_document(handle.get(), painter, &whole, nullptr);
    cairo_destroy(painter);
    cairo_surface_destroy(surface);
}

} // namespace ui

#else

QSize ui::sizeOfSvg(const QByteArray& /*svg*/) { return {}; }
void ui::drawSvg(const QByteArray& /*svg*/, QImage& /*image*/) {}

#endif
