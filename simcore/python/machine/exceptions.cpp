// A fault travels as a C++ exception. It becomes an object on the heap only if a try catches it.

#include "python/machine/machine.h"
#include "python/operations/attributes.h"
#include "python/operations/mistakes.h"

namespace simcore::python {
namespace {

Value objectFor(Machine& m, const Fault& fault) {
    if (fault.object) {
        return {Kind::Instance, *fault.object};
    }
    const Value words = m.string(fault.words);
    const Value exception =
        makeInstance(m, {Kind::Class, static_cast<std::uint32_t>(fault.error)}, {&words, 1});
    // Without CPython's words it has no args, and a program that asks for them is refused.
    if (fault.words.empty()) {
        setAttribute(m, exception, special::args, {});
    }
    return exception;
}

/// Lists the variables that the statement of a fault has read so far.
void noteVariables(const Machine& m, const Frame& frame, Fault& fault) {
    constexpr std::size_t most = 8;
    const auto note = [&](NameId name, Value value) {
        const std::string& text = m.program.names[name];
        if (isData(value) && !text.starts_with('.') && fault.variables.size() < most &&
            std::ranges::count(fault.variables, text,
                               &std::pair<std::string, std::string>::first) == 0) {
            fault.variables.emplace_back(text, brief(m, value));
        }
    };
    const Code& code = *frame.code;
    const auto last = static_cast<int>(frame.next - 1 - code.instructions.data());
    int first = last;
    while (first > std::max(0, last - 100) && code.origins[first].statement < 0) {
        --first;
    }
    if (const int statement = code.origins[first].statement; statement >= 0) {
        const auto& reads = code.statements[statement].localReads;
        for (const auto& [span, local] : std::span(reads).first(std::min(reads.size(), 2 * most))) {
            note(code.variables[local], frame.registers[local]);
        }
    }
    for (const Instruction& each : std::span(code.instructions).subspan(first, last + 1 - first)) {
        if (each.op == Op::LoadGlobal) {
            note(m.program.globals[each.d].name, m.state.globals[each.d]);
        }
    }
}

} // namespace

bool Machine::handle(Fault& fault, std::size_t floor) {
    constexpr std::size_t remembered = 32;
    workLeft_ -= 3000; // Throwing in C++ is that slow.
    const bool isCatchable = static_cast<std::uint32_t>(fault.error) < catchableErrors;
    for (; frames_.size() >= floor; popFrame()) {
        Frame& frame = frames_.back();
        const Origin& origin = frame.origin();
        if (fault.span.from.line == 0) {
            fault.span = origin.span;
            noteVariables(*this, frame, fault);
        }
        if (!isCatchable || origin.handler < 0) {
            continue;
        }

        Value exception;
        try {
            exception = objectFor(*this, fault);
        } catch (const Fault& limit) {
            fault = Fault(limit.error, limit.message, fault.span);
            return handle(fault, floor);
        }
        fault.object = exception.index();
        caught_.insert(caught_.begin(), fault);
        if (caught_.size() > remembered) {
            caught_.pop_back();
        }
        const Handler& handler = frame.code->handlers[origin.handler];
        frame.registers[handler.exception] = exception;
        frame.next = &frame.code->instructions[handler.start];
        return true;
    }
    return false;
}

void Machine::raise(Value exception) {
    if (exception.is(Kind::Class)) {
        exception = call(exception, {});
    }
    const std::optional<Error> error =
        exception.is(Kind::Instance) ? errorOf(heap, heap[exception].tag) : std::nullopt;
    if (!error) {
        failType(*this, exception, "Exception");
    }
    for (const Fault& fault : caught_) {
        if (fault.object == exception.index()) {
            throw Fault(fault);
        }
    }

    const std::string type = typeName(*this, exception);
    Fault fault(*error,
                brief(*this, exception) == "AssertionError()"
                    ? TR("python", "This `assert` doesn't hold. Check the values that it compares.")
                    : TR("python", "The program raised `%1`, and nothing caught it.")
                          .with(brief(*this, exception)));
    fault.type = type;
    fault.object = exception.index();
    throw Fault(std::move(fault));
}

} // namespace simcore::python
