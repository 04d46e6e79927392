#include <simcore/script.h>

#include "engine/archive.h"
#include "engine/overloaded.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace simcore {
namespace {

bool isWithinReach(Vec2 point) {
    constexpr double reach = 1e9;
    return std::abs(point.x) <= reach && std::abs(point.y) <= reach;
}

void check(const SetParameter& change, const Script& script) {
    const Parameter& parameter = script.start().parameter(change.name);
    if (parameter.timing != Timing::live) {
        throw BadInput(
            TR("errors", "%1 is a set-up parameter: it can only be set before the run starts.")
                .with(parameter.name));
    }
    parameter.check(change.value);
}

void check(const Paint& stroke, const Script& script) {
    const bool fits = !script.scenario().brushes.empty() && !script.scenario().program &&
                      isWithinReach(stroke.from) && isWithinReach(stroke.to) &&
                      stroke.radius >= 0 && isWithinReach({stroke.radius, 0});
    if (!fits) {
        throw BadInput(TR("errors", "This scenario cannot take that brush stroke."));
    }
    std::ignore = findBrush(script.scenario(), stroke.brush);
}

void check(const Drag& drag, const Script& script) {
    const bool fits = script.scenario().draggable && drag.entity >= 0 &&
                      isWithinReach(drag.position) && isWithinReach(drag.velocity.value_or(Vec2{}));
    if (!fits) {
        throw BadInput(TR("errors", "This scenario cannot take that drag."));
    }
}

void check(const Input& input, const Script& script) {
    constexpr std::size_t longestKey = 20;
    if (!script.scenario().program || !isWithinReach(input.at) || input.key.size() > longestKey) {
        throw BadInput(TR("errors", "This scenario cannot take that input."));
    }
}

std::uint64_t hashOfAction(const Action& action) {
    return std::visit(Overloaded{
                          [](const SetParameter& a) { return hashOf(a.name, a.value); },
                          [](const Paint& a) { return hashOf(a.from, a.to, a.radius, a.brush); },
                          [](const Input& a) { return hashOf(a.kind, a.at, a.key); },
                          [](const Drag& a) {
                              return hashOf(a.entity, a.position, a.velocity.has_value(),
                                            a.velocity.value_or(Vec2{}));
                          },
                      },
                      action);
}

} // namespace

void checkStep(Step step) {
    if (step < 0 || step > maxStep) {
        throw BadInput(TR("errors", "A step must be a whole number from 0 to %1, not %2.")
                           .with(maxStep, step));
    }
}

Script::Script(const Scenario& scenario, Settings start, Seed seed)
    : scenario_(&scenario), start_(std::move(start)), seed_(seed),
      fingerprints_{hashOf(scenario.id, start_.hash(), seed)} {
    if (scenario.program) {
        fingerprints_[0] = hashOf(fingerprints_[0], scenario.program->source);
    }
    if (seed > maxSeed) {
        throw BadInput(TR("errors", "The seed must be a whole number from 0 to %1, not %2.")
                           .with(maxSeed, std::to_string(seed)));
    }
}

void Script::append(const Edit& edit) {
    checkStep(edit.step);
    if (!edits_.empty() && edit.step < edits_.back().step) {
        throw BadInput(TR("errors", "An edit at step %1 cannot follow one at step %2.")
                           .with(edit.step, edits_.back().step));
    }
    std::visit([this](const auto& action) { check(action, *this); }, edit.action);
    fingerprints_.push_back(hashOf(fingerprint(), edit.step, std::uint64_t{edit.action.index()},
                                   hashOfAction(edit.action)));
    edits_.push_back(edit);
}

void Script::truncate(std::size_t count) {
    if (count < edits_.size()) {
        edits_.resize(count);
        fingerprints_.resize(count + 1);
    }
}

std::size_t Script::editsThrough(Step step) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(edits_, step, {}, &Edit::step) -
                                    edits_.begin());
}

Settings Script::settingsAt(Step step) const {
    Settings settings = start_;
    for (const Edit& edit : std::span(edits_).first(editsThrough(step))) {
        if (const auto* change = std::get_if<SetParameter>(&edit.action)) {
            settings.set(change->name, change->value);
        }
    }
    return settings;
}

} // namespace simcore
