#pragma once

#include "workbench.h"

#include <QScrollArea>

namespace ui {

/// The form that the declarations generate: for all parameters, or only for the pinned ones.
class ParameterForm : public QScrollArea {
    Q_OBJECT
public:
    ParameterForm(Workbench& bench, bool forAudience);

signals:
    void helpChanged(const simcore::Text& help);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void build();
    void arrange();

    Workbench* bench_;
    bool forAudience_;
    std::set<std::string> pinned_; ///< When the rows were made.
};

} // namespace ui
