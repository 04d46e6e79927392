#pragma once

#include "marking/hand_in.h"

#include <QTimer>

#include <map>

namespace ui {

class Notices;

/// The student's attempts in the open course. An attempt that can't be written is held, also
/// across a change of the name or the course, and is tried again until it can.
class Progress : public QObject {
    Q_OBJECT

public:
    explicit Progress(Notices& notices);

    void setCourse(const QString& name);
    void setStudent(const QString& name);
    [[nodiscard]] const QString& student() const { return work().student; }
    [[nodiscard]] const HandIn& work() const { return current_->work; }

    void record(const Lesson& lesson, const Exercise& exercise, const Answer& answer, bool passed);
    [[nodiscard]] bool isSolved(const Lesson& lesson, const Exercise& exercise) const;

    /// Writes the attempts that are held. False if some are still in no file; an exported
    /// hand-in counts as a file.
    bool flush();
    /// The work, under any name and in any course, that has attempts in no file.
    [[nodiscard]] std::vector<HandIn> unsaved() const;
    /// Includes what the student has done in other windows. Throws Failure.
    void exportHandIn(const QString& course, const QString& student, const QString& path);

signals:
    void changed();
    void studentChanged();

private:
    /// One student's work on one course.
    struct Account {
        HandIn work;
        std::size_t unwritten = 0; ///< How many of the last attempts the progress file lacks.
        bool exported = false;     ///< A hand-in holds them all.
        bool damageReported = false;
    };

    Account& accountOf(const QString& course, const QString& student);
    void turnTo(const QString& course, const QString& student);
    /// Gives the account and its file each what only the other has. Returns why not, if it fails.
    std::optional<QString> synchronise(Account& account);
    void mergeWithFile(Account& account);
    void postSoon(const Text& notice);

    Notices* notices_;
    std::map<std::pair<QString, QString>, Account> accounts_;
    Account* current_;
    QTimer retry_;
};

} // namespace ui
