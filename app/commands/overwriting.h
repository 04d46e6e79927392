#pragma once

#include "arguments.h"

#include <functional>

namespace app {

// A slip on the command line must not destroy anybody's work. Unless --force is given, these
// throw BadInput. They are called before a command writes any file.

/// Refuses to let --csv or --out replace an input or one of Passo's own files. The inputs are the
/// files among the operands, and those given here. A picture may replace a course's picture.
void guardOutputs(const Arguments& arguments, const QStringList& moreInputs = {},
                  bool becomesPicture = false);

/// Refuses to let --save replace anything but the input, or a file whose handmade parts are all
/// in the new content. That is asked for as JSON, and needs no state.
void guardSave(const Arguments& arguments, const std::function<QByteArray()>& newContent);

/// Refuses to let --out replace one of Passo's own files, other than this course as it was
/// packed before.
void guardPackedCourse(const Arguments& arguments, const QString& name);

[[nodiscard]] Option forceOption();

} // namespace app
