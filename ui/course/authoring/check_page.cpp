#include "authoring/check.h"
#include "reading/formula_parser.h"
#include "reading/markdown.h"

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
        : course_(&course), lesson_(&lesson), page_(&page), prose_(page.source) {}

    Problems check() {
        checkPlaceholders();
        checkFormulas();
        checkLinks();
        checkTraps();
        checkLeftovers();
        checkEmphasis();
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
    void at(qsizetype place, const Text& message) {
        inLine(static_cast<int>(QStringView(prose_).first(place).count('\n')) + 1, message);
    }
    /// Overwrites a match with letters, so that later checks don't read it as Markdown. Keeps its
    /// line breaks, so that line numbers stay right.
    void blank(const QRegularExpressionMatch& match) {
        for (qsizetype i = match.capturedStart(); i < match.capturedEnd(); ++i) {
            prose_[i] = prose_[i] == '\n' ? '\n' : 'x';
        }
    }

    void checkPlaceholders() {
        for (const auto& match : placeholderPattern().globalMatch(page_->source)) {
            const QString name = match.captured(1);
            // A lesson has hundreds of placeholders, so suggest only those with the same prefix.
            std::vector<std::string> near = keysOf(lesson_->placeholders);
            std::erase_if(near, [family = name.contains('.') ? name.section('.', 0, 0)
                                                             : QString()](const std::string& each) {
                return family.isEmpty() ? each.find('.') != std::string::npos
                                        : !each.starts_with(family.toStdString() + '.');
            });
            if (!lesson_->placeholders.contains(name)) {
                const Text complaint = TR("course", "lesson.toml has no “%1”.");
                at(match.capturedStart(),
                   near.empty()
                       ? complaint.with(name.toStdString())
                       : simcore::unknownName(complaint, name.toStdString(), near).message());
            }
            blank(match);
        }
    }

    void checkFormulas() {
        for (const auto& match : codeOrFormulaPattern().globalMatch(page_->source)) {
            try {
                std::ignore = parseFormula(
                    lesson_->filled(match.captured("display") + match.captured("inline")));
            } catch (const simcore::BadInput& error) {
                at(match.capturedStart(), error.message());
            }
            blank(match);
        }
    }

    void checkTarget(const QString& target, bool isImage) const {
        const QUrl url(target);
        const std::string name = url.path().toStdString();
        if (url.scheme().isEmpty() && isImage) {
            std::ignore = course_->pathOf(lesson_->id + '/' + url.path());
        } else if (isImage) {
            throw simcore::BadInput(TR("course", "It lies outside the course's folder."));
        } else if (url.scheme() == "do" && !lesson_->setups.contains(url.path())) {
            throw simcore::unknownName(TR("course", "lesson.toml has no “%1”."), name,
                                       keysOf(lesson_->setups));
        } else if (url.scheme() == "lesson" && course_->lesson(url.path()) == nullptr) {
            throw simcore::BadInput(TR("course", "The course has no lesson “%1”.").with(name));
        } else if (!QStringList{"do", "lesson", "http", "https"}.contains(url.scheme())) {
            throw simcore::BadInput(
                TR("course", "A link starts with do:, lesson:, http: or https:."));
        }
    }

    void checkLinks() {
        static const QRegularExpression link(
            R"((!?)(?<!\\)\[([^\[\]]*)\]\(\s*(?|<([^<>\n]*)>|([^()\s]*))(?:\s+"[^"]*")?\s*\))"
            R"(|(?m:^ {0,3})()\[([^\[\]]+)\]:\s*(\S+))");
        for (const auto& match : link.globalMatch(prose_)) {
            const bool isImage = match.captured(1) == "!";
            const QString target = match.captured(3) + match.captured(6);
            try {
                checkTarget(target, isImage);
            } catch (const simcore::BadInput& error) {
                at(match.capturedStart(), TR("course", "The link to “%1” is broken. %2")
                                              .with(target.toStdString(), error.message()));
            }
            if (isImage && match.captured(2).trimmed().isEmpty()) {
                at(match.capturedStart(),
                   TR("course",
                      "An image without a description in its square brackets is not shown."));
            }
        }
    }

    void checkTraps() {
        static const QRegularExpression wrapped(
            R"((?m:^)(?!#)[^\n]*\K[\p{Han}\p{Hiragana}\p{Katakana}ー、。）」]\n(?=[\p{Han}\p{Hiragana}\p{Katakana}「（\[]))");
        for (const auto& match : foreignTagPattern().globalMatch(prose_)) {
            at(match.capturedStart(),
               TR("course", "“%1” looks like HTML, of which only <b>, <i>, <sub> and <sup> work. "
                            "Put spaces around <, or start a new paragraph with an empty line.")
                   .with(match.captured().toStdString()));
        }
        for (const auto& match : wrapped.globalMatch(prose_)) {
            at(match.capturedStart(), TR("course", "This line break would show as a space in "
                                                   "Japanese. Keep the paragraph on one line."));
        }
    }

    /// Reports links, formulas and placeholders that were begun but are malformed.
    void checkLeftovers() {
        static const QRegularExpression broken(
            R"(\]\s*\((?:do|lesson):[^\s)]*\s+[^\s")][^)\n]*\)|\] \((?:do|lesson):|(?<!\\)\$(?=[\\A-Za-z])\S{0,20}|(?<!\\)\{+\p{L}[\w.-]*\}+)");
        for (const auto& match : broken.globalMatch(prose_)) {
            at(match.capturedStart(), TR("course", "“%1” would show as typed. The forms are "
                                                   "[words](do:name), $formula$ and {{name}}.")
                                          .with(match.captured().left(40).toStdString()));
        }
    }

    /// Reports emphasis that Markdown ignores, because there is punctuation just inside the
    /// asterisks and a letter just outside.
    void checkEmphasis() {
        static const QRegularExpression emphasis(
            R"((?<![\\*])(\*{1,2})(?=[^\s*])([^*\n]*[^\s*\\])\1(?!\*))");
        const QString padded = ' ' + prose_ + ' ';
        const auto clashes = [](QChar inside, QChar outside) {
            return inside.isPunct() && outside.isLetterOrNumber();
        };
        for (const auto& match : emphasis.globalMatch(prose_)) {
            if (clashes(match.captured(2).front(), padded[match.capturedStart()]) ||
                clashes(match.captured(2).back(), padded[match.capturedEnd() + 1])) {
                at(match.capturedStart(),
                   TR("course",
                      "These asterisks would show, because punctuation stands just inside "
                      "them. Move it outside, or use <b> and </b>."));
            }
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

    static Text missing(const QString& heading) {
        return TR("course", "The heading “%1” is missing.").with(heading.toStdString());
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
        const Text unknown = TR("course", "lesson.toml has no “%1”.");
        for (const auto& [name, text] : page_->exercises) {
            const Exercise* exercise = lesson_->exercise(name);
            if (exercise == nullptr) {
                inLine(text.prompt.line, unknown.with(name.toStdString()));
                continue;
            }
            const auto* task = std::get_if<ChoiceTask>(&exercise->task);
            for (const auto& [choice, passage] : text.choices) {
                if (task == nullptr || !task->choices.contains(choice)) {
                    inLine(passage.line, unknown.with(choice.toStdString()));
                }
            }
        }
    }

    const Course* course_;
    const Lesson* lesson_;
    const Page* page_;
    QString prose_;
    Problems problems_;
};

} // namespace

Problems checkPage(const Course& course, const Lesson& lesson, const Page& page) {
    return PageChecker(course, lesson, page).check();
}

} // namespace ui
