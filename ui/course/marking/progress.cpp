#include "marking/progress.h"

#include "editing/notices.h"
#include "files/output_file.h"
#include "marking/drafts.h"
#include "marking/progress_file.h"
#include "settings/preferences.h"
#include "task/failure.h"
#include "text/plain_text.h"

#include <QDir>

namespace ui {

Progress::Progress(Notices& notices)
    : notices_(&notices), current_(&accountOf({}, preferences::student())) {
    retry_.setSingleShot(true);
    retry_.setInterval(std::chrono::seconds(15));
    connect(&retry_, &QTimer::timeout, this, &Progress::flush);
}

void Progress::setCourse(const QString& name) {
    if (!work().attempts.empty()) {
        synchronise(*current_);
    }
    courses_.insert(name);
    current_ = &accountOf(name, QString(student()));
    load(*current_);
    emit changed();
}

void Progress::setStudent(const QString& name) {
    const QString before = student();
    preferences::setStudent(name.simplified());
    flush();
    if (before.isEmpty() && !name.simplified().isEmpty()) {
        adoptNamelessDrafts(name.simplified());
    }
    for (const QString& course : courses_) {
        Account& account = accountOf(course, name.simplified());
        load(account);
        if (before.isEmpty() && !account.work.student.isEmpty()) {
            adoptNameless(account);
        }
    }
    current_ = &accountOf(QString(work().course), name.simplified());
    emit studentChanged(before);
    emit changed();
}

void Progress::adoptNameless(Account& account) {
    Account& nameless = accountOf(account.work.course, {});
    if (nameless.work.attempts.empty()) {
        return;
    }
    std::ranges::copy(nameless.work.attempts, std::back_inserter(account.work.attempts));
    account.unwritten += nameless.work.attempts.size();
    nameless = {.work = {account.work.course}};
    if (!synchronise(account)) {
        QFile::remove(ProgressFile::pathFor(account.work.course, {}));
    }
}

Progress::Account& Progress::accountOf(const QString& course, const QString& student) {
    Account& account = accounts_[{course, comparableName(student)}];
    account.work.course = course;
    account.work.student = student;
    return account;
}

void Progress::load(Account& account) {
    if (const auto fault = synchronise(account)) {
        postSoon(TR("exercise", "The progress of %1 in “%2” can't be kept. %3")
                     .with(account.work.student.toStdString(), account.work.course.toStdString(),
                           fault->toStdString()));
    }
}

void Progress::record(const Lesson& lesson, const Exercise& exercise, const Answer& answer,
                      bool passed) {
    add(lesson, {.exercise = exercise.name,
                 .scenario = exercise.scenario().id.c_str(),
                 .revision = exercise.scenario().revision,
                 .answer = answer,
                 .passed = passed,
                 .edition = exercise.edition});
}

void Progress::recordPrediction(const Lesson& lesson, const Answer& answer) {
    add(lesson, {.exercise = Attempt::prediction, .answer = answer});
}

void Progress::add(const Lesson& lesson, Attempt attempt) {
    attempt.lesson = lesson.id;
    attempt.time = QDateTime::currentDateTimeUtc();
    if (attempt.scenario.isEmpty() && lesson.scenario != nullptr) {
        attempt.scenario = lesson.scenario->id.c_str();
        attempt.revision = lesson.scenario->revision;
    }
    Account& account = accountOf(lesson.course, QString(student()));
    account.work.attempts.push_back(std::move(attempt));
    ++account.unwritten;
    account.exported = false;
    if (const auto fault = synchronise(account)) {
        notices_->post(TR("exercise",
                          "Your progress can't be kept, so export your hand-in before you quit. %1")
                           .with(fault->toStdString()));
    }
    emit changed();
}

const HandIn& Progress::workOn(const Lesson& lesson) const {
    static const HandIn none;
    const auto account = accounts_.find({lesson.course, comparableName(student())});
    return account != accounts_.end() ? account->second.work : none;
}

bool Progress::isSolved(const Lesson& lesson, const Exercise& exercise) const {
    const Attempt* attempt = workOn(lesson).decidingAttempt(lesson, exercise);
    return attempt != nullptr && (exercise.isWritten() ? attempt->answer != Answer(QString())
                                                       : attempt->solves(exercise));
}

Progress::Tally Progress::tallyOf(const Lesson& lesson) const {
    Tally tally;
    for (const Exercise& exercise : lesson.exercises) {
        if (!exercise.isWritten()) {
            ++tally.all;
            tally.solved += isSolved(lesson, exercise) ? 1 : 0;
        }
    }
    return tally;
}

bool Progress::flush() {
    for (auto& [whose, account] : accounts_) {
        if (!account.work.attempts.empty()) {
            synchronise(account);
        }
    }
    emit changed();
    return unsaved().empty();
}

std::vector<HandIn> Progress::unsaved() const {
    std::vector<HandIn> all;
    for (const auto& [whose, account] : accounts_) {
        if (account.unwritten > 0 && !account.exported) {
            all.push_back(account.work);
        }
    }
    return all;
}

void Progress::exportHandIn(const QString& course, const QString& student, const QString& path) {
    Account& account = accountOf(course, student);
    synchronise(account);
    emit changed();
    writeFile(path, writeHandIn(account.work));
    account.exported = true;
}

std::optional<QString> Progress::synchronise(Account& account) {
    try {
        mergeWithFile(account);
        return std::nullopt;
    } catch (const std::exception& error) {
        if (account.unwritten > 0) {
            retry_.start();
        }
        return reasonFor(error);
    }
}

void Progress::mergeWithFile(Account& account) {
    HandIn& work = account.work;
    const ProgressFile file(work.course, work.student);
    // The file may have gained attempts from another window, and lost some to damage.
    const std::span<const Attempt> known(work.attempts);
    std::vector<Attempt> all =
        unitedAttempts(file.attempts(), known.first(known.size() - account.unwritten));
    std::ranges::copy(known.last(account.unwritten), std::back_inserter(all));
    work.attempts = std::move(all);
    account.unwritten = work.attempts.size() - file.attempts().size();

    const auto reportDamage = [&](const QString& path) {
        if (file.isDamaged() && !std::exchange(account.damageReported, true)) {
            postSoon(TR("exercise", "The progress of %1 in “%2” could not be read in full. "
                                    "Attempts recovered: %3. The file as it was is %4.")
                         .with(work.student.toStdString(), work.course.toStdString(),
                               work.attempts.size(), QDir::toNativeSeparators(path).toStdString()));
        }
    };
    try {
        if (account.unwritten > 0 || file.isDamaged()) {
            file.replace(work);
        }
    } catch (const Failure&) {
        reportDamage(file.path());
        throw;
    }
    reportDamage(file.pathOfCopy());
    account.unwritten = 0;
    account.damageReported = false;
}

void Progress::postSoon(const Text& notice) {
    // At the start, nobody is listening yet.
    QTimer::singleShot(0, this, [this, notice] { notices_->post(notice); });
}

} // namespace ui
