#pragma once

#include "reading/course.h"

// The class's copy of a course, in one file. docs/courses.md describes the format.
namespace ui {

inline constexpr const char* packedCourseEnding = "passocourse";
inline constexpr qint64 largestPackMegabytes = 128;

/// Leaves out the solutions that no check needs, the comments in lesson.toml, and every file that
/// no page shows. Scrambles the rest. The course must be a folder without faults. Throws BadInput.
[[nodiscard]] QByteArray packCourse(const Course& course);

/// Whether it is a packed course, or a course's folder.
[[nodiscard]] bool isCourse(const QString& path);
/// Throws BadInput.
[[nodiscard]] Course openPackedCourse(const QString& path);

} // namespace ui
