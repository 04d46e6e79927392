#pragma once

#include "reading/course.h"

// The class's copy of a course, in one file. docs/courses.md describes the format.
namespace ui {

inline constexpr const char* packedCourseEnding = "passocourse";
inline constexpr qint64 largestPackMegabytes = 128;

/// Leaves out the solutions that no check needs, the comments in lesson.toml, and every file that
/// no page shows. Scrambles the rest. The course must be a folder without faults. Throws BadInput.
[[nodiscard]] QByteArray packCourse(const Course& course);

/// Takes the packed courses and the courses' folders out of a list of paths, and returns them.
[[nodiscard]] QStringList takeCourses(QStringList& paths);
/// Throws BadInput.
[[nodiscard]] Course openPackedCourse(const QString& path);

} // namespace ui
