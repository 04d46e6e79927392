#pragma once

#include <QFile>

#include <simcore/catalog.h>

namespace ui {

/// Whether a path names a pipe, a device or an open descriptor such as /dev/stdout.
[[nodiscard]] bool isStream(const QString& path);

/// A file that appears whole or not at all. Until commit(), an older one stays as it was.
/// A stream can't be replaced, so it gets the bytes as they come.
/// Everything here throws Failure, naming the file and the cause.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    void write(const QByteArray& bytes);

    void commit();

private:
    QFileDevice& opened();
    void require(bool succeeded) const;

    QString path_;
    std::unique_ptr<QFileDevice> file_;
};

void writeFile(const QString& path, const QByteArray& bytes);

/// A name to suggest for a file: the words, changed as little as Windows and Linux both need.
/// The ending has no dot.
[[nodiscard]] QString fileNameFor(const QString& words, const QString& ending);
/// The same for a file about a scenario, from its title in the current language.
[[nodiscard]] QString fileNameFor(const simcore::Scenario& scenario, const QString& ending);

/// Tells the user where a file has been written, with its full path.
[[nodiscard]] simcore::Text savedNotice(const QString& path);

} // namespace ui
