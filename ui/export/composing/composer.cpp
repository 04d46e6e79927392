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

/// A dashed line across the scene at each end of a target, and a bar between them.
void addTarget(BranchPicture& branchPicture, const Target& target, const QColor& colour) {
    const auto& [low, high] = branchPicture.scene->bounds;
    const bool alongX = target.axis == Target::Axis::x;
    const auto at = [alongX](double along, double across) {
        return alongX ? simcore::Vec3{along, across} : simcore::Vec3{across, along};
    };
    const simcore::Range across =
        alongX ? simcore::Range{low.y, high.y} : simcore::Range{low.x, high.x};
    const double base = std::clamp(0.0, across.min, across.max);
    for (const std::optional<double>& edge : {target.min, target.max}) {
        if (edge) {
            branchPicture.paths.push_back(
                {{at(*edge, base), at(*edge, across.max)}, {colour, 1.5, true}});
        }
    }
    if (target.min && target.max) {
        branchPicture.paths.push_back(
            {{at(*target.min, base), at(*target.max, base)}, {colour, 8}});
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
    for (const Target& target : run.viewState.exercise.targets) {
        if (target.axis != Target::Axis::none) {
            addTarget(picture.main, target, picture.colours().third);
        }
    }
    for (const std::string& name : scenario.energyBars) {
        const std::size_t index = simcore::findQuantity(scenario.quantities, name);
        if (run.viewState.display.energyBars && !std::isnan(frame.now.quantities[index])) {
            const simcore::Quantity& energy = scenario.quantities[index];
            picture.bars.push_back(
                {sayWithUnit(say(energy.label), energy.unit), frame.now.quantities[index]});
        }
    }
    return picture;
}

} // namespace ui
