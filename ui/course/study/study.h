#pragma once

#include "controllers/phase_walker.h"
#include "marking/progress.h"
#include "reading/course.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace ui {

/// The open course, the reader's place in it, and what they have solved.
class Study : public QObject {
    Q_OBJECT

public:
    Study(Document& document, Player& player, PhaseWalker& walker);

    /// Throws BadInput, and then keeps the course that was open. It is read again when it changes.
    void open(const QString& folder);
    [[nodiscard]] const std::shared_ptr<const Course>& course() const { return course_; }
    [[nodiscard]] bool isBuiltIn() const { return course_->folder.startsWith(':'); }

    /// Null if the course has none for the open scenario.
    [[nodiscard]] const Lesson* lesson() const { return course_->lesson(lesson_); }
    /// Null while the lesson's own text is shown.
    [[nodiscard]] const Exercise* exercise() const;
    /// Opens the lesson's scenario too.
    void show(const QString& lesson, const QString& exercise = {});
    void openExercise(const QString& name);
    void showScenario(const simcore::Scenario& scenario);
    void showOpeningOf(const std::string& chapter);

    /// Does what a link says. One that describes a run sets it up as the lesson's run.
    void follow(const Setup& setup, const std::string& hidden = {}, const QString& purpose = {});
    /// Shows an exercise as a student gets it, or with an answer's values. Throws BadInput.
    void stage(const Exercise& exercise, const QString& student,
               const std::optional<Answer>& answer = {});

    /// Whether the lesson's run was set up for the open exercise and this student.
    [[nodiscard]] bool isStaged() const;

    [[nodiscard]] Progress& progress() { return progress_; }
    [[nodiscard]] const Progress& progress() const { return progress_; }

    struct Tally {
        int solved = 0;
        int all = 0;
    };
    /// Over the lessons of a scenario, or of a chapter, given its id.
    [[nodiscard]] Tally tallyOf(const std::string& id) const;

signals:
    /// The course or the place in it.
    void changed();
    /// The student has turned to an exercise.
    void exerciseOpened();
    /// The user has asked for a course, so its dock should come to the front.
    void shown();
    void plotWanted();
    /// An exercise is about this parameter, or about none if the name is empty.
    void formWanted(const QString& parameter);

private:
    [[nodiscard]] QString purposeOf(const Exercise& exercise, const QString& student) const;
    void followScenario();
    void reload();
    void watch();

    Document* document_;
    Player* player_;
    PhaseWalker* walker_;
    std::shared_ptr<const Course> course_ = std::make_shared<const Course>();
    QString lesson_;
    QString exercise_;

    Progress progress_;
    QFileSystemWatcher watcher_;
    QTimer reloadTimer_;
};

} // namespace ui
