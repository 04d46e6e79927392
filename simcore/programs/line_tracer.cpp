#include "programs/line_tracer.h"

#include "programs/viewing.h"
#include "python/operations/attributes.h"
#include "python/operations/mistakes.h"

#include <algorithm>

namespace simcore {
namespace {

constexpr std::size_t mostLines = 2'000'000;
constexpr std::size_t mostVariables = 200;

} // namespace

void LineTracer::follow(python::Machine& machine, const std::function<void()>& run) {
    machine_ = &machine;
    linesSeen_ = 0;
    machine.tracer = [this](const python::Frame& frame, const python::Instruction& instruction) {
        if (!hasSeenEnough()) {
            see(frame, instruction);
        }
    };
    const auto finish = [this] {
        finishPhase();
        for (; !calls_.empty(); calls_.pop_back()) {
            endLine(calls_.back(), nullptr);
        }
    };
    try {
        run();
    } catch (const python::Fault&) {
        finish();
        throw;
    }
    finish();
}

bool LineTracer::hasSeenEnough() const {
    return isListing_
               ? explanation_.isCutShort
               : explanation_.phases.size() == chosen_.size() && !unfinished_ && openStories_ == 0;
}

LineTracer::Call& LineTracer::callOf(const python::Frame& frame) {
    while (!calls_.empty() && calls_.back().number != frame.number &&
           calls_.size() >= machine_->frames().size()) {
        endLine(calls_.back(), nullptr);
        calls_.pop_back();
    }
    if (calls_.empty() || calls_.back().number != frame.number) {
        calls_.push_back({frame.number});
    }
    return calls_.back();
}

// A lambda or a comprehension has no statements, so what it does counts for the line that runs it.
LineTracer::Line* LineTracer::lineOfNearestStatement() {
    for (std::size_t depth = calls_.size(); depth-- > 0;) {
        if (const Call& call = calls_[depth]; call.statement != nullptr) {
            return call.line < lines_.size() ? &lines_[call.line] : nullptr;
        }
    }
    return nullptr;
}

void LineTracer::see(const python::Frame& frame, const python::Instruction& instruction) {
    using python::Op;
    const python::State& state = machine_->state;
    Call& call = callOf(frame);
    if (call.story) {
        call.story->noteEffects(frame);
    }
    if (const auto& id = query_.watched;
        isListing_ && id && id->scope == VariableId::Scope::local && id->owner == call.number &&
        id->index < std::ssize(frame.code->variables)) {
        const python::Value now = localIn(state, frame, id->index);
        if (std::exchange(call.watchedLocal, now) != now && call.statement != nullptr &&
            call.line < lines_.size()) {
            lines_[call.line].ran.changesWatched = true;
        }
    }

    if (const int index = frame.origin().statement; index >= 0) {
        const python::Statement& statement = frame.code->statements[index];
        // A for loop starts by jumping to its own end, which is still the same run of its line.
        if (&statement != call.statement || call.lastOp != Op::Jump ||
            instruction.op != Op::NextFor) {
            beginLine(call, frame, statement);
        }
    }
    call.lastOp = instruction.op;

    if (Line* line =
            isListing_ && (entity_ || query_.watched) ? lineOfNearestStatement() : nullptr) {
        line->touchesEntity = line->touchesEntity || (entity_ && touchesEntity(frame, instruction));
        line->ran.changesWatched = line->ran.changesWatched ||
                                   (query_.watched && changesWatched(frame, instruction, call));
    }
    if (unfinished_) {
        if (const python::Value changed = objectChangedBy(state, frame, instruction);
            changed.isObject()) {
            unfinished_->changedObjects.insert(changed.index());
        }
        if (instruction.op == Op::Return && unfinished_->call == call.number) {
            unfinished_->lastSeen = variablesNow(&frame);
        }
    }
    if (call.story) {
        call.story->noteIntent(frame, instruction);
        if (instruction.op == Op::Return) {
            endLine(call, &frame);
        }
    }
}

void LineTracer::beginLine(Call& call, const python::Frame& frame,
                           const python::Statement& statement) {
    finishPhase();
    endLine(call, &frame);
    if (calls_.size() > 1 && calls_.end()[-2].story) {
        calls_.end()[-2].story->noteCall();
    }
    call.statement = &statement;
    call.line = linesSeen_++;
    if (isListing_) {
        if (lines_.size() < mostLines) {
            lines_.push_back(
                {{statement.span.from.line, static_cast<std::int16_t>(calls_.size())}});
        } else {
            explanation_.isCutShort = true;
        }
    } else if (std::ranges::binary_search(chosen_, call.line)) {
        call.phase = explanation_.phases.size();
        explanation_.phases.emplace_back();
        call.story.emplace(definition_, machine_->state, frame, statement);
        ++openStories_;
        unfinished_ = {call.phase, call.number};
        forEachVariable(&frame, [this](VariableId id, const std::string&, python::Value value) {
            unfinished_->before.emplace_back(id, value);
        });
    }
}

void LineTracer::endLine(Call& call, const python::Frame* frame) {
    if (call.story) {
        call.story->tell(explanation_.phases[call.phase], frame);
        --openStories_;
    }
    call.story.reset();
}

void LineTracer::finishPhase() {
    if (!unfinished_) {
        return;
    }
    Phase& phase = explanation_.phases[unfinished_->phase];
    const std::span<const python::Frame> frames = machine_->frames();
    const auto frame = std::ranges::find(frames, unfinished_->call, &python::Frame::number);
    phase.variables = frame == frames.end() && !unfinished_->lastSeen.empty()
                          ? unfinished_->lastSeen
                          : variablesNow(frame == frames.end() ? nullptr : &*frame);
    addPicture(phase, machine_->state);
    unfinished_.reset();
}

void LineTracer::addPicture(Phase& phase, const python::State& state) const {
    phase.values = entityValues(definition_, state, entity_.value_or(0));
    if (query_.withScenes) {
        phase.scene = withSelection(sketchOf(definition_, state, seed_, step_).scene,
                                    entity_.value_or(noEntity));
    }
}

bool LineTracer::touchesEntity(const python::Frame& frame,
                               const python::Instruction& instruction) const {
    using python::Op;
    const python::State& state = machine_->state;
    const python::Value* r = frame.registers;
    const Entity cells = cellCountOf(definition_, state);
    if (*entity_ < cells) {
        const bool isOfCell = (instruction.op == Op::GetPair || instruction.op == Op::SetPair) &&
                              r[instruction.b].is(python::Kind::Grid);
        const std::int64_t width = state.heap[state.globals[*definition_.grid]].tag;
        return isOfCell && r[instruction.c] == python::Value::ofInt(*entity_ % width) &&
               r[instruction.d] == python::Value::ofInt(*entity_ / width);
    }
    const auto isIt = [&](python::Value value) {
        return value.is(python::Kind::Instance) && state.heap[value].count == *entity_ - cells;
    };
    // All the lines of its own methods count, and any other that looks into it.
    const bool hasDot = instruction.op == Op::GetAttribute || instruction.op == Op::SetAttribute ||
                        instruction.op == Op::FindMethod;
    return (hasDot && isIt(r[instruction.b])) ||
           (frame.code->isMethod && frame.code->positional > 0 && isIt(localIn(state, frame, 0)));
}

bool LineTracer::changesWatched(const python::Frame& frame, const python::Instruction& instruction,
                                const Call& call) const {
    const python::State& state = machine_->state;
    const VariableId id = *query_.watched;
    const python::Value changed = objectChangedBy(state, frame, instruction);
    if (id.scope == VariableId::Scope::attribute) {
        if (instruction.op != python::Op::SetAttribute || instruction.d != id.index ||
            !changed.is(python::Kind::Instance) || state.heap[changed].count != id.owner) {
            return false;
        }
        const python::Value* slot = slotOf(state.heap, changed, id.index);
        return slot == nullptr || !isSameValue(state, *slot, frame.registers[instruction.a]);
    }
    if (id.scope == VariableId::Scope::local) {
        return changed.isSet() && changed == call.watchedLocal;
    }
    if (id.index >= std::ssize(state.globals)) {
        return false;
    }
    const python::Value held = state.globals[id.index];
    const bool isAssigned = instruction.op == python::Op::StoreGlobal && instruction.d == id.index;
    return isAssigned ? !isSameValue(state, held, frame.registers[instruction.a])
                      : changed.isSet() && changed == held;
}

void LineTracer::forEachVariable(
    const python::Frame* frame,
    const std::function<void(VariableId, const std::string&, python::Value)>& visit) const {
    const python::State& state = machine_->state;
    const python::Program& program = *state.program;
    std::size_t count = 0;
    const auto visitWithAttributes = [&](VariableId id, const std::string& name,
                                         python::Value value) {
        if (!isData(value) || count++ > mostVariables) {
            return;
        }
        visit(id, name, value);
        if (!value.is(python::Kind::Instance)) {
            return;
        }
        for (const auto& [attribute, held] : attributesOf(state, value)) {
            if (isData(held) && count++ < mostVariables) {
                visit({VariableId::Scope::attribute, state.heap[value].count, attribute},
                      name + '.' + program.names[attribute], held);
            }
        }
    };
    for (int i = 0; frame != nullptr && i < std::ssize(frame->code->variables); ++i) {
        visitWithAttributes({VariableId::Scope::local, frame->number, i},
                            program.names[frame->code->variables[i]], localIn(state, *frame, i));
    }
    for (int i = 0; i < std::ssize(state.globals); ++i) {
        if (program.globals[i].firstAssignment().from.line > 0) {
            visitWithAttributes({VariableId::Scope::global, 0, i},
                                program.names[program.globals[i].name], state.globals[i]);
        }
    }
}

std::vector<Variable> LineTracer::variablesNow(const python::Frame* frame) const {
    std::vector<Variable> variables;
    forEachVariable(frame, [&](VariableId id, const std::string& name, python::Value value) {
        const auto& before = unfinished_->before;
        const auto old =
            std::ranges::find(before, id, &std::pair<VariableId, python::Value>::first);
        const bool isRefilled = value.isObject() && !value.is(python::Kind::Instance) &&
                                unfinished_->changedObjects.contains(value.index());
        variables.push_back({id, name, brief(machine_->state, value),
                             old == before.end() || old->second != value || isRefilled});
    });
    return variables;
}

void LineTracer::chooseLines() {
    isListing_ = false;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        if (!entity_ || lines_[i].touchesEntity) {
            places.push_back(i);
            explanation_.ranLines.push_back(lines_[i].ran);
        }
    }
    const std::size_t first = std::min(query_.first, std::max<std::size_t>(places.size(), 1) - 1);
    const std::span<const std::size_t> wanted =
        std::span(places).subspan(first, std::min(query_.count, places.size() - first));
    explanation_.firstLine = first;
    chosen_.assign(wanted.begin(), wanted.end());
}

Explanation LineTracer::explanation(const python::State& atEnd) && {
    explanation_.entity = entity_.value_or(0);
    explanation_.isOfWhole = !entity_;
    if (explanation_.phases.empty()) {
        const Text words =
            entity_ ? TR("python", "No line touched it in this step.")
                    : TR("python", "No line ran. Define step() to make something happen.");
        addPicture(explanation_.phases.emplace_back(Phase{.name = "none",
                                                          .title = symbols("–"),
                                                          .result = words,
                                                          .source = {definition_.file}}),
                   atEnd);
    }
    return std::move(explanation_);
}

} // namespace simcore
