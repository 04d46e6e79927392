#include "window/memory.h"

#include "course/course.h"
#include "text/language.h"

#include <QLocale>
#include <QMainWindow>
#include <QSettings>

namespace ui {

namespace {

const QStringList& themeNames() {
    static const QStringList names{"light", "dark", "projector"};
    return names;
}

} // namespace

Look rememberedLook() {
    const QSettings settings;
    const qsizetype theme = themeNames().indexOf(settings.value("theme").toString());
    const int percent = settings.value("text_percent").toInt();
    const bool valid = percent >= Look::leastTextPercent && percent <= Look::mostTextPercent;
    return {static_cast<Theme>(std::max<qsizetype>(0, theme)), valid ? percent : 100};
}

void rememberLook(Look look) {
    QSettings settings;
    settings.setValue("theme", themeNames().at(static_cast<qsizetype>(look.theme)));
    settings.setValue("text_percent", look.textPercent);
}

QString rememberedLanguage() {
    return bestLanguageFor(QSettings().value("language").toStringList() +
                           QLocale::system().uiLanguages());
}

void rememberLanguage(const QString& code) { QSettings().setValue("language", code); }

const simcore::Scenario& rememberedScenario() {
    const auto all = simcore::catalog();
    const auto found = std::ranges::find(
        all, QSettings().value("scenario").toString().toStdString(), &simcore::Scenario::id);
    return found != all.end() ? *found : all.front();
}

void rememberScenario(const simcore::Scenario& scenario) {
    QSettings().setValue("scenario", QString::fromStdString(scenario.id));
}

QString rememberedCourse() { return QSettings().value("course", Course::builtIn).toString(); }
void rememberCourse(const QString& folder) { QSettings().setValue("course", folder); }

QString rememberedStudent() { return QSettings().value("student").toString(); }
void rememberStudent(const QString& name) { QSettings().setValue("student", name); }

int rememberedHistoryMegabytes() {
    const int stored = QSettings().value("history_megabytes").toInt();
    const bool valid = stored >= leastHistoryMegabytes && stored <= mostHistoryMegabytes;
    return valid ? stored : static_cast<int>(simcore::History::defaultBudget >> 20U);
}

void rememberHistoryMegabytes(int megabytes) {
    QSettings().setValue("history_megabytes", megabytes);
}

QStringList recentFiles() { return QSettings().value("recent_files").toStringList(); }

void rememberFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recent_files", paths.mid(0, 8));
}

void recallLayout(QMainWindow& window) {
    const QSettings settings;
    window.restoreGeometry(settings.value("window/geometry").toByteArray());
    window.restoreState(settings.value("window/docks").toByteArray());
}

void rememberLayout(const QMainWindow& window) {
    QSettings settings;
    settings.setValue("window/geometry", window.saveGeometry());
    settings.setValue("window/docks", window.saveState());
}

} // namespace ui
