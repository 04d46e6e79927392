#pragma once

#include "canvas/canvas.h"

#include <QWidget>

#include <functional>

namespace test {

/// The widgets on view that are clipped or overlap. Words that end in "…" count unless allowed.
[[nodiscard]] QStringList faultsOfWidgets(const QWidget& window, bool mayElide);
/// The captions of a drawing that are clipped or overlap.
[[nodiscard]] QStringList faultsOfCaptions(bool mayElide,
                                           const std::function<void(ui::Canvas&)>& paint);

} // namespace test
