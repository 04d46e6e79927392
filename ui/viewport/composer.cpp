#include "viewport/composer.h"

#include "document/branch_names.h"
#include "text/wording.h"
#include "workbench.h"

namespace ui {
namespace {

void addTrails(Take& take, const Samples* trail, const Display& display, const QColor& colour,
               bool dashed) {
    if (trail == nullptr) {
        return;
    }
    // Marks sit on round steps, so that they stay put while the body moves on.
    constexpr Step strobeInterval = 10;
    for (const std::vector<simcore::Vec3>& path : trail->paths()) {
        if (display.trails) {
            take.paths.push_back({path, {colour, 1.5, dashed}});
        }
        for (std::size_t row = 0; row < path.size() && display.strobe; ++row) {
            if (trail->steps[row] % strobeInterval == 0) {
                take.marks.push_back({path[row], colour});
            }
        }
    }
}

void addPreview(Take& take, const Frame& frame, const Palette& palette) {
    const Samples* coming = frame.find(Purpose::preview, Probe::Kind::positions);
    if (coming == nullptr) {
        return;
    }
    const Pen pen{palette.fourth, 2, true};
    take.paths.push_back({frame.comingOutline, pen});
    for (const auto& path : coming->paths()) {
        take.paths.push_back({path, pen});
    }
}

void addFan(Take& take, const Sweeper& sweeper, const Palette& palette) {
    if (sweeper.parameter() != nullptr) {
        take.note =
            say(simcore::symbols("%1: %2").with(TR("docks", "Sweep"), sweeper.parameter()->label));
    }
    for (std::size_t i = 0; i < sweeper.runs().size(); ++i) {
        if (const std::optional<SweptRun>& run = sweeper.runs()[i]) {
            take.paths.push_back(
                {run->path,
                 {sweeper.colourOf(i, palette), sweeper.highlighted() == i ? 4.5 : 1.5}});
        }
    }
}

Take takeOf(const Frame& frame, const Run& run, bool ofOther, const Palette& theme) {
    const Palette& palette = theme.forScene(*frame.now.scene);
    const simcore::Branch& branch = ofOther ? *run.other() : run.recording.current();
    Take take{ofOther ? frame.other->scene : frame.now.scene, titleOf(branch, run.recording),
              colourOf(branch, palette)};
    const QColor trail = frame.other ? take.colour : palette.muted;
    addTrails(take, frame.find(Purpose::trail, Probe::Kind::positions, ofOther), run.desk.display,
              withOpacity(trail, 0.85), ofOther);
    return take;
}

} // namespace

Picture pictureOf(const Frame& frame, const Run& run, const Palette& palette) {
    const simcore::Scenario& scenario = frame.scenario();
    Picture picture{.main = takeOf(frame, run, false, palette),
                    .view = run.desk.view,
                    .display = run.desk.display,
                    .vectorKinds = scenario.vectors,
                    .selected = frame.request.selected,
                    .palette = &palette};
    // The size of a force would give a hidden mass or gravity away.
    picture.display.values = picture.display.values && frame.request.hidden.empty();
    if (frame.other && run.other() != nullptr) {
        picture.other = takeOf(frame, run, true, palette);
    }
    for (const std::string& name : scenario.energyBars) {
        const std::size_t index = simcore::findQuantity(scenario.quantities, name);
        if (run.desk.display.energyBars) {
            const simcore::Quantity& energy = scenario.quantities[index];
            picture.bars.push_back(
                {sayWithUnit(say(energy.label), energy.unit), frame.now.quantities[index]});
        }
    }
    return picture;
}

Picture pictureOf(const Workbench& bench, const Palette& palette) {
    const Frame& frame = *bench.document.frame();
    Picture picture = pictureOf(frame, bench.document.run(), palette);
    if (const simcore::Phase* phase = bench.walker.phase();
        phase != nullptr && bench.walker.isInside() && frame.request.hidden.empty()) {
        picture.main.scene = {frame.explanation, &phase->scene};
        picture.other.reset();
        picture.selected = frame.explanation->entity;
        picture.explaining = true;
        picture.hasCloseUps =
            std::ranges::any_of(frame.explanation->phases, [](const simcore::Phase& each) {
                return each.scene.closeUp.has_value();
            });
    }
    addPreview(picture.main, frame, picture.colours());
    // The fan would give away what a question holds back.
    if (bench.document.lastShown() == simcore::maxStep) {
        addFan(picture.main, bench.sweeper, picture.colours());
    }
    return picture;
}

} // namespace ui
