#include "viewport/live_picture.h"

#include "composing/composer.h"
#include "text/wording.h"
#include "workbench.h"

namespace ui {
namespace {

void addPreview(BranchPicture& branchPicture, const Frame& frame, const Palette& palette) {
    const Samples* coming = frame.find(Purpose::preview, Probe::Kind::positions);
    if (coming == nullptr) {
        return;
    }
    const Pen pen{palette.fourth, 2, true};
    branchPicture.paths.push_back({frame.previewOutline, pen});
    for (const auto& path : coming->paths()) {
        branchPicture.paths.push_back({path, pen});
    }
}

void addSweepPaths(BranchPicture& branchPicture, const Sweeper& sweeper, const Palette& palette) {
    if (sweeper.parameter() != nullptr) {
        const simcore::Text& label = sweeper.parameter()->label;
        branchPicture.note =
            say(sweeper.isOfAnotherRun()
                    ? TR("sweep", "Sweep of an earlier run: %1").with(label)
                    : simcore::symbols("%1: %2").with(TR("docks", "Sweep"), label));
    }
    for (std::size_t i = 0; i < sweeper.runs().size(); ++i) {
        if (const std::optional<SweptRun>& run = sweeper.runs()[i]) {
            branchPicture.paths.push_back(
                {run->path,
                 {sweeper.colourOf(i, palette), sweeper.highlighted() == i ? 4.5 : 1.5}});
        }
    }
}

} // namespace

Picture pictureOf(const Workbench& bench, const Palette& palette) {
    const Frame& frame = *bench.document.frame();
    const PhaseWalker& walker = bench.walker;
    Picture picture = pictureOf(frame, bench.document.run(), palette,
                                walker.isInside() ? std::optional(walker.index()) : std::nullopt);
    addPreview(picture.main, frame, picture.colours());
    // While a lecture's question is open, hide the sweep's paths: they would give away the answer.
    if (bench.document.lastShown() == simcore::maxStep) {
        addSweepPaths(picture.main, bench.sweeper, picture.colours());
    }
    return picture;
}

} // namespace ui
