#pragma once

#include "controls/actions.h"
#include "editing/document.h"

namespace ui {

struct Workbench;

/// Importing, pasting and removing measurements.
void fillMeasurementMenu(QMenu* menu, Actions& actions, Workbench& bench);

/// Opens the preview of a file, or says why it can't be read.
void importMeasurements(QWidget* parent, Document& document, const QString& path);

} // namespace ui
