#pragma once

#include "controls/panel.h"
#include "lesson/exercise_view.h"

class QComboBox;

namespace ui {

/// The open lesson: its text, or one of its exercises.
class LessonPanel : public Panel {
    Q_OBJECT

public:
    LessonPanel(Study& study, Document& document);

    [[nodiscard]] QSize sizeHint() const override { return {340, 500}; }

private:
    void refresh();
    void addPill();
    void showPills();
    void showProblems();
    [[nodiscard]] QString markdown() const;

    Study* study_;
    QComboBox* lessons_;
    QLayout* pills_;
    QLabel* problems_;
    PageView* page_;
    ExerciseView* exercise_;
};

} // namespace ui
