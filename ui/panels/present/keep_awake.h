#pragma once

#include <QtGlobal>

namespace ui {

/// Keeps the screen saver off and the screen on, for as long as it lives.
class KeepAwake {
public:
    KeepAwake();
    ~KeepAwake();
    Q_DISABLE_COPY_MOVE(KeepAwake)
};

} // namespace ui
