#include "menus/export_menu.h"

#include "controls/controls.h"
#include "controls/file_dialogs.h"
#include "controls/form_dialog.h"
#include "controls/long_task.h"
#include "controls/moment_field.h"
#include "files/output_file.h"
#include "formats/animation.h"
#include "formats/film.h"
#include "formats/handout.h"
#include "menus/figure_dialog.h"
#include "menus/table_export_dialog.h"
#include "run/variation.h"
#include "saving/questions.h"
#include "task/failure.h"
#include "text/number_reader.h"
#include "workbench.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLineEdit>

namespace ui {

namespace {

using Export = std::function<void(const QString& path, const ProgressCallback&)>;

/// Asks for a path, writes the file and says where it is. Unless a name is given, the one that is
/// suggested is the scenario's.
void exportTo(QWidget* parent, Workbench& bench, const Text& kind, const QString& ending,
              const Export& write, const QString& name = {}) {
    const QString path = askToSave(parent, kind,
                                   name.isEmpty() ? fileNameFor(bench.document.scenario(), ending)
                                                  : name + '.' + ending);
    if (!path.isEmpty() &&
        runLongTask(parent, kind, [&](const ProgressCallback& report) { write(path, report); })) {
        bench.document.notices().post(savedNotice(path));
    }
}

void askForPicture(QWidget* parent, Workbench& bench) {
    bench.player.pause();
    auto* dialog =
        new FigureDialog(parent, TR("export", "Export a picture"), bench,
                         {FileType::png, FileType::svg, FileType::pdf}, {1920, 1080}, largestSide);
    dialog->askAndThen([parent, dialog, &bench]() -> std::function<void()> {
        const Export write = [make = dialog->maker(), type = dialog->type(),
                              size = dialog->chosenSize()](const QString& path,
                                                           const ProgressCallback& report) {
            saveFigure(make(report), type, size, path);
        };
        return [parent, write, type = dialog->type(), &bench] {
            exportTo(parent, bench, TR("export", "Picture"), endingOf(type), write);
        };
    });
}

void askForAnimation(QWidget* parent, Workbench& bench) {
    const Run run = runToExport(bench);
    const Step last = bench.document.lastShown();
    const Step played = run.recording.current().length;
    auto* dialog = new FigureDialog(parent, TR("export", "Export an animation"), bench,
                                    {FileType::gif, FileType::mp4}, {960, 540}, largestFilmSide);
    const std::optional<double> timeStep = secondsPerStep(run.recording.script());
    const QLineEdit* from =
        addMomentField(*dialog, "from", TR("export", "First step"), 0, timeStep);
    const QLineEdit* to = addMomentField(*dialog, "to", TR("export", "Last step"),
                                         std::min(last, played > 0 ? played : 300), timeStep);
    const QLineEdit* every = dialog->addField("every", TR("export", "Steps for each frame"), "1");
    dialog->askAndThen([=, &bench]() -> std::function<void()> {
        const Step first = wholeIn(*from, 0, last);
        const Animation animation{dialog->subject(),
                                  dialog->type(),
                                  dialog->chosenSize(),
                                  {first, wholeIn(*to, first, last)},
                                  wholeIn(*every, 1, simcore::maxStep),
                                  dialog->captioning()};
        if (animation.type == FileType::mp4) {
            std::ignore = findFfmpeg();
        }
        return [=, &bench] {
            exportTo(parent, bench, TR("export", "Animation"), endingOf(animation.type),
                     [&](const QString& path, const ProgressCallback& report) {
                         saveAnimation(run, animation, path, report);
                     });
        };
    });
}

void askForHandout(QWidget* parent, Workbench& bench) {
    const Run shown = runToExport(bench);
    const Document& document = bench.document;
    const QString name = QFileInfo(document.origin().path).completeBaseName();
    askAboutNotes(parent, TR("export", "Handout"),
                  document.bookmarks().empty() ? Contents(shown) : document.contents(),
                  [parent, name, &bench](const Contents& chosen) {
                      const Export write = [&chosen](const QString& path,
                                                     const ProgressCallback& report) {
                          saveHandout(chosen, path, report);
                      };
                      exportTo(parent, bench, TR("export", "Handout"), "pdf", write, name);
                  });
}

void askForTable(QWidget* parent, Workbench& bench) {
    const Run run = runToExport(bench);
    new TableExportDialog(parent, run, bench.document.lastShown(),
                          [parent, &bench](const Export& write) {
                              exportTo(parent, bench, TR("plots", "Table"), "csv", write);
                          });
}

void copyFigure(QWidget* parent, Subject subject, Workbench& bench) {
    const auto make = figureMaker(subject, bench);
    QImage image;
    const bool made = runLongTask(parent, TR("plots", "Copy"), [&](const ProgressCallback& report) {
        image = make(report).image({1920, subject == Subject::scene ? 1080 : 800});
    });
    if (made) {
        QGuiApplication::clipboard()->setImage(image);
        bench.document.notices().post(TR("export", "The picture is on the clipboard."));
    }
}

} // namespace

void fillExportMenu(QMenu* menu, Actions& actions, Workbench& bench) {
    actions.add(menu, "exportPicture", TR("export", "Picture…"), {Qt::CTRL | Qt::Key_E},
                [&] { askForPicture(actions.frontWindow(), bench); });
    actions.add(menu, "exportAnimation", TR("export", "Animation…"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                [&] { askForAnimation(actions.frontWindow(), bench); });
    actions.add(menu, "exportHandout", TR("export", "Handout…"), {Qt::CTRL | Qt::Key_P},
                [&] { askForHandout(actions.frontWindow(), bench); });
    actions.add(menu, "exportTable", TR("export", "Table…"), {Qt::CTRL | Qt::Key_T},
                [&] { askForTable(actions.frontWindow(), bench); });
    menu->addSeparator();
    actions.add(menu, "copyScene", TR("export", "Copy the scene"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                [&] { copyFigure(actions.frontWindow(), Subject::scene, bench); });
    actions.add(menu, "copyPlot", TR("export", "Copy the plot"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
                [&] { copyFigure(actions.frontWindow(), Subject::plot, bench); });
}

} // namespace ui
