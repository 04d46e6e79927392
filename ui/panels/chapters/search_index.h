#pragma once

#include "reading/lesson.h"

namespace ui {

/// The words by which a scenario or a lesson can be found, in the current language.
class SearchIndex {
public:
    struct Match {
        int rank = 0; ///< 0 for the title; higher for each less telling kind of text.
        /// Where the words were found, if the list doesn't show that text anyway.
        QString excerpt;
    };

    /// The headings are what the list shows: the title first. Either of the others may be null.
    SearchIndex(const QStringList& headings, const simcore::Scenario* scenario,
                const Lesson* lesson);

    /// All the words must be there. They have been made searchable().
    [[nodiscard]] std::optional<Match> find(const QStringList& words) const;

private:
    struct Phrase {
        QString shown;
        QString searched;
        int rank = 0;
    };

    /// A control is also found by its English label, so "Euler" works in every language.
    void add(const QString& text, int rank, const Text& original = {});

    std::vector<Phrase> phrases_; ///< In the order of their ranks.
};

} // namespace ui
