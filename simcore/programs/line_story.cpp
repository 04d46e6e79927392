#include "programs/line_story.h"

#include "python/operations/digits.h"
#include "python/operations/mistakes.h"

#include <algorithm>

namespace simcore {
namespace {

using python::Op;

/// As it is written by hand. A string may hold a star too, so code with one stays as it is.
std::string withTimesSigns(std::string code, bool hasString) {
    for (std::size_t at = code.find(" * "); at != std::string::npos && !hasString;
         at = code.find(" * ", at)) {
        code.replace(at, 3, " × ");
    }
    return code;
}

/// Code such as rows[i].cells[k[0]] without its last index or attribute.
std::string containerIn(const std::string& code) {
    int depth = 0;
    for (std::size_t at = code.size(); at-- > 0;) {
        depth += code[at] == ']' ? 1 : 0;
        depth -= code[at] == '[' ? 1 : 0;
        if (depth == 0 && (code[at] == '[' || code[at] == '.')) {
            return code.substr(0, at);
        }
    }
    return code;
}

/// Takes the code before a right side. Gives "x += " for "x += (", and nothing for "x = ".
std::string augmentationIn(const std::string& left) {
    const std::size_t equals = left.rfind('=');
    const bool augments =
        equals != std::string::npos && equals > 0 &&
        std::string_view("+-*/%&|^<>").find(left[equals - 1]) != std::string::npos;
    return augments ? left.substr(0, equals + 1) + ' ' : "";
}

} // namespace

python::Value objectChangedBy(const python::State& state, const python::Frame& frame,
                              const python::Instruction& instruction) {
    const auto operand = [&] { return frame.registers[instruction.b]; };
    const auto isContainer = [&] {
        return operand().is(python::Kind::List) || operand().is(python::Kind::Dict) ||
               operand().is(python::Kind::Set);
    };
    switch (instruction.op) {
    case Op::SetItem:
    case Op::SetPair:
    case Op::DeleteItem:
    case Op::SetAttribute:
    case Op::DeleteAttribute:
        return operand();
    case Op::FindMethod: {
        constexpr std::string_view changing = "append extend insert pop remove clear sort reverse "
                                              "add discard update setdefault popitem";
        return isContainer() && python::isAmong(state.program->names[instruction.d], changing)
                   ? operand()
                   : python::Value{};
    }
    default:
        return instruction.op >= Op::Add && instruction.op <= Op::ShiftRight &&
                       instruction.d != 0 && isContainer()
                   ? operand()
                   : python::Value{};
    }
}

bool isSameValue(const python::State& state, python::Value before, python::Value after) {
    return before == after || (before.is(python::Kind::Vec) && after.is(python::Kind::Vec) &&
                               state.heap[before].items == state.heap[after].items);
}

python::Value localIn(const python::State& state, const python::Frame& frame, std::size_t index) {
    const python::Value value = frame.registers[index];
    return value.is(python::Kind::Cell) ? state.heap[value].items[0] : value;
}

LineStory::LineStory(const Definition& definition, const python::State& state,
                     const python::Frame& frame, const python::Statement& statement)
    : definition_(&definition), state_(&state), statement_(&statement), code_(frame.code),
      localsBefore_(frame.registers, frame.registers + frame.code->variables.size()) {
    for (const auto& [span, local] : statement.localReads) {
        noteRead(span, frame.registers[local]);
    }
}

std::string LineStory::shown(python::Value value) const {
    return value.is(python::Kind::Float) ? python::floatText(value.real(), 'g', 6)
                                         : brief(*state_, value);
}

// The name of a list or an object says more than its value would, so those stay.
void LineStory::noteRead(python::Span span, python::Value value) {
    using enum python::Kind;
    if (value.isNumber() || value.is(None) || value.is(Vec) || value.is(Str) || value.is(Tuple)) {
        // A longer read, such as ball.position.x, takes the place of those inside it.
        reads_.erase(reads_.lower_bound(span.from), reads_.lower_bound(span.to));
        reads_[span.from] = {span.to, shown(value)};
    }
}

void LineStory::noteEffects(const python::Frame& frame) {
    if (const auto read = std::exchange(awaitedRead_, {})) {
        noteRead(read->first, frame.registers[read->second]);
    }
    const std::ptrdiff_t place = frame.next - 1 - code_->instructions.data();
    hasRaised_ =
        hasRaised_ || std::ranges::count(code_->handlers, place, &python::Handler::start) > 0;
    if (place == statement_->computedAt) {
        value_ = statement_->form == python::Statement::Form::condition
                     ? ""
                     : shown(frame.registers[statement_->value]);
    }
}

void LineStory::noteIntent(const python::Frame& frame, const python::Instruction& instruction) {
    const python::Span span = frame.origin().span;
    hasYielded_ = instruction.op == Op::Yield;
    switch (instruction.op) {
    case Op::LoadGlobal:
    case Op::LoadCell:
    case Op::GetAttribute:
    case Op::GetItem:
    case Op::GetPair:
        awaitedRead_ = {span, instruction.a};
        break;
    case Op::FindMethod:
        if (objectChangedBy(*state_, frame, instruction).isSet()) {
            changedContainer_ = containerIn(definition_->textOf(span));
        }
        break;
    case Op::StoreGlobal:
    case Op::StoreCell:
        // del stores "no value".
        if (const python::Value stored = frame.registers[instruction.a]; stored.isSet()) {
            assignments_.push_back(definition_->textOf(span) + " = " + shown(stored));
        }
        break;
    case Op::DeleteItem:
    case Op::DeleteAttribute:
        changedContainer_ = containerIn(definition_->textOf(span));
        break;
    case Op::Return:
        if (statement_->form == python::Statement::Form::returning &&
            statement_->expression.from.line > 0) {
            value_ = shown(frame.registers[instruction.a]);
        }
        break;
    case Op::SetAttribute:
    case Op::SetItem:
    case Op::SetPair:
        // The indices get their values, but the place itself keeps its name.
        if (const auto old = reads_.find(span.from);
            old != reads_.end() && old->second.first == span.to) {
            reads_.erase(old);
        }
        assignments_.push_back(withValues(span) + " = " + shown(frame.registers[instruction.a]));
        break;
    default:
        break;
    }
}

std::string LineStory::withValues(python::Span span) const {
    const bool hasString = definition_->textOf(span).find_first_of("'\"") != std::string::npos;
    std::string text;
    python::Place copied = span.from;
    for (auto read = reads_.lower_bound(span.from);
         read != reads_.end() && read->second.first <= span.to; ++read) {
        const auto& [end, value] = read->second;
        if (read->first < copied) {
            continue;
        }
        text += withTimesSigns(definition_->textOf({copied, read->first}), hasString);
        const std::size_t last = text.find_last_not_of(' ');
        const bool followsOperator =
            last != std::string::npos &&
            std::string_view("+-*/%\x97").find(text[last]) != std::string_view::npos; // 97 ends ×.
        const std::string rest = definition_->textOf({end, span.to});
        const bool needsBrackets =
            value.starts_with('-') &&
            (followsOperator || rest.starts_with("**") || rest.starts_with(" **"));
        text += needsBrackets ? '(' + value + ')' : value;
        copied = end;
    }
    return text + withTimesSigns(definition_->textOf({copied, span.to}), hasString);
}

Text LineStory::outcome(const python::Frame* frame) const {
    using enum python::Statement::Form;
    // A call that ends without a return or a yield is left by an exception.
    if (hasRaised_ || (frame == nullptr && !hasYielded_)) {
        return TR("python", "An exception is raised, so the line is left unfinished.");
    }
    if (statement_->form == condition) {
        return value_ ? TR("python", "True, so its block runs.")
                      : TR("python", "False, so its block is skipped.");
    }
    if (statement_->form == forLoop && !value_) {
        return TR("python", "No element is left, so the loop ends.");
    }
    if (statement_->form == returning && value_) {
        return TR("python", "The function returns %1.").with(*value_);
    }

    std::vector<std::string> changes = assignments_;
    for (std::size_t i = 0; i < localsBefore_.size() && frame != nullptr; ++i) {
        const python::Value now = frame->registers[i];
        const bool isTarget = value_ && std::cmp_equal(statement_->value, i) &&
                              statement_->localReads.empty() && changes.empty();
        if (now.isSet() && (now != localsBefore_[i] || isTarget)) {
            changes.push_back(state_->program->names[code_->variables[i]] + " = " + shown(now));
        }
    }
    std::string all;
    for (const std::string& change : changes) {
        all += (all.empty() ? "" : ",  ") + change;
    }
    if (!all.empty()) {
        return symbols("%1").with(all);
    }
    if (!changedContainer_.empty()) {
        return TR("python", "The contents of “%1” change.").with(changedContainer_);
    }
    return callsFunction_ ? TR("python", "The lines of the function that it calls come next.")
                          : TR("python", "No variable gets a new value.");
}

void LineStory::tell(Phase& phase, const python::Frame* frame) const {
    constexpr int linesAround = 40;
    const python::Span span = statement_->span;
    phase.name = "line";
    phase.title = TR("python", "Line %1").with(std::to_string(span.from.line));
    phase.formula = symbols("%1").with(definition_->textOf(span));

    std::string numbers =
        withValues(statement_->expression.from.line > 0 ? statement_->expression : span);
    if (value_ && statement_->form <= python::Statement::Form::returning) {
        // Where nothing is computed, the whole line says more than the value alone.
        const std::string left = definition_->textOf({span.from, statement_->expression.from});
        numbers = *value_ == numbers ? withValues(span)
                                     : augmentationIn(left) + *value_ + " = " + numbers;
    }
    phase.substituted = symbols("%1").with(numbers);
    phase.result = outcome(frame);

    phase.source.file = definition_->file;
    const int last =
        std::min(span.to.line + linesAround, static_cast<int>(definition_->lines.size()));
    for (int number = std::max(1, span.from.line - linesAround); number <= last; ++number) {
        phase.source.lines.push_back({number,
                                      definition_->textOf({{number, 1}, {number, INT32_MAX}}),
                                      number >= span.from.line && number <= span.to.line});
    }
}

} // namespace simcore
