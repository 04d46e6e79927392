#pragma once

#include "controls/panel.h"
#include "workbench.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QProgressBar;
class QToolButton;

namespace ui {

class OutcomeView;

/// Sets up a sweep, and plots an outcome against the swept parameter.
class SweepPanel : public Panel {
    Q_OBJECT
public:
    explicit SweepPanel(Workbench& bench);

private:
    [[nodiscard]] std::vector<const simcore::Parameter*> variables() const;
    [[nodiscard]] const simcore::Parameter& chosenVariable() const;
    [[nodiscard]] Duration chosenDuration() const;
    void followScenario();
    void listAnalyses(QMenu* menu);
    void listOutcomes();
    void suggestDuration();
    void listEntries();
    void suggestRange();
    void startOrCancel();
    void refresh();

    Workbench* bench_;
    const simcore::Scenario* scenario_ = nullptr; ///< What the entries were listed for.
    std::string variableName_;                    ///< What the range was suggested for.
    QString chosenOutcome_; ///< The sweeper forgets it when the program changes.
    QComboBox* variable_;
    QLineEdit* from_;
    QLineEdit* to_;
    QLineEdit* count_;
    QCheckBox* logarithmic_;
    QLineEdit* duration_;
    QComboBox* durationUnit_; ///< Seconds, where the scenario counts them, and steps.
    QComboBox* outcome_;
    QToolButton* start_;
    QToolButton* clear_;
    QProgressBar* progress_;
    QLabel* error_;
    Text complaint_;
    std::vector<Outcome> outcomes_;
    OutcomeView* view_;
    QTimer ticker_;
};

} // namespace ui
