#pragma once

#include <simcore/explanation.h>

#include <QString>

#include <vector>

namespace ui {

/// A line of code, a comment, or a line of code with a comment after it.
struct SourceBlock {
    qsizetype indent = 0; ///< In spaces.
    QString code;
    QString slashes;       ///< What opens the comment, such as "//" or "///".
    QString comment;       ///< In English, with its lines joined by spaces.
    bool verbatim = false; ///< The comment is indented, as a formula is, and is not translated.
    bool current = false;  ///< Whether it belongs to the phase itself.
};

/// The lines of a listing, with consecutive comment lines joined into paragraphs.
[[nodiscard]] std::vector<SourceBlock> blocksOf(const simcore::Listing& listing);

/// A block's comment in the current language, or in English if it has no translation.
[[nodiscard]] QString translatedComment(const SourceBlock& block);

} // namespace ui
