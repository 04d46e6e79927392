#pragma once

#include <QTextCursor>

// Python's blocks are made by indentation, so the editor keeps it in steps of four spaces.
namespace ui {

/// Starts a line under the present one: further in after a colon, and further out after a return.
void breakLine(QTextCursor& cursor);
/// Moves the lines of the selection one level in (1) or out (−1).
void shiftLines(const QTextCursor& cursor, int direction);
/// What the tab key does.
void indent(QTextCursor& cursor);
/// Removes one level, if only spaces stand before the cursor. Returns whether it did.
bool removeLevel(QTextCursor& cursor);
/// After the colon of an else, elif or except, aligns its line with the block's head.
void alignWithHead(const QTextCursor& cursor);

} // namespace ui
