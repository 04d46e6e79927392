#pragma once

#include "controllers/phase_walker.h"
#include "marking/progress.h"
#include "study/shelf.h"

namespace ui {

/// The reader's place in the courses, what they have solved, and the scene that goes with both.
class Study : public QObject {
    Q_OBJECT

public:
    Study(Document& document, Player& player, PhaseWalker& walker);

    [[nodiscard]] Shelf& shelf() { return shelf_; }
    /// Adds a course to the shelf, and opens its first lesson. Throws like Shelf::add.
    void addCourse(const QString& path);

    /// The course that the reader is in.
    [[nodiscard]] const CoursePtr& course() const { return course_; }
    /// Null if no course has one for the open scenario.
    [[nodiscard]] const Lesson* lesson() const { return course_->lesson(lesson_); }
    /// Null while the lesson's own text is shown.
    [[nodiscard]] const Exercise* exercise() const;

    /// Turns to a page, and leaves the scene as it is, unless it is of another scenario.
    void turnTo(const CoursePtr& course, const QString& lesson, const QString& exercise = {});
    /// Turns to a lesson, and sets up its scene.
    void openLesson(const CoursePtr& course, const QString& lesson);
    /// Turns to an exercise of the open lesson and sets it up, or turns back to the text and its
    /// scene.
    void openExercise(const QString& name);
    /// Shows the user's run of a scenario beside its built-in lesson. A run that the user hasn't
    /// touched yet starts as that lesson does.
    void showScenario(const simcore::Scenario& scenario);
    void showOpeningOf(const std::string& chapter);
    /// Leaves the lesson's run for the user's own run of the lesson's scenario.
    void showOwnRun();

    /// Calls a function that shows something without a lesson, and remembers the way back.
    void leaveFor(const std::function<void()>& turnAway);
    [[nodiscard]] bool canGoBack() const { return left_.has_value(); }
    void goBack();
    [[nodiscard]] bool awaitsPrediction() const;

    /// Does what a link says. One that describes a run sets it up as the lesson's run.
    void follow(const Setup& setup, const std::string& hidden = {}, const QString& purpose = {});
    /// Shows an exercise as a student gets it, or with an answer's values. A program that is given
    /// as the answer is only looked at, and isn't kept as the reader's own. Throws BadInput.
    void stage(const Exercise& exercise, const QString& student,
               const std::optional<Answer>& answer = {});

    /// Sets the open exercise up again, if its author has changed it since it was set up.
    void followEdition();

    /// Stops hiding a value in the open exercise's run, which otherwise stays as it is.
    void revealHidden();

    /// Whether the lesson's run was set up for the open exercise and this student.
    [[nodiscard]] bool isStaged() const;
    /// The open exercise, if the scene shows it, and not another version of its program.
    [[nodiscard]] const Exercise* shownExercise() const;
    /// To the set-up of the exercise that is shown, or else to the defaults.
    void resetParameters();

    [[nodiscard]] Progress& progress() { return progress_; }
    [[nodiscard]] const Progress& progress() const { return progress_; }

signals:
    /// The course or the place in it.
    void changed();
    /// An exercise is about to be set up.
    void exerciseOpened();
    /// The scene has turned to an exercise, or away from one.
    void sceneChanged();
    /// The user has asked for a course, so its dock should come to the front.
    void shown();
    /// The student is at work, so the lesson should get all the room that it can.
    void roomWanted();
    void plotWanted();
    /// The text in the editor should be run.
    void runWanted();
    /// An exercise is about this parameter, or about none if the name is empty.
    void formWanted(const QString& parameter);

private:
    struct Place {
        CoursePtr course;
        QString lesson;
        QString exercise;
    };

    /// How the purposes of all editions of an exercise begin.
    [[nodiscard]] QString purposePrefixOf(const Exercise& exercise) const;
    [[nodiscard]] QString purposeOf(const Exercise& exercise, const QString& student) const;
    void enter(CoursePtr course, const QString& lesson, const QString& exercise = {});
    /// Shows the open exercise as the student left it.
    void resumeExercise();
    /// Shows a code exercise with a text in the editor, or else with the program that it starts
    /// with.
    void stageProgram(const Exercise& exercise, const std::optional<QString>& text,
                      const QString& purpose);
    void keepProgramText();
    /// The lesson's run if it was set up for the same purpose, and otherwise a new one.
    [[nodiscard]] Run runToGoOnWith(const simcore::Scenario& scenario,
                                    const QString& purpose) const;
    /// The part of a set-up that comes after its run is shown.
    void present(const Setup& setup);
    void setUpRun(Run run, const QString& purpose);
    void followScenario();
    void followShelf();
    void followStudent(const QString& before);
    void markScene();

    Document* document_;
    Player* player_;
    PhaseWalker* walker_;
    Shelf shelf_;
    Progress progress_;
    CoursePtr course_;
    QString lesson_;
    QString exercise_;
    std::optional<Place> left_;
    const Exercise* shownExercise_ = nullptr;
    std::map<QString, Run>
        parked_; ///< The runs of the exercises that were left, by their purposes.
    /// Whether the lesson's run holds the work of a student who has left.
    bool runIsAnothers_ = false;
};

} // namespace ui
