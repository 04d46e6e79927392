#pragma once

#include "controllers/player.h"

namespace ui {

void askForStep(QWidget* parent, Document& document, Player& player);
/// Asks for a quantity and a value, and plays until the quantity crosses the value.
void askForCrossing(QWidget* parent, Document& document, Player& player);

} // namespace ui
