#include "tour/stops.h"

#include "docks/docks.h"
#include "step/step_panel.h"
#include "workbench.h"

#include <QDockWidget>
#include <QScrollArea>

namespace ui {
namespace {

/// How far the tour plays at a time: a few seconds.
constexpr Step stepsToPlay = 400;

/// The first live parameter, if halving it makes a difference.
const simcore::Parameter* parameterToChange(const simcore::Scenario& scenario) {
    const auto found =
        std::ranges::find(scenario.parameters, simcore::Timing::live, &simcore::Parameter::timing);
    const bool suits = found != scenario.parameters.end() &&
                       found->type == simcore::ParameterType::real && found->range.min <= 0 &&
                       std::get<double>(found->defaultValue) >= 2;
    return suits ? &*found : nullptr;
}

std::function<QWidget*()> controlNamed(const QWidget& parent, const QString& name) {
    return [&parent, name] { return parent.findChild<QWidget*>(name); };
}

void scrollTo(QWidget* control) {
    for (QWidget* each = control; each != nullptr; each = each->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(each)) {
            area->ensureWidgetVisible(control);
        }
    }
}

/// A stop at which the current branch is played, from where it begins.
TourStop playingStop(const Text& words, const QWidget& window, Workbench& bench) {
    const auto begin = [&bench] { return bench.document.recording().current().fork; };
    return {.words = words,
            .control = controlNamed(window, "playButton"),
            .isDone =
                [&bench, begin] {
                    const Step played = bench.document.step() - begin();
                    if (played >= stepsToPlay && bench.player.isPlaying()) {
                        bench.player.pause();
                    }
                    return played >= stepsToPlay / 10 && !bench.player.isPlaying();
                },
            .demonstrate = [&bench, begin] { bench.player.playTo(begin() + stepsToPlay); }};
}

bool hasGoneBack(const Workbench& bench) {
    return bench.document.step() < bench.document.recording().current().length &&
           !bench.player.isPlaying();
}

void rewindHalfway(Workbench& bench) {
    bench.player.goTo(std::max(stepsToPlay, bench.document.recording().current().length));
    bench.player.goTo(stepsToPlay / 2);
}

TourStop rewindingStop(const QWidget& window, Workbench& bench) {
    return {.words = TR("tour", "You can return to any step. Drag along the timeline to go back a "
                                "little, or hold the ← key."),
            .control = controlNamed(window, "lanes"),
            .isDone = [&bench] { return hasGoneBack(bench); },
            .demonstrate = [&bench] { rewindHalfway(bench); }};
}

TourStop branchingStop(const QWidget& window, Workbench& bench, Docks& docks) {
    const simcore::Parameter& parameter = *parameterToChange(tourScenario());
    const double value = std::round(std::get<double>(parameter.defaultValue) / 2);
    const auto field = controlNamed(*window.findChild<QDockWidget*>("parametersDock"),
                                    QString::fromStdString(parameter.name));
    return {.words = TR("tour", "What if “%1” changed at this very step? Type %2 here and press "
                                "Enter.")
                         .with(parameter.label, value),
            .control = field,
            .prepare =
                [&docks, field] {
                    docks.bringUp("parameters");
                    scrollTo(field());
                },
            .isDone = [&bench] { return bench.document.recording().branches().size() > 1; },
            .demonstrate =
                [&bench, &parameter, value] {
                    if (!hasGoneBack(bench)) {
                        rewindHalfway(bench);
                    }
                    // The user may have typed it at the end of the run, where no branch opens.
                    const simcore::Settings now =
                        bench.document.recording().script().settingsAt(bench.document.step());
                    bench.document.setParameters(
                        {{parameter.name, now.real(parameter.name) == value ? value / 2 : value}});
                }};
}

TourStop comparingStop(const QWidget& window, Workbench& bench) {
    TourStop stop = playingStop(TR("tour", "Your change has opened a branch, and the old run keeps "
                                           "its lane in the timeline. Play again to see both."),
                                window, bench);
    stop.prepare = [&document = bench.document] {
        const auto parent = document.recording().current().parent;
        document.changeViewState([parent](ViewState& viewState) { viewState.compared = parent; });
    };
    return stop;
}

TourStop stepViewStop(const QWidget& window, Workbench& bench) {
    auto* dock = window.findChild<QDockWidget*>("stepDock");
    return {.words = TR("tour", "How is one step computed? Open “%1” to see.")
                         .with(TR("docks", "Inside the step")),
            .control = controlNamed(window, "stepSwitch"),
            .prepare = [dock] { dock->close(); },
            .isDone = [dock] { return dock->findChild<StepPanel*>()->isOnView(); },
            .demonstrate = [&bench] { bench.walker.enter(0); }};
}

TourStop closingWords(const QWidget& window, Workbench& bench) {
    return {.words =
                TR("tour", "The › button walks through the step, with the formula, the numbers "
                           "and the code. Finish takes you back to where you were."),
            .control = controlNamed(window, "phaseForward"),
            .prepare = [&bench] { bench.player.pause(); }};
}

} // namespace

// A trail shows where two branches part. The marks of a strobe would clutter that.
const simcore::Scenario& tourScenario() {
    return *std::ranges::find_if(simcore::catalog(), [](const simcore::Scenario& scenario) {
        return scenario.trail > 0 && scenario.strobe == 0 && parameterToChange(scenario) != nullptr;
    });
}

std::vector<TourStop> tourStops(QWidget& window, Workbench& bench, Docks& docks) {
    return {playingStop(TR("tour", "A simulation moves on in small steps. Click this button or "
                                   "press Space to play it."),
                        window, bench),
            rewindingStop(window, bench),
            branchingStop(window, bench, docks),
            comparingStop(window, bench),
            stepViewStop(window, bench),
            closingWords(window, bench)};
}

} // namespace ui
