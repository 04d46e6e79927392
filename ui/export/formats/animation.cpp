#include "formats/animation.h"

#include "formats/film.h"

namespace ui {

void saveAnimation(Run run, const Animation& animation, const QString& path,
                   const ProgressCallback& report) {
    const auto [from, to] = animation.steps;
    const simcore::Simulation start(run.recording.script());
    const double stepsPerSecond = start.scenario().stepsPerSecond.value_or(1 / start.timeStep());
    const double framesPerSecond =
        std::clamp(stepsPerSecond / static_cast<double>(animation.every), 1.0, 60.0);
    const auto film = (animation.type == FileType::gif ? startGif : startMp4)(path, animation.size,
                                                                              framesPerSecond);
    // Extend the branch to the last step first, so that the plot's axes are the
    // same in every frame.
    run.recording.reach(run.recording.current().id, to);
    Replay replay;
    for (run.step = from; run.step <= to; run.step += animation.every) {
        const double share =
            static_cast<double>(run.step - from) / static_cast<double>(to - from + 1);
        reportOrStop(report, share);
        const ProgressCallback goesOn = [&](double) { return !report || report(share); };
        if (run.step > from && replay.frameOf(run, false, goesOn).now.step < run.step) {
            break;
        }
        const Figure figure = replay.figureOf(animation.subject, run, goesOn);
        film->add(captioned(figure, animation.captioning, run).image(animation.size));
    }
    film->finish();
}

} // namespace ui
