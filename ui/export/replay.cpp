#include "export/replay.h"

#include "document/request.h"
#include "plots/run_chart.h"
#include "viewport/composer.h"
#include "viewport/instruments.h"

namespace ui {

Frame Replay::frameOf(const Run& run, bool withPlot, const Report& report) {
    const auto goesOn = [&](Step reached) {
        reportOrStop(report, static_cast<double>(reached) / static_cast<double>(run.step + 1));
        return true;
    };
    const Request request = requestFor(run, {.plotViews = withPlot ? 1 : 0}, simcore::maxStep);
    Frame frame = maker_.make(request, goesOn).value();
    maker_.answer(frame, [&] { return goesOn(run.step); });
    return frame;
}

Figure Replay::figureOf(Subject subject, const Run& run, const Report& report) {
    const Frame frame = frameOf(run, subject == Subject::plot, report);
    return subject == Subject::plot
               ? ui::figureOf(chartOf(frame, run, exportPalette()))
               : ui::figureOf(pictureOf(frame, run, exportPalette()), run.desk, frame);
}

Figure figureOf(const Picture& picture, const Desk& desk, const Frame& frame) {
    Picture plain = picture;
    plain.interactive = false;
    Figure figure = figureOf(plain);
    figure.paint = [plain, desk, frame](Canvas& canvas, const QRectF& whole) {
        plain.paint(canvas, whole);
        paintInstruments(canvas, desk, frame, plain, whole);
    };
    return figure;
}

Figure stillPlotOf(const Run& run, const Report& report) {
    Chart chart = chartOf(Replay().frameOf(run, true, report), run, exportPalette());
    chart.cursor.reset();
    if (!run.desk.plot.zoom) {
        chart.x.reset();
    }
    for (Curve& curve : chart.curves) {
        curve.cursor.reset();
        curve.reading = curve.measured ? curve.reading : QString();
    }
    return figureOf(chart);
}

} // namespace ui
