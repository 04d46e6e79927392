#pragma once

#include <simcore/explanation.h>

#include <QString>

#include <vector>

namespace ui {

/// A statement, a comment, or a statement with a comment after it.
struct SourceBlock {
    qsizetype indent = 0; ///< In spaces.
    QString code;
    QString slashes;       ///< What opens the comment, such as "//", "///" or "#".
    QString comment;       ///< With its lines joined by spaces.
    bool verbatim = false; ///< The comment is not translated: it is a formula, or it is Python's.
    bool current = false;  ///< Whether it ran in the phase.
    int number = 0;        ///< Of its first line.

    bool operator==(const SourceBlock&) const = default;
};

/// A rule of Passo's own, in C++ or Python. The lines of a statement or a paragraph are joined, and
/// what serves only the compiler or the step view is left out.
[[nodiscard]] std::vector<SourceBlock> blocksOf(const simcore::Listing& listing);
/// Some lines of a user's program, as they were written.
[[nodiscard]] std::vector<SourceBlock> blocksOfProgram(const simcore::Listing& listing,
                                                       const QString& source);

/// A block's comment in the current language, or in English if it has no translation.
[[nodiscard]] QString translatedComment(const SourceBlock& block);

} // namespace ui
