#pragma once

#include "controls/panel.h"
#include "lesson/exercise_view.h"
#include "lesson/prediction_box.h"

class QComboBox;

namespace ui {

/// The open lesson: its text, or one of its exercises.
class LessonPanel : public Panel {
    Q_OBJECT

public:
    LessonPanel(Study& study, Document& document);

    [[nodiscard]] QSize sizeHint() const override { return {340, 500}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void listLessons();
    void addPill();
    void showPills();
    void showStudent();
    void showProblems();
    [[nodiscard]] QString markdown() const;

    Study* study_;
    Document* document_;
    QComboBox* lessons_;
    /// For each entry of that list. The name of a course stands for its first lesson.
    std::vector<std::pair<CoursePtr, QString>> entries_;
    QToolButton* student_;
    QLayout* pills_;
    QLabel* problems_;
    PageView* page_;
    PredictionBox* prediction_;
    ExerciseView* exercise_;
};

} // namespace ui
