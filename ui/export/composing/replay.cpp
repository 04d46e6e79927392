#include "composing/replay.h"

#include "composing/composer.h"
#include "composing/instruments.h"
#include "composing/run_chart.h"
#include "frames/request.h"

namespace ui {

Frame Replay::frameOf(const Run& run, bool withPlot, const ProgressCallback& report,
                      Step lastShown) {
    const auto goesOn = [&](Step reached) {
        reportOrStop(report, static_cast<double>(reached) / static_cast<double>(run.step + 1));
        return true;
    };
    const Request request = requestFor(run, {.plotViews = withPlot ? 1 : 0}, lastShown);
    Frame frame = maker_.make(request, goesOn).value();
    maker_.answer(frame, request, [&] { return goesOn(run.step); });
    return frame;
}

Figure Replay::figureOf(Subject subject, const Run& run, const ProgressCallback& report) {
    const Frame frame = frameOf(run, subject == Subject::plot, report);
    return subject == Subject::plot
               ? ui::figureOf(chartOf(frame, run, exportPalette()))
               : ui::figureOf(pictureOf(frame, run, exportPalette()), run.viewState, frame);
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
