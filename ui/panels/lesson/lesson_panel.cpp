#include "lesson/lesson_panel.h"

#include "authoring/check.h"
#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "lesson/lesson_text.h"
#include "lesson/student_name.h"
#include "theme/look.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QUrl>
#include <QVBoxLayout>

namespace ui {

LessonPanel::LessonPanel(Study& study, Document& document)
    : study_(&study), document_(&document),
      lessons_(makeComboBox("lessons", TR("lesson", "Lessons of the course"))),
      student_(makeButton("studentButton", {}, [this] { withStudent(this, *study_, {}, true); })),
      pills_(new FlowLayout), problems_(makeLabel("error")), page_(new PageView(study)),
      prediction_(new PredictionBox(study)), exercise_(new ExerciseView(study, document)) {
    identify(page_, "lesson", TR("docks", "Lesson"));
    problems_->setObjectName("problems");
    problems_->setContentsMargins(12, 6, 12, 0);
    lessons_->setMaxVisibleItems(25);
    lessons_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    addToHeader({lessons_});
    page_->setTrailer(prediction_);
    setRole(student_, "link");
    pills_->setContentsMargins(10, 6, 6, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(0, 0, 8, 0);
    top->addLayout(pills_, 1);
    top->addWidget(student_);
    layout->addLayout(top);
    layout->addWidget(problems_);
    layout->addWidget(page_, 1);
    layout->addWidget(exercise_, 1);

    connect(lessons_, &QComboBox::activated, this, [this](int index) {
        const auto [course, lesson] = entries_.at(static_cast<std::size_t>(index));
        study_->openLesson(course, lesson);
    });
    connect(prediction_, &PredictionBox::used, page_, &PageView::scrollToEnd, Qt::QueuedConnection);
    connect(&study, &Study::changed, this, &LessonPanel::refresh);
    connect(&study.progress(), &Progress::changed, this, &LessonPanel::refresh);
    onLanguage(this, [this] { refresh(); });
    onLook(this, [this] { refresh(); });
}

QString LessonPanel::markdown() const {
    const Lesson* lesson = study_->lesson();
    if (lesson == nullptr) {
        return say(
            TR("lesson",
               "This course has no lesson on this scenario. Its lessons are in the list above."));
    }
    QString text =
        markdownOfLesson(*lesson, study_->progress().workOn(*lesson).predictionFor(*lesson));
    const auto link = [](const Text& words, const QString& target) {
        return "\n\n[" + say(words) + " →](" + QUrl::toPercentEncoding(target, ":/") + ')';
    };
    // The user's own run, or an exercise, may show other values than the text speaks of.
    const auto start = lesson->setups.find("start");
    if (start != lesson->setups.end() && !text.contains("(do:start)") && text.startsWith("# ") &&
        start->second.script->fingerprint(0) != document_->recording().script().fingerprint(0)) {
        text.insert(text.indexOf('\n'),
                    link(TR("exercise", "Set up the scene"), "do:start") + '\n');
    }
    if (!prediction_->isHidden()) {
        return text;
    }
    if (!lesson->exercises.empty()) {
        text += link(TR("lesson", "On to the exercises"), "do:" + lesson->exercises.front().name);
    } else if (lesson != &study_->course()->lessons.back()) {
        text += link(TR("lesson", "Next lesson"), "lesson:" + std::next(lesson)->id);
    }
    return text;
}

void LessonPanel::listLessons() {
    const std::vector<CoursePtr>& courses = study_->shelf().courses();
    QStringList titles;
    qsizetype current = -1;
    entries_.clear();
    for (const CoursePtr& course : courses) {
        if (!course->isBuiltIn() && !course->lessons.empty()) {
            titles << course->name;
            entries_.emplace_back(course, course->lessons.front().id);
        }
        for (const Lesson& lesson : course->lessons) {
            current = &lesson == study_->lesson() ? titles.size() : current;
            titles << (lesson.scenario != nullptr || !course->isBuiltIn() ? "    " : "") +
                          lesson.title();
            entries_.emplace_back(course, lesson.id);
        }
    }
    lessons_->setPlaceholderText(study_->course()->name);
    showEntries(lessons_, titles, current);
}

void LessonPanel::refresh() {
    listLessons();
    showPills();
    showStudent();
    showProblems();
    const bool reading = study_->exercise() == nullptr;
    QWidget* shown = page_;
    QWidget* other = exercise_;
    if (!reading) {
        std::swap(shown, other);
    }
    shown->show();
    if (other->isAncestorOf(window()->focusWidget())) {
        shown->setFocus();
    }
    other->hide();
    setFocusProxy(shown);
    prediction_->refresh();
    page_->showMarkdown(markdown(), study_->lesson() != nullptr ? study_->lesson()->id : QString());
    exercise_->refresh();
}

void LessonPanel::resizeEvent(QResizeEvent* /*event*/) { showStudent(); }

// The name takes the room that the buttons leave, so that they stay on one line.
void LessonPanel::showStudent() {
    int room = width() - 40;
    for (int i = 0; i < pills_->count(); ++i) {
        const QWidget* pill = pills_->itemAt(i)->widget();
        room -= pill->isHidden() ? 0 : pill->sizeHint().width() + pills_->spacing();
    }
    const QString& name = study_->progress().student();
    student_->setText(asMenuText(fontMetrics().elidedText(
        name, Qt::ElideRight, std::max(room, 3 * fontMetrics().height()))));
    student_->setAccessibleName(say(TR("exercise", "Your name: %1").with(name.toStdString())));
    student_->setToolTip(asRichText(student_->accessibleName()));
    student_->setHidden(name.isEmpty());
}

void LessonPanel::addPill() {
    const auto index = static_cast<std::size_t>(pills_->count());
    QToolButton* pill = makeButton("", {}, [this, index] {
        const Lesson& open = *study_->lesson();
        if (index > open.exercises.size()) {
            study_->openLesson(study_->course(), std::next(&open)->id);
        } else {
            openExercise(this, *study_, index == 0 ? QString() : open.exercises[index - 1].name);
            showPills(); // The exercise may not have opened.
        }
    });
    pill->setObjectName(QString("part%1").arg(index));
    pill->setCheckable(true);
    pill->setParent(this);
    setRole(pill, "pill");
    pills_->addWidget(pill);
}

void LessonPanel::showPills() {
    const Lesson* lesson = study_->lesson();
    const std::ptrdiff_t count = lesson != nullptr ? std::ssize(lesson->exercises) : 0;
    // One button for the text, one for each exercise, and one for the next lesson.
    while (pills_->count() < count + 2) {
        addPill();
    }
    for (int i = 0; i < pills_->count(); ++i) {
        auto* pill = qobject_cast<QToolButton*>(pills_->itemAt(i)->widget());
        const Exercise* exercise =
            i >= 1 && i <= count ? &lesson->exercises[static_cast<std::size_t>(i - 1)] : nullptr;
        Text name = i == 0 ? TR("lesson", "Text") : TR("lesson", "Next lesson");
        QString label = i == 0 ? say(name) : "→";
        if (exercise != nullptr) {
            const bool solved = study_->progress().isSolved(*lesson, *exercise);
            name = (solved ? TR("lesson", "Exercise %1, solved") : TR("lesson", "Exercise %1"))
                       .with(i);
            label = (i == 1 ? say(TR("lesson", "Exercise %1").with(i))
                            : ' ' + QString::number(i) + ' ') +
                    (solved ? " ✓" : "");
        }
        pill->setText(label);
        pill->setToolTip(say(name));
        pill->setAccessibleName(say(name));
        pill->setChecked(i <= count && exercise == study_->exercise());
        pill->setVisible(
            count > 0 &&
            (i <= count || (i == count + 1 && lesson != &study_->course()->lessons.back())));
    }
}

// Shows the lesson's first fault, so that its author sees it on saving. Checks that need to run a
// simulation are left to checkCourse.
void LessonPanel::showProblems() {
    const Lesson* lesson = study_->lesson();
    Problems problems = lesson != nullptr ? lesson->problems : Problems();
    if (lesson != nullptr && problems.empty() && study_->course()->isEditable()) {
        problems = checkPage(*study_->course(), *lesson, *lesson->page());
    }
    problems_->setText(problems.empty() ? QString() : problems.front().text().left(400));
    problems_->setHidden(problems.empty());
}

} // namespace ui
