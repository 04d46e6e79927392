#pragma once

#include "files/json_field.h"

// A file has to replay with an exercise's hidden value, so it holds that value scrambled. This
// keeps it from a reader's eyes. It is no encryption: exercises are for practice, not for exams.
namespace ui {

/// Scrambling twice gives the bytes back.
[[nodiscard]] QByteArray scrambled(QByteArray bytes);

/// An object with the one key "sealed".
[[nodiscard]] QJsonValue sealed(const QJsonValue& value);
/// The field with its value unsealed, or the field itself if it isn't sealed.
[[nodiscard]] JsonField unsealed(const JsonField& field);

} // namespace ui
