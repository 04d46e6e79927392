#pragma once

#include "document/run.h"
#include "render/picture.h"

// The ruler, the protractor and the stopwatch. The first two lie in model space,
// so they stay on what they measure through zooming and panning.
namespace ui {

void toggleRuler(Desk& desk, const simcore::Scene& scene);
void toggleProtractor(Desk& desk, const simcore::Scene& scene);
/// Starts the stopwatch from zero at a step, or stops it there if it is running.
void pressStopwatch(Desk& desk, Step step);

[[nodiscard]] QString rulerReading(const Desk& desk, const simcore::Scene& scene);
[[nodiscard]] QString protractorReading(const Desk& desk);
[[nodiscard]] QString stopwatchReading(const Desk& desk, const Frame& frame);

/// A point of an instrument that can be dragged. Without an index, the whole of it moves.
struct Handle {
    std::vector<simcore::Vec3> Desk::* instrument;
    std::optional<std::size_t> index;
};
[[nodiscard]] std::optional<Handle> handleAt(const Desk& desk, const Projection& projection,
                                             QPointF point);

[[nodiscard]] QRectF stopwatchPlace(const QRectF& pane, double magnification);
void paintInstruments(Canvas& canvas, const Desk& desk, const Frame& frame, const Picture& picture,
                      const QRectF& whole);

} // namespace ui
