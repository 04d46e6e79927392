#pragma once

#include "formats/figure.h"
#include "frames/frame_maker.h"
#include "run/contents.h"
#include "task/progress.h"

namespace ui {

enum class Subject : std::uint8_t { scene, plot };

/// Makes frames for an export, with a history of its own, so that the window's is not disturbed.
/// Everything here throws Cancelled if the report says so.
class Replay {
public:
    Replay() = default;
    /// Uses a history that this thread has filled already.
    explicit Replay(const simcore::History& history) : maker_(history, std::size_t{16} << 20U) {}

    /// The frame of a run at its step, with every query answered.
    [[nodiscard]] Frame frameOf(const Run& run, bool withPlot, const ProgressCallback& report);
    /// The frame of a bookmark, with its plot and its phase, and without what a question holds
    /// back.
    [[nodiscard]] Frame frameAt(const Contents& contents, std::size_t bookmark,
                                const ProgressCallback& report);
    /// The scene with its instruments, or the plot with its cursor.
    [[nodiscard]] Figure figureOf(Subject subject, const Run& run, const ProgressCallback& report);

private:
    [[nodiscard]] Frame answer(const Request& request, const ProgressCallback& report);

    FrameMaker maker_{std::size_t{64} << 20U};
};

/// The paths of a bookmark's sweep, unless a question holds them back.
[[nodiscard]] std::vector<std::vector<simcore::Vec3>>
fanAt(const Contents& contents, std::size_t bookmark, const ProgressCallback& report);

/// A picture with the ruler, the protractor and the stopwatch of a view state on it.
[[nodiscard]] Figure figureOf(const Picture& picture, const ViewState& viewState,
                              const Frame& frame);

/// A plot for a report: over what was played and no further, and without the playhead.
[[nodiscard]] Figure stillPlotOf(const Run& run, const ProgressCallback& report);

} // namespace ui
