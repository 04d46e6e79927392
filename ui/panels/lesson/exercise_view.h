#pragma once

#include "lesson/page_view.h"

class QButtonGroup;
class QLabel;
class QLineEdit;
class QToolButton;

namespace ui {

/// The open exercise: its words and hints, the place to answer, and the verdict.
class ExerciseView : public QWidget {
    Q_OBJECT

public:
    ExerciseView(Study& study, Document& document);

    void refresh();

private:
    /// What the student has done with one exercise since Passo started.
    struct ExerciseState {
        std::size_t hints = 0;
        QString typed;
        int chosen = -1;
        std::optional<Verdict> verdict;
        int judgedChoice = -1;
    };

    void addAnswerRow(QLayout* column);
    [[nodiscard]] ExerciseState& sheet() {
        return sheets_[study_->lesson()->id + '/' + study_->exercise()->name];
    }
    [[nodiscard]] const ExerciseText& words() const;
    [[nodiscard]] QString markdown();
    [[nodiscard]] Answer answer();
    void setUp();
    void check();

    Study* study_;
    Document* document_;
    std::map<QString, ExerciseState> sheets_;
    PageView* page_;
    QLabel* allowed_;
    QWidget* numberRow_;
    QLineEdit* number_;
    QLabel* unit_;
    QButtonGroup* choices_;
    QLabel* feedback_;
    QToolButton* hint_;
};

/// Asks for the student's name, and then goes on. Unless told to, it asks only if it has none.
void withStudent(QWidget* parent, Study& study, const std::function<void()>& next,
                 bool asksAgain = false);

} // namespace ui
