#pragma once

#include "reading/course.h"

class QFont;
class QTextDocument;

namespace ui {

/// Turns a lesson's Markdown into a document, which reads no file but the images inside the course.
[[nodiscard]] QTextDocument* makePageDocument(const QString& markdown, const Course& course,
                                              const Lesson* lesson, const QFont& font, int width);

} // namespace ui
