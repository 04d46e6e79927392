#include "parameters/complaint.h"

#include "access/painted_widget.h"
#include "controls/controls.h"

#include <QEvent>
#include <QHBoxLayout>

namespace ui {

Complaint::Complaint(QWidget* field, const QString& name)
    : QWidget(field->parentWidget()), field_(field), words_(makeLabel("error")) {
    setRole(this, "complaint");
    words_->setObjectName(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 1, 4, 2);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addWidget(words_, 1);
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        buttons_.at(i) = makeButton("", {}, [this, i] { emit readingChosen(readings_.at(i)); });
        buttons_.at(i)->setObjectName(name + QString::number(i + 1));
        row->addWidget(buttons_.at(i));
    }
    field->installEventFilter(this);
    parentWidget()->installEventFilter(this);
    onLanguage(this, [this] { place(); });
}

void Complaint::tell(const Text& reason, const std::vector<double>& readings) {
    reason_ = reason;
    readings_ = readings;
    place();
    if (!reason.empty()) {
        announce(words_, say(reason));
    }
}

void Complaint::place() {
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        const double reading = i < readings_.size() ? readings_[i] : 0;
        buttons_.at(i)->setText(sayExactly(reading));
        buttons_.at(i)->setAccessibleName(
            say(TR("parameters", "Use the value %1").with(simcore::Exact{reading})));
        buttons_.at(i)->setVisible(i < readings_.size());
    }
    setVisible(!reason_.empty());
    if (reason_.empty()) {
        return;
    }
    // While another row is being worked on, it shrinks to a line, and leaves that row free.
    const int width = parentWidget()->width() - 16;
    const QString whole = withUnitsAttached(say(reason_));
    const bool isBrief = !field_->hasFocus() && readings_.empty();
    words_->setText(isBrief ? say(TR("parameters", "This value was not taken.")) : whole);
    words_->setToolTip(asRichText(whole));
    const int height = layout()->heightForWidth(width);
    const int below = field_->geometry().bottom() + 2;
    setGeometry(8, below + height <= parentWidget()->height() ? below : field_->y() - height - 2,
                width, height);
    raise();
}

bool Complaint::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (QList{QEvent::Move, QEvent::Resize, QEvent::FocusIn, QEvent::FocusOut}.contains(
            event->type())) {
        place();
    }
    return false;
}

} // namespace ui
