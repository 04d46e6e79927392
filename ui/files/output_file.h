#pragma once

#include <QSaveFile>

namespace ui {

/// A file that appears whole or not at all. Until commit(), an older one stays as it was.
/// Everything here throws Failure, naming the file and the cause.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    void write(const QByteArray& bytes);
    [[nodiscard]] QIODevice& device() { return file_; }
    void commit();

private:
    void require(bool succeeded) const;

    QSaveFile file_;
};

} // namespace ui
