#pragma once

#include "run/contents.h"

namespace ui {

/// Where a derived quantity has the name of another formula in the host's run, renames it to such
/// as E_2, with all that refers to it. So its curves keep their numbers when the two are joined.
void renameClashingFormulas(Contents& guest, const Run& host);

} // namespace ui
