#include "marking/progress.h"

#include "editing/notices.h"
#include "files/output_file.h"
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

void Progress::setCourse(const QString& name) { turnTo(name, QString(student())); }

void Progress::setStudent(const QString& name) {
    preferences::setStudent(name.simplified());
    turnTo(QString(work().course), name.simplified());
    emit studentChanged();
}

Progress::Account& Progress::accountOf(const QString& course, const QString& student) {
    Account& account = accounts_[{course, comparableName(student)}];
    account.work.course = course;
    account.work.student = student;
    return account;
}

void Progress::turnTo(const QString& course, const QString& student) {
    if (!work().attempts.empty()) {
        synchronise(*current_);
    }
    std::erase_if(accounts_, [](const auto& entry) { return entry.second.unwritten == 0; });
    current_ = &accountOf(course, student);
    if (const auto fault = synchronise(*current_)) {
        postSoon(TR("exercise", "The progress of %1 in “%2” can't be kept. %3")
                     .with(student.toStdString(), course.toStdString(), fault->toStdString()));
    }
    emit changed();
}

void Progress::record(const Lesson& lesson, const Exercise& exercise, const Answer& answer,
                      bool passed) {
    current_->work.attempts.push_back({lesson.id, exercise.name, exercise.scenario().id.c_str(),
                                       exercise.scenario().revision,
                                       QDateTime::currentDateTimeUtc(), answer, passed});
    ++current_->unwritten;
    current_->exported = false;
    if (const auto fault = synchronise(*current_)) {
        notices_->post(TR("exercise",
                          "Your progress can't be kept, so export your hand-in before you quit. %1")
                           .with(fault->toStdString()));
    }
    emit changed();
}

bool Progress::isSolved(const Lesson& lesson, const Exercise& exercise) const {
    return std::ranges::any_of(work().attempts, [&](const Attempt& each) {
        return each.passed && each.lesson == lesson.id && each.exercise == exercise.name;
    });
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
