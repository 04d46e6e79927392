#pragma once

#include "task/progress.h"
#include "text/wording.h"

#include <new>

namespace ui {

/// Something went wrong that is not the input's fault, such as a full disk.
class Failure : public std::runtime_error {
public:
    explicit Failure(const Text& message) : std::runtime_error(say(message).toStdString()) {}
};

/// What to tell the user about any exception.
inline QString reasonFor(const std::exception& error) {
    if (const auto* bad = dynamic_cast<const simcore::BadInput*>(&error)) {
        return say(bad->message());
    }
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return say(TR("errors", "There is not enough memory."));
    }
    if (dynamic_cast<const Cancelled*>(&error) != nullptr) {
        return say(TR("errors", "Cancelled."));
    }
    return QString::fromUtf8(error.what());
}

} // namespace ui
