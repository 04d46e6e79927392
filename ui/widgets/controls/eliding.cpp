#include "controls/eliding.h"

#include "text/wording.h"

#include <QHelpEvent>
#include <QStyleOption>
#include <QStylePainter>
#include <QToolTip>

namespace ui {

namespace {

void showWhole(const QString& words, QEvent* event, QWidget* widget) {
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), asRichText(words), widget);
}

} // namespace

QSize Button::minimumSizeHint() const {
    return sizeHint().boundedTo({5 * fontMetrics().height(), QWIDGETSIZE_MAX});
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionToolButton option;
    initStyleOption(&option);
    if (const int lack = sizeHint().width() - width(); lack > 0) {
        option.text = fontMetrics().elidedText(option.text, Qt::ElideRight,
                                               fontMetrics().horizontalAdvance(option.text) - lack);
    }
    QStylePainter(this).drawComplexControl(QStyle::CC_ToolButton, option);
}

bool Button::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && width() < sizeHint().width()) {
        showWhole(text(), event, this);
        return true;
    }
    return QToolButton::event(event);
}

QString ComboBox::shownText() const {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    return fontMetrics().elidedText(currentIndex() < 0 ? placeholderText()
                                                       : currentText().trimmed(),
                                    Qt::ElideRight, room.width() - 2);
}

void ComboBox::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    option.currentText = shownText();
    QStylePainter painter(this);
    painter.setPen(
        palette().color(currentIndex() < 0 ? QPalette::PlaceholderText : QPalette::Text));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

bool ComboBox::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && currentIndex() >= 0 &&
        shownText() != currentText().trimmed()) {
        showWhole(currentText().trimmed(), event, this);
        return true;
    }
    return QComboBox::event(event);
}

} // namespace ui
