#pragma once

#include <simcore/catalog.h>

#include <QStringList>

#include "theme/look.h"

class QMainWindow;

// What Passo remembers between starts. A missing or damaged setting gives the default.
namespace ui {

/// The language last chosen from the menu, or else the system's.
[[nodiscard]] QString rememberedLanguage();
void rememberLanguage(const QString& code);

[[nodiscard]] Look rememberedLook();
void rememberLook(Look look);

[[nodiscard]] const simcore::Scenario& rememberedScenario();
void rememberScenario(const simcore::Scenario& scenario);

[[nodiscard]] QString rememberedCourse();
void rememberCourse(const QString& folder);

[[nodiscard]] QString rememberedStudent();
void rememberStudent(const QString& name);

inline constexpr int leastHistoryMegabytes = 16;
inline constexpr int mostHistoryMegabytes = 65'536;
[[nodiscard]] int rememberedHistoryMegabytes();
void rememberHistoryMegabytes(int megabytes);

/// The newest first.
[[nodiscard]] QStringList recentFiles();
void rememberFile(const QString& path);

void recallLayout(QMainWindow& window);
void rememberLayout(const QMainWindow& window);

} // namespace ui
