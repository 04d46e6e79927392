#include "theme/style.h"

#include "theme/look.h"

#include <QPainter>
#include <QStyleOption>
#include <QTextFormat>

namespace ui {

namespace {

void drawIndicator(const QStyleOption& option, QPainter& painter, bool round) {
    const bool on = option.state.testFlag(QStyle::State_On);
    const QRectF box = QRectF(option.rect).adjusted(0.75, 0.75, -0.75, -0.75);
    const double radius = round ? box.width() / 2 : 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.4);
    painter.setPen(QPen(on ? colours().accent : colours().muted, 1.2));
    painter.setBrush(on ? colours().accent : colours().paper);
    painter.drawRoundedRect(box, radius, radius);

    const auto at = [&box](double x, double y) {
        return box.topLeft() + QPointF(x, y) * box.width();
    };
    painter.setPen(
        QPen(colours().paper, box.width() * (round ? 0.42 : 0.16), Qt::SolidLine, Qt::RoundCap));
    if (on && round) {
        painter.drawPoint(box.center());
    } else if (on) {
        painter.drawPolyline(QPolygonF({at(0.22, 0.52), at(0.42, 0.73), at(0.78, 0.28)}));
    }
}

} // namespace

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* data) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons) {
        return 0;
    }
    if (hint == SH_Slider_AbsoluteSetButtons) {
        return Qt::LeftButton; // A click on the track takes the handle there.
    }
    if (auto* answer = qstyleoption_cast<QStyleHintReturnVariant*>(data);
        answer != nullptr && hint == SH_TextControl_FocusIndicatorTextCharFormat) {
        QTextCharFormat focusedLink;
        focusedLink.setBackground(colours().accent);
        focusedLink.setForeground(colours().paper);
        answer->variant = QVariant(focusedLink);
        return 1;
    }
    return QProxyStyle::styleHint(hint, option, widget, data);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    painter->save();
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        drawIndicator(*option, *painter, element == PE_IndicatorRadioButton);
    } else if (element == PE_PanelMenu) {
        painter->setPen(colours().faint);
        painter->setBrush(blend(colours().paper, colours().panel, 0.7));
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    painter->restore();
}

} // namespace ui
