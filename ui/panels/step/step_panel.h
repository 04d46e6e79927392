#pragma once

#include "controls/panel.h"
#include "workbench.h"

class QLabel;

namespace ui {

class SourceView;

/// "Inside the step": the phases, with their formulas, numbers and code.
class StepPanel : public Panel {
    Q_OBJECT
public:
    explicit StepPanel(Workbench& bench);

private:
    void refresh();
    void showPhases(const std::vector<simcore::Phase>& phases);

    Workbench* bench_;
    QLabel* subject_;
    QWidget* details_;
    QLayout* pills_;
    QLabel* formula_;
    QLabel* substituted_;
    QLabel* result_;
    QLabel* file_;
    SourceView* source_;
};

} // namespace ui
