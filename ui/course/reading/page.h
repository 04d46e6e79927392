#pragma once

#include "reading/problem.h"

#include <map>
#include <optional>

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

/// The section that asks for a prediction, and all that stays folded until it is answered.
struct PredictionText {
    Passage question;
    std::map<QString, Passage> choices;
    Passage outcome;
    Passage trial; ///< The next section, with its heading. The outcome is shown after it.
    Passage rest;
};

/// A lesson in one language, split at the headings that start with @.
struct Page {
    QString file;
    QString source;
    Passage body; ///< Up to the prediction, if there is one.
    std::optional<PredictionText> prediction;
    std::map<QString, ExerciseText> exercises;
};

[[nodiscard]] Page readPage(const QString& file, const QString& text, Problems& problems);

/// Finds {{name}}, and captures the name.
[[nodiscard]] const QRegularExpression& placeholderPattern();

} // namespace ui
