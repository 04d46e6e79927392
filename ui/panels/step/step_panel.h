#pragma once

#include "controls/panel.h"
#include "workbench.h"

class QLabel;

namespace ui {

class SourceView;
class VariableList;

/// "Inside the step": the phases, with their formulas, numbers and code.
class StepPanel : public Panel {
    Q_OBJECT
public:
    /// Without the action, it offers no editing.
    explicit StepPanel(Workbench& bench, QAction* editRule = nullptr);

private:
    void refresh();
    void showPhases(std::span<const simcore::Phase> phases);

    Workbench* bench_;
    QLabel* subject_;
    QWidget* details_;
    QLayout* pills_;
    QLabel* formula_;
    QLabel* substituted_;
    QLabel* result_;
    QLabel* file_;
    SourceView* source_;
    VariableList* variables_;
    QWidget* editRule_;
    QWidgetList overButtons_;
};

} // namespace ui
