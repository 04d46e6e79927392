#include "composing/composer.h"

#include "run/branch_names.h"
#include "text/wording.h"

namespace ui {
namespace {

void addTrails(BranchPicture& branchPicture, const Samples* trail, const Display& display,
               const QColor& colour, bool dashed) {
    if (trail == nullptr) {
        return;
    }
    // Marks sit on round steps, so that they stay put while the body moves on.
    constexpr Step strobeInterval = 10;
    for (const std::vector<simcore::Vec3>& path : trail->paths()) {
        if (display.trails) {
            branchPicture.paths.push_back({path, {colour, 1.5, dashed}});
        }
        for (std::size_t row = 0; row < path.size() && display.strobe; ++row) {
            if (trail->steps[row] % strobeInterval == 0) {
                branchPicture.marks.push_back({path[row], colour});
            }
        }
    }
}

BranchPicture branchPictureOf(const Frame& frame, const Run& run, bool ofOther,
                              const Palette& theme) {
    const Palette& palette = theme.forScene(*frame.now.scene);
    const simcore::Branch& branch = ofOther ? *run.other() : run.recording.current();
    BranchPicture branchPicture{ofOther ? frame.other->scene : frame.now.scene,
                                titleOf(branch, run.recording), colourOf(branch, palette)};
    const QColor trail = frame.other ? branchPicture.colour : palette.muted;
    addTrails(branchPicture, frame.find(Purpose::trail, Probe::Kind::positions, ofOther),
              run.viewState.display, withOpacity(trail, 0.85), ofOther);
    return branchPicture;
}

} // namespace

Picture pictureOf(const Frame& frame, const Run& run, const Palette& palette) {
    const simcore::Scenario& scenario = *frame.scenario;
    Picture picture{.main = branchPictureOf(frame, run, false, palette),
                    .view = run.viewState.view,
                    .display = run.viewState.display,
                    .vectorKinds = scenario.vectors,
                    .selected = frame.selected,
                    .palette = &palette};
    if (frame.other && run.other() != nullptr) {
        picture.other = branchPictureOf(frame, run, true, palette);
    }
    for (const std::string& name : scenario.energyBars) {
        const std::size_t index = simcore::findQuantity(scenario.quantities, name);
        if (run.viewState.display.energyBars) {
            const simcore::Quantity& energy = scenario.quantities[index];
            picture.bars.push_back(
                {sayWithUnit(say(energy.label), energy.unit), frame.now.quantities[index]});
        }
    }
    return picture;
}

} // namespace ui
