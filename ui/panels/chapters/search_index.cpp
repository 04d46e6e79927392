#include "chapters/search_index.h"

#include "markup/markdown.h"
#include "text/plain_text.h"

#include <QRegularExpression>

namespace ui {
namespace {

constexpr int titleRank = 0;
constexpr int headingRank = 1;
constexpr int controlRank = 2;
constexpr int textRank = 3;

/// The sentences of a lesson that give no answer away, without their markup.
QStringList sentencesOf(const Lesson& lesson) {
    const Page& page = *lesson.page();
    QStringList passages{page.body.markdown};
    if (page.prediction) {
        passages << page.prediction->question.markdown << page.prediction->trial.markdown
                 << page.prediction->rest.markdown;
    }
    for (const auto& [name, exercise] : page.exercises) {
        passages << exercise.prompt.title << exercise.prompt.markdown;
    }
    static const QRegularExpression sentenceEnd(R"((?<=[.?!]) |(?<=[。？])|\n)");
    return plainWordsOf(lesson.filled(passages.join("\n\n")))
        .split(sentenceEnd, Qt::SkipEmptyParts);
}

/// The part of a sentence around a word.
QString excerptOf(const QString& sentence, const QString& word) {
    constexpr qsizetype length = 70;
    qsizetype start = 0;
    while (start + length < sentence.size() &&
           !searchable(sentence.mid(start, length - 10)).contains(word)) {
        start += 20;
    }
    return (start > 0 ? "…" : "") + sentence.mid(start, length).trimmed() +
           (start + length < sentence.size() ? "…" : "");
}

} // namespace

SearchIndex::SearchIndex(const QStringList& headings, const simcore::Scenario* scenario,
                         const Lesson* lesson) {
    for (const QString& heading : headings) {
        add(heading, phrases_.empty() ? titleRank : headingRank);
    }
    if (scenario != nullptr) {
        add(scenario->id.c_str(), headingRank);
        for (const simcore::Parameter& parameter : scenario->parameters) {
            add(say(parameter.label), controlRank, parameter.label);
            for (const simcore::Choice& choice : parameter.choices) {
                add(say(parameter.label) + ": " + say(choice.label), controlRank, choice.label);
            }
        }
        for (const simcore::Preset& preset : scenario->presets) {
            add(say(TR("parameters", "Preset")) + ": " + say(preset.label), controlRank);
        }
    }
    for (const QString& sentence :
         lesson != nullptr && lesson->page() != nullptr ? sentencesOf(*lesson) : QStringList()) {
        add(sentence, textRank);
    }
}

void SearchIndex::add(const QString& text, int rank, const Text& original) {
    phrases_.push_back({text, searchable(text + ' ' + original.english().c_str()), rank});
}

std::optional<SearchIndex::Match> SearchIndex::find(const QStringList& words) const {
    Match match;
    for (const QString& word : words) {
        const auto found = std::ranges::find_if(
            phrases_, [&word](const Phrase& each) { return each.searched.contains(word); });
        if (found == phrases_.end()) {
            return {};
        }
        if (found->rank > match.rank) {
            match = {found->rank,
                     found->rank > headingRank ? excerptOf(found->shown, word) : QString()};
        }
    }
    return match;
}

} // namespace ui
