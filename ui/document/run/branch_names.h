#pragma once

#include <simcore/recording.h>

#include <QColor>
#include <QString>

#include "canvas/palette.h"
#include "run/contents.h"

namespace ui {

/// A, B, … Z, AA, AB, …
[[nodiscard]] QString letterOf(const simcore::Branch& branch);
[[nodiscard]] QColor colourOf(const simcore::Branch& branch, const Palette& palette);

/// The user's name for a branch, or else what sets it apart from its parent.
[[nodiscard]] QString labelOf(const simcore::Branch& branch, const simcore::Recording& recording);
/// The letter and the label.
[[nodiscard]] QString titleOf(const simcore::Branch& branch, const simcore::Recording& recording);
/// Where to cut a title that doesn't fit.
[[nodiscard]] Qt::TextElideMode elisionOf(const QString& title);

/// A bookmark's scenario, branch and step.
[[nodiscard]] QString placeOf(const Bookmark& bookmark, const Contents& contents);
/// Its title, or else its place.
[[nodiscard]] QString titleOf(const Bookmark& bookmark, const Contents& contents);

} // namespace ui
