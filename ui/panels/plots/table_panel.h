#pragma once

#include "controls/panel.h"
#include "workbench.h"

class QTableView;

namespace ui {

class TableModel;

/// The table of steps, which follows the playhead and copies into a spreadsheet.
class TablePanel : public Panel {
    Q_OBJECT
public:
    explicit TablePanel(Workbench& bench);

private:
    void refresh();
    void askForRowsInSight();
    void copy();

    Document* document_;
    TableModel* model_;
    QTableView* view_;
    Step followed_ = -1;
};

} // namespace ui
