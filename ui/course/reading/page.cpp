#include "reading/page.h"

#include "markup/markdown_source.h"

#include <QRegularExpression>

namespace ui {

namespace {

/// Sorts the lines of a page into its passages.
class PageReader {
public:
    PageReader(Page& page, Problems& problems)
        : page_(&page), problems_(&problems), passage_(&page.body) {}

    void read(const QString& line) {
        static const QRegularExpression heading(R"(^(#{1,3})(?:\s*[@＠](\S+)\s*|\s+)(.*)$)",
                                                QRegularExpression::UseUnicodePropertiesOption);
        ++number_;
        const auto parts = heading.match(fences_.isInCodeAfter(line) ? QString() : line.trimmed());
        const qsizetype level = parts.capturedLength(1);
        const QString marker = parts.captured(2);
        const QString title = parts.captured(3);
        if (level == 2 && (marker == "?" || (marker.isEmpty() && asksForPrediction(title))) &&
            passage_ == &page_->body) {
            begin(&page_->prediction.emplace().question, title);
        } else if (level == 2 && !marker.isEmpty()) {
            exercise_ = &page_->exercises[marker];
            begin(&exercise_->prompt, title);
        } else if (level == 3 && !marker.isEmpty()) {
            begin(exercise_ != nullptr ? partOfExercise(marker, title)
                                       : partOfPrediction(marker, title),
                  title);
        } else {
            if (level == 1 && marker.isEmpty() && page_->body.title.isEmpty()) {
                page_->body.title = title;
            } else if (level == 2 && page_->prediction && exercise_ == nullptr) {
                beginSectionAfterPrediction();
            }
            passage_->markdown += line + '\n';
        }
    }

private:
    /// The heading of the built-in lessons, in each language, and its nearest kin.
    static bool asksForPrediction(const QString& title) {
        static const QStringList words{"Predict",     "Prediction", "Prevedi",  "Previsione",
                                       "Vorhersagen", "Vorhersage", "예측하기", "예측",
                                       "予想する",    "予想"};
        return words.contains(title.normalized(QString::NormalizationForm_KC), Qt::CaseInsensitive);
    }

    Passage* partOfExercise(const QString& kind, const QString& name) {
        if (kind == "hint") {
            return &exercise_->hints.emplace_back();
        }
        if (kind == "solved") {
            return &exercise_->solved;
        }
        if (kind == "choice" || kind == "why") {
            return &(kind == "choice" ? exercise_->choices : exercise_->reasons)[name];
        }
        return nullptr;
    }

    Passage* partOfPrediction(const QString& kind, const QString& name) {
        if (!page_->prediction || page_->prediction->trial.line > 0) {
            return nullptr;
        }
        if (kind == "choice") {
            return &page_->prediction->choices[name];
        }
        return kind == "outcome" ? &page_->prediction->outcome : nullptr;
    }

    void beginSectionAfterPrediction() {
        PredictionText& text = *page_->prediction;
        if (text.rest.line == 0) {
            begin(text.trial.line == 0 ? &text.trial : &text.rest, {});
        }
    }

    /// Null stands for a heading that doesn't belong here.
    void begin(Passage* passage, const QString& title) {
        const Text misplaced = exercise_ != nullptr
                                   ? TR("course", "Under an exercise, the headings are @hint, "
                                                  "@choice NAME, @why NAME and @solved.")
                                   : TR("course", "Outside an exercise, only the section Predict "
                                                  "has such headings: @choice NAME and @outcome.");
        const bool isFaulty = passage == nullptr || passage->line > 0;
        if (isFaulty) {
            problems_->push_back(
                {page_->file, number_,
                 passage == nullptr ? misplaced : TR("course", "This heading appears twice.")});
        }
        passage_ = isFaulty ? &lost_ : passage;
        *passage_ = {title, {}, number_};
    }

    Page* page_;
    Problems* problems_;
    Passage* passage_;
    Passage lost_;
    ExerciseText* exercise_ = nullptr;
    FenceTracker fences_;
    int number_ = 0;
};

} // namespace

const QRegularExpression& placeholderPattern() {
    static const QRegularExpression pattern(R"(\{\{\s*(\p{L}[\p{L}\p{N}_.-]*)\s*\}\})");
    return pattern;
}

Page readPage(const QString& file, const QString& text, Problems& problems) {
    Page page{file, text, {.line = 1}};
    PageReader reader(page, problems);
    for (const QString& line : text.split('\n')) {
        reader.read(line);
    }
    return page;
}

} // namespace ui
