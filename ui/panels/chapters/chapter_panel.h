#pragma once

#include "controls/panel.h"
#include "study/study.h"

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace ui {

/// The searchable tree of chapters and scenarios, with how many of their exercises are solved.
class ChapterPanel : public Panel {
    Q_OBJECT
public:
    ChapterPanel(Document& document, Study& study);
    [[nodiscard]] QSize sizeHint() const override { return {235, 200}; }

private:
    void fill();
    void filter();
    void showCurrent();
    void openFirstMatch();

    Document* document_;
    Study* study_;
    QLineEdit* search_;
    QLabel* nothing_;
    QTreeWidget* tree_;
    bool startsCollapsed_; ///< Set for a new user, who first sees all chapters collapsed.
};

} // namespace ui
