#pragma once

#include <simcore/catalog.h>

#include <QStringList>

// What Passo remembers between starts. A missing or damaged setting gives the default.
namespace ui::preferences {

/// The language last chosen from the menu, or else the system's.
[[nodiscard]] QString language();
void setLanguage(const QString& code);

[[nodiscard]] const simcore::Scenario& scenario();
void setScenario(const simcore::Scenario& scenario);

/// The folders and files of the courses that the user has added.
[[nodiscard]] QStringList courses();
void setCourses(const QStringList& paths);

[[nodiscard]] QString student();
void setStudent(const QString& name);

[[nodiscard]] bool wasTourOffered();
void setTourOffered();

inline constexpr int leastHistoryMegabytes = 16;
inline constexpr int mostHistoryMegabytes = 65'536;
[[nodiscard]] int historyMegabytes();
void setHistoryMegabytes(int megabytes);

/// The newest first.
[[nodiscard]] QStringList recentFiles();
void addRecentFile(const QString& path);

} // namespace ui::preferences
