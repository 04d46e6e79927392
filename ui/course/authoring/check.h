#pragma once

#include "reading/course.h"
#include "task/progress.h"

namespace ui {

/// Finds the faults in one page of a lesson: in its links, names, formulas and headings.
[[nodiscard]] Problems checkPage(const Course& course, const Lesson& lesson, const Page& page);

/// Checks every page, and also runs the simulations to check the stated numbers and the exercises.
[[nodiscard]] Problems checkCourse(const Course& course, const ProgressCallback& report = {});

} // namespace ui
