// What each operator means for each type.

#include "python/operations/arithmetic.h"
#include "python/operations/attributes.h"
#include "python/operations/formatting.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"
#include "python/operations/tables.h"
#include "python/operations/vectors.h"

// The functions here give Unset if the operator doesn't apply to their operands.
namespace simcore::python {
namespace {

int placeOf(Op op) { return static_cast<int>(op) - static_cast<int>(Op::Add); }

std::int64_t wholePower(std::int64_t base, std::int64_t exponent) {
    std::int64_t result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) {
            result = wholeProduct(result, base);
        }
        if (exponent > 1) {
            base = wholeProduct(base, base);
        }
    }
    return result;
}

Value onBits(Machine& m, Op op, Value left, Value right) {
    const std::int64_t a = left.bits;
    const std::int64_t b = right.bits;
    const Kind kind = left.is(Kind::Bool) && right.is(Kind::Bool) ? Kind::Bool : Kind::Int;
    if (op == Op::BitAnd) {
        return {kind, a & b};
    }
    if (op == Op::BitOr) {
        return {kind, a | b};
    }
    if (op == Op::BitXor) {
        return {kind, a ^ b};
    }
    if (b < 0) {
        failValue(m, op == Op::ShiftLeft ? "<<" : ">>", right, "negative shift count");
    }
    if (op == Op::ShiftRight) {
        return Value::ofInt(a >> std::min<std::int64_t>(b, 63));
    }
    return Value::ofInt(a == 0 ? 0 : wholeProduct(a, wholePower(2, b)));
}

template <Op op> Value onNumbers(Value left, Value right) {
    if (left.isWhole() && right.isWhole()) {
        return wholeArithmetic<op>(left.bits, right.bits);
    }
    return Value::ofFloat(realArithmetic<op>(left.real(), right.real()));
}

Value onNumbers(Machine& m, Op op, Value left, Value right) {
    const bool areWhole = left.isWhole() && right.isWhole();
    switch (op) {
    case Op::Add:
        return onNumbers<Op::Add>(left, right);
    case Op::Subtract:
        return onNumbers<Op::Subtract>(left, right);
    case Op::Multiply:
        return onNumbers<Op::Multiply>(left, right);
    case Op::Divide:
        m.spend(left.isExactAsFloat() && right.isExactAsFloat() ? 0 : 200);
        return onNumbers<Op::Divide>(left, right);
    case Op::FloorDivide:
        m.spend(workOfRemainder(left.real(), right.real()));
        return onNumbers<Op::FloorDivide>(left, right);
    case Op::Modulo:
        m.spend(workOfRemainder(left.real(), right.real()));
        return onNumbers<Op::Modulo>(left, right);
    case Op::Power:
        m.spend(right.real() == 2 ? 5 : 80);
        if (areWhole && right.bits >= 0) {
            return Value::ofInt(wholePower(left.bits, right.bits));
        }
        return Value::ofFloat(realPower(left.real(), right.real()));
    default:
        return areWhole ? onBits(m, op, left, right) : Value{};
    }
}

Value onVectors(Machine& m, Op op, Value left, Value right) {
    if (left.is(Kind::Vec) && right.is(Kind::Vec)) {
        if (op == Op::Add) {
            return makeVec(m, vecOf(m, left) + vecOf(m, right));
        }
        return op == Op::Subtract ? makeVec(m, vecOf(m, left) - vecOf(m, right)) : Value{};
    }
    const auto [vector, number] =
        left.is(Kind::Vec) ? std::pair(left, right) : std::pair(right, left);
    if (!number.isNumber()) {
        return {};
    }
    const Vec3 v = vecOf(m, vector);
    const double n = number.real();
    if (op == Op::Multiply) {
        return makeVec(m, {v.x * n, v.y * n, v.z * n});
    }
    if (op != Op::Divide || !left.is(Kind::Vec)) {
        return {};
    }
    return makeVec(m, {realArithmetic<Op::Divide>(v.x, n), v.y / n, v.z / n});
}

Value repeated(Machine& m, Value sequence, std::int64_t times, bool inPlace) {
    const Object& once = m[sequence];
    const std::int64_t size = std::ssize(once.items) + std::ssize(once.text);
    times = size == 0 ? 0 : std::max<std::int64_t>(times, 0);
    if (times > 0 && times > limits::memoryBytes / size) {
        refuseMemory();
    }
    if (sequence.is(Kind::Str)) {
        m.spend(2 * times);
        std::string text;
        for (; times > 0; --times) {
            text += once.text;
        }
        return m.string(std::move(text));
    }
    m.reserveValues(size * times);
    std::vector<Value> items;
    items.reserve(size * times);
    for (; times > 0; --times) {
        items.insert(items.end(), once.items.begin(), once.items.end());
    }
    const Value result = inPlace && sequence.is(Kind::List) ? sequence : m.make(sequence.kind);
    m[result].items = std::move(items);
    return result;
}

Value onSequences(Machine& m, Op op, Value left, Value right, bool inPlace) {
    const auto isSequence = [](Value value) {
        return value.isListOrTuple() || value.is(Kind::Str);
    };
    if (op == Op::Modulo && left.is(Kind::Str)) {
        return m.string(formatWithPercent(m, m[left].text, right));
    }
    if (op == Op::Multiply && isSequence(left) && right.isWhole()) {
        return repeated(m, left, right.bits, inPlace);
    }
    if (op == Op::Multiply && isSequence(right) && left.isWhole()) {
        return repeated(m, right, left.bits, false);
    }
    if (op != Op::Add) {
        return {};
    }
    const bool extends = inPlace && left.is(Kind::List);
    if (!extends && (!isSequence(left) || left.kind != right.kind)) {
        return {};
    }
    if (left.is(Kind::Str)) {
        return m.string(m[left].text + m[right].text);
    }
    const Value result = extends ? left : m.make(left.kind, m[left].items);
    extend(m, result, right);
    return result;
}

Value onTables(Machine& m, Op op, Value left, Value right, bool inPlace) {
    const auto isView = [](Value value) { return value.is(Kind::Keys) || value.is(Kind::Items); };
    if (op != Op::BitOr && op != Op::BitAnd && op != Op::BitXor && op != Op::Subtract) {
        return {};
    }
    if (isView(left) || isView(right)) {
        return combineSets(m, op, setOf(m, left), setOf(m, right));
    }
    if (op == Op::BitOr && left.is(Kind::Dict) && (right.is(Kind::Dict) || inPlace)) {
        const Value result = inPlace ? left : copyTable(m, left);
        updateDict(m, result, right);
        return result;
    }
    if (!left.is(Kind::Set) || !right.is(Kind::Set)) {
        return {};
    }
    return combineSets(m, op, inPlace ? left : copyTable(m, left), right);
}

/// Tries a method such as __add__.
Value byMethod(Machine& m, Value self, int name, Value other) {
    const Value method = specialMethod(m, self, name);
    const Value result = method.isSet() ? m.call(method, {self, other}) : Value{};
    return result.is(Kind::NotImplemented) ? Value{} : result;
}

Value onInstances(Machine& m, Op op, Value left, Value right, bool inPlace) {
    Value result = inPlace ? byMethod(m, left, special::inPlaceAdd + placeOf(op), right) : Value{};
    const int reflected = special::reflectedAdd + placeOf(op);
    const bool shareClass = left.kind == right.kind && m[left].tag == m[right].tag;
    // A subclass that has its own version of the method is asked first.
    const bool rightLeads = isOfSubclass(m, right, left) &&
                            specialMethod(m, right, reflected) != specialMethod(m, left, reflected);
    if (!result.isSet() && rightLeads) {
        result = byMethod(m, right, reflected, left);
    }
    if (!result.isSet()) {
        result = byMethod(m, left, special::add + placeOf(op), right);
    }
    if (!result.isSet() && !rightLeads && !shareClass) {
        result = byMethod(m, right, reflected, left);
    }
    return result;
}

[[noreturn]] void failBinary(Machine& m, Op op, Value left, Value right, bool inPlace) {
    const std::string sign = wordsOf(binarySigns)[placeOf(op)];
    std::string words = "unsupported operand type(s) for " + sign + (inPlace ? "=" : "") + ": '" +
                        typeName(m, left) + "' and '" + typeName(m, right) + '\'';
    const bool isSequence = left.isListOrTuple() || left.is(Kind::Str);
    if (op == Op::Add && isSequence) {
        words = "can only concatenate " + typeName(m, left) + " (not \"" + typeName(m, right) +
                "\") to " + typeName(m, left);
    }
    failOperands(m, sign, left, right, op == Op::Multiply || op == Op::Power ? "" : words);
}

} // namespace

Value binary(Machine& m, Op op, Value left, Value right, bool inPlace) {
    m.spend(4);
    Value result;
    if (left.isNumber() && right.isNumber()) {
        result = onNumbers(m, op, left, right);
    } else if (left.is(Kind::Vec) || right.is(Kind::Vec)) {
        result = onVectors(m, op, left, right);
    }
    const bool isFormat = op == Op::Modulo && left.is(Kind::Str);
    if (!result.isSet() && !isFormat && (left.is(Kind::Instance) || right.is(Kind::Instance))) {
        result = onInstances(m, op, left, right, inPlace);
    }
    if (!result.isSet()) {
        result = onSequences(m, op, left, right, inPlace);
    }
    if (!result.isSet()) {
        result = onTables(m, op, left, right, inPlace);
    }
    if (!result.isSet()) {
        failBinary(m, op, left, right, inPlace);
    }
    return result;
}

Value unary(Machine& m, Op op, Value operand) {
    if (operand.isWhole()) {
        if (op == Op::Negate) {
            return wholeArithmetic<Op::Subtract>(0, operand.bits);
        }
        return Value::ofInt(op == Op::Plus ? operand.bits : ~operand.bits);
    }
    if (operand.is(Kind::Float) && op != Op::Invert) {
        return op == Op::Plus ? operand : Value::ofFloat(-operand.real());
    }
    if (operand.is(Kind::Vec) && op == Op::Negate) {
        const Vec3 v = vecOf(m, operand);
        return makeVec(m, {-v.x, -v.y, -v.z});
    }
    const Value method = specialMethod(
        m, operand, special::negate + static_cast<int>(op) - static_cast<int>(Op::Negate));
    if (!method.isSet()) {
        failType(m, operand, op == Op::Invert ? "int" : "float");
    }
    return m.call(method, {operand});
}

} // namespace simcore::python
