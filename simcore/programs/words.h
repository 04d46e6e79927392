#pragma once

#include <simcore/text.h>

#include <optional>
#include <string>

namespace simcore {

/// A program's words for the user, with a number in place of the first "{}". The words of a
/// built-in program get translated, and those of any other stay as they were typed.
[[nodiscard]] Text programWords(const std::string& words, bool isBuiltIn,
                                const std::optional<Text>& number = {});

} // namespace simcore
