#pragma once

#include "scene/picture.h"

// The boxes that lie over a scene: the energy bars, and the legend that names the branches.
namespace ui {

[[nodiscard]] QRectF barsPlace(const Picture& picture, const QRectF& pane);
void paintBars(Canvas& canvas, const Picture& picture, const QRectF& box);

/// The legend goes under the bars if there is room, and otherwise in the other corner.
[[nodiscard]] QRectF legendPlace(std::span<const BranchPicture* const> branchPictures,
                                 const QRectF& pane, const QRectF& bars, const Picture& picture);
void paintLegend(Canvas& canvas, std::span<const BranchPicture* const> branchPictures,
                 const QRectF& box, const Picture& picture);

} // namespace ui
