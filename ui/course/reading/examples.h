#pragma once

#include <simcore/catalog.h>
#include <simcore/explanation.h>

#include <QString>

// The programs that come with Passo. They are in app/programs, in English, and words.toml there
// translates their comments, titles and labels. exercise_words.toml does so for those of the
// lessons.
namespace ui {

struct Example {
    std::string name;
    QString source; ///< In the current language.

    /// The first line of its docstring.
    [[nodiscard]] QString title() const;
};

/// What "New program" offers.
[[nodiscard]] std::vector<Example> programTemplates();
/// A twin is the rule of a built-in scenario, written as a program.
[[nodiscard]] bool hasTwin(const simcore::Scenario& scenario);
[[nodiscard]] std::optional<Example> twinOf(const simcore::Scenario& scenario);

/// The classes and functions of a twin that do the work of a phase, in the current language. The
/// lines that would have run are the current ones. Empty if there is no twin.
///
/// Such a line ends in a tag, which nobody else sees. "#: edges bounced, ends" stands for a phase
/// with both "edges" and "bounced" among its name and its cases, or with "ends".
[[nodiscard]] simcore::Listing listingOfTwin(const simcore::Scenario& scenario,
                                             const simcore::Phase& phase);

/// The texts in a source that words.toml may translate: comments, docstrings, labels and help.
[[nodiscard]] QStringList wordsIn(const QString& source);
/// One such text, or a message of an exercise's check(). It stays as it is if it is unknown.
[[nodiscard]] std::string translatedWords(const std::string& english, const QString& language);
/// Texts that words.toml lacks stay as they are. The lines keep their numbers.
[[nodiscard]] QString translatedProgram(const QString& source, const QString& language);

} // namespace ui
