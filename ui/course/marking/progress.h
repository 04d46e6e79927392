#pragma once

#include "marking/hand_in.h"

#include <QTimer>

#include <map>
#include <set>

namespace ui {

class Notices;

/// The student's attempts in the open courses. An attempt that can't be written is held, also
/// across a change of the name or the course, and is tried again until it can.
class Progress : public QObject {
    Q_OBJECT

public:
    explicit Progress(Notices& notices);

    /// The course that work() is about. The attempts in earlier ones stay known.
    void setCourse(const QString& name);
    /// What was done before any name was given goes to the first name.
    void setStudent(const QString& name);
    [[nodiscard]] const QString& student() const { return work().student; }
    [[nodiscard]] const HandIn& work() const { return current_->work; }

    void record(const Lesson& lesson, const Exercise& exercise, const Answer& answer, bool passed);
    void recordPrediction(const Lesson& lesson, const Answer& answer);
    /// The student's work on a lesson's course, which need not be the one that they are in.
    [[nodiscard]] const HandIn& workOn(const Lesson& lesson) const;
    /// A written exercise counts as soon as it has an answer.
    [[nodiscard]] bool isSolved(const Lesson& lesson, const Exercise& exercise) const;

    struct Tally {
        int solved = 0;
        int all = 0;
    };
    /// Of the exercises that Passo marks.
    [[nodiscard]] Tally tallyOf(const Lesson& lesson) const;

    /// Writes the attempts that are held. False if some are still in no file; an exported
    /// hand-in counts as a file.
    bool flush();
    /// The work, under any name and in any course, that has attempts in no file.
    [[nodiscard]] std::vector<HandIn> unsaved() const;
    /// Includes what the student has done in other windows. Throws Failure.
    void exportHandIn(const QString& course, const QString& student, const QString& path);

signals:
    void changed();
    void studentChanged(const QString& before);

private:
    /// One student's work on one course.
    struct Account {
        HandIn work;
        std::size_t unwritten = 0; ///< How many of the last attempts the progress file lacks.
        bool exported = false;     ///< A hand-in holds them all.
        bool damageReported = false;
    };

    Account& accountOf(const QString& course, const QString& student);
    void add(const Lesson& lesson, Attempt attempt);
    void load(Account& account);
    void adoptNameless(Account& account);
    /// Gives the account and its file each what only the other has. Returns why not, if it fails.
    std::optional<QString> synchronise(Account& account);
    void mergeWithFile(Account& account);
    void postSoon(const Text& notice);

    Notices* notices_;
    std::map<std::pair<QString, QString>, Account> accounts_;
    std::set<QString> courses_;
    Account* current_;
    QTimer retry_;
};

} // namespace ui
