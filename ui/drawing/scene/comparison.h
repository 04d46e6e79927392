#pragma once

#include "scene/picture.h"

// What makes the pictures of two branches comparable: one scale, and one colour for each.
namespace ui {

/// Gives both scenes, and the diagrams beside them, the same bounds and the same camera.
void shareScale(BranchPicture& main, BranchPicture& other);
/// Gives the other branch the view of the main one.
void adoptScale(const BranchPicture& main, BranchPicture& other);

/// The palette in which a branch's bodies have the branch's own colour.
[[nodiscard]] Palette paletteOfBranch(const simcore::Scene& scene, const QColor& colour,
                                      const Palette& theme);

/// The other scene's counterpart of an inset, if it has one.
[[nodiscard]] const simcore::Inset* counterpartOf(const simcore::Inset& inset,
                                                  const simcore::Scene& other);

} // namespace ui
