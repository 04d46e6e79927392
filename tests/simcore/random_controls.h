// A user who tries the controls of a scenario at random, but keeps to its default method.
#pragma once

#include "simcore/runs.h"

#include "engine/model.h"

#include <random>

namespace test {

inline int numberFromEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

inline bool mayFail(const Simulation& simulation) {
    const auto& condition = simulation.model().bindings().mayFail;
    return condition && condition(simulation.model());
}

inline std::int64_t bytesOfState(const Simulation& simulation) {
    Writer writer;
    simulation.model().saveState(writer);
    return std::ssize(writer.take());
}

class RandomControls {
public:
    RandomControls(const Scenario& scenario, int run)
        : scenario_(&scenario),
          engine_(hashOf(scenario.id, numberFromEnvironment("PASSO_SEED", 1), run)) {}

    // The standard's distributions differ between libraries, but its engines don't.
    double anyShare() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }
    std::size_t anyBelow(std::size_t count) { return engine_() % count; }

    /// The defaults or a preset, with anything from a few to all of the controls moved.
    Script anyStart() {
        for (int attempt = 0; attempt < 100; ++attempt) {
            const std::vector<Preset>& presets = scenario_->presets;
            Settings settings = !presets.empty() && anyShare() < 0.5
                                    ? scenario_->settingsFor(presets[anyBelow(presets.size())])
                                    : scenario_->defaults();
            const double movedShare = 0.15 + anyShare();
            for (const Parameter& parameter : scenario_->parameters) {
                if (parameter.name == methodName) {
                    settings.set(parameter.name, parameter.defaultValue);
                } else if (isControl(parameter) && anyShare() < movedShare) {
                    settings.set(parameter.name, anyValueOf(parameter));
                }
            }
            if (Script script(*scenario_, settings, 1 + anyBelow(1000));
                !mayFail(Simulation(script))) {
                return script;
            }
        }
        throw std::logic_error(scenario_->id + " may fail with nearly all settings");
    }

    /// An edit, a stroke or a drag, if the scenario takes any.
    std::optional<Action> anyActionIn(const Simulation& simulation) {
        for (int attempt = 0; attempt < 20; ++attempt) {
            if (std::optional<Action> action = anyShare() < 0.25 ? byHand(simulation) : anyEdit()) {
                Simulation edited = simulation;
                edited.apply(*action);
                if (!mayFail(edited)) {
                    return action;
                }
            }
        }
        return {};
    }

private:
    static constexpr const char* methodName = "integrator";

    static bool isControl(const Parameter& parameter) {
        return parameter.type != ParameterType::formula && parameter.name != methodName;
    }

    /// Faults hide at the ends of a slider, so those come often.
    Value anyValueOf(const Parameter& parameter) {
        if (parameter.type == ParameterType::boolean) {
            return anyShare() < 0.5;
        }
        if (parameter.type == ParameterType::choice) {
            return parameter.choices[anyBelow(parameter.choices.size())].name;
        }
        const auto [min, max] = parameter.slider.value_or(parameter.range);
        const double share = std::clamp(1.4 * anyShare() - 0.2, 0.0, 1.0);
        const bool byRatio = min > 0 && anyShare() < 0.5;
        const double value = byRatio ? min * std::pow(max / min, share) : min + (max - min) * share;
        // Three digits keep the command for a failed run short.
        const double rounded = QString::number(value, 'g', 3).toDouble();
        return std::clamp(parameter.type == ParameterType::integer ? std::round(value) : rounded,
                          min, max);
    }

    std::optional<Action> anyEdit() {
        const Parameter& parameter = scenario_->parameters[anyBelow(scenario_->parameters.size())];
        if (parameter.timing != Timing::live || !isControl(parameter)) {
            return {};
        }
        return SetParameter{parameter.name, anyValueOf(parameter)};
    }

    std::optional<Action> byHand(const Simulation& simulation) {
        const Box bounds = simulation.scene().bounds;
        if (length(bounds.size()) > 1e6) {
            return {}; // The view has followed a runaway beyond the reach of an edit.
        }
        const auto anyPoint = [&] {
            return bounds.low + Vec2{bounds.size().x * anyShare(), bounds.size().y * anyShare()};
        };
        if (scenario_->program && !scenario_->brushes.empty()) {
            return Input{Input::Kind::drag, anyPoint()};
        }
        if (const std::vector<Brush>& brushes = scenario_->brushes; !brushes.empty()) {
            return Paint{anyPoint(), anyPoint(), 4 * anyShare(),
                         brushes[anyBelow(brushes.size())].name};
        }
        if (!scenario_->draggable) {
            return {};
        }
        const auto count = static_cast<std::size_t>(simulation.entityCount());
        Drag drag{static_cast<Entity>(anyBelow(count)), anyPoint()};
        if (anyShare() < 0.5) {
            drag.velocity = Vec2{2 * anyShare() - 1, 2 * anyShare() - 1};
        }
        return drag;
    }

    const Scenario* scenario_;
    std::mt19937_64 engine_;
};

inline QString assignmentOf(const std::string& name, const Value& value) {
    const QString start = QString::fromStdString(name) + '=';
    if (const auto* number = std::get_if<double>(&value)) {
        return start + QString::number(*number, 'g', QLocale::FloatingPointShortest);
    }
    if (const auto* on = std::get_if<bool>(&value)) {
        return start + (*on ? "true" : "false");
    }
    return start + '"' + QString::fromStdString(std::get<std::string>(value)) + '"';
}

/// The command that plays a script. What it can't say, strokes and drags, follows as a comment.
inline QString commandFor(const Script& script, Step steps) {
    QString command = QString("passo run %1 --seed %2 --steps %3")
                          .arg(script.scenario().id.c_str())
                          .arg(script.seed())
                          .arg(steps);
    for (const Parameter& parameter : script.scenario().parameters) {
        if (const Value& value = script.start().value(parameter.name);
            value != parameter.defaultValue) {
            command += " --set " + assignmentOf(parameter.name, value);
        }
    }
    const auto point = [](Vec2 p) { return QString("(%1, %2)").arg(p.x).arg(p.y); };
    QString comment;
    for (const auto& [step, action] : script.edits()) {
        const QString when = QString::number(step);
        if (const auto* change = std::get_if<SetParameter>(&action)) {
            command += " --at " + when + ':' + assignmentOf(change->name, change->value);
        } else if (const auto* drag = std::get_if<Drag>(&action)) {
            comment += QString(" # at %1, drag %2 to %3")
                           .arg(when, QString::number(drag->entity), point(drag->position));
            comment += drag->velocity ? " and throw with " + point(*drag->velocity) : QString();
        } else if (const auto* stroke = std::get_if<Paint>(&action)) {
            comment += QString(" # at %1, %2 from %3 to %4")
                           .arg(when, QString::fromStdString(stroke->brush), point(stroke->from),
                                point(stroke->to));
        }
    }
    return command + comment;
}

} // namespace test
