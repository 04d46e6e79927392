#pragma once

#include <QCryptographicHash>
#include <QString>

namespace ui {

/// The first so many hexadecimal digits of the SHA-256 hash. Stored files are named and checked by
/// it, so it must never change.
[[nodiscard]] inline QString digestOf(const QByteArray& bytes, qsizetype digits = 64) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(digits);
}

} // namespace ui
