#pragma once

#include "editing/document.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace ui {

/// The selected entity's values, in two columns where they fit. Hidden without a selection.
class EntityValues : public QWidget {
    Q_OBJECT

public:
    explicit EntityValues(const Document& document, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    void arrange(int columns);

    const Document* document_;
    QGridLayout* grid_;
    QLabel* subject_;
    std::vector<std::pair<QLabel*, QLabel*>> lines_; ///< A name and its value.
    int columns_ = 0;
};

} // namespace ui
