#include "authoring/check.h"
#include "images/image_file.h"
#include "markup/formula_parser.h"
#include "markup/markdown.h"

#include <QRegularExpression>
#include <QUrl>

namespace ui {

namespace {

template <class Map> std::vector<std::string> keysOf(const Map& map) {
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto& [key, value] : map) {
        keys.push_back(key.toStdString());
    }
    return keys;
}

class PageChecker {
public:
    PageChecker(const Course& course, const Lesson& lesson, const Page& page)
        : course_(&course), lesson_(&lesson), page_(&page) {}

    Problems check() {
        checkPlaceholders();
        checkSpans();
        checkLines();
        checkPrediction();
        checkExercises();
        if (page_->body.title.isEmpty()) {
            inLine(1, TR("course", "The lesson needs a title: a line that starts with “# ”."));
        }
        std::ranges::stable_sort(problems_, {}, &Problem::line);
        return problems_;
    }

private:
    void inLine(int line, const Text& message) {
        problems_.push_back({page_->file, line, message});
    }

    void checkPlaceholders() {
        for (const auto& match : placeholderPattern().globalMatch(page_->source)) {
            const QString name = match.captured(1);
            // A lesson has hundreds of placeholders, so suggest only those with the same prefix.
            std::vector<std::string> similar = keysOf(lesson_->placeholders);
            std::erase_if(similar, [family = name.contains('.')
                                                 ? name.section('.', 0, 0)
                                                 : QString()](const std::string& each) {
                return family.isEmpty() ? each.find('.') != std::string::npos
                                        : !each.starts_with(family.toStdString() + '.');
            });
            if (!lesson_->placeholders.contains(name)) {
                const Text complaint = TR("course", "lesson.toml has no “%1”.");
                inLine(
                    static_cast<int>(
                        QStringView(page_->source).first(match.capturedStart()).count('\n')) +
                        1,
                    similar.empty()
                        ? complaint.with(name.toStdString())
                        : simcore::unknownName(complaint, name.toStdString(), similar).message());
            }
        }
    }

    /// Two slips that would show a hint at once, or drop a table's last column.
    void checkLines() {
        static const QRegularExpression unmarked(
            R"(^###\s+(hint|solved|outcome|(?:choice|why) \S+)\s*$)");
        static const QRegularExpression rule(R"(^\s*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?\s*)?$)");
        static const QRegularExpression innerBar(
            R"(\$[^$]*\$(*SKIP)(*F)|`[^`]*`(*SKIP)(*F)|(?<=[^\\])\|(?=.))");
        const QStringList lines = page_->source.split('\n');
        const auto barsIn = [](const QString& line) {
            return line.trimmed().split(innerBar).size();
        };
        for (int i = 1; i < lines.size(); ++i) {
            if (const auto heading = unmarked.match(lines[i]); heading.hasMatch()) {
                inLine(i + 1, TR("course", "This heading lacks its @. Write “%1”.")
                                  .with(("### @" + heading.captured(1)).toStdString()));
            } else if (lines[i].contains(rule) && barsIn(lines[i]) < barsIn(lines[i - 1])) {
                inLine(i + 1, TR("course", "This line has fewer columns than the table's header."));
            }
        }
    }

    void checkSpans() {
        // Placeholders that are still there after filling have been reported.
        const QString markdown = lesson_->filled(page_->source).replace(placeholderPattern(), "x");
        std::optional<QString> link;
        for (const MarkdownSpan& span : spansIn(parseMarkdown(markdown))) {
            if (std::exchange(link, span.link) != span.link && span.link) {
                checkAddress(span.line, *span.link, [&] { checkLink(*span.link); });
            }
            switch (span.kind) {
            case MarkdownSpan::Kind::words:
                checkLeftovers(span);
                break;
            case MarkdownSpan::Kind::formula:
            case MarkdownSpan::Kind::displayedFormula:
                checkFormula(span);
                break;
            case MarkdownSpan::Kind::image:
                checkAddress(span.line, span.image,
                             [&] { std::ignore = imageIn(*course_, *lesson_, span.image); });
                break;
            case MarkdownSpan::Kind::code:
                break;
            }
        }
    }

    void checkFormula(const MarkdownSpan& formula) {
        try {
            std::ignore = parseFormula(formula.text);
        } catch (const simcore::BadInput& error) {
            inLine(formula.line, error.message());
        }
    }

    /// Reports the address as broken if following it throws BadInput.
    void checkAddress(int line, const QString& address, const std::function<void()>& follow) {
        try {
            follow();
        } catch (const simcore::BadInput& error) {
            inLine(line, TR("course", "The link to “%1” is broken. %2")
                             .with(address.toStdString(), error.message()));
        }
    }

    void checkLink(const QString& target) const {
        const QUrl url(target);
        const std::string name = url.path().toStdString();
        if (url.scheme() == "do" && !lesson_->setups.contains(url.path())) {
            throw simcore::unknownName(TR("course", "lesson.toml has no “%1”."), name,
                                       keysOf(lesson_->setups));
        }
        if (url.scheme() == "lesson" && course_->lesson(url.path()) == nullptr) {
            throw simcore::BadInput(TR("course", "The course has no lesson “%1”.").with(name));
        }
        if (!QStringList{"do", "lesson", "http", "https"}.contains(url.scheme())) {
            throw simcore::BadInput(
                TR("course", "A link starts with do:, lesson:, http: or https:."));
        }
    }

    /// Reports links, images, formulas and placeholders that were begun but are malformed.
    void checkLeftovers(const MarkdownSpan& words) {
        static const QRegularExpression broken(
            R"(\] ?\((?:do|lesson):[^)]*\)?|!\[[^\]]*\]\([^)]*\)?|\$(?=[\\A-Za-z])\S{0,20}|\{+\p{L}[\w.-]*\}+)");
        for (const auto& match : broken.globalMatch(words.text)) {
            inLine(words.line, TR("course", "“%1” would show as typed. The forms are "
                                            "[words](do:name), $formula$ and {{name}}.")
                                   .with(match.captured().left(40).toStdString()));
        }
    }

    void checkChoices(const ChoiceTask& task, const ExerciseText& text) {
        for (const QString& choice : task.choices) {
            for (const bool reason : {false, true}) {
                if (!(reason ? text.reasons : text.choices).contains(choice) &&
                    !(reason && choice == task.solution)) {
                    inLine(text.prompt.line,
                           missing((reason ? "### @why " : "### @choice ") + choice));
                }
            }
        }
    }

    static Text unknown(const QString& name) {
        return TR("course", "lesson.toml has no “%1”.").with(name.toStdString());
    }

    static Text missing(const QString& heading) {
        return TR("course", "The heading “%1” is missing.").with(heading.toStdString());
    }

    /// Reports the choices of a page that the lesson's data lacks.
    void checkKnown(const std::map<QString, Passage>& choices, const QStringList& known) {
        for (const auto& [choice, passage] : choices) {
            if (!known.contains(choice)) {
                inLine(passage.line, unknown(choice));
            }
        }
    }

    void checkPrediction() {
        const std::optional<ChoiceTask>& task = lesson_->prediction.choice;
        if (!page_->prediction) {
            if (task || lesson_->prediction.number) {
                inLine(1, missing("## Predict"));
            }
            return;
        }
        const QStringList choices = task ? task->choices : QStringList();
        for (const QString& choice : choices) {
            if (!page_->prediction->choices.contains(choice)) {
                inLine(page_->prediction->question.line, missing("### @choice " + choice));
            }
        }
        checkKnown(page_->prediction->choices, choices);
    }

    void checkExercises() {
        for (const Exercise& exercise : lesson_->exercises) {
            const auto text = page_->exercises.find(exercise.name);
            if (text == page_->exercises.end()) {
                inLine(1, missing("## @" + exercise.name));
            } else if (const auto* task = std::get_if<ChoiceTask>(&exercise.task)) {
                checkChoices(*task, text->second);
            }
        }
        for (const auto& [name, text] : page_->exercises) {
            const Exercise* exercise = lesson_->exercise(name);
            if (exercise == nullptr) {
                inLine(text.prompt.line, unknown(name));
                continue;
            }
            const auto* task = std::get_if<ChoiceTask>(&exercise->task);
            checkKnown(text.choices, task != nullptr ? task->choices : QStringList());
        }
    }

    const Course* course_;
    const Lesson* lesson_;
    const Page* page_;
    Problems problems_;
};

} // namespace

Problems checkPage(const Course& course, const Lesson& lesson, const Page& page) {
    return PageChecker(course, lesson, page).check();
}

} // namespace ui
