#include "lesson/lesson_text.h"

#include "markup/markdown_source.h"

namespace ui {
namespace {

using Passages = std::map<QString, Passage>;

QString markdownOf(const Passages& passages, const QString& name) {
    return passages.contains(name) ? passages.at(name).markdown.trimmed() : QString();
}

QString lettered(const Passages& texts, const QStringList& choices, qsizetype index) {
    return "**" + letterOfChoice(index) + "**\u2003" + markdownOf(texts, choices[index]);
}

QStringList allLettered(const Passages& texts, const QStringList& choices) {
    QStringList paragraphs;
    for (qsizetype i = 0; i < choices.size(); ++i) {
        paragraphs << lettered(texts, choices, i);
    }
    return paragraphs;
}

QString bold(const Text& words) { return "<b>" + asMarkdown(say(words)) + "</b>"; }

QString boxed(QStringList paragraphs) {
    paragraphs.removeAll(QString());
    return "> " + paragraphs.join("\n\n").replace('\n', "\n> ");
}

/// The student's prediction, with a choice in its full words. Empty if it was skipped.
QString predictionIn(const Lesson& lesson, const Answer& answer) {
    const std::optional<ChoiceTask>& task = lesson.prediction.choice;
    const auto* name = std::get_if<QString>(&answer);
    return task && name != nullptr && task->choices.contains(*name)
               ? lettered(lesson.page()->prediction->choices, task->choices,
                          task->choices.indexOf(*name))
               : asMarkdown(sayPrediction(lesson, answer));
}

/// Sets the prediction beside what happened.
QString comparison(const Lesson& lesson, const Answer& given) {
    const auto& [choice, number, unit] = lesson.prediction;
    const QString predicted = predictionIn(lesson, given);
    const QString explained = lesson.page()->prediction->outcome.markdown.trimmed();
    QString happened = number ? predictionIn(lesson, *number) : QString();
    if (choice) {
        happened = predictionIn(lesson, choice->solution);
    }
    if (choice && predicted == happened) {
        return boxed(
            {"✓ " + bold(TR("lesson", "It happened as you predicted")), happened, explained});
    }
    QStringList paragraphs;
    if (!predicted.isEmpty()) {
        paragraphs << bold(TR("lesson", "Your prediction")) << predicted;
    }
    if (!(happened + explained).isEmpty()) {
        paragraphs << bold(TR("lesson", "What happened")) << happened << explained;
    } else if (!predicted.isEmpty()) {
        paragraphs << asMarkdown(say(TR("lesson", "Compare it with what you have just seen.")));
    }
    return paragraphs.isEmpty() ? QString() : boxed(paragraphs);
}

} // namespace

QString markdownOfLesson(const Lesson& lesson, const Attempt* prediction) {
    const Page* page = lesson.page();
    if (page == nullptr || !page->prediction) {
        return page != nullptr ? page->body.markdown : QString();
    }
    const PredictionText& text = *page->prediction;
    const QString& title = text.question.title;
    QStringList parts{page->body.markdown,
                      "## " + (title.isEmpty() ? say(TR("lesson", "Your prediction")) : title),
                      text.question.markdown};
    parts += allLettered(text.choices, lesson.prediction.choice.value_or(ChoiceTask()).choices);
    if (prediction != nullptr) {
        if (const QString given = sayPrediction(lesson, prediction->answer); !given.isEmpty()) {
            parts << boxed(
                {asMarkdown(say(TR("lesson", "Your prediction: %1").with(given.toStdString())))});
        }
        parts << text.trial.markdown << comparison(lesson, prediction->answer)
              << text.rest.markdown;
    }
    return parts.join("\n\n");
}

QString markdownOfExercise(const Lesson& lesson, const Exercise& exercise, std::size_t hints,
                           const Attempt* attempt) {
    const ExerciseText& text = lesson.textOf(exercise);
    QStringList parts{
        "# " + (text.prompt.title.isEmpty() ? asMarkdown(exercise.name) : text.prompt.title),
        text.prompt.markdown};
    const auto* task = std::get_if<ChoiceTask>(&exercise.task);
    parts += allLettered(text.choices, task != nullptr ? task->choices : QStringList());
    for (const Passage& hint : std::span(text.hints).first(std::min(hints, text.hints.size()))) {
        parts << "## " + say(TR("exercise", "Hint")) << hint.markdown;
    }
    if (attempt == nullptr) {
        return parts.join("\n\n");
    }
    const auto* chosen = task != nullptr ? std::get_if<QString>(&attempt->answer) : nullptr;
    const QString reason = chosen != nullptr ? markdownOf(text.reasons, *chosen) : QString();
    if (attempt->passed && !(reason + text.solved.markdown).trimmed().isEmpty()) {
        parts << "## " + say(TR("exercise", "Why it is right")) << reason << text.solved.markdown;
    } else if (!reason.isEmpty()) {
        const std::string letter = sayAnswer(exercise, attempt->answer).toStdString();
        parts << "## " + say(TR("exercise", "Why not %1").with(letter)) << reason;
    }
    return parts.join("\n\n");
}

} // namespace ui
