#pragma once

#include <QByteArray>
#include <QJsonObject>

namespace ui {

/// Indented JSON in which each object of a list, such as an edit or a curve, stays on one line.
[[nodiscard]] QByteArray readableJson(const QJsonObject& object);

/// Throws BadInput, naming the line, for invalid JSON. Text that doesn't even start as an object
/// gives an empty one.
[[nodiscard]] QJsonObject parsedJson(const QByteArray& bytes);

/// Whether the first bytes of a file could be those of a JSON object.
[[nodiscard]] bool startsAsJsonObject(const QByteArray& head);

} // namespace ui
