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
    qputenv("XDG_DATA_HOME", qEnvironmentVariable("PASSO_TEST_DATA", home.path()).toUtf8());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QCoreApplication::setOrganizationName("Passo tests");
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QApplication application(argc, argv);
    ui::applyLook({});

    return test::runSuite(QCoreApplication::arguments());
}
