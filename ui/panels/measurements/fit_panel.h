#pragma once

#include "controls/panel.h"
#include "workbench.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QScrollArea;
class QToolButton;

namespace ui {

class AlignmentForm;

/// Lines up a measurement, and fits the ticked values to it.
class FitPanel : public Panel {
    Q_OBJECT
public:
    explicit FitPanel(Workbench& bench);

private:
    void makeForm();
    void startOrCancel();
    void refresh();
    void showResult();

    Workbench* bench_;
    QToolButton* start_;
    QProgressBar* progress_;
    QComboBox* measurement_;
    QLabel* hint_;
    QLabel* values_;
    QLabel* doubts_;
    QScrollArea* scrolling_ = nullptr;
    QWidget* holder_;
    QWidget* form_ = nullptr; ///< Null without a measurement.
    AlignmentForm* alignment_ = nullptr;
    QCheckBox* residuals_ = nullptr;
    QStringList formIsFor_;         ///< All that decides which controls the form has.
    std::vector<std::string> free_; ///< In the order in which they were ticked.
    std::string scenarioId_;
};

} // namespace ui
