#pragma once

#include "document/document.h"
#include "widgets/panel.h"

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace ui {

/// The searchable tree of chapters and scenarios.
class ChapterPanel : public Panel {
    Q_OBJECT
public:
    explicit ChapterPanel(Document& document);
    [[nodiscard]] QSize sizeHint() const override { return {235, 400}; }

private:
    void fill();
    void filter();
    void showCurrent();
    void openFirstMatch();

    Document* document_;
    QLineEdit* search_;
    QLabel* nothing_;
    QTreeWidget* tree_;
};

} // namespace ui
