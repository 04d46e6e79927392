#include "files/output_file.h"

#include "task/failure.h"

#include <cerrno>

namespace ui {

OutputFile::OutputFile(const QString& path) : file_(path) {
    require(file_.open(QIODevice::WriteOnly));
}

void OutputFile::write(const QByteArray& bytes) { require(file_.write(bytes) == bytes.size()); }

void OutputFile::commit() {
    // Qt 6.4's commit() overlooks a failure to write the last of its buffer.
    require(file_.flush() && file_.commit());
}

void OutputFile::require(bool succeeded) const {
    if (!succeeded) {
        // After a failed flush Qt has lost the cause, but the system still has it.
        const QString cause = file_.isOpen() ? qt_error_string(errno) : file_.errorString();
        throw Failure(TR("errors", "“%1” could not be written: %2")
                          .with(file_.fileName().toStdString(), cause.toStdString()));
    }
}

void writeFile(const QString& path, const QByteArray& bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

QString fileNameFor(const simcore::Scenario& scenario, const QString& ending) {
    return QString::fromStdString(scenario.id).replace('/', '-') + '.' + ending;
}

} // namespace ui
