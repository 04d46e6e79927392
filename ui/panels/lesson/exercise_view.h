#pragma once

#include "lesson/answer_box.h"
#include "lesson/page_view.h"

class QToolButton;

namespace ui {

/// The open exercise: its words and hints, the place to answer, and the verdict.
class ExerciseView : public QWidget {
    Q_OBJECT

public:
    ExerciseView(Study& study, Document& document);

    void refresh();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// What the student has done with one exercise. It starts from their stored progress.
    struct Sheet {
        Draft draft;
        std::optional<Attempt> judged;
        std::optional<Verdict> verdict; ///< None for an attempt from before this start.
        Text complaint;                 ///< Why the answer wasn't taken as an attempt.
    };

    /// Words that are in no file yet. The course is held, because the other two lie in it.
    struct Unsaved {
        CoursePtr course;
        const Lesson* lesson = nullptr;
        const Exercise* exercise = nullptr;
        QString text;
    };

    [[nodiscard]] Sheet& sheet();
    [[nodiscard]] Answer answer();
    void showFeedback();
    void showNextHint();
    void noteEdit();
    void saveWritten();
    void setUp();
    void check();
    void judgeAndRecord(const CoursePtr& course, const Exercise& exercise, const Answer& given);

    Study* study_;
    Document* document_;
    std::map<QString, Sheet> sheets_;
    std::optional<Unsaved> unsaved_;
    QTimer saveTimer_;
    PageView* page_;
    QLabel* about_;
    AnswerBox* box_;
    QLabel* feedback_;
    QToolButton* hint_;
    QToolButton* check_;
};

} // namespace ui
