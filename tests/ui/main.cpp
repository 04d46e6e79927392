#include "canvas/fonts.h"
#include "suite.h"
#include "tables/workbooks/xls.h"
#include "theme/look.h"

#include <QApplication>
#include <QSettings>

int main(int argc, char** argv) {
    if (const std::optional<int> exit = ui::readXlsIfAsked(argc, argv)) {
        return *exit;
    }
    // The user's own settings are neither read nor touched.
    const QTemporaryDir home;
    const QString data = qEnvironmentVariable("PASSO_TEST_DATA", home.path());
    qputenv("XDG_DATA_HOME", data.toUtf8());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    // Windows ignores the variable, so there this name keeps the runs apart.
    QCoreApplication::setOrganizationName("Passo " + QFileInfo(data).fileName());
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QApplication application(argc, argv);
    ui::loadPackagedFonts();
    ui::applyLook({});

    return test::runSuite(QCoreApplication::arguments());
}
