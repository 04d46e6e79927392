#include "lesson/exercise_view.h"

#include "access/painted_widget.h"
#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "controls/long_task.h"
#include "controls/messages.h"
#include "controls/value_field.h"
#include "lesson/lesson_text.h"
#include "lesson/student_name.h"

#include <QApplication>
#include <QVBoxLayout>

namespace ui {

namespace {

/// Names a value that was changed although it may not be, and so doesn't count.
std::optional<Text> remarkOnOthers(const Exercise& exercise, const simcore::Script& script) {
    const simcore::Settings given = exercise.start.script->settingsAt(simcore::maxStep);
    const simcore::Settings now = script.settingsAt(simcore::maxStep);
    for (const simcore::Parameter& parameter : now.parameters()) {
        if (now.value(parameter.name) != given.value(parameter.name) &&
            !exercise.allows(parameter.name)) {
            return TR("exercise",
                      "Values that may not be changed, such as “%1”, were put back for the check.")
                .with(parameter.label);
        }
    }
    return {};
}

AnswerBox::Question questionOf(const Exercise& exercise) {
    using Kind = AnswerBox::Kind;
    if (const auto* number = std::get_if<NumberTask>(&exercise.task)) {
        return {Kind::number, {}, unitOf(exercise, *number)};
    }
    if (const auto* choice = std::get_if<ChoiceTask>(&exercise.task)) {
        return {Kind::choice, choice->choices};
    }
    return {exercise.isWritten() ? Kind::paragraphs : Kind::none};
}

/// What may be changed, and the points where they aren't the usual one.
QString factsAbout(const Exercise& exercise) {
    QStringList labels;
    for (const simcore::Parameter& parameter : exercise.scenario().parameters) {
        if (exercise.allows(parameter.name)) {
            labels << say(parameter.label);
        }
    }
    QStringList facts;
    if (!labels.isEmpty()) {
        facts << say(TR("exercise", "You may change: %1").with(labels.join(", ").toStdString()));
    }
    if (exercise.points != 1) {
        facts << say(TR("exercise", "Points: %1").with(exercise.points));
    }
    return facts.join("  ·  ");
}

} // namespace

ExerciseView::ExerciseView(Study& study, Document& document)
    : study_(&study), document_(&document), page_(new PageView(study)), about_(makeLabel("muted")),
      box_(new AnswerBox("answer", "choice", TR("exercise", "Your answer"))),
      feedback_(makeLabel()),
      hint_(makeButton("hint", TR("exercise", "Hint"), [this] { showNextHint(); })),
      check_(makeButton("check", TR("exercise", "Check"), [this] { check(); })) {
    identify(page_, "exercise", TR("exercise", "Exercise"));
    feedback_->setObjectName("feedback");
    setRole(check_, "primary");
    auto* controls = new QWidget;
    controls->setObjectName("answering");
    setRole(controls, "footer");
    auto* column = new QVBoxLayout(controls);
    column->addWidget(feedback_); // Above the controls, so that they stay under the pointer.
    column->addWidget(about_);
    column->addWidget(box_);
    auto* buttons = new FlowLayout;
    column->addLayout(buttons);
    buttons->addWidget(
        makeButton("setUp", TR("exercise", "Reset the exercise"), [this] { setUp(); }));
    buttons->addWidget(hint_);
    buttons->addWidget(check_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(page_, 1);
    layout->addWidget(controls);
    setFocusProxy(page_);

    saveTimer_.setSingleShot(true);
    saveTimer_.setInterval(std::chrono::seconds(20));
    connect(&saveTimer_, &QTimer::timeout, this, &ExerciseView::saveWritten);
    connect(qApp, &QApplication::focusChanged, this, &ExerciseView::saveWritten);
    connect(box_, &AnswerBox::edited, this, &ExerciseView::noteEdit);
    connect(box_, &AnswerBox::submitted, this, &ExerciseView::check);
    connect(&study.progress(), &Progress::studentChanged, this, [this] { sheets_.clear(); });
}

ExerciseView::Sheet& ExerciseView::sheet() {
    const Lesson& lesson = *study_->lesson();
    const Exercise& exercise = *study_->exercise();
    const auto [entry, isNew] =
        sheets_.try_emplace(QStringList{lesson.course, lesson.id, exercise.name}.join('\n'));
    Sheet& found = entry->second;
    const Attempt* stored = study_->progress().workOn(lesson).decidingAttempt(lesson, exercise);
    if (isNew && stored != nullptr) {
        found = {.draft = AnswerBox::draftOf(stored->answer, questionOf(exercise).choices),
                 .judged = *stored};
    }
    if (isNew) {
        found.draft =
            loadDraft(study_->progress().student(), lesson, exercise.name).value_or(found.draft);
    }
    if (found.judged && !found.judged->isForEditionOf(exercise)) {
        const bool hadPassed = found.judged->passed;
        found = {.draft = found.draft};
        if (hadPassed) {
            found.complaint =
                TR("exercise",
                   "This exercise has changed since you solved it. Check your answer again.");
        }
    }
    return found;
}

void ExerciseView::refresh() {
    const Exercise* exercise = study_->exercise();
    if (exercise == nullptr) {
        return;
    }
    const Lesson& lesson = *study_->lesson();
    const Sheet& now = sheet();
    about_->setText(factsAbout(*exercise));
    about_->setHidden(about_->text().isEmpty());
    box_->ask(questionOf(*exercise), now.draft);
    hint_->setEnabled(now.draft.hints < lesson.textOf(*exercise).hints.size());
    check_->setText(
        say(exercise->isWritten() ? TR("exercise", "Keep the answer") : TR("exercise", "Check")));
    showFeedback();
    page_->showMarkdown(
        markdownOfExercise(lesson, *exercise, now.draft.hints, now.judged ? &*now.judged : nullptr),
        lesson.id + '/' + exercise->name);
}

void ExerciseView::showFeedback() {
    const Exercise& exercise = *study_->exercise();
    const Sheet& now = sheet();
    const bool passed = now.judged && now.judged->passed;
    QString words = now.verdict ? sayVerdict(*now.verdict) : QString();
    const char* role = passed ? "result" : "strong";
    if (!now.complaint.empty()) {
        words = say(now.complaint);
        role = "error";
    } else if (exercise.isWritten() && !unsaved_ &&
               study_->progress().isSolved(*study_->lesson(), exercise)) {
        words =
            say(TR("exercise", "Your answer is kept. Your teacher will find it in your hand-in."));
        role = "result";
    } else if (now.judged && !now.verdict && !exercise.isWritten()) {
        role = passed ? role : "muted";
        words = say((passed ? TR("exercise", "Solved! Your answer was: %1")
                            : TR("exercise", "Your last attempt was not right: %1"))
                        .with(sayAnswer(exercise, now.judged->answer).toStdString()));
    }
    feedback_->setText(words);
    feedback_->setHidden(words.isEmpty());
    setRole(feedback_, role);
}

void ExerciseView::showNextHint() {
    Draft& draft = sheet().draft;
    if (++draft.hints >= study_->lesson()->textOf(*study_->exercise()).hints.size()) {
        page_->setFocus(); // The button is about to be disabled.
    }
    storeDraft(study_->progress().student(), *study_->lesson(), study_->exercise()->name, draft);
    refresh();
    page_->scrollToEnd();
}

void ExerciseView::noteEdit() {
    Sheet& now = sheet();
    now.draft = {box_->draft().typed, box_->draft().chosen, now.draft.hints};
    storeDraft(study_->progress().student(), *study_->lesson(), study_->exercise()->name,
               now.draft);
    // The verdict was on another answer. What remains names the answer that it is about.
    now.verdict.reset();
    now.complaint = {};
    if (study_->exercise()->isWritten()) {
        unsaved_ = {study_->course(), study_->lesson(), study_->exercise(),
                    box_->draft().typed.trimmed()};
        if (!saveTimer_.isActive()) {
            saveTimer_.start();
        }
    }
    showFeedback();
}

// Written words are kept without being asked for: after a while, and whenever the student leaves.
void ExerciseView::saveWritten() {
    if (const std::optional<Unsaved> written = std::exchange(unsaved_, {})) {
        study_->progress().record(*written->lesson, *written->exercise, written->text, false);
    }
}

void ExerciseView::hideEvent(QHideEvent* /*event*/) { saveWritten(); }

void ExerciseView::setUp() {
    const auto stage = [this] {
        if (const Exercise* exercise = study_->exercise()) {
            study_->stage(*exercise, study_->progress().student());
        }
    };
    if (study_->exercise()->hidden().empty()) {
        stage();
    } else {
        withStudent(this, *study_, stage);
    }
}

Answer ExerciseView::answer() {
    const Exercise& exercise = *study_->exercise();
    if (exercise.isCode()) {
        QGuiApplication::inputMethod()->commit();
        if (!shareRun(&document_->scenario(), &exercise.scenario())) {
            study_->openExercise(exercise.name);
        }
        return SourceCode{document_->run().programText()};
    }
    const auto* task = std::get_if<GoalTask>(&exercise.task);
    if (task == nullptr) {
        return box_->answer();
    }
    if (&document_->scenario() != &exercise.scenario() || !document_->run().hidden().empty()) {
        throw simcore::BadInput(
            TR("exercise", "The scene belongs to something else. Click “Reset the exercise”."));
    }
    finishTyping();
    if (const QString label = labelOfRefusedField(); !label.isEmpty()) {
        throw simcore::BadInput(
            TR("exercise", "Correct the value of “%1” first.").with(label.toStdString()));
    }
    // What was entered last counts, wherever the playhead stands.
    const simcore::Settings last = document_->recording().script().settingsAt(simcore::maxStep);
    simcore::Changes values;
    for (const std::string& name : task->allowed) {
        values.emplace_back(name, last.value(name));
    }
    return values;
}

void ExerciseView::check() {
    const Exercise* exercise = study_->exercise();
    if (exercise == nullptr) {
        return;
    }
    Answer given;
    sheet().complaint = {};
    try {
        given = answer();
    } catch (const simcore::BadInput& error) {
        sheet().complaint = error.message();
    }
    if (exercise->isWritten() || !sheet().complaint.empty()) {
        saveWritten();
        showFeedback();
        announce(feedback_, feedback_->text());
        return;
    }
    // The course may be read again while a dialog is open, so this holds on to it.
    withStudent(this, *study_, [this, given, course = study_->course(), exercise] {
        judgeAndRecord(course, *exercise, given);
    });
}

void ExerciseView::judgeAndRecord(const CoursePtr& course, const Exercise& exercise,
                                  const Answer& given) {
    const QString student = study_->progress().student();
    Verdict verdict;
    const auto judgeIt = [&](const ProgressCallback& report) {
        verdict = judge(exercise, given, student, meterWith(report), report);
    };
    if (!runLongTask(this, TR("exercise", "Check"), judgeIt) || study_->course() != course ||
        study_->exercise() != &exercise) {
        return;
    }
    if (std::holds_alternative<GoalTask>(exercise.task)) {
        // The form may show other values later, so the verdict names those that it is about.
        verdict.feedback.insert(
            verdict.feedback.begin(),
            TR("exercise", "Checked with %1").with(sayAnswer(exercise, given).toStdString()));
        if (const auto remark = remarkOnOthers(exercise, document_->recording().script())) {
            verdict.feedback.push_back(*remark);
        }
        attempt(this, [&] { study_->stage(exercise, student, given); });
    }
    if (verdict.passed && !exercise.hidden().empty()) {
        study_->revealHidden();
    }
    if (exercise.isCode()) {
        emit study_->runWanted(); // So that the scene shows what was checked.
    }
    sheet().verdict = verdict;
    sheet().judged = {.answer = given, .passed = verdict.passed, .edition = exercise.edition};
    study_->progress().record(*study_->lesson(), exercise, given, verdict.passed);
    page_->scrollToEnd();
    announce(feedback_, feedback_->text());
}

} // namespace ui
