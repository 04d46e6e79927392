#include "canvas/fonts.h"

#include "files/installed_folder.h"
#include "text/language.h"

#include <QFont>
#include <QFontDatabase>
#include <QGuiApplication>

namespace ui {

void loadPackagedFonts() {
    for (const QFileInfo& file :
         QDir(installedFolder().filePath("fonts")).entryInfoList({"*.ttf", "*.ttc"}, QDir::Files)) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
}

bool useFontsOfLanguage() {
    const auto language = std::ranges::find_if(
        languages(), [](const Language& each) { return currentLanguage() == each.code; });
    QFont font = QGuiApplication::font();
    // Windows doesn't look for a symbol in fonts that aren't named here.
    font.setFamilies({"Noto Sans", language->cjkFont, "sans-serif", "Noto Sans Mono",
                      "Noto Sans Math", "Noto Sans Symbols2"});
    if (font.families() == QGuiApplication::font().families()) {
        return false;
    }
    QGuiApplication::setFont(font);
    return true;
}

} // namespace ui
