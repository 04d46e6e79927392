#pragma once

#include "controls/actions.h"
#include "controls/panel.h"
#include "workbench.h"

namespace ui {

/// The slides of the lecture, and the words of the current one. While presenting, it shows the
/// lecturer a clock, the next slide and the notes.
class BookmarkPanel : public Panel {
    Q_OBJECT
public:
    BookmarkPanel(Workbench& bench, const Actions& actions);
    [[nodiscard]] QSize sizeHint() const override { return {235, 330}; }
};

} // namespace ui
