#include "files/installed_folder.h"

#include <QCoreApplication>

namespace ui {

QDir installedFolder() {
    return {QCoreApplication::applicationDirPath() + "/" PASSO_DATA_FROM_PROGRAM};
}

} // namespace ui
