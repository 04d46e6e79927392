#include "frames/frame_maker.h"

#include "frames/line_search.h"
#include "frames/redaction.h"
#include "run/run.h"

#include <QElapsedTimer>

namespace ui {
namespace {

using simcore::Arrival;
using simcore::Simulation;

Snapshot snapshotOf(const Simulation& simulation, const Request& request,
                    const std::string& hidden) {
    const Entity selected = request.selected;
    const bool exists = selected != simcore::noEntity && selected < simulation.entityCount();
    return {simulation.step(),
            simulation.timeStep(),
            simulation.quantities(),
            exists ? simulation.quantitiesOf(selected) : simcore::Values(),
            simulation.entityCount(),
            std::make_shared<const simcore::Scene>(redacted(simulation.scene(selected), hidden)),
            request.derived.valuesIn(simulation, std::max(0, selected))};
}

/// Rearranges rows of one version of a program into the columns of another, by their names.
simcore::Values inColumnsOf(std::span<const simcore::Quantity> wanted,
                            std::span<const simcore::Quantity> given, const simcore::Values& values,
                            std::size_t rows) {
    if (wanted.data() == given.data()) {
        return values;
    }
    simcore::Values arranged(rows * wanted.size(), qQNaN());
    for (std::size_t column = 0; column < wanted.size(); ++column) {
        const auto source = std::ranges::find(given, wanted[column].name, &simcore::Quantity::name);
        for (std::size_t row = 0; row < rows && source != given.end(); ++row) {
            arranged[row * wanted.size() + column] =
                values[row * given.size() + (source - given.begin())];
        }
    }
    return arranged;
}

Step scaledStep(Step step, double factor) {
    return std::llround(std::min<double>(simcore::maxStep, static_cast<double>(step) * factor));
}

/// The steps to sample for a query. They are extended to the end of the measurements, and rescaled
/// if the query is about a branch with another time step.
StepRange stepsFor(const Query& query, const Frame& frame) {
    const Step last = std::max(query.steps.to, std::min(query.extendsAtMostTo, frame.measuredEnd));
    const double factor =
        query.ofOther && frame.other ? frame.now.timeStep / frame.other->timeStep : 1;
    if (factor == 1) {
        return {query.steps.from, last};
    }
    const Step shown =
        query.purpose == Purpose::plot ? std::min(query.extendsAtMostTo, frame.now.step) : last;
    return {scaledStep(query.steps.from, factor), scaledStep(shown, factor)};
}

std::optional<Entity> whoBounced(const Simulation& before, const Simulation& after) {
    const simcore::Scenario& scenario = after.scenario();
    const std::size_t counter =
        simcore::findQuantity(scenario.entityQuantities, scenario.bounceCounter);
    for (Entity entity = 0; entity < after.entityCount(); ++entity) {
        if (before.quantitiesOf(entity)[counter] != after.quantitiesOf(entity)[counter]) {
            return entity;
        }
    }
    return {};
}

/// Goes to the request's step, unless its rule is met first. Gives nothing if it was interrupted.
std::optional<Frame::Stop> playToRequestedStep(simcore::Playhead& playhead, const Request& request,
                                               const simcore::Playhead::Watcher& watcher) {
    bool ruleMet = false;
    std::optional<double> before;
    const auto watchRule = [&](const Simulation& simulation) {
        const StopRule& rule = *request.stopRule;
        const double after = rule.probe.sample(simulation).at(rule.column);
        ruleMet = before && rule.isMet(*before, after);
        before = after;
        return watcher(simulation) && !ruleMet;
    };
    const Arrival arrival =
        request.stopRule
            ? playhead.visit(*request.script, request.stopFrom, request.step, watchRule)
            : playhead.seek(*request.script, request.step, watcher);
    if (arrival == Arrival::interrupted) {
        return ruleMet ? std::optional(Frame::Stop::ruleMet) : std::nullopt;
    }
    return arrival == Arrival::notFinite ? Frame::Stop::notFinite : Frame::Stop::asAsked;
}

} // namespace

FrameMaker::FrameMaker(std::size_t budget)
    : FrameMaker(simcore::History(budget / 8 * 7), budget / 8) {}

FrameMaker::FrameMaker(simcore::History history, std::size_t plotBudget)
    : history_(std::move(history)), main_(history_), other_(history_), previousStep_(history_),
      previewPlayhead_(history_), checkingPlayhead_(history_), plotCache_(history_, plotBudget) {}

void FrameMaker::loadSavedState(const SavedStatePtr& saved) {
    const auto isIt = [&saved](const auto& known) { return known.lock() == saved; };
    if (saved == stateBeingChecked_) {
        return;
    }
    checkingPlayhead_ = simcore::Playhead(history_);
    stateBeingChecked_ = std::ranges::any_of(statesSeen_, isIt) ? nullptr : saved;
    cached_.reset();
    standsOnCache_ = false;
    if (!stateBeingChecked_) {
        return;
    }
    try {
        Simulation cached(*saved->script);
        cached.load(saved->state);
        if (cached.step() == saved->step) {
            cached_ = std::move(cached);
        }
    } catch (const simcore::BadInput&) {
        return; // It is only a cache.
    }
}

std::optional<FrameMaker::Replayed>
FrameMaker::checkSavedState(const std::function<bool()>& mayGoOn) {
    const auto watch = [&](const Simulation&) { return mayGoOn(); };
    if (checkingPlayhead_.seek(*stateBeingChecked_->script, stateBeingChecked_->step, watch) ==
        Arrival::interrupted) {
        return {};
    }
    Replayed outcome{stateBeingChecked_, checkingPlayhead_.simulation().hash(),
                     cached_ && *cached_ != checkingPlayhead_.simulation()};
    forget(stateBeingChecked_);
    loadSavedState(nullptr);
    return outcome;
}

std::optional<Simulation> FrameMaker::stateAt(const simcore::Script& script, Step step,
                                              const std::function<bool()>& mayGoOn) {
    startFromCache(script, step);
    const auto watch = [&](const Simulation&) { return mayGoOn(); };
    return main_.seek(script, step, watch) == Arrival::interrupted
               ? std::nullopt
               : std::optional(main_.simulation());
}

bool FrameMaker::startFromCache(const simcore::Script& script, Step step) {
    if (!cached_ || step < stateBeingChecked_->step ||
        pastOf(script, stateBeingChecked_->step) !=
            pastOf(*stateBeingChecked_->script, stateBeingChecked_->step)) {
        standsOnCache_ = false;
    } else if (!std::exchange(standsOnCache_, true) || step < main_.simulation().step()) {
        main_.adopt(script, *cached_);
    }
    return standsOnCache_;
}

std::optional<Frame> FrameMaker::make(const Request& request, const Progress& progress) {
    if (request.search) {
        return makeAfterSearch(request, progress);
    }
    const simcore::Script& script = *request.script;
    // While a file's run is being replayed, frames come from its saved state, and leave out
    // whatever needs the earlier steps.
    const bool fromCache = startFromCache(script, request.step);
    constexpr Step longestStride = 512;
    const bool isShortAdvance =
        request.step > lastStep_ && request.step - lastStep_ <= longestStride;
    const auto watching = [&](bool ofOther) {
        return [&, ofOther](const Simulation& simulation) {
            for (const Query& query : request.queries) {
                if (isShortAdvance && query.ofOther == ofOther) {
                    plotCache_.note(ofOther ? *request.other : script, simulation, query.probe);
                }
            }
            return progress(simulation.step());
        };
    };

    QElapsedTimer stepping;
    stepping.start();
    const std::optional<Frame::Stop> stop = playToRequestedStep(main_, request, watching(false));
    if (!stop) {
        return {};
    }

    const double secondsStepping = static_cast<double>(stepping.nsecsElapsed()) * 1e-9;

    const Simulation& now = main_.simulation();
    Frame frame{.scenario = &script.scenario(),
                .seed = script.seed(),
                .selected = request.selected,
                .queries = request.queries,
                .measurements = request.measurements,
                .derived = request.derived,
                .hidden = request.hidden,
                .stop = *stop,
                .now = snapshotOf(now, request, request.hidden),
                .settings = redacted(now.settings(), request.hidden),
                .hash = request.playing && (now.entityCount() > 20'000 || script.scenario().program)
                            ? 0
                            : now.hash(),
                .fault = main_.fault(),
                .output = request.hidden.empty() ? now.output() : std::vector<simcore::Printout>()};
    frame.fault = frame.fault ? frame.fault : frame.now.scene->fault;
    if (frame.fault && !request.hidden.empty()) {
        frame.fault = redacted(*frame.fault);
    }
    if (stop == Frame::Stop::ruleMet && !request.stopRule->value &&
        request.selected == simcore::noEntity) {
        previousStep_.seek(script, now.step() - 1);
        frame.bouncer = whoBounced(previousStep_.simulation(), now);
    }
    if (!fromCache && !(addOther(frame, request, watching(true)) &&
                        addExplanation(frame, request, watching(false)))) {
        return {};
    }
    for (const MeasurementPtr& measurement : request.measurements) {
        frame.measuredEnd = std::max(frame.measuredEnd, lastStepOf(*measurement, now.timeStep()));
    }
    withhold(frame, request);
    frame.awaitsReplay = fromCache;
    frame.secondsStepping = secondsStepping;
    lastStep_ = now.step();
    return frame;
}

std::optional<Frame> FrameMaker::makeAfterSearch(Request request, const Progress& progress) {
    bool goesOn = true;
    const std::optional<FoundLine> found =
        searchLines(request, previousStep_, [&](const Simulation& simulation) {
            return goesOn = progress(simulation.step());
        });
    request.search.reset();
    if (found) {
        request.step = found->step;
        request.line = found->line;
    }
    std::optional<Frame> frame = goesOn ? make(request, progress) : std::nullopt;
    if (frame) {
        frame->searchFailed = !found;
    }
    return frame;
}

bool FrameMaker::addOther(Frame& frame, const Request& request,
                          const simcore::Playhead::Watcher& watcher) {
    const ScriptPtr& script = request.other;
    if (!script) {
        return true;
    }
    // The other branch may have another time step, so find its step for the same time.
    if (std::exchange(otherStart_, script->fingerprint(0)) != script->fingerprint(0)) {
        other_.seek(*script, 0);
    }
    const Step step =
        scaledStep(frame.now.step, frame.now.timeStep / other_.simulation().timeStep());
    if (other_.seek(*script, step, watcher) == Arrival::interrupted) {
        return false;
    }
    frame.other = snapshotOf(other_.simulation(), request, request.hiddenInOther);
    const simcore::Scenario& theirs = script->scenario();
    frame.other->quantities =
        inColumnsOf(frame.scenario->quantities, theirs.quantities, frame.other->quantities, 1);
    if (!frame.other->ofSelected.empty()) {
        frame.other->ofSelected = inColumnsOf(frame.scenario->entityQuantities,
                                              theirs.entityQuantities, frame.other->ofSelected, 1);
    }
    return true;
}

bool FrameMaker::addExplanation(Frame& frame, const Request& request,
                                const simcore::Playhead::Watcher& watcher) {
    if (!request.explain || frame.now.step == 0) {
        return true;
    }
    if (previousStep_.seek(*request.script, frame.now.step - 1, watcher) == Arrival::interrupted) {
        return false;
    }
    const auto entity =
        frame.now.ofSelected.empty() ? std::nullopt : std::optional(request.selected);
    frame.explanation = std::make_shared<const simcore::Explanation>(redacted(
        Simulation(previousStep_.simulation()).advanceExplained(entity, {request.line, 1, true}),
        *frame.now.scene, request));
    return true;
}

void FrameMaker::answer(Frame& frame, const Request& request,
                        const std::function<bool()>& mayGoOn) {

    frame.answers.clear();
    frame.complete = true;
    for (const Query& query : request.queries) {
        const simcore::Script& script = query.ofOther ? *request.other : *request.script;
        const auto [first, last] = stepsFor(query, frame);
        frame.answers.push_back(
            plotCache_.read(script, query.probe, first, last, query.maxRows, mayGoOn));
        if (Samples& answer = frame.answers.back(); &script.scenario() != frame.scenario &&
                                                    query.probe.kind != Probe::Kind::positions &&
                                                    query.probe.kind != Probe::Kind::derived) {
            const auto list = query.probe.kind == Probe::Kind::quantities
                                  ? &simcore::Scenario::quantities
                                  : &simcore::Scenario::entityQuantities;
            answer.values = inColumnsOf(frame.scenario->*list, script.scenario().*list,
                                        answer.values, answer.steps.size());
        }
        frame.complete = frame.complete && frame.answers.back().complete;
        if (query.purpose == Purpose::preview && frame.complete) {
            frame.complete = previewPlayhead_.seek(script, query.steps.to, [&](const auto&) {
                return mayGoOn();
            }) != Arrival::interrupted;
            frame.previewOutline = previewPlayhead_.simulation().outline();
        }
    }
    withhold(frame, request);
    analyst_.answer(frame, request, mayGoOn);
}

} // namespace ui
