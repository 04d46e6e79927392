// The loop that reads one instruction after another. The commonest cases, such as adding two
// floats, are done right here. All others go to the functions in operations/.

#include "python/machine/machine.h"
#include "python/operations/arithmetic.h"
#include "python/operations/attributes.h"
#include "python/operations/comparing.h"
#include "python/operations/formatting.h"
#include "python/operations/items.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"
#include "python/operations/printing.h"
#include "python/operations/tables.h"

namespace simcore::python {
namespace {

template <Op op> inline Value calculate(Machine& m, Value left, Value right, bool inPlace) {
    if constexpr (op != Op::Divide) {
        if (left.is(Kind::Int) && right.is(Kind::Int)) {
            return wholeArithmetic<op>(left.bits, right.bits);
        }
    }
    if constexpr (op != Op::FloorDivide && op != Op::Modulo) {
        if (left.isNumber() && right.isNumber() &&
            (left.is(Kind::Float) || right.is(Kind::Float))) {
            return Value::ofFloat(realArithmetic<op>(left.real(), right.real()));
        }
    }
    return binary(m, op, left, right, inPlace);
}

/// How far an instruction such as IfLess jumps.
template <Comparison comparison>
inline int jumpIf(Machine& m, const Instruction& i, Value left, Value right) {
    bool truth = false;
    if (left.is(Kind::Int) && right.is(Kind::Int)) {
        truth = holds(comparison, left.bits, right.bits);
    } else if (left.is(Kind::Float) && right.isExactAsFloat()) {
        truth = holds(comparison, left.real(), right.real());
    } else {
        truth = isTrue(m, compare(m, comparison, left, right));
    }
    return truth == (i.a != 0) ? i.d : 0;
}

Value loadGlobal(Machine& m, int index) {
    const Value value = m.state.globals[index];
    return value.isSet() ? value : builtinOrFail(m, m.program.globals[index]);
}

Value loadCell(Machine& m, const Frame& frame, Register cell) {
    const Value value = m[frame.registers[cell]].items[0];
    if (!value.isSet()) {
        failUnbound(m, frame, cell);
    }
    return value;
}

/// A for loop over a range or a list needs no iterator: it keeps its place in three registers.
void startFor(Machine& m, Value iterable, Value* walk) {
    if (iterable.is(Kind::Range)) {
        const std::vector<Value>& range = m[iterable].items;
        walk[0] = range[0];
        walk[1] = range[2];
        walk[2] = range[3];
    } else {
        walk[0] = iterable.isListOrTuple() ? iterable : iteratorOf(m, iterable);
        walk[1] = Value::ofInt(0);
    }
}

inline Value nextFor(Machine& m, Value* walk) {
    if (walk[0].is(Kind::Int)) {
        if (walk[2].bits-- == 0) {
            return {};
        }
        const Value number = walk[0];
        walk[0].bits += walk[2].bits > 0 ? walk[1].bits : 0;
        return number;
    }
    if (!walk[0].isListOrTuple()) {
        return next(m, walk[0]);
    }
    const std::vector<Value>& items = m[walk[0]].items;
    return walk[1].bits < std::ssize(items) ? items[walk[1].bits++] : Value{};
}

Value build(Machine& m, Kind kind, std::span<const Value> parts) {
    if (kind == Kind::Str) {
        return joinStrings(m, parts, "");
    }
    if (kind != Kind::Dict && kind != Kind::Set) {
        return m.make(kind, parts);
    }
    const Value table = m.make(kind);
    for (std::size_t i = 0; i < parts.size(); i += kind == Kind::Dict ? 2 : 1) {
        put(m, table, parts[i], kind == Kind::Dict ? parts[i + 1] : Value::none());
    }
    return table;
}

void collectInto(Machine& m, Value container, Value element) {
    if (container.is(Kind::Set)) {
        put(m, container, element, Value::none());
    } else {
        m.append(container, element);
    }
}

void extendWith(Machine& m, Value container, Value source) {
    if (container.is(Kind::List)) {
        extend(m, container, source);
    } else if (source.is(Kind::Dict)) {
        updateDict(m, container, source);
    } else {
        failType(m, source, "dict");
    }
}

Value makeFunction(Machine& m, int code, std::span<const Value> defaults, const Value* registers) {
    const Value function = m.make(Kind::Function, defaults);
    m[function].tag = code;
    for (const auto& [outer, inner] : m.program.codes[code].captures) {
        m.append(function, registers[outer]);
    }
    return function;
}

} // namespace

inline void Machine::checkpoint(std::int64_t work, std::size_t pins) {
    spend(work);
    if (pinned_.size() > pins) {
        pinned_.resize(pins);
    }
    collectIfDue();
}

Value Machine::run() {
    const std::size_t floor = frames_.size();
    while (true) {
        const Unpinner unpinner(*this);
        try {
            return tracer ? execute<true>(floor) : execute<false>(floor);
        } catch (Fault& fault) {
            if (!handle(fault, floor)) {
                throw;
            }
        }
    }
}

// The loop is compiled twice, so that tracing costs nothing while it is off.
template <bool tracing> Value Machine::execute(std::size_t floor) {
    Machine& m = *this;
    const std::size_t pins = pinned_.size();
    Frame* frame = nullptr;
    const Instruction* upNext = nullptr;
    Value* r = nullptr;
    const auto enterNewestFrame = [&] {
        frame = &frames_.back();
        upNext = frame->next;
        r = frame->registers;
    };
    enterNewestFrame();
    while (true) {
        const Instruction& i = *upNext++;
        frame->next = upNext;
        if constexpr (tracing) {
            tracer(*frame, i);
        }
        const auto row = [&] { return std::span<const Value>(r + i.b, i.c); };
        switch (i.op) {
        case Op::Move:
            r[i.a] = r[i.b];
            break;
        case Op::LoadGlobal:
            r[i.a] = loadGlobal(m, i.d);
            break;
        case Op::StoreGlobal:
            state.globals[i.d] = r[i.a];
            break;
        case Op::CheckBound:
            if (!r[i.a].isSet()) {
                failUnbound(m, *frame, i.a);
            }
            break;
        case Op::MakeCell:
            r[i.a] = make(Kind::Cell, {r[i.a]});
            break;
        case Op::LoadCell:
            r[i.a] = loadCell(m, *frame, i.b);
            break;
        case Op::StoreCell:
            heap[r[i.b]].items[0] = r[i.a];
            break;
        case Op::LoadFromClass:
            r[i.a] = ownAttribute(heap[classOfBody(m, r[0])], i.d);
            upNext +=
                static_cast<int>(r[i.a].isSet()); // The next instruction would load the global.
            break;

        case Op::Add:
            r[i.a] = calculate<Op::Add>(m, r[i.b], r[i.c], i.d != 0);
            break;
        case Op::Subtract:
            r[i.a] = calculate<Op::Subtract>(m, r[i.b], r[i.c], i.d != 0);
            break;
        case Op::Multiply:
            r[i.a] = calculate<Op::Multiply>(m, r[i.b], r[i.c], i.d != 0);
            break;
        case Op::Divide:
            r[i.a] = calculate<Op::Divide>(m, r[i.b], r[i.c], i.d != 0);
            break;
        case Op::FloorDivide:
            r[i.a] = calculate<Op::FloorDivide>(m, r[i.b], r[i.c], i.d != 0);
            break;
        case Op::Modulo:
            r[i.a] = calculate<Op::Modulo>(m, r[i.b], r[i.c], i.d != 0);
            break;
        case Op::Power:
        case Op::BitAnd:
        case Op::BitOr:
        case Op::BitXor:
        case Op::ShiftLeft:
        case Op::ShiftRight:
            r[i.a] = binary(m, i.op, r[i.b], r[i.c], i.d != 0);
            break;
        case Op::Negate:
        case Op::Plus:
        case Op::Invert:
            r[i.a] = unary(m, i.op, r[i.b]);
            break;
        case Op::Not:
            r[i.a] = Value::ofBool(!isTrue(m, r[i.b]));
            break;
        case Op::Iter:
            r[i.a] = iteratorOf(m, r[i.b]);
            break;

        case Op::IfLess:
            upNext += jumpIf<Comparison::Less>(m, i, r[i.b], r[i.c]);
            break;
        case Op::IfLessEqual:
            upNext += jumpIf<Comparison::LessEqual>(m, i, r[i.b], r[i.c]);
            break;
        case Op::IfGreater:
            upNext += jumpIf<Comparison::Greater>(m, i, r[i.b], r[i.c]);
            break;
        case Op::IfGreaterEqual:
            upNext += jumpIf<Comparison::GreaterEqual>(m, i, r[i.b], r[i.c]);
            break;
        case Op::IfEqual:
            upNext += jumpIf<Comparison::Equal>(m, i, r[i.b], r[i.c]);
            break;
        case Op::IfNotEqual:
            upNext += jumpIf<Comparison::NotEqual>(m, i, r[i.b], r[i.c]);
            break;
        case Op::IfTrue:
            upNext += isTrue(m, r[i.b]) == (i.a != 0) ? i.d : 0;
            break;
        case Op::Compare:
            r[i.a] = compare(m, static_cast<Comparison>(i.d), r[i.b], r[i.c]);
            break;
        case Op::Jump:
            upNext += i.d;
            break;
        // A jump backwards pays for all the instructions that it jumps over.
        case Op::Loop:
            checkpoint(1 - i.d, pins);
            upNext += i.d;
            break;
        case Op::StartFor:
            startFor(m, r[i.b], r + i.a);
            break;
        case Op::NextFor:
            checkpoint(1 - i.d, pins);
            if (const Value element = nextFor(m, r + i.a); element.isSet()) {
                r[i.b] = element;
                upNext += i.d;
            }
            break;

        case Op::GetItem:
            r[i.a] = getItem(m, r[i.b], r[i.c]);
            break;
        case Op::SetItem:
            setItem(m, r[i.b], r[i.c], r[i.a]);
            break;
        case Op::GetPair:
            r[i.a] = getPair(m, r[i.b], r[i.c], r[i.d]);
            break;
        case Op::SetPair:
            setPair(m, r[i.b], r[i.c], r[i.d], r[i.a]);
            break;
        case Op::DeleteItem:
            deleteItem(m, r[i.b], r[i.c]);
            break;
        case Op::GetAttribute:
            r[i.a] = getAttribute(m, r[i.b], i.d);
            break;
        case Op::SetAttribute:
            setAttribute(m, r[i.b], i.d, r[i.a]);
            break;
        case Op::DeleteAttribute:
            deleteAttribute(m, r[i.b], i.d);
            break;
        case Op::DefineAttribute:
            defineAttribute(m, classOfBody(m, r[0]), i.d, r[i.a]);
            break;

        case Op::Build:
            r[i.a] = build(m, static_cast<Kind>(i.d), row());
            break;
        case Op::Append:
            collectInto(m, r[i.a], r[i.b]);
            break;
        case Op::Extend:
            extendWith(m, r[i.a], r[i.b]);
            break;
        case Op::Convert:
            r[i.a] = build(m, static_cast<Kind>(i.d), heap[r[i.b]].items);
            break;
        case Op::Unpack:
            unpack(m, r[i.b], std::span(r + i.a, i.c), i.d);
            break;
        case Op::Format:
            r[i.a] = string(formatField(m, r[i.b], heap[r[i.c]].text, static_cast<char>(i.d)));
            break;
        case Op::MakeFunction:
            r[i.a] = makeFunction(m, i.d, row(), r);
            break;
        case Op::MakeClass:
            r[i.a] = makeClass(m, r[i.b], heap[r[i.c]].text);
            break;

        case Op::FindMethod:
            std::tie(r[i.a], r[i.a + 1]) = findMethod(m, r[i.b], i.d);
            break;
        case Op::Call:
            checkpoint(8, pins);
            if (const Value result = beginCall(i, r); result.isSet()) {
                r[i.a] = result;
                break;
            }
            frames_.back().result = r + i.a;
            enterNewestFrame();
            break;
        case Op::Return: {
            Value* const target = frame->result;
            const Value result = finishCall(r[i.a]);
            if (frames_.size() < floor) {
                return result;
            }
            *target = result;
            enterNewestFrame();
            break;
        }
        case Op::Yield:
            return r[i.a]; // The frame stays, and resume() puts it away.
        case Op::Raise:
            raise(r[i.a]);
        case Op::Matches:
            r[i.a] = Value::ofBool(isInstance(m, r[i.b], r[i.c]));
            break;
        }
    }
}

} // namespace simcore::python
