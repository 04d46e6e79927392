#include "marking/marking.h"
#include "files/input_file.h"

#include <QtConcurrentMap>

#include <mutex>

namespace ui {

namespace {

using Status = MarkedFile::Status;

/// Many students try the same values, so each run is measured once.
class SharedMeter {
public:
    explicit SharedMeter(ProgressCallback goesOn) : goesOn_(std::move(goesOn)) {}

    double operator()(const Reading& reading, const simcore::Script& script) {
        const std::pair key(&reading, script.fingerprint());
        std::unique_lock lock(mutex_);
        if (const auto known = values_.find(key); known != values_.end()) {
            return known->second;
        }
        lock.unlock();
        const double value = measure(reading, script, goesOn_);
        lock.lock();
        return values_[key] = value;
    }

private:
    ProgressCallback goesOn_;
    std::mutex mutex_;
    std::map<std::pair<const Reading*, simcore::Fingerprint>, double> values_;
};

void note(MarkedFile& row, Status status, const Text& reason) {
    if (status > row.status) {
        row.status = status;
        row.reason = reason;
    }
}

void markAttempts(MarkedFile& row, std::span<const Assignment> assignments,
                  const ReadingFunction& meter, const ProgressCallback& goesOn) {
    std::map<const Grade*, Text> outdated; // Worth a remark only if no later attempt passes.
    for (const Attempt& attempt : row.work.attempts) {
        if (attempt.exercise == Attempt::prediction) {
            continue;
        }
        const auto assignment =
            std::ranges::find_if(assignments, [&](Assignment each) { return each.isOf(attempt); });
        const std::string name = (attempt.lesson + '/' + attempt.exercise).left(120).toStdString();
        if (assignment == assignments.end()) {
            note(row, Status::disputed,
                 TR("marking", "The course has no exercise “%1”.").with(name));
            continue;
        }
        Grade& mark = row.marks[static_cast<std::size_t>(assignment - assignments.begin())];
        if (mark.passed) {
            continue;
        }
        if (assignment->exercise->isWritten()) {
            mark.written = sayAnswer(*assignment->exercise, attempt.answer);
            continue;
        }
        ++mark.tries;
        mark.passed =
            judge(*assignment->exercise, attempt.answer, row.work.student, meter, goesOn).passed;
        row.points += mark.passed ? assignment->exercise->points : 0;
        if (!attempt.passed || mark.passed) {
            continue;
        }
        if (assignment->hasRevisionOf(attempt) && attempt.isForEditionOf(*assignment->exercise)) {
            note(row, Status::disputed,
                 TR("marking", "The file says that “%1” was solved, but the replay disagrees.")
                     .with(name));
            continue;
        }
        mark.withheld = true;
        outdated[&mark] =
            (assignment->hasRevisionOf(attempt) || !attempt.isForEditionOf(*assignment->exercise)
                 ? TR("marking", "“%1” was changed after it had been solved. The answer fails now, "
                                 "and is not counted as wrong.")
                 : TR("marking",
                      "“%1” passed in another version of Passo, whose results differ. It "
                      "fails in this one, and is not counted as wrong."))
                .with(name);
    }
    for (const auto& [mark, reason] : outdated) {
        if (!mark->passed) {
            note(row, Status::otherRevision, reason);
        }
    }
}

} // namespace

std::vector<Assignment> assignmentsOf(const Course& course) {
    std::vector<Assignment> all;
    for (const Lesson& lesson : course.lessons) {
        for (const Exercise& exercise : lesson.exercises) {
            all.push_back({&lesson, &exercise});
        }
    }
    return all;
}

double pointsIn(const Course& course) {
    double sum = 0;
    for (const Assignment each : assignmentsOf(course)) {
        sum += each.exercise->isWritten() ? 0 : each.exercise->points;
    }
    return sum;
}

int MarkedFile::tries() const {
    int sum = 0;
    for (const Grade& mark : marks) {
        sum += mark.tries;
    }
    return sum;
}

std::optional<qsizetype> MarkedFile::solved() const {
    return status >= Status::otherCourse
               ? std::nullopt
               : std::optional<qsizetype>(std::ranges::count(marks, true, &Grade::passed));
}

std::vector<MarkedFile> markFiles(const Course& course, const QStringList& paths,
                                  const ProgressCallback& report) {
    for (const Lesson& lesson : course.lessons) {
        if (!lesson.problems.empty()) {
            throw simcore::BadInput(TR("marking", "The course has to be repaired first. %1")
                                        .with(lesson.problems.front().text().toStdString()));
        }
    }
    const std::vector<Assignment> assignments = assignmentsOf(course);
    std::atomic<double> done = 0;
    const ProgressCallback goesOn = [&](double) {
        return !report || report(done / static_cast<double>(paths.size()));
    };
    SharedMeter meter(goesOn);
    const auto markFile = [&](const QString& path) {
        MarkedFile row{.path = path, .marks = std::vector<Grade>(assignments.size())};
        try {
            row.work = readHandIn(readFile(path, HandIn::largestMegabytes));
            if (row.work.course == course.name) {
                markAttempts(row, assignments, std::ref(meter), goesOn);
            } else {
                note(row, Status::otherCourse,
                     TR("marking", "It belongs to the course “%1”.")
                         .with(row.work.course.left(80).toStdString()));
            }
        } catch (const simcore::BadInput& error) {
            note(row, Status::broken, error.message());
        } catch (const Cancelled&) {
            return row;
        }
        done += 1;
        return row;
    };
    QThreadPool pool; // Drawing needs the global one.
    auto rows = QtConcurrent::blockingMapped<std::vector<MarkedFile>>(&pool, paths, markFile);
    reportOrStop(goesOn, 1);
    return rows;
}

} // namespace ui
