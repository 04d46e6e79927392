#include "canvas/fonts.h"

#include "text/language.h"

#include <QFont>
#include <QGuiApplication>

namespace ui {

bool useFontsOfLanguage() {
    const auto language = std::ranges::find_if(
        languages(), [](const Language& each) { return currentLanguage() == each.code; });
    QFont font = QGuiApplication::font();
    font.setFamilies({"Noto Sans", language->cjkFont, "sans-serif"});
    if (font.families() == QGuiApplication::font().families()) {
        return false;
    }
    QGuiApplication::setFont(font);
    return true;
}

} // namespace ui
