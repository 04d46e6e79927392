#pragma once

class QWidget;

namespace ui {

/// Shows Passo's version, and the licence of each part of this installation.
void showAbout(QWidget* parent);

} // namespace ui
