#pragma once

#include "marking/hand_in.h"
#include "reading/course.h"

class QWidget;

namespace ui {

/// Shows a student their work, and lets them print it. Returns whether they want to hand it in.
[[nodiscard]] bool confirmHandIn(QWidget* parent, const Course& course, const HandIn& work);

} // namespace ui
