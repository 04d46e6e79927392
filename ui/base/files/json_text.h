#pragma once

#include <QByteArray>
#include <QJsonObject>

namespace ui {

/// Indented down to the entries of lists, which get a line each: an edit or a curve reads as one.
[[nodiscard]] QByteArray readableJson(const QJsonObject& object);

/// Throws BadInput, naming the line. Anything but an object gives an empty one.
[[nodiscard]] QJsonObject parsedJson(const QByteArray& bytes);

} // namespace ui
