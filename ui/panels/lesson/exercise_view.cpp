#include "lesson/exercise_view.h"

#include "access/painted_widget.h"
#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "controls/form_dialog.h"
#include "controls/long_task.h"
#include "text/number_reader.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>
#include <QToolButton>

namespace ui {

namespace {

QString markdownOf(const std::map<QString, Passage>& passages, const QString& name) {
    return passages.contains(name) ? passages.at(name).markdown.trimmed() : QString();
}

/// What was changed although it may not be, and so doesn't count.
std::vector<Text> remarksOnOthers(const Exercise& exercise, const simcore::Settings& now,
                                  Step step) {
    std::vector<Text> remarks;
    const simcore::Settings given = exercise.start.script->settingsAt(step);
    for (const simcore::Parameter& parameter : now.parameters()) {
        if (now.value(parameter.name) != given.value(parameter.name) && remarks.empty() &&
            std::ranges::count(std::get<GoalTask>(exercise.task).allowed, parameter.name) == 0) {
            remarks.push_back(
                TR("exercise",
                   "Values that may not be changed, such as “%1”, were put back for the check.")
                    .with(parameter.label));
        }
    }
    return remarks;
}

} // namespace

void withStudent(QWidget* parent, Study& study, const std::function<void()>& next, bool asksAgain) {
    if (!study.progress().student().isEmpty() && !asksAgain) {
        next();
        return;
    }
    auto* dialog = new FormDialog(parent, TR("exercise", "Your name"));
    QLineEdit* field =
        dialog->addField("student", TR("dialogs", "Name"), study.progress().student());
    field->setMaxLength(100);
    dialog->addWide(makeLabel(
        TR("exercise", "Your progress is kept under this name, and it goes into your hand-in. "
                       "Some exercises pick their values by it."),
        "muted"));
    dialog->askAndThen([field, next, &study] {
        if (field->text().trimmed().isEmpty()) {
            throw simcore::BadInput(TR("exercise", "This field can't be left empty."));
        }
        study.progress().setStudent(field->text());
        return next;
    });
}

ExerciseView::ExerciseView(Study& study, Document& document)
    : study_(&study), document_(&document), page_(new PageView(study)),
      allowed_(makeLabel("muted")), numberRow_(new QWidget), number_(new QLineEdit),
      unit_(makeLabel()), choices_(new QButtonGroup(this)), feedback_(makeLabel()),
      hint_(makeButton("hint", TR("exercise", "Hint"), [this] {
          ++sheet().hints;
          refresh();
          page_->scrollToEnd();
      })) {
    identify(page_, "exercise", TR("exercise", "Exercise"));
    feedback_->setObjectName("feedback");
    auto* controls = new QWidget;
    controls->setObjectName("answering");
    setRole(controls, "footer");
    auto* column = new QVBoxLayout(controls);
    column->addWidget(feedback_); // Above the controls, so that they stay under the pointer.
    column->addWidget(allowed_);
    addAnswerRow(column);
    auto* buttons = new FlowLayout;
    column->addLayout(buttons);
    buttons->addWidget(makeButton("setUp", TR("exercise", "Start again"), [this] { setUp(); }));
    buttons->addWidget(hint_);
    QToolButton* checkButton = makeButton("check", TR("exercise", "Check"), [this] { check(); });
    setRole(checkButton, "primary");
    buttons->addWidget(checkButton);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(page_, 1);
    layout->addWidget(controls);
    setFocusProxy(page_);
    connect(&study, &Study::exerciseOpened, this, &ExerciseView::setUp);
    connect(&study.progress(), &Progress::changed, this,
            [this, student = study.progress().student()]() mutable {
                if (const QString before = std::exchange(student, study_->progress().student());
                    !before.isEmpty() && before != student) {
                    sheets_.clear();
                    refresh();
                }
            });
}

void ExerciseView::addAnswerRow(QLayout* column) {
    identify(number_, "answer", TR("exercise", "Your answer"));
    onLanguage(number_, [this] { number_->setPlaceholderText(number_->accessibleName()); });
    connect(number_, &QLineEdit::textEdited, this,
            [this](const QString& text) { sheet().typed = text; });
    connect(number_, &QLineEdit::returnPressed, this, &ExerciseView::check);
    auto* row = new QHBoxLayout(numberRow_);
    row->setContentsMargins({});
    row->addWidget(number_, 1);
    row->addWidget(unit_);
    column->addWidget(numberRow_);

    auto* letters = new QWidget;
    auto* flow = new FlowLayout(letters);
    for (int i = 0; i < mostAnswers; ++i) {
        auto* button = new QRadioButton(letterOfChoice(i));
        button->setObjectName("choice" + letterOfChoice(i));
        choices_->addButton(button, i);
        flow->addWidget(button);
    }
    connect(choices_, &QButtonGroup::idClicked, this,
            [this](int index) { sheet().chosen = index; });
    column->addWidget(letters);
}

const ExerciseText& ExerciseView::words() const {
    static const ExerciseText none;
    const Page* page = study_->lesson()->page();
    const QString& name = study_->exercise()->name;
    return page != nullptr && page->exercises.contains(name) ? page->exercises.at(name) : none;
}

QString ExerciseView::markdown() {
    const ExerciseText& text = words();
    QStringList parts{
        "# " + (text.prompt.title.isEmpty() ? study_->exercise()->name : text.prompt.title),
        text.prompt.markdown};
    const auto* task = std::get_if<ChoiceTask>(&study_->exercise()->task);
    const QStringList choices = task != nullptr ? task->choices : QStringList();
    for (qsizetype i = 0; i < choices.size(); ++i) {
        parts << "**" + letterOfChoice(i) + "**\u2003" + markdownOf(text.choices, choices[i]);
    }
    for (std::size_t i = 0; i < std::min(sheet().hints, text.hints.size()); ++i) {
        parts << "## " + say(TR("exercise", "Hint")) << text.hints[i].markdown;
    }
    const bool passed = sheet().verdict && sheet().verdict->passed;
    const QString reason = markdownOf(text.reasons, choices.value(sheet().judgedChoice));
    if (passed && !(reason + text.solved.markdown).trimmed().isEmpty()) {
        parts << "## " + say(TR("exercise", "Why it is right")) << reason << text.solved.markdown;
    } else if (!reason.isEmpty()) {
        parts << "## " + say(TR("exercise", "Why not %1")
                                 .with(letterOfChoice(sheet().judgedChoice).toStdString()))
              << reason;
    }
    return parts.join("\n\n");
}

void ExerciseView::refresh() {
    const Exercise* exercise = study_->exercise();
    if (exercise == nullptr) {
        return;
    }
    const auto* goal = std::get_if<GoalTask>(&exercise->task);
    const auto* number = std::get_if<NumberTask>(&exercise->task);
    const auto* choice = std::get_if<ChoiceTask>(&exercise->task);
    QStringList labels;
    for (const std::string& name : goal != nullptr ? goal->allowed : std::vector<std::string>()) {
        labels << say(exercise->start.script->start().parameter(name).label);
    }
    allowed_->setText(
        say(TR("exercise", "You may change: %1").with(labels.join(", ").toStdString())));
    allowed_->setVisible(goal != nullptr);
    numberRow_->setVisible(number != nullptr);
    unit_->setText(number != nullptr ? say(unitOf(*exercise, *number)) : QString());
    if (number_->text() != sheet().typed) {
        number_->setText(sheet().typed);
    }
    choices_->setExclusive(false);
    for (QAbstractButton* button : choices_->buttons()) {
        button->parentWidget()->setVisible(choice != nullptr);
        button->setVisible(choice != nullptr && choices_->id(button) < choice->choices.size());
        button->setChecked(choices_->id(button) == sheet().chosen);
    }
    choices_->setExclusive(true);
    hint_->setEnabled(sheet().hints < words().hints.size());

    const Verdict verdict = sheet().verdict.value_or(Verdict());
    feedback_->setText(sayVerdict(verdict));
    feedback_->setVisible(sheet().verdict.has_value());
    setRole(feedback_, verdict.passed ? "result" : "strong");
    page_->showMarkdown(markdown(), study_->lesson()->id + '/' + exercise->name);
}

void ExerciseView::setUp() {
    const auto stage = [this] {
        if (const Exercise* exercise = study_->exercise()) {
            study_->stage(*exercise, study_->progress().student());
        }
    };
    const auto* task = std::get_if<NumberTask>(&study_->exercise()->task);
    if (task != nullptr && !task->hidden.empty()) {
        withStudent(this, *study_, stage);
    } else {
        stage();
    }
}

Answer ExerciseView::answer() {
    const Exercise& exercise = *study_->exercise();
    if (const auto* task = std::get_if<NumberTask>(&exercise.task)) {
        try {
            return std::get<double>(
                readValue(realNumber({}, unitOf(exercise, *task)), number_->text()));
        } catch (const simcore::BadInput&) {
            throw simcore::BadInput(TR("exercise", "Type a number, in the unit that is shown."));
        }
    }
    if (const auto* task = std::get_if<ChoiceTask>(&exercise.task)) {
        if (sheet().chosen < 0 || sheet().chosen >= task->choices.size()) {
            throw simcore::BadInput(TR("exercise", "Choose an answer first."));
        }
        return task->choices[sheet().chosen];
    }
    if (&document_->scenario() != &exercise.scenario() || !document_->run().hidden().empty()) {
        throw simcore::BadInput(
            TR("exercise", "The scene belongs to something else. Click “Start again”."));
    }
    simcore::Changes values;
    const simcore::Settings now = document_->recording().script().settingsAt(document_->step());
    for (const std::string& name : std::get<GoalTask>(exercise.task).allowed) {
        values.emplace_back(name, now.value(name));
    }
    return values;
}

void ExerciseView::check() {
    if (study_->exercise() == nullptr) {
        return;
    }
    Answer given;
    try {
        given = answer();
    } catch (const simcore::BadInput& error) {
        sheet().verdict = {false, {error.message()}};
        refresh();
        announce(feedback_, feedback_->text());
        return;
    }
    // The course may be read again while a dialog is open, so this holds on to it.
    withStudent(this, *study_,
                [this, given, course = study_->course(), lesson = study_->lesson(),
                 exercise = study_->exercise()] {
                    Verdict verdict;
                    const auto judgeIt = [&, student = study_->progress().student()](
                                             const ProgressCallback& report) {
                        verdict = judge(*exercise, given, student, meterWith(report));
                    };
                    if (!runLongTask(this, TR("exercise", "Check"), judgeIt) ||
                        study_->course() != course) {
                        return;
                    }
                    if (std::holds_alternative<GoalTask>(exercise->task)) {
                        const Step step = document_->step();
                        std::ranges::copy(
                            remarksOnOthers(*exercise,
                                            document_->recording().script().settingsAt(step), step),
                            std::back_inserter(verdict.feedback));
                        study_->stage(*exercise, study_->progress().student(), given);
                    }
                    sheet().verdict = verdict;
                    sheet().judgedChoice = sheet().chosen;
                    study_->progress().record(*lesson, *exercise, given, verdict.passed);
                    refresh();
                    page_->scrollToEnd();
                    announce(feedback_, feedback_->text());
                });
}

} // namespace ui
