#include "reading/page.h"

#include <QRegularExpression>

namespace ui {

namespace {

/// Where the text under a heading such as "### @hint" goes. Null for an unknown heading.
Passage* partOf(ExerciseText& exercise, const QString& kind, const QString& name) {
    if (kind == "hint") {
        return &exercise.hints.emplace_back();
    }
    if (kind == "solved") {
        return &exercise.solved;
    }
    if (kind == "choice" || kind == "why") {
        return &(kind == "choice" ? exercise.choices : exercise.reasons)[name];
    }
    return nullptr;
}

} // namespace

const QRegularExpression& placeholderPattern() {
    static const QRegularExpression pattern(R"(\{\{\s*(\p{L}[\p{L}\p{N}_.-]*)\s*\}\})");
    return pattern;
}

Page readPage(const QString& file, const QString& text, Problems& problems) {
    static const QRegularExpression marker(R"(^(#{2,3})\s*[@＠](\S+)\s*(.*)$)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    Page page{file, text, {.line = 1}};
    Passage lost;
    Passage* passage = &page.body;
    ExerciseText* exercise = nullptr;
    bool fenced = false;
    int number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        fenced = fenced != line.startsWith("```");
        const auto heading = marker.match(fenced ? QString() : line.trimmed());
        if (!heading.hasMatch()) {
            if (!fenced && page.body.title.isEmpty() && line.startsWith("# ")) {
                page.body.title = line.sliced(2).trimmed();
            }
            passage->markdown += line + '\n';
            continue;
        }
        if (heading.captured(1) == "##") {
            exercise = &page.exercises[heading.captured(2)];
            passage = &exercise->prompt;
        } else {
            passage = exercise != nullptr
                          ? partOf(*exercise, heading.captured(2), heading.captured(3))
                          : nullptr;
        }
        if (passage == nullptr || passage->line > 0) {
            problems.push_back({file, number,
                                passage == nullptr
                                    ? TR("course", "Under an exercise, the headings are @hint, "
                                                   "@choice NAME, @why NAME and @solved.")
                                    : TR("course", "This heading appears twice.")});
            passage = &lost;
        }
        *passage = {heading.captured(3), {}, number};
    }
    return page;
}

} // namespace ui
