#pragma once

#include <QProxyStyle>

namespace ui {

/// Qt's Fusion style, with the changes that a style sheet can't make. Fusion's own outlines would
/// be invisible on a dark background.
class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
};

} // namespace ui
