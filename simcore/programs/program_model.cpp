#include "programs/program_model.h"

#include "programs/line_tracer.h"
#include "programs/state_json.h"
#include "programs/viewing.h"
#include "python/operations/vectors.h"

#include <algorithm>

namespace simcore {

double timeStepOf(const python::State& state) {
    const python::Value dt = state.global("dt");
    if (!dt.isSet()) {
        return 1;
    }
    if (const bool isUsable = dt.isNumber() && dt.real() >= 1e-30 && dt.real() <= 1e30; !isUsable) {
        python::failAt(
            state.program->globals[*state.program->findGlobal("dt")].firstAssignment(),
            TR("python",
               "`dt` is the length of a step in seconds, so it must be a number above 0."),
            python::Error::ValueError);
    }
    return dt.real();
}

ProgramModel::ProgramModel(std::shared_ptr<const Definition> definition, const Settings& settings,
                           Seed seed)
    : definition_(std::move(definition)), state_(definition_->program), seed_(seed) {
    run([&](python::Machine& machine, ProgramHost& host) {
        host.valueFor = [&](const DeclaredParameter& declared) {
            // One that only these settings bring about isn't in the form, and keeps its default.
            const std::vector<std::size_t>& known = definition_->parameterGlobals;
            const auto place = std::ranges::find(known, declared.global) - known.begin();
            const bool isKnown = place < std::ssize(known) &&
                                 settings.parameters()[place].type == declared.parameter.type;
            return isKnown ? settings.values()[place] : declared.parameter.defaultValue;
        };
        machine.runTopLevel();
        timeStep_ = timeStepOf(state_);
    });
}

void ProgramModel::run(const std::function<void(python::Machine&, ProgramHost&)>& work) {
    if (fault_) {
        return;
    }
    sketch_.reset();
    ProgramHost host(*definition_, seed_);
    // The step is entity 0 to the dice, draw() is 1, and each input has its own after those.
    python::Machine machine(
        state_, Dice(seed_, step_).forEntity(inputsInStep_ == 0 ? 0 : 1 + inputsInStep_), &host);
    try {
        work(machine, host);
        workDone_ += python::limits::work - machine.workLeft();
        keepOutput(machine.output);
    } catch (const python::Fault& fault) {
        fault_ = reportOf(fault, machine.output);
    }
}

void ProgramModel::keepOutput(const std::string& text) {
    if (!text.empty()) {
        if (output_.empty() || output_.back().step != step_) {
            output_.push_back({step_, {}});
        }
        if (std::ssize(output_.back().text) < python::limits::outputBytes) {
            output_.back().text += text;
        }
    }
    if (output_.empty()) {
        return;
    }
    // Every keyframe holds the output, so of the earlier steps only the latest lines stay.
    constexpr std::size_t mostEarlier = 8000;
    std::size_t room = mostEarlier;
    for (std::size_t place = output_.size(); place-- > 0;) {
        Printout& each = output_[place];
        if (each.step == step_) {
            continue;
        }
        if (each.text.size() > room) {
            each.text.erase(
                0,
                std::min(each.text.find('\n', each.text.size() - room), each.text.size() - 1) + 1);
        }
        room -= std::min(room, each.text.size() + 16);
    }
    std::erase_if(output_, [](const Printout& each) { return each.text.empty(); });
}

void ProgramModel::advance(const Dice& dice) {
    step_ = dice.step();
    inputsInStep_ = 0;
    run([](python::Machine& machine, ProgramHost&) { callIfDefined(machine, "step"); });
}

Explanation ProgramModel::advanceTraced(const Dice& dice, std::optional<Entity> entity,
                                        const LineQuery& query) {
    step_ = dice.step();
    inputsInStep_ = 0;
    LineTracer tracer(*definition_, seed_, step_, entity, query);
    const auto runTraced = [&](python::Machine& machine, ProgramHost&) {
        tracer.follow(machine, [&] { callIfDefined(machine, "step"); });
    };
    // Which lines touch the entity is known only afterwards, so a copy takes the step first.
    ProgramModel(*this).run(runTraced);
    tracer.chooseLines();
    run(runTraced);
    return std::move(tracer).explanation(state_);
}

void ProgramModel::take(const Input& input) {
    ++inputsInStep_;
    run([&](python::Machine& machine, ProgramHost&) {
        if (input.kind == Input::Kind::key) {
            callIfDefined(machine, "on_key", {machine.string(input.key)});
        } else {
            callIfDefined(machine, input.kind == Input::Kind::press ? "on_press" : "on_drag",
                          {python::Value::ofFloat(input.at.x), python::Value::ofFloat(input.at.y)});
        }
    });
}

void ProgramModel::drag(const Drag& drag) {
    const Entity number = drag.entity - cellCountOf(*definition_, state_);
    const auto& objects = state_.instances();
    const auto found = std::ranges::find(
        objects, number, [this](python::Value object) { return state_.heap[object].count; });
    if (found == objects.end()) {
        return;
    }
    ++inputsInStep_;
    run([&, object = *found](python::Machine& machine, ProgramHost&) {
        callIfDefined(machine, "on_move", {object, makeVec(machine, drag.position)});
    });
}

void ProgramModel::setParameter(std::size_t index, ParameterType type, const Value& value) {
    python::Value& global = state_.globals[definition_->parameterGlobals[index]];
    const auto* word = std::get_if<std::string>(&value);
    const bool hasItAlready =
        word != nullptr && global.is(python::Kind::Str) && state_.heap[global].text == *word;
    if (global.isSet() && !hasItAlready && !fault_) {
        global = pythonValueOf(value, type, state_.heap);
        sketch_.reset();
    }
}

void ProgramModel::announceChange() {
    if (state_.global("on_change").isSet()) {
        ++inputsInStep_;
        run([](python::Machine& machine, ProgramHost&) { callIfDefined(machine, "on_change"); });
    }
}

Text ProgramModel::limitation() const {
    for (const NumberSource& source : definition_->quantities) {
        const python::Value value = partOf(state_, state_.globals[source.index], source);
        // Infinity is a usual start in a search for the smallest number, so it gets no warning.
        if (value.is(python::Kind::Float) && !isBounded(value.real()) &&
            !std::isinf(value.real())) {
            const auto& names = state_.program->names;
            const std::string& global = names[state_.program->globals[source.index].name];
            return TR("python", "“%1” has grown beyond all bounds, or is no longer a number. Try a "
                                "smaller time step.")
                .with(source.attribute ? global + '.' + names[*source.attribute] : global);
        }
    }
    return {};
}

Entity ProgramModel::entityCount() const {
    return static_cast<Entity>(
        std::clamp<std::int64_t>(cellCountOf(*definition_, state_) + state_.instancesMade, 1,
                                 std::numeric_limits<Entity>::max()));
}

const Sketch& ProgramModel::sketch() const {
    if (!sketch_) {
        sketch_ = std::make_shared<const Sketch>(sketchOf(*definition_, state_, seed_, step_));
    }
    return *sketch_;
}

std::optional<Vec3> ProgramModel::positionOf(std::size_t entity) const {
    const auto& places = sketch().places;
    const auto found =
        std::ranges::find(places, static_cast<Entity>(entity), &std::pair<Entity, Vec3>::first);
    return found == places.end() ? std::nullopt : std::optional(found->second);
}

Scene ProgramModel::scene(Entity selected) const { return withSelection(sketch().scene, selected); }

std::vector<StatePart> ProgramModel::state() const { return globalsAsJson(state_); }

void ProgramModel::measure(Values& values) const {
    if (definition_->quantities.empty()) {
        values[0] = static_cast<double>(state_.instances().size());
    }
    std::ranges::transform(definition_->quantities, values.begin(),
                           [this](const NumberSource& source) {
                               return numberIn(state_, state_.globals[source.index], source);
                           });
}

void ProgramModel::measure(std::size_t entity, Values& values) const {
    values = entityValues(*definition_, state_, static_cast<Entity>(entity));
}

std::optional<ProgramFault> ProgramModel::tryFunction(std::string_view name) const {
    ProgramModel copy(*this);
    copy.run([name](python::Machine& machine, ProgramHost&) { callIfDefined(machine, name); });
    return copy.fault_;
}

void ProgramModel::saveState(Writer& writer) const {
    Writer visible;
    state_.describe(visible);
    writer(visible.hash());
}

// The hash leaves this out, because it depends on how the interpreter lays out its objects.
void ProgramModel::savePicture(Writer& writer) const {
    state_.save(writer);
    writer(step_, inputsInStep_, workDone_, std::uint64_t{output_.size()});
    for (const Printout& each : output_) {
        writer(each.step, std::uint64_t{each.text.size()});
        writer.append(std::as_bytes(std::span(each.text)));
    }
}

void ProgramModel::load(Reader& reader) {
    Reader::require(!reader.isFromFile());
    std::uint64_t hash = 0;
    reader(hash);
    state_.load(reader);
    std::uint64_t size = 0;
    reader(step_, inputsInStep_, workDone_, size);
    output_.resize(size);
    for (Printout& each : output_) {
        reader(each.step, size);
        each.text.resize(size);
        reader.fill(std::as_writable_bytes(std::span(each.text)));
    }
    fault_.reset(); // A state with a fault never becomes a keyframe.
    sketch_.reset();
}

} // namespace simcore
