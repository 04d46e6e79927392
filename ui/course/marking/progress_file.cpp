#include "marking/progress_file.h"

#include "files/digest.h"
#include "files/input_file.h"
#include "files/output_file.h"
#include "text/plain_text.h"

#include <QDir>
#include <QStandardPaths>

namespace ui {

namespace {

QString progressFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/progress/";
}

} // namespace

QString ProgressFile::pathFor(const QString& course, const QString& student) {
    return progressFolder() + digestOf((course + '\n' + comparableName(student)).toUtf8(), 24) +
           '.' + HandIn::ending;
}

ProgressFile::ProgressFile(const QString& course, const QString& student)
    : student_(student), path_(pathFor(course, student)), lock_(path_ + ".lock") {
    QDir().mkpath(progressFolder());
    lock_.tryLock(2000); // Without the lock, writing is still better than not.
    if (!QFile::exists(path_)) {
        return;
    }
    const QByteArray bytes =
        withFileNameInErrors(path_, [&] { return readFile(path_, HandIn::largestMegabytes); });
    try {
        attempts_ = readHandIn(bytes).attempts;
    } catch (const simcore::BadInput&) {
        attempts_ = salvageAttempts(bytes);
        damaged_ = bytes;
    }
}

QString ProgressFile::pathOfCopy() const {
    return progressFolder() + asFileName(student_) + '-' +
           digestOf(damaged_.value_or(QByteArray()), 8) + ".damaged";
}

void ProgressFile::replace(const HandIn& work) const {
    if (damaged_) {
        writeFile(pathOfCopy(), *damaged_);
    }
    writeFile(path_, writeHandIn(work));
}

} // namespace ui
