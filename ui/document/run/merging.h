#pragma once

#include "run/contents.h"

// A document has one run for each scenario, so two runs of a scenario are joined by putting their
// branches side by side. A branch that both have is kept once.
namespace ui {

/// Adds all of another document. Its bookmarks come last, and its runs are shown as they were.
void insertInto(Contents& mine, Contents other);

/// Adds what somebody else has added to a file or rewritten in it, since it held the base.
/// Nothing of mine is lost: where both have rewritten a bookmark, both versions are kept.
void mergeInto(Contents& mine, const Contents& base, Contents theirs);

} // namespace ui
