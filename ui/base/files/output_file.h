#pragma once

#include <QSaveFile>

#include <simcore/catalog.h>

namespace ui {

/// A file that appears whole or not at all. Until commit(), an older one stays as it was.
/// Everything here throws Failure, naming the file and the cause.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    void write(const QByteArray& bytes);

    void commit();

private:
    void require(bool succeeded) const;

    QSaveFile file_;
};

void writeFile(const QString& path, const QByteArray& bytes);

/// A name to suggest for a file about a scenario.
[[nodiscard]] QString fileNameFor(const simcore::Scenario& scenario, const QString& ending);

} // namespace ui
