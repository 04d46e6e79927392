#include "settings/preferences.h"

#include "text/language.h"

#include <QLocale>
#include <QSettings>
#include <simcore/timeline.h>

namespace ui::preferences {

QString language() {
    return bestLanguageFor(QSettings().value("language").toStringList() +
                           QLocale::system().uiLanguages());
}

void setLanguage(const QString& code) { QSettings().setValue("language", code); }

const simcore::Scenario& scenario() {
    const auto all = simcore::catalog();
    const auto found = std::ranges::find(
        all, QSettings().value("scenario").toString().toStdString(), &simcore::Scenario::id);
    return found != all.end() ? *found : all.front();
}

void setScenario(const simcore::Scenario& scenario) {
    QSettings().setValue("scenario", QString::fromStdString(scenario.id));
}

QStringList courses() { return QSettings().value("course").toStringList(); }
void setCourses(const QStringList& paths) { QSettings().setValue("course", paths); }

QString student() { return QSettings().value("student").toString(); }
void setStudent(const QString& name) { QSettings().setValue("student", name); }

bool wasTourOffered() { return QSettings().value("tour_offered").toBool(); }
void setTourOffered() { QSettings().setValue("tour_offered", true); }

int historyMegabytes() {
    const int stored = QSettings().value("history_megabytes").toInt();
    const bool valid = stored >= leastHistoryMegabytes && stored <= mostHistoryMegabytes;
    return valid ? stored : static_cast<int>(simcore::History::defaultBudget >> 20U);
}

void setHistoryMegabytes(int megabytes) { QSettings().setValue("history_megabytes", megabytes); }

QStringList recentFiles() { return QSettings().value("recent_files").toStringList(); }

void addRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recent_files", paths.mid(0, 8));
}

} // namespace ui::preferences
