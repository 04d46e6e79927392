#pragma once

#include <simcore/catalog.h>
#include <simcore/explanation.h>

#include <QString>

// The programs that come with Passo. They are written in English, and text/program_words.h
// translates their comments, titles and labels.
namespace ui {

struct Example {
    std::string name;
    QString source; ///< In the current language.

    /// The first line of its docstring.
    [[nodiscard]] QString title() const;
};

/// What "New program" offers.
[[nodiscard]] std::vector<Example> programTemplates();
/// A twin is the rule of a built-in scenario, written as a program. A built-in program is its own.
[[nodiscard]] bool hasTwin(const simcore::Scenario& scenario);
[[nodiscard]] std::optional<Example> twinOf(const simcore::Scenario& scenario);

/// The classes and functions of a twin that do the work of a phase, in the current language. The
/// lines that would have run are the current ones. Empty if there is no twin.
///
/// Such a line ends in a tag, which nobody else sees. "#: edges bounced, ends" stands for a phase
/// with both "edges" and "bounced" among its name and its cases, or with "ends".
[[nodiscard]] simcore::Listing listingOfTwin(const simcore::Scenario& scenario,
                                             const simcore::Phase& phase);

/// Lines of a built-in program, in the current language.
[[nodiscard]] simcore::Listing translatedListing(simcore::Listing listing);

/// The texts in a source that words.toml may translate: comments, docstrings and words for the
/// user.
[[nodiscard]] QStringList wordsIn(const QString& source);
/// Texts that words.toml lacks stay as they are. The lines keep their numbers.
[[nodiscard]] QString translatedProgram(const QString& source, const QString& language);

} // namespace ui
