#pragma once

#include "app/passo.h"

#include <QDir>

namespace test {

/// An empty folder, which is the current one for as long as this lives.
class ScratchFolder {
public:
    ScratchFolder() { QDir::setCurrent(folder_.path()); }
    ~ScratchFolder() { QDir::setCurrent(before_); }
    Q_DISABLE_COPY_MOVE(ScratchFolder)

private:
    QString before_ = QDir::currentPath();
    QTemporaryDir folder_;
};

/// Makes the folders on the way too.
inline void putFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

/// A hand-in for the built-in course, with the same wrong answer a number of times.
inline QByteArray handInOf(const QString& student, int tries = 1) {
    QJsonArray attempts;
    while (attempts.size() < tries) {
        attempts << QJsonObject{{"lesson", "forces/projectile"},
                                {"exercise", "heavy"},
                                {"revision", 1},
                                {"answer", "none"}};
    }
    return QJsonDocument(QJsonObject{{"format", "passo-hand-in"},
                                     {"version", 1},
                                     {"course", "Passo"},
                                     {"student", student},
                                     {"attempts", attempts}})
        .toJson();
}

} // namespace test
