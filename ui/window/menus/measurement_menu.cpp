#include "menus/measurement_menu.h"

#include "controls/controls.h"
#include "controls/file_dialogs.h"
#include "controls/messages.h"
#include "files/input_file.h"
#include "measurements/import_dialog.h"
#include "menus/pattern_menu.h"
#include "workbench.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>

namespace ui {

void importMeasurements(QWidget* parent, Document& document, const QString& path) {
    attempt(parent, [&] {
        new ImportDialog(
            parent, document, QFileInfo(path).fileName(),
            withFileNameInErrors(path, [&] { return readFile(path, largestTableMegabytes); }));
    });
}

void fillMeasurementMenu(QMenu* menu, Actions& actions, Workbench& bench) {
    Document& document = bench.document;
    actions.add(menu, "importMeasurements", TR("measurements", "Import…"), {Qt::CTRL | Qt::Key_I},
                [&] {
                    const QString path =
                        askToOpen(actions.frontWindow(), TR("plots", "Table"), tableEndings());
                    if (!path.isEmpty()) {
                        importMeasurements(actions.frontWindow(), document, path);
                    }
                });
    actions.add(
        menu, "pasteMeasurements", TR("measurements", "Paste…"), {QKeySequence::Paste}, [&] {
            if (pastePattern(actions.frontWindow(), bench)) {
                return;
            }
            new ImportDialog(actions.frontWindow(), document, say(TR("measurements", "Clipboard")),
                             QGuiApplication::clipboard()->text().toUtf8());
        });
    actions.enableWhen(actions.add(menu, "fitMeasurements", TR("fit", "Line up and fit"), {},
                                   [&actions] { actions["dock_fit"]->trigger(); }),
                       [&document] { return !document.run().measurements.empty(); });
    QMenu* removal = makeMenu(menu, "removeMeasurementsMenu", TR("measurements", "Remove"));
    actions.enableWhen(menu->addMenu(removal),
                       [&document] { return !document.run().measurements.empty(); });
    fillOnOpening(removal, [removal, &document] {
        for (const MeasurementPtr& each : document.run().measurements) {
            const QString name =
                each->name + ": " + say(channelOf(*each).in(document.scenario()).label);
            removal->addAction(asMenuText(name), removal, [each, &document] {
                document.edit(TR("undo", "Removal of measurements"),
                              [&each](Run& run) { std::erase(run.measurements, each); });
            });
        }
    });
}

} // namespace ui
