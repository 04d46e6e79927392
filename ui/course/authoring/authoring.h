#pragma once

#include "reading/course.h"
#include "run/contents.h"

namespace ui {

/// Writes a course with one working lesson: the built-in one that example.txt names.
/// Throws BadInput if the folder holds anything already.
void writeExampleCourse(const QString& folder);

/// Writes a lesson that starts as the only run of the contents does, with a link for its step and
/// for each bookmark, and course.toml if that is missing. Returns the lesson's id. Never replaces a
/// lesson.
QString writeLessonFrom(const Contents& contents, const QString& courseFolder,
                        const QString& title);

} // namespace ui
