#pragma once

#include "marking/hand_in.h"
#include "reading/course.h"

class QWidget;

namespace ui {

/// A student's work on a course, as HTML: each lesson that they have begun, with its prediction and
/// its exercises, their attempts and their points.
[[nodiscard]] QString summaryOf(const Course& course, const HandIn& work);

/// Shows the summary, and lets the student print it. Returns whether they want to hand it in.
[[nodiscard]] bool confirmHandIn(QWidget* parent, const Course& course, const HandIn& work);

} // namespace ui
