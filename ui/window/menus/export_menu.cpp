#include "menus/export_menu.h"

#include "controls/controls.h"
#include "controls/file_dialogs.h"
#include "controls/form_dialog.h"
#include "controls/long_task.h"
#include "files/output_file.h"
#include "formats/animation.h"
#include "formats/film.h"
#include "formats/handout.h"
#include "saving/questions.h"
#include "storage/step_table.h"
#include "task/failure.h"
#include "text/number_reader.h"
#include "viewport/live_picture.h"
#include "workbench.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLineEdit>

namespace ui {

namespace {

using Export = std::function<void(const QString& path, const ProgressCallback&)>;

/// The run as it is shown, without the future that a question holds back.
Run runToExport(Workbench& bench) {
    bench.player.pause();
    bench.document.cancelSeek();
    Run run = bench.document.run();
    if (bench.document.lastShown() < simcore::maxStep) {
        run.viewState.plot.zoom = {0, std::max<Step>(1, bench.document.lastShown())};
    }
    return run;
}

/// The scene is taken from the window at once, with its phase and its fan. A plot is computed.
std::function<Figure(const ProgressCallback&)> figureMaker(Subject subject, Workbench& bench) {
    const Run run = runToExport(bench);
    if (subject == Subject::plot) {
        return [run](const ProgressCallback& report) { return stillPlotOf(run, report); };
    }
    if (!bench.document.isSettled()) {
        return [run](const ProgressCallback& report) {
            return Replay().figureOf(Subject::scene, run, report);
        };
    }
    return [figure = figureOf(pictureOf(bench, exportPalette()), run.viewState,
                              *bench.document.frame())](const ProgressCallback&) { return figure; };
}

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

/// The rows that a picture and an animation have in common.
class FigureRows {
public:
    FigureRows(FormDialog& dialog, const std::vector<FileType>& types, QSize size, int largest)
        : types_(types), largest_(largest),
          subject_(dialog.addChoice("subject", TR("export", "Content"),
                                    {say(TR("viewport", "Scene")), say(TR("plots", "Plot"))})),
          type_(dialog.addChoice("format", TR("export", "Format"), namesOf(types))),
          width_(dialog.addField("width", TR("export", "Width in pixels"),
                                 QString::number(size.width()))),
          height_(dialog.addField("height", TR("export", "Height in pixels"),
                                  QString::number(size.height()))) {}

    [[nodiscard]] Subject subject() const { return static_cast<Subject>(subject_->currentIndex()); }
    [[nodiscard]] FileType type() const {
        return types_.at(static_cast<std::size_t>(type_->currentIndex()));
    }
    [[nodiscard]] QSize size() const {
        return {static_cast<int>(wholeIn(*width_, smallestSide, largest_)),
                static_cast<int>(wholeIn(*height_, smallestSide, largest_))};
    }

private:
    static QStringList namesOf(const std::vector<FileType>& types) {
        QStringList names;
        for (const FileType type : types) {
            names << endingOf(type).toUpper();
        }
        return names;
    }

    std::vector<FileType> types_;
    int largest_;
    QComboBox* subject_;
    QComboBox* type_;
    QLineEdit* width_;
    QLineEdit* height_;
};

void askForPicture(QWidget* parent, Workbench& bench) {
    bench.player.pause();
    auto* dialog = new FormDialog(parent, TR("export", "Export a picture"));
    const FigureRows rows(*dialog, {FileType::png, FileType::svg, FileType::pdf}, {1920, 1080},
                          largestSide);
    dialog->askAndThen([parent, rows, &bench]() -> std::function<void()> {
        const Export write = [make = figureMaker(rows.subject(), bench), type = rows.type(),
                              size = rows.size()](const QString& path,
                                                  const ProgressCallback& report) {
            saveFigure(make(report), type, size, path);
        };
        return [parent, write, type = rows.type(), &bench] {
            exportTo(parent, bench, TR("export", "Picture"), endingOf(type), write);
        };
    });
}

void askForAnimation(QWidget* parent, Workbench& bench) {
    const Run run = runToExport(bench);
    const Step last = bench.document.lastShown();
    const Step played = run.recording.current().length;
    auto* dialog = new FormDialog(parent, TR("export", "Export an animation"));
    const FigureRows rows(*dialog, {FileType::gif, FileType::mp4}, {960, 540}, largestFilmSide);
    const QLineEdit* from = dialog->addField("from", TR("export", "First step"), "0");
    const QLineEdit* to =
        dialog->addField("to", TR("export", "Last step"),
                         QString::number(std::min(last, played > 0 ? played : 300)));
    const QLineEdit* every = dialog->addField("every", TR("export", "Steps for each frame"), "1");
    dialog->askAndThen([=, &bench]() -> std::function<void()> {
        const Step first = wholeIn(*from, 0, last);
        const Animation animation{rows.subject(),
                                  rows.type(),
                                  rows.size(),
                                  {first, wholeIn(*to, first, last)},
                                  wholeIn(*every, 1, simcore::maxStep)};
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

void saveTable(const Run& run, StepRange steps, TableForm form, const QString& path,
               const ProgressCallback& report) {
    OutputFile file(path);
    TableWriter table(form, [&file](const QByteArray& line) { file.write(line); });
    writeSteps(table, run.recording.script(), run.viewState.selected, steps, report);
    file.commit();
}

void askForTable(QWidget* parent, Workbench& bench) {
    const Run run = runToExport(bench);
    const Step last = bench.document.lastShown();
    auto* dialog = new FormDialog(parent, TR("export", "Export the table"));
    const QComboBox* form = dialog->addChoice(
        "format", TR("export", "Format"),
        {say(TR("export", "Plain CSV, for programs")), say(TR("export", "CSV for a spreadsheet"))});
    const QLineEdit* from = dialog->addField("from", TR("export", "First step"), "0");
    const QLineEdit* to =
        dialog->addField("to", TR("export", "Last step"),
                         QString::number(std::min(last, run.recording.current().length)));
    dialog->askAndThen([=, &bench]() -> std::function<void()> {
        const Step first = wholeIn(*from, 0, last);
        return [=, &bench, steps = StepRange{first, wholeIn(*to, first, last)},
                chosen = static_cast<TableForm>(form->currentIndex())] {
            exportTo(parent, bench, TR("plots", "Table"), "csv",
                     [&](const QString& path, const ProgressCallback& report) {
                         saveTable(run, steps, chosen, path, report);
                     });
        };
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
