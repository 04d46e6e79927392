#include "theme/saved_look.h"

#include <QSettings>

namespace ui::preferences {
namespace {

const QStringList& themeNames() {
    static const QStringList names{"light", "dark", "projector"};
    return names;
}

} // namespace

Look look() {
    const QSettings settings;
    const qsizetype theme = themeNames().indexOf(settings.value("theme").toString());
    const int percent = settings.value("text_percent").toInt();
    const bool valid = percent >= Look::leastTextPercent && percent <= Look::mostTextPercent;
    return {static_cast<Theme>(std::max<qsizetype>(0, theme)), valid ? percent : 100};
}

void setLook(Look look) {
    QSettings settings;
    settings.setValue("theme", themeNames().at(static_cast<qsizetype>(look.theme)));
    settings.setValue("text_percent", look.textPercent);
}

} // namespace ui::preferences
