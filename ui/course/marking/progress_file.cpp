#include "marking/progress_file.h"

#include "files/output_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

namespace ui {

namespace {

QString progressPath(const QString& course, const QString& student) {
    const QByteArray digest = QCryptographicHash::hash(
        (course + '\n' + comparableName(student)).toUtf8(), QCryptographicHash::Sha256);
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/progress/" +
           digest.toHex().left(24) + '.' + HandIn::ending;
}

} // namespace

HandIn loadProgress(const QString& course, const QString& student) {
    const QString path = progressPath(course, student);
    return {course, student,
            QFile::exists(path) ? openHandIn(path).attempts : std::vector<Attempt>()};
}

HandIn addToProgress(const QString& course, const QString& student,
                     std::span<const Attempt> attempts) {
    const QString path = progressPath(course, student);
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + ".lock");
    lock.tryLock(2000); // Without the lock, writing is still better than not.
    HandIn work{course, student};
    try {
        work = loadProgress(course, student);
    } catch (const simcore::BadInput&) {
        QFile::rename(path, path + '.' + QString::number(QDateTime::currentSecsSinceEpoch()));
    }
    work.attempts.insert(work.attempts.end(), attempts.begin(), attempts.end());
    writeFile(path, writeHandIn(work));
    return work;
}

} // namespace ui
