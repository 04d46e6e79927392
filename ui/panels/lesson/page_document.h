#pragma once

#include "reading/course.h"

class QFont;
class QTextDocument;

namespace ui {

/// Sets a lesson's Markdown. The document reads no file but the images inside the course.
[[nodiscard]] QTextDocument* makePageDocument(const QString& markdown, const Course& course,
                                              const Lesson* lesson, const QFont& font, int width);

} // namespace ui
