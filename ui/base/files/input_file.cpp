#include "files/input_file.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace ui {

void checkSize(qint64 bytes, qint64 mostMegabytes) {
    if (bytes > mostMegabytes << 20) {
        throw simcore::BadInput(TR("files", "It is larger than %1 MB.").with(mostMegabytes));
    }
}

QByteArray readFile(const QString& path, qint64 mostMegabytes) {
    // Opening a pipe or a device could wait for ever.
    if (!QFileInfo(path).isFile()) {
        throw simcore::BadInput(TR("files", "There is no such file."));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw simcore::BadInput(simcore::symbols("%1").with(file.errorString().toStdString()));
    }
    checkSize(file.size(), mostMegabytes);
    return file.read(file.size());
}

QByteArray asUtf8(const QByteArray& bytes) {
    const auto encoding = QStringDecoder::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
}

} // namespace ui
