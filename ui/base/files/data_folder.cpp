#include "files/data_folder.h"

#include <QCoreApplication>

namespace ui {

QDir dataFolder() { return {QCoreApplication::applicationDirPath() + "/" PASSO_DATA_FROM_PROGRAM}; }

} // namespace ui
