#pragma once

#include "editing/document.h"

class QWidget;

namespace ui {

/// A line that says when a parameter changes in mid-run, with a button that applies its last value
/// from the start. It shows only while the branch has such a change.
[[nodiscard]] QWidget* makeLaterChange(Document& document, const simcore::Parameter& parameter,
                                       QWidget* parent);

} // namespace ui
