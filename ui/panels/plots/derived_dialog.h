#pragma once

#include "editing/document.h"

class QWidget;

namespace ui {

/// Asks for a new derived quantity, or changes or removes one. A new one is plotted.
void askForDerived(QWidget* parent, Document& document);

} // namespace ui
