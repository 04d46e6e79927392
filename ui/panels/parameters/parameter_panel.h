#pragma once

#include "controls/panel.h"
#include "workbench.h"

class QLabel;

namespace ui {

/// The form, with the help for the focused parameter and the selected entity's values below it.
class ParameterPanel : public Panel {
    Q_OBJECT
public:
    explicit ParameterPanel(Workbench& bench);
    [[nodiscard]] QSize sizeHint() const override { return {350, 330}; }

private:
    QLabel* help_;
    Text helpText_;
};

} // namespace ui
