#pragma once

#include "editing/document.h"

class QCheckBox;
class QWidget;

// What the window asks before work could be lost, or private notes could leave.
namespace ui {

class FormDialog;

/// The name of the document's file, or a word that stands for it.
[[nodiscard]] QString nameOf(const Origin& origin);

enum class SaveAnswer : std::uint8_t { save, discard, cancel };
/// One question for a modified document, for progress that is in no file, or for both.
[[nodiscard]] SaveAnswer askToSaveChanges(QWidget* parent, const Document& document,
                                          bool withProgress);

// These two ask only if bookmarks would go or change.
[[nodiscard]] bool mayDropRun(QWidget* parent, const Document& document);
[[nodiscard]] bool mayDropBranch(QWidget* parent, const Document& document);

/// The switch is off, and hidden if there are no notes.
[[nodiscard]] QCheckBox* addNotesSwitch(FormDialog& dialog, const Contents& contents);
/// Goes on with the contents, less their notes unless the user asks for those.
void askAboutNotes(QWidget* parent, const Text& title, const Contents& contents,
                   const std::function<void(const Contents&)>& next);

} // namespace ui
