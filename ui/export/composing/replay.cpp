#include "composing/replay.h"

#include "composing/composer.h"
#include "composing/instruments.h"
#include "composing/run_chart.h"
#include "controllers/swept_run.h"
#include "frames/request.h"

namespace ui {

Frame Replay::answer(const Request& request, const ProgressCallback& report) {
    const auto goesOn = [&](Step reached) {
        reportOrStop(report, static_cast<double>(reached) / static_cast<double>(request.step + 1));
        return true;
    };
    Frame frame = maker_.make(request, goesOn).value();
    maker_.answer(frame, request, [&] { return goesOn(request.step); });
    return frame;
}

Frame Replay::frameOf(const Run& run, bool withPlot, const ProgressCallback& report) {
    return answer(
        requestFor(run, {.plotViews = withPlot ? 1 : 0}, run.viewState.exercise.lastShown), report);
}

Frame Replay::frameAt(const Contents& contents, std::size_t bookmark,
                      const ProgressCallback& report) {
    const Bookmark& shown = contents.bookmarks.at(bookmark);
    const Step lastShown = contents.lastShownAt(bookmark);
    const PanelNeeds needs{
        .plotViews = 1, .stepViews = shown.phase ? 1 : 0, .line = shown.phase.value_or(0)};
    return answer(requestFor(heldAt(contents.runAt(shown), lastShown), needs, lastShown), report);
}

Figure Replay::figureOf(Subject subject, const Run& run, const ProgressCallback& report) {
    const Frame frame = frameOf(run, subject == Subject::plot, report);
    return subject == Subject::plot
               ? ui::figureOf(chartOf(frame, run, exportPalette()))
               : ui::figureOf(pictureOf(frame, run, exportPalette()), run.viewState, frame);
}

std::vector<std::vector<simcore::Vec3>> fanAt(const Contents& contents, std::size_t bookmark,
                                              const ProgressCallback& report) {
    const Bookmark& shown = contents.bookmarks.at(bookmark);
    std::vector<std::vector<simcore::Vec3>> paths;
    if (!shown.sweep || contents.lastShownAt(bookmark) < simcore::maxStep) {
        return paths;
    }
    const auto goesOn = [&report] {
        reportOrStop(report, 1);
        return true;
    };
    try {
        for (const SweptRun& run : planRuns(contents.runAt(shown), *shown.sweep)) {
            paths.push_back(playRun(run, shown.sweep->entity, goesOn).value().path);
        }
    } catch (const simcore::BadInput&) { // The window says why, when it goes to the bookmark.
        paths.clear();
    }
    return paths;
}

Figure figureOf(const Picture& picture, const ViewState& viewState, const Frame& frame) {
    Picture plain = picture;
    plain.interactive = false;
    Figure figure = figureOf(plain);
    figure.paint = [plain, viewState, frame](Canvas& canvas, const QRectF& whole) {
        plain.paint(canvas, whole);
        paintInstruments(canvas, viewState, frame, plain, whole);
    };
    return figure;
}

Figure stillPlotOf(const Run& run, const ProgressCallback& report) {
    Chart chart = chartOf(Replay().frameOf(run, true, report), run, exportPalette());
    chart.cursor.reset();
    if (!run.viewState.plot.zoom) {
        chart.x.reset();
    }
    for (Curve& curve : chart.curves) {
        curve.cursor.reset();
        curve.reading = curve.measured ? curve.reading : QString();
    }
    return figureOf(chart);
}

} // namespace ui
