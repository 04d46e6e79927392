#include "scene/raster.h"

namespace ui {

const Raster& RasterCache::find(const std::shared_ptr<const simcore::Scene>& scene,
                                const Projection& projection, double pixelRatio,
                                const std::function<Raster()>& make) {
    std::erase_if(entries_, [](const Entry& entry) { return entry.scene.expired(); });
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.address == scene.get() && entry.projection == projection &&
               entry.pixelRatio == pixelRatio;
    });
    if (found != entries_.end()) {
        return found->raster;
    }
    if (entries_.size() > 1) { // Keep two, for branches side by side.
        entries_.pop_front();
    }
    return entries_.emplace_back(Entry{scene, scene.get(), projection, pixelRatio, make()}).raster;
}

} // namespace ui
