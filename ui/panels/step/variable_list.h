#pragma once

#include "controllers/phase_walker.h"

#include <QTreeWidget>

namespace ui {

/// A program's variables after a line, with the changed ones marked. Choosing one goes back to the
/// line that last changed it.
class VariableList : public QTreeWidget {
    Q_OBJECT
public:
    explicit VariableList(PhaseWalker& walker);
    void showVariables(const std::vector<simcore::Variable>& variables);

private:
    std::vector<simcore::Variable> shown_;
};

} // namespace ui
