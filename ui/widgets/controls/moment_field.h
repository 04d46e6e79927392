#pragma once

#include "controls/form_dialog.h"

namespace ui {

/// Adds a row that takes a step or a time: typing one fills in the other. It returns the field of
/// the step. Without a time step, as where time counts steps, there is only that field.
QLineEdit* addMomentField(FormDialog& dialog, const char* name, const simcore::Text& label,
                          std::int64_t step, std::optional<double> timeStep);

} // namespace ui
