#pragma once

#include "text/wording.h"

namespace ui {

/// A fault in a course, and where it is.
struct Problem {
    QString file; ///< Relative to the course's folder.
    int line = 1;
    Text message;

    [[nodiscard]] QString text() const {
        return file + ':' + QString::number(line) + ": " + say(message);
    }
};

using Problems = std::vector<Problem>;

} // namespace ui
