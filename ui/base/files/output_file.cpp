#include "files/output_file.h"

#include "task/failure.h"
#include "text/wording.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#include <cerrno>

namespace ui {

namespace {

/// The number of the open descriptor that a path such as /dev/fd/3 stands for.
std::optional<int> descriptorOf(const QString& path) {
    static const QRegularExpression numbered(R"(^/(?:dev|proc/self)/fd/(\d{1,9})$)");
    const QString clean = QDir::cleanPath(path);
    if (clean == "/dev/stdout" || clean == "/dev/stderr") {
        return clean == "/dev/stdout" ? 1 : 2;
    }
    const QRegularExpressionMatch match = numbered.match(clean);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

} // namespace

bool isStream(const QString& path) {
    const QFileInfo info(path);
    return descriptorOf(path).has_value() || (info.exists() && !info.isFile() && !info.isDir());
}

OutputFile::OutputFile(const QString& path) : path_(path) {
    if (!isStream(path)) {
        file_ = std::make_unique<QSaveFile>(path);
        require(file_->open(QIODevice::WriteOnly));
    }
}

QFileDevice& OutputFile::opened() {
    // A stream is opened only when needed, because closing a pipe ends its reader's input.
    if (!file_) {
        auto stream = std::make_unique<QFile>(path_);
        const std::optional<int> descriptor = descriptorOf(path_);
        const bool isOpen = descriptor ? stream->open(*descriptor, QIODevice::WriteOnly)
                                       : stream->open(QIODevice::WriteOnly);
        file_ = std::move(stream);
        require(isOpen);
    }
    return *file_;
}

void OutputFile::write(const QByteArray& bytes) { require(opened().write(bytes) == bytes.size()); }

void OutputFile::commit() {
    // Qt 6.4's commit() overlooks a failure to write the last of its buffer.
    require(opened().flush());
    if (auto* replacement = qobject_cast<QSaveFile*>(file_.get())) {
        require(replacement->commit());
    }
}

void OutputFile::require(bool succeeded) const {
    if (!succeeded) {
        // After a failed flush Qt has lost the cause, but the system still has it.
        const QString cause = file_->isOpen() ? qt_error_string(errno) : file_->errorString();
        throw Failure(TR("errors", "“%1” could not be written: %2")
                          .with(path_.toStdString(), cause.toStdString()));
    }
}

void writeFile(const QString& path, const QByteArray& bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

QString fileNameFor(const QString& words, const QString& ending) {
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\p{Cc}])");
    // A dot at the start would hide the file, and Windows drops dots and spaces at the end.
    static const QRegularExpression edges(R"(^[. ]+|[. ]+$)");
    // Windows takes these for devices, whatever follows the first dot.
    static const QRegularExpression device(R"(^(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    // A name holds 255 bytes, and a character takes up to four.
    const std::u32string allowed =
        QString(words).replace(forbidden, " ").simplified().toStdU32String();
    const QString stem = QString::fromStdU32String(allowed.substr(0, 60)).remove(edges);
    if (stem.isEmpty()) {
        return "Passo." + ending;
    }
    return (stem.contains(device) ? '_' + stem : stem) + '.' + ending;
}

QString fileNameFor(const simcore::Scenario& scenario, const QString& ending) {
    return fileNameFor(say(scenario.title), ending);
}

Text savedNotice(const QString& path) {
    return TR("files", "Saved as %1")
        .with(QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath()).toStdString());
}

} // namespace ui
