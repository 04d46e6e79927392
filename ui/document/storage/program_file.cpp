#include "storage/program_file.h"

#include "files/input_file.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace ui {

std::string programNameOf(const QString& path) {
    return QFileInfo(path).completeBaseName().toStdString();
}

QString readProgramFile(const QString& path) {
    return withFileNameInErrors(path, [&path] {
        QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
        const QString text = decode(QByteArray::fromStdString(
            simcore::normalisedSource(asUtf8(readFile(path, 1)).toStdString())));
        if (decode.hasError()) {
            throw simcore::BadInput(TR("files", "Python reads only UTF-8, and this file has "
                                                "another encoding. Save it again as UTF-8."));
        }
        return text;
    });
}

} // namespace ui
