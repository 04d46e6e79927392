#pragma once

#include <simcore/catalog.h>

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <map>

namespace test {

using SuiteMaker = std::unique_ptr<QObject> (*)();

inline std::map<QString, SuiteMaker>& suites() {
    static std::map<QString, SuiteMaker> all;
    return all;
}

/// Makes a class of test functions known under the name of its file, less "_test.cpp".
template <class Suite> bool addSuite(const char* name) {
    suites()[name] = []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); };
    return true;
}

/// Runs the suite that the first argument names. The others go to Qt Test.
inline int runSuite(QStringList arguments) {
    const auto found = suites().find(arguments.value(1));
    if (found == suites().end()) {
        qWarning("Name a suite as the first argument.");
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(found->second().get(), arguments);
}

/// Gives a data-driven test a row for each scenario of the catalog.
inline void addScenarioRows() {
    QTest::addColumn<QString>("id");
    for (const simcore::Scenario& scenario : simcore::catalog()) {
        QTest::newRow(scenario.id.c_str()) << QString::fromStdString(scenario.id);
    }
}

/// What another program, such as ffmpeg, prints.
inline QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

inline QString textOfPdf(const QString& path) { return outputOf("pdftotext", {path, "-"}); }

} // namespace test

/// Under Wine the tests can't call Linux's programs, and lack some of its kinds of file.
#ifdef Q_OS_WIN
#define NEEDS_LINUX_FOR(what) QSKIP("It needs " what ".")
#else
#define NEEDS_LINUX_FOR(what) static_cast<void>(0)
#endif

/// Computes each argument once. Fails if any of them is NaN or infinite.
#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        const auto nearActual = static_cast<double>(actual);                                       \
        const auto nearExpected = static_cast<double>(expected);                                   \
        const auto nearTolerance = static_cast<double>(tolerance);                                 \
        QVERIFY2(std::isfinite(nearTolerance) &&                                                   \
                     std::abs(nearActual - nearExpected) <= nearTolerance,                         \
                 qPrintable(QString("%1 is not %2")                                                \
                                .arg(nearActual, 0, 'g', 15)                                       \
                                .arg(nearExpected, 0, 'g', 15)));                                  \
    } while (false)
