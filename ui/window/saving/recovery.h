#pragma once

#include "storage/autosave.h"

class QWidget;

namespace ui {

/// Asks what to do with the unsaved work of each Passo that crashed.
void offerRecovery(QWidget* window, Document& document, Autosave& autosave);

} // namespace ui
