#pragma once

#include "lesson/answer_box.h"
#include "study/study.h"

namespace ui {

/// Takes the student's prediction for the open lesson, or lets them skip it.
class PredictionBox : public QWidget {
    Q_OBJECT

public:
    explicit PredictionBox(Study& study);

    /// Shows itself only while the open lesson waits for a prediction.
    void refresh();

signals:
    /// The student is at work here, so all of it should be in sight.
    void used();

private:
    void submit();
    void record(const Answer& answer);

    Study* study_;
    AnswerBox* box_;
    QLabel* error_;
};

} // namespace ui
