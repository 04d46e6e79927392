#pragma once

#include "marking/hand_in.h"
#include "reading/course.h"
#include "tables/table_writer.h"

namespace ui {

/// An exercise, and the lesson that it stands in.
struct Assignment {
    const Lesson* lesson = nullptr;
    const Exercise* exercise = nullptr;

    [[nodiscard]] QString name() const { return lesson->id + '/' + exercise->name; }
    [[nodiscard]] bool isOf(const Attempt& attempt) const {
        return attempt.lesson == lesson->id && attempt.exercise == exercise->name;
    }
    /// Whether the attempt was made with the results that a replay gives today.
    [[nodiscard]] bool hasRevisionOf(const Attempt& attempt) const {
        return attempt.scenario == exercise->scenario().id.c_str() &&
               attempt.revision == exercise->scenario().revision;
    }
};

[[nodiscard]] std::vector<Assignment> assignmentsOf(const Course& course);

/// The points of all exercises that Passo marks.
[[nodiscard]] double pointsIn(const Course& course);

struct Grade {
    int tries = 0;                  ///< Up to the first that passed.
    std::optional<QString> written; ///< The last text of a written exercise, which has no tries.
    bool passed = false;
    bool withheld = false; ///< An attempt passed under another revision, and fails today.

    [[nodiscard]] bool isKnown() const { return passed || (tries > 0 && !withheld); }
};

/// One row of the class's table.
struct MarkedFile {
    /// Of several that apply, a row gets the last.
    enum class Status : std::uint8_t { ok, otherRevision, disputed, otherCourse, broken };

    QString path;
    HandIn work;
    Status status = Status::ok;
    Text reason;
    std::vector<Grade> marks; ///< One for each assignment.
    double points = 0;        ///< Without those for written answers, which the teacher gives.

    [[nodiscard]] std::optional<qsizetype> solved() const;
    [[nodiscard]] int tries() const;
};

/// Replays the attempts against a course. A bad file only gets its reason. Throws BadInput
/// if the course itself is faulty, and Cancelled.
[[nodiscard]] std::vector<MarkedFile> markFiles(const Course& course, const QStringList& paths,
                                                const ProgressCallback& report = {});

void writeMarks(TableWriter& table, const Course& course, std::span<const MarkedFile> rows);

} // namespace ui
