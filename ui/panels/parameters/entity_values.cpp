#include "parameters/entity_values.h"

#include "controls/controls.h"

#include <QGridLayout>

namespace ui {

EntityValues::EntityValues(const Document& document, QWidget* parent)
    : QScrollArea(parent), document_(&document), grid_(new QGridLayout),
      subject_(makeLabel("strong")) {
    auto* table = new QWidget;
    table->setLayout(grid_);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setRole(table, "footer");
    setWidget(table);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    identify(this, "readings", TR("parameters", "Values of the selection"));
    // The dock must not change its width as the digits change.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid_->setContentsMargins(10, 4, 8, 6);
    grid_->setVerticalSpacing(0);
    grid_->addWidget(subject_, 0, 0, 1, 4);
    connect(document_, &Document::frameArrived, this, &EntityValues::refresh);
    onLanguage(this, [this] { refresh(); });
}

void EntityValues::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    // Refreshing may resize it again, which a scroll area ignores during a resize.
    QMetaObject::invokeMethod(this, &EntityValues::refresh, Qt::QueuedConnection);
}

void EntityValues::arrange(int columns) {
    columns_ = columns;
    int place = 0;
    for (const auto& [name, value] : lines_) {
        grid_->removeWidget(name);
        grid_->removeWidget(value);
        grid_->addWidget(name, 1 + place / columns, place % columns * 2);
        grid_->addWidget(value, 1 + place / columns, place % columns * 2 + 1);
        ++place;
    }
    grid_->setColumnStretch(1, 1);
    grid_->setColumnStretch(3, columns - 1);
}

void EntityValues::refresh() {
    const FramePtr& frame = document_->frame();
    const std::size_t count = frame ? frame->now.ofSelected.size() : 0;
    setHidden(count == 0);
    while (lines_.size() < count) {
        lines_.emplace_back(makeLabel("muted"), makeLabel()).second->setWordWrap(false);
        arrange(1);
    }
    std::array<int, 2> widest{};
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const auto [name, value] = lines_[i];
        name->setVisible(i < count);
        value->setVisible(i < count);
        if (i < count) {
            const simcore::Quantity& quantity = frame->scenario->entityQuantities[i];
            name->setText(say(quantity.label));
            value->setText(sayAmount(frame->now.ofSelected[i], quantity.unit, 4));
            const int needed =
                fontMetrics().horizontalAdvance(name->text() + "−8.888e−88 " + say(quantity.unit));
            widest.at(i % 2) = std::max(widest.at(i % 2), needed);
        }
    }
    if (const int columns = widest[0] + widest[1] + 36 <= width() ? 2 : 1; columns != columns_) {
        arrange(columns);
    }
    subject_->setText(count > 0 ? say(frame->scenario->entityName.with(frame->selected + 1))
                                : QString());
    updateGeometry();
}

} // namespace ui
