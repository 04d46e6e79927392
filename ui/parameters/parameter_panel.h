#pragma once

#include "widgets/panel.h"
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
    void showReadings();

    Document* document_;
    QLabel* help_;
    Text helpText_;
    QWidget* readings_;
    QLabel* subject_;
    std::vector<QLabel*> values_;
};

} // namespace ui
