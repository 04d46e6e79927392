#pragma once

#include "controls/actions.h"
#include "controls/panel.h"
#include "workbench.h"

class QLabel;
class QPlainTextEdit;

namespace ui {

class CodeEditor;

/// The text of the program that is shown, with its fault and its output under it.
class ProgramPanel : public Panel {
    Q_OBJECT
public:
    ProgramPanel(Workbench& bench, Actions& actions);

private:
    [[nodiscard]] QWidget* makeFaultBox();
    void showText();
    void keepText();
    void showState();
    void showFault();
    void showOutput();
    void showWalkedLine();

    Workbench* bench_;
    CodeEditor* editor_;
    QLabel* state_;
    QLabel* invitation_;
    QLabel* faultTitle_;
    QLabel* faultWords_;
    QLabel* faultValues_;
    QWidget* narrowButton_;
    QWidget* faultBox_;
    QPlainTextEdit* output_;
    std::pair<std::string, bool> shownRun_; ///< Its id, and whether it is the lesson's.
    bool isShowingText_ = false;
};

} // namespace ui
