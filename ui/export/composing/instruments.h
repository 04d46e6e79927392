#pragma once

#include "run/run.h"
#include "scene/picture.h"

// The ruler, the protractor and the stopwatch. The first two lie in model space,
// so they stay on what they measure through zooming and panning.
namespace ui {

void toggleRuler(ViewState& viewState, const simcore::Scene& scene);
void toggleProtractor(ViewState& viewState, const simcore::Scene& scene);
/// Starts the stopwatch from zero at a step, or stops it there if it is running.
void pressStopwatch(ViewState& viewState, Step step);

[[nodiscard]] QString rulerReading(const ViewState& viewState, const simcore::Scene& scene);
[[nodiscard]] QString protractorReading(const ViewState& viewState);
[[nodiscard]] QString stopwatchReading(const ViewState& viewState, const Frame& frame);

/// A point of an instrument that can be dragged. Without an index, the whole of it moves.
struct Handle {
    std::vector<simcore::Vec3> ViewState::* instrument;
    std::optional<std::size_t> index;
};
[[nodiscard]] std::optional<Handle> handleAt(const ViewState& viewState,
                                             const Projection& projection, QPointF point);

[[nodiscard]] QRectF stopwatchPlace(const QRectF& pane, double magnification);
void paintInstruments(Canvas& canvas, const ViewState& viewState, const Frame& frame,
                      const Picture& picture, const QRectF& whole);

} // namespace ui
