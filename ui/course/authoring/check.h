#pragma once

#include "reading/course.h"
#include "task/progress.h"

namespace ui {

/// What is wrong in the words of a lesson: links, names, formulas, and Markdown that Qt misreads.
[[nodiscard]] Problems checkPage(const Course& course, const Lesson& lesson, const Page& page);

/// That, for every page, and what only running the simulations can tell.
[[nodiscard]] Problems checkCourse(const Course& course, const Report& report = {});

} // namespace ui
