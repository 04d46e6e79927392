#pragma once

#include "study/study.h"

class QWidget;

namespace ui {

/// Asks for the student's name, and then goes on. Unless told to, it asks only if it has none.
void withStudent(QWidget* parent, Study& study, const std::function<void()>& next,
                 bool asksAgain = false);

/// Opens an exercise of the open lesson. One whose value depends on the student asks for their name
/// first, and stays closed if they cancel.
void openExercise(QWidget* parent, Study& study, const QString& name);

} // namespace ui
