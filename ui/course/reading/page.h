#pragma once

#include "reading/problem.h"

#include <map>

class QRegularExpression;

namespace ui {

inline constexpr qsizetype mostAnswers = 8;

/// A piece of Markdown, and the line of its heading.
struct Passage {
    QString title;
    QString markdown;
    int line = 0; ///< 0 if the page doesn't have it.
};

/// The words of one exercise.
struct ExerciseText {
    Passage prompt;
    std::vector<Passage> hints;
    std::map<QString, Passage> choices;
    std::map<QString, Passage> reasons;
    Passage solved;
};

/// A lesson in one language, split at the headings that start with @.
struct Page {
    QString file;
    QString source;
    Passage body;
    std::map<QString, ExerciseText> exercises;
};

[[nodiscard]] Page readPage(const QString& file, const QString& text, Problems& problems);

/// Finds {{name}}, and captures the name.
[[nodiscard]] const QRegularExpression& placeholderPattern();

} // namespace ui
