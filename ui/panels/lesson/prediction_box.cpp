#include "lesson/prediction_box.h"

#include "access/painted_widget.h"
#include "controls/controls.h"
#include "controls/flow_layout.h"

#include <QVBoxLayout>

namespace ui {

PredictionBox::PredictionBox(Study& study)
    : study_(&study), box_(new AnswerBox("prediction", "predict", TR("lesson", "Your prediction"))),
      error_(makeLabel("error")) {
    setObjectName("predicting");
    error_->setObjectName("predictionError");
    QToolButton* predict =
        makeButton("predict", TR("lesson", "Predict and go on"), [this] { submit(); });
    setRole(predict, "primary");
    auto* buttons = new FlowLayout;
    buttons->addWidget(predict);
    buttons->addWidget(
        makeButton("skipPrediction", TR("lesson", "Skip"), [this] { record(QString()); }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 10);
    column->addWidget(box_);
    column->addWidget(error_);
    column->addLayout(buttons);
    connect(box_, &AnswerBox::submitted, this, &PredictionBox::submit);
    connect(box_, &AnswerBox::edited, this, [this] {
        storeDraft(study_->progress().student(), *study_->lesson(), Attempt::prediction,
                   box_->draft());
        emit used();
    });
}

void PredictionBox::refresh() {
    const Lesson* lesson = study_->lesson();
    const bool waits = study_->awaitsPrediction();
    setVisible(waits);
    error_->hide();
    if (!waits) {
        return;
    }
    using Kind = AnswerBox::Kind;
    const auto& [choice, number, unit] = lesson->prediction;
    box_->ask(
        choice ? AnswerBox::Question{Kind::choice, choice->choices}
               : AnswerBox::Question{number ? Kind::number : Kind::line, {}, unit},
        loadDraft(study_->progress().student(), *lesson, Attempt::prediction).value_or(Draft()));
}

void PredictionBox::submit() {
    try {
        record(box_->answer());
    } catch (const simcore::BadInput& error) {
        error_->setText(say(error.message()));
        error_->show();
        announce(error_, error_->text());
        emit used();
    }
}

void PredictionBox::record(const Answer& answer) {
    parentWidget()->setFocus(); // The page, where the reading goes on.
    emit study_->roomWanted();
    study_->progress().recordPrediction(*study_->lesson(), answer);
}

} // namespace ui
