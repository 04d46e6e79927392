#pragma once

#include "controls/panel.h"
#include "workbench.h"

class QComboBox;
class QMenu;

namespace ui {

/// The plot, with the choice of its curves, of its horizontal axis and of an analysis.
class PlotPanel : public Panel {
    Q_OBJECT
public:
    PlotPanel(Workbench& bench, QMenu* measurements);

private:
    void listCurves(QMenu* menu);
    void listAnalyses(QMenu* menu);
    void listAxes();

    Document* document_;
    QComboBox* against_;
};

} // namespace ui
