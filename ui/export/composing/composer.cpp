#include "composing/composer.h"

#include "controllers/sweeper.h"
#include "run/branch_names.h"
#include "scene/comparison.h"
#include "text/wording.h"

namespace ui {
namespace {

std::vector<Track> tracksOf(const Samples& places, const Frame& frame, const Display& display) {
    // Flashes come on round steps, so that their images stay put while the body moves on.
    const Step interval = frame.scenario->strobe > 0 ? frame.scenario->strobe : 10;
    const std::vector<std::vector<simcore::Vec3>> paths = places.paths();
    // The places are those of the selection alone, or else of the first entities.
    simcore::Entity entity = paths.size() == 1 ? std::max(frame.selected, 0) : 0;
    std::vector<Track> tracks;
    for (const std::vector<simcore::Vec3>& path : paths) {
        Track& track = tracks.emplace_back(Track{.entity = entity++});
        if (display.trails) {
            track.trail = path;
        }
        for (std::size_t row = 0; row < path.size() && display.strobe; ++row) {
            if (places.steps[row] % interval == 0) {
                track.flashes.push_back(path[row]);
            }
        }
    }
    return tracks;
}

/// In a comparison, tracks are plain lines and dots in the colour of their branch.
void addComparedTracks(BranchPicture& branchPicture, const std::vector<Track>& tracks,
                       bool dashed) {
    const QColor colour = withOpacity(branchPicture.colour, 0.85);
    for (const Track& track : tracks) {
        branchPicture.paths.push_back({track.trail, {colour, 1.5, dashed}});
        for (const simcore::Vec3& flash : track.flashes) {
            branchPicture.marks.push_back({flash, colour});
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
    if (const Samples* places = frame.find(Purpose::trail, Probe::Kind::positions, ofOther)) {
        branchPicture.tracks = tracksOf(*places, frame, run.viewState.display);
    }
    if (frame.other) {
        addComparedTracks(branchPicture, std::exchange(branchPicture.tracks, {}), ofOther);
    }
    return branchPicture;
}

void showPhase(Picture& picture, const std::shared_ptr<const simcore::Explanation>& explanation,
               std::size_t phase) {
    // Of a program's lines, the explanation holds only those from the wanted one on.
    const std::vector<simcore::Phase>& phases = explanation->phases;
    const std::size_t index =
        std::min(phase - std::min(phase, explanation->firstLine), phases.size() - 1);
    picture.main.scene = {explanation, &phases[index].scene};
    picture.other.reset();
    picture.selected = explanation->isOfWhole ? simcore::noEntity : explanation->entity;
    picture.explaining = true;
    picture.hasCloseUp = phases[index].scene.closeUp.has_value();
}

} // namespace

Picture pictureOf(const Frame& frame, const Run& run, const Palette& palette,
                  std::optional<std::size_t> phase) {
    const simcore::Scenario& scenario = *frame.scenario;
    Picture picture{.main = branchPictureOf(frame, run, false, palette),
                    .view = run.viewState.view,
                    .display = run.viewState.display,
                    .vectorKinds = scenario.vectors,
                    .selected = frame.selected,
                    .palette = &palette};
    if (frame.other && run.other() != nullptr) {
        picture.other = branchPictureOf(frame, run, true, palette);
        // Props of different sizes can't be laid over each other.
        picture.display.sideBySide |=
            !frame.now.scene->toScale &&
            frame.now.scene->bounds.high != frame.other->scene->bounds.high;
        // Whoever has changed a program's view wants to see the new one.
        if (&run.other()->script->scenario() != &scenario) {
            adoptScale(picture.main, *picture.other);
        }
        shareScale(picture.main, *picture.other);
        // A shading's rows are steps, so it can't lie over one with steps of another length.
        if (frame.other->scene->shading && frame.other->timeStep != frame.now.timeStep &&
            !picture.isSideBySide()) {
            const auto plain = std::make_shared<simcore::Scene>(*picture.other->scene);
            plain->shading.reset();
            picture.other->scene = plain;
        }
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
    if (phase && frame.explanation) {
        showPhase(picture, frame.explanation, *phase);
    }
    return picture;
}

Picture withFan(Picture picture, const std::vector<std::vector<simcore::Vec3>>& paths) {
    for (std::size_t i = 0; i < paths.size(); ++i) {
        picture.main.paths.push_back(
            {paths[i], {colourInSweep(i, paths.size(), picture.colours()), 1.5}});
    }
    return picture;
}

} // namespace ui
