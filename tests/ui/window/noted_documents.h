// Documents that a test can tell apart by the notes of their bookmarks.
#pragma once

#include "saving/file_commands.h"
#include "ui/user.h"

#include <QAction>
#include <QTemporaryDir>

namespace test {

inline void addNote(User& user, const QString& note) {
    user.viewport().setFocus();
    user.press("M");
    user.find("bookmarkNote").setFocus();
    user.type(note);
    user.press("Escape");
}

inline void triggerAction(User& user, const char* name) {
    user.window().findChild<QAction*>(name)->trigger();
    user.settle();
}

inline QStringList notesOf(const ui::Contents& contents) {
    QStringList notes;
    for (const ui::Bookmark& bookmark : contents.bookmarks) {
        notes << bookmark.note;
    }
    return notes;
}

inline QStringList notesIn(const QString& path) { return notesOf(ui::openDocument(path).contents); }

inline bool saveDocumentAs(User& user, const QString& path) {
    return user.window().fileCommands().saver().saveAs(path);
}

/// A file with one run, and one bookmark on it.
inline QString fileWithNote(const QTemporaryDir& folder, const QString& note, const char* id,
                            const simcore::Changes& changes = {}) {
    User user(id);
    user.document().setParameters(changes);
    addNote(user, note);
    const QString path = folder.filePath(note + ".passo");
    return saveDocumentAs(user, path) ? path : QString();
}

} // namespace test
