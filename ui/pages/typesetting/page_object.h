#pragma once

#include <QTextDocument>
#include <QTextFormat>

namespace ui {

/// The properties in the character format of a formula or an image on a lesson's page.
struct PageProperty {
    /// How much narrower than the page the surrounding lists, quotes and table make it, in pixels.
    static constexpr int inset = QTextFormat::UserProperty;
    /// How many columns of a table share what is left.
    static constexpr int columns = inset + 1;
    static constexpr int tex = inset + 2;
    static constexpr int displayed = inset + 3;
    static constexpr int imageNumber = inset + 4;
    static constexpr int description = inset + 5;
};

/// The greatest width of a formula or an image, which follows the width of the page.
[[nodiscard]] inline double roomFor(const QTextFormat& format, const QTextDocument& document) {
    const double width = document.textWidth() - 2 * document.documentMargin() - 4 -
                         format.doubleProperty(PageProperty::inset);
    return std::max(40.0, width / std::max(1, format.intProperty(PageProperty::columns)));
}

} // namespace ui
