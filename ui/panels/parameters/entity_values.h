#pragma once

#include "editing/document.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;

namespace ui {

/// The selected entity's values, in two columns where they fit. They scroll in a low dock,
/// and are hidden without a selection.
class EntityValues : public QScrollArea {
    Q_OBJECT

public:
    explicit EntityValues(const Document& document, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override { return widget()->sizeHint(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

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
