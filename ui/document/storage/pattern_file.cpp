#include "storage/pattern_file.h"

#include "files/input_file.h"

#include <QFileInfo>

namespace ui {

bool isPatternFile(const QString& path) {
    // The last three are formats that get a refusal of their own.
    static const QStringList endings{"rle", "cells", "lif", "life", "mc"};
    return endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

simcore::Script readPatternFile(const QString& path) {
    constexpr qint64 mostMegabytes = 5; // Enough for the largest grid as .cells.
    return withFileNameInErrors(path, [&path] {
        return simcore::scriptOfPattern(asUtf8(readFile(path, mostMegabytes)).toStdString());
    });
}

} // namespace ui
