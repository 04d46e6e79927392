#include "chosen_plot.h"
#include "chosen_run.h"
#include "console.h"
#include "files/output_file.h"
#include "formats/animation.h"
#include "formats/handout.h"
#include "overwriting.h"
#include "text/number_reader.h"

#include <csignal>

namespace app {

namespace {

using ui::FileType;

volatile std::sig_atomic_t interrupted = 0;

/// Ctrl+C then unwinds the export, which drops its unfinished file.
ui::ProgressCallback stopOnInterrupt() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::ignore = std::signal(signal, [](int) { interrupted = 1; });
    }
    return [](double share) {
        showProgress(share);
        return interrupted == 0;
    };
}

QSize readSize(QString text, int largest) {
    const auto [width, height] =
        splitAt('x', text.replace(u'×', 'x').replace('X', 'x'), "WIDTHxHEIGHT");
    return {static_cast<int>(ui::readWhole("--size", width, ui::smallestSide, largest)),
            static_cast<int>(ui::readWhole("--size", height, ui::smallestSide, largest))};
}

Exit render(const Arguments& arguments) {
    const ChosenRun chosen(arguments);
    const QString path = arguments.required("--out");
    const FileType type = ui::fileTypeOf(path);

    arguments.allowOnlyIf(ui::isFilm(type), "--from", ".gif, .mp4");
    arguments.allowOnlyIf(ui::isFilm(type), "--every", ".gif, .mp4");
    arguments.allowOnlyIf(type == FileType::pdf, "--handout", ".pdf");
    arguments.allowOnlyIf(arguments.has("--handout"), "--notes", "--handout");
    const QSize size = readSize(arguments.value("--size").value_or("1280x720"),
                                ui::isFilm(type) ? ui::largestFilmSide : ui::largestSide);
    const Step from = readMoment("--from", arguments.value("--from").value_or("0"), chosen.script,
                                 chosen.reported);
    const Step every =
        ui::readWhole("--every", arguments.value("--every").value_or("1"), 1, simcore::maxStep);
    ui::Run run = chosen.run;
    const auto subject = arguments.has("--plot") ? ui::Subject::plot : ui::Subject::scene;
    if (subject == ui::Subject::plot) {
        choosePlot(arguments, run);
    }
    for (const Option& option : plotOptions()) {
        arguments.allowOnlyIf(subject == ui::Subject::plot, option.name, "--plot");
    }
    guardOutputs(arguments, arguments.values("--data"), true);
    std::ignore = ui::OutputFile(path); // A bad path is reported before the long work.

    PlayedRun played(chosen);
    played.checkPicture();
    run.step = played.simulation().step();
    const ui::ProgressCallback report = stopOnInterrupt();
    const ui::Captioning captioning{arguments.value("--caption").value_or(QString()),
                                    arguments.has("--parameters")};
    if (arguments.has("--handout")) {
        ui::Contents contents =
            arguments.has("--notes") ? chosen.contents : chosen.contents.withoutNotes();
        contents.put(run);
        ui::saveHandout(arguments.has("--scenario") ? contents.only(run.scenario()) : contents,
                        path, report);
    } else if (ui::isFilm(type)) {
        ui::saveAnimation(
            run, {subject, type, size, {std::min(from, run.step), run.step}, every, captioning},
            path, report);
    } else {
        const ui::Figure figure = subject == ui::Subject::plot
                                      ? ui::stillPlotOf(run, report)
                                      : ui::Replay(played.history()).figureOf(subject, run, report);
        ui::saveFigure(ui::captioned(figure, captioning, run), type, size, path);
    }
    showProgress(1);
    return played.finish();
}

} // namespace

Command renderCommand() {
    Command command{
        "render",
        "ID|FILE",
        TR("help", "Draw a run as a picture, an animation or a handout."),
        runOptionsAnd(
            {{"--out", "FILE.png|svg|pdf|gif|mp4", TR("help", "The file to write.")},
             {"--size", "WxH", TR("help", "The size in pixels. The default is 1280x720.")},
             {"--from", "STEP", TR("help", "The first step of an animation. The default is 0.")},
             {"--every", "N", TR("help", "Make a frame of every Nth step. The default is 1.")},
             {"--plot", "NAME,...", TR("help", "Draw a plot of these quantities, not the scene.")},
             {"--caption", "TEXT", TR("help", "Write this under the picture.")},
             {"--parameters", "", TR("help", "List the parameters under the picture.")},
             {"--handout", "", TR("help", "Make a PDF with a page for each bookmark.")},
             {"--notes", "", TR("help", "Put your own notes into the handout.")},
             forceOption()}),
        render,
        Platform::fonts};
    std::ranges::copy(plotOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace app
