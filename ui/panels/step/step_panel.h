#pragma once

#include "controls/panel.h"
#include "workbench.h"

class QAbstractButton;
class QLabel;

namespace ui {

class FormulaView;
class SourceView;
class VariableList;

/// "Inside the step": the phases, with their formulas, numbers and code.
class StepPanel : public Panel {
    Q_OBJECT
public:
    /// Without the action, it offers no editing.
    explicit StepPanel(Workbench& bench, QAction* editRule = nullptr);

private:
    [[nodiscard]] QLayout* makeCodeSwitch();
    void refresh();
    void showCode(const simcore::Scenario& scenario, const simcore::Phase& phase);
    void showPhases(std::span<const simcore::Phase> phases);

    Workbench* bench_;
    QLabel* subject_;
    QWidget* details_;
    QLayout* pills_;
    FormulaView* formula_;
    FormulaView* substituted_;
    FormulaView* result_;
    std::map<CodeShown, QAbstractButton*> codeSwitch_;

    SourceView* source_;
    VariableList* variables_;
    QWidget* editRule_;
    QWidgetList overButtons_;
};

} // namespace ui
