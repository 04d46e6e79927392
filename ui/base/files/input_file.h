#pragma once

#include <simcore/text.h>

#include <QByteArray>
#include <QString>

namespace ui {

/// Reads a regular file whole. Throws BadInput, which gives the cause but not the file's name.
[[nodiscard]] QByteArray readFile(const QString& path, qint64 mostMegabytes);

/// Throws BadInput if the size exceeds the limit.
void checkSize(qint64 bytes, qint64 mostMegabytes);

/// Converts text to UTF-8 without a byte order mark. Windows editors add one, or save as UTF-16.
[[nodiscard]] QByteArray asUtf8(const QByteArray& bytes);

/// Calls a function, and adds the file's name to any BadInput that it throws.
template <class Function>
decltype(auto) withFileNameInErrors(const QString& path, const Function& function) {
    try {
        return function();
    } catch (const simcore::BadInput& error) {
        throw simcore::BadInput(
            TR("files", "“%1” can't be opened. %2").with(path.toStdString(), error.message()));
    }
}

} // namespace ui
