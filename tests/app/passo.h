#pragma once

#include "suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace test {

struct Outcome {
    int exit = -1;
    QByteArray out;
    QString error;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(out); }
    [[nodiscard]] QStringList lines() const {
        return QString::fromUtf8(out).chopped(1).split('\n');
    }
};

/// Runs the real program with no display. The arguments are split at spaces, outside quotes.
inline Outcome passo(const QString& arguments, const QStringList& variables = {}) {
    QProcess process;
    const QStringList environment{"LANG=C.UTF-8", "ASAN_OPTIONS=detect_leaks=0",
                                  "TEMP=" +
                                      QDir::tempPath()}; // Windows has no /tmp to fall back on.
    process.setEnvironment(environment + variables);
    process.start(PASSO, QProcess::splitCommand(arguments));
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace test
