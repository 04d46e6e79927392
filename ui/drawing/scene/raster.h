#pragma once

#include "canvas/canvas.h"
#include "canvas/palette.h"
#include "scene/projection.h"

#include <QImage>

#include <deque>

namespace ui {

/// An image, and where on the canvas it goes.
struct Raster {
    QImage image;
    QRectF place;
};

/// Keeps the last few rasters, so that a repaint of the same scene doesn't make
/// and upload them again.
class RasterCache {
public:
    const Raster& find(const std::shared_ptr<const simcore::Scene>& scene,
                       const Projection& projection, double pixelRatio,
                       const std::function<Raster()>& make);

    void clear() { entries_.clear(); }

private:
    struct Entry {
        std::weak_ptr<const simcore::Scene> scene;
        const simcore::Scene* address = nullptr;
        Projection projection;
        double pixelRatio = 1;
        Raster raster;
    };
    std::deque<Entry> entries_;
};

} // namespace ui
