#include "python/operations/comparing.h"

#include "python/operations/attributes.h"
#include "python/operations/items.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"
#include "python/operations/tables.h"
#include "python/operations/vectors.h"

#include <array>

namespace simcore::python {
namespace {

/// The comparison that says the same with its sides exchanged.
Comparison mirrored(Comparison comparison) {
    using enum Comparison;
    constexpr std::array mirrors{Greater, GreaterEqual, Less, LessEqual, Equal, NotEqual};
    return mirrors.at(static_cast<std::size_t>(comparison));
}

bool isEquality(Comparison comparison) {
    return comparison == Comparison::Equal || comparison == Comparison::NotEqual;
}

bool compareNumbers(Comparison comparison, Value left, Value right) {
    if (left.isWhole() && right.isWhole()) {
        return holds(comparison, left.bits, right.bits);
    }
    if (right.isWhole()) {
        return compareNumbers(mirrored(comparison), right, left);
    }
    // Rounding may make a large integer look equal to a float, but it never reverses an order.
    if (left.isExactAsFloat() || left.real() != right.real()) {
        return holds(comparison, left.real(), right.real());
    }
    return right.real() >= 0x1p63
               ? holds(comparison, 0, 1)
               : holds(comparison, left.bits, static_cast<std::int64_t>(right.real()));
}

/// The first elements that differ decide.
Value compareSequences(Machine& m, Comparison comparison, Value left, Value right) {
    const Machine::Nesting nesting(m);
    const std::vector<Value>& a = m[m.pin(left)].items;
    const std::vector<Value>& b = m[m.pin(right)].items;
    for (std::size_t i = 0;
         i < std::min(a.size(), b.size()) && (!isEquality(comparison) || a.size() == b.size());
         ++i) {
        const Machine::Unpinner unpinner(m);
        const Value x = m.pin(a[i]);
        const Value y = m.pin(b[i]);
        if (!equal(m, x, y)) {
            return isEquality(comparison) ? Value::ofBool(comparison == Comparison::NotEqual)
                                          : compare(m, comparison, x, y);
        }
    }
    return Value::ofBool(holds(comparison, a.size(), b.size()));
}

bool isWithin(Machine& m, Value part, Value whole) {
    bool all = true;
    forEachWhile(m, part, [&](Value element) { return all = contains(m, whole, element); });
    return all;
}

bool compareSets(Machine& m, Comparison comparison, Value left, Value right) {
    if (comparison == Comparison::NotEqual) {
        return !compareSets(m, Comparison::Equal, left, right);
    }
    if (comparison == Comparison::Greater || comparison == Comparison::GreaterEqual) {
        return compareSets(m, mirrored(comparison), right, left);
    }
    return holds(comparison, lengthOf(m, left), lengthOf(m, right)) && isWithin(m, left, right);
}

/// Unset if the object has no method for it.
Value compareByMethod(Machine& m, Comparison comparison, Value self, Value other) {
    Value method = specialMethod(m, self, special::less + static_cast<int>(comparison));
    const bool negatesEqual = !method.isSet() && comparison == Comparison::NotEqual;
    if (negatesEqual) {
        method = specialMethod(m, self, special::equal);
    }
    const Value result = method.isSet() ? m.call(method, {self, other}) : Value{};
    if (!result.isSet() || result.is(Kind::NotImplemented)) {
        return {};
    }
    return negatesEqual ? Value::ofBool(!isTrue(m, result)) : result;
}

Value compareInstances(Machine& m, Comparison comparison, Value left, Value right) {
    if (isOfSubclass(m, m.pin(right), m.pin(left))) {
        return compareInstances(m, mirrored(comparison), right, left);
    }
    const Value result = compareByMethod(m, comparison, left, right);
    return result.isSet() ? result : compareByMethod(m, mirrored(comparison), right, left);
}

/// For the types that have no order.
bool areEqual(Machine& m, Value left, Value right) {
    if (left.kind != right.kind) {
        return false;
    }
    if (left.is(Kind::Dict)) {
        return compareSets(m, Comparison::Equal, m.make(Kind::Items, {left}),
                           m.make(Kind::Items, {right}));
    }
    if (left.is(Kind::Method)) {
        return m[left].items == m[right].items;
    }
    if (left.is(Kind::Vec)) {
        return vecOf(m, left) == vecOf(m, right);
    }
    if (left.is(Kind::Slice)) {
        refuse("slice == slice");
    }
    if (left.is(Kind::Range)) {
        const std::vector<Value>& a = m[left].items;
        const std::vector<Value>& b = m[right].items;
        return a[3] == b[3] &&
               (a[3].bits == 0 || (a[0] == b[0] && (a[3].bits == 1 || a[2] == b[2])));
    }
    if (left.is(Kind::Grid)) {
        m.spend(std::ssize(m[left].text) / 16);
        return m[left].tag == m[right].tag && m[left].text == m[right].text;
    }
    return left == right;
}

/// Whether two equal numbers or strings are one object is an accident of CPython's memory.
bool isIdentical(Machine& m, Value left, Value right) {
    if (left.kind != right.kind) {
        return false;
    }
    const bool isUncached =
        left.is(Kind::Float) || (left.is(Kind::Int) && (left.bits < -5 || left.bits > 256));
    const bool isImmutable = left.is(Kind::Str) || left.is(Kind::Tuple);
    if (left == right ? isUncached : isImmutable && equal(m, left, right)) {
        fail(Error::Refused, TR("python", "`is` asks whether two things are one object. To compare "
                                          "numbers, strings or tuples, write `==`."));
    }
    return left == right;
}

} // namespace

Value compare(Machine& m, Comparison comparison, Value left, Value right) {
    m.spend(4);
    if (comparison >= Comparison::Is) {
        return Value::ofBool(isIdentical(m, left, right) == (comparison == Comparison::Is));
    }
    if (comparison >= Comparison::In) {
        return Value::ofBool(contains(m, right, left) == (comparison == Comparison::In));
    }
    if (left.isNumber() && right.isNumber()) {
        return Value::ofBool(compareNumbers(comparison, left, right));
    }
    if (left.is(Kind::Str) && right.is(Kind::Str)) {
        // UTF-8 bytes sort as their characters do.
        m.spend(std::min(std::ssize(m[left].text), std::ssize(m[right].text)) / 16);
        return Value::ofBool(holds(comparison, m[left].text.compare(m[right].text), 0));
    }
    if (left.isListOrTuple() && left.kind == right.kind) {
        return compareSequences(m, comparison, left, right);
    }
    const auto isSetLike = [](Value value) {
        return value.is(Kind::Set) || value.is(Kind::Keys) || value.is(Kind::Items);
    };
    if (isSetLike(left) && isSetLike(right)) {
        return Value::ofBool(compareSets(m, comparison, m.pin(left), m.pin(right)));
    }
    if (left.is(Kind::Instance) || right.is(Kind::Instance)) {
        if (const Value result = compareInstances(m, comparison, left, right); result.isSet()) {
            return result;
        }
    }
    if (isEquality(comparison)) {
        const Machine::Nesting nesting(m);
        return Value::ofBool(areEqual(m, left, right) == (comparison == Comparison::Equal));
    }
    const std::string sign = wordsOf(comparisonSigns)[static_cast<std::size_t>(comparison)];
    failOperands(m, sign, left, right,
                 '\'' + sign + "' not supported between instances of '" + typeName(m, left) +
                     "' and '" + typeName(m, right) + '\'');
}

bool equal(Machine& m, Value left, Value right) {
    m.spend(3);
    if (left.is(Kind::Float) && right.is(Kind::Float) && std::isnan(left.real()) &&
        std::isnan(right.real())) {
        refuse("nan in [nan]");
    }
    if (left == right) {
        return true;
    }
    if (left.is(Kind::Int) && right.is(Kind::Int)) {
        return false;
    }
    const Machine::Unpinner unpinner(m);
    return isTrue(m, compare(m, Comparison::Equal, left, right));
}

bool contains(Machine& m, Value container, Value element) {
    if (container.is(Kind::Dict) || container.is(Kind::Set)) {
        return lookUp(m, container, element).isSet();
    }
    if (container.is(Kind::Keys)) {
        return contains(m, m[container].items[0], element);
    }
    if (container.is(Kind::Items)) {
        if (!element.is(Kind::Tuple) || m[element].items.size() != 2) {
            return false;
        }
        const Value value = lookUp(m, m[container].items[0], m[element].items[0]);
        return value.isSet() && equal(m, value, m[element].items[1]);
    }
    if (container.is(Kind::Str)) {
        return findText(m, m[container].text, textOf(m, element), 0) != std::string::npos;
    }
    if (container.is(Kind::Range) && element.isWhole()) {
        return isInRange(m[container], element.bits);
    }
    if (const Value method = specialMethod(m, container, special::contains); method.isSet()) {
        return isTrue(m, m.call(method, {container, element}));
    }
    bool found = false;
    forEachWhile(m, container, [&](Value each) {
        found = equal(m, each, element);
        return !found;
    });
    return found;
}

bool truthOfAny(Machine& m, Value value) {
    switch (value.kind) {
    case Kind::None:
        return false;
    case Kind::Float:
        return value.real() != 0;
    case Kind::Str:
    case Kind::List:
    case Kind::Tuple:
    case Kind::Dict:
    case Kind::Set:
    case Kind::Keys:
    case Kind::Values:
    case Kind::Items:
    case Kind::Range:
        return lengthOf(m, value) != 0;
    default:
        break;
    }
    if (const Value method = specialMethod(m, value, special::truth); method.isSet()) {
        const Value truth = m.call(method, {value});
        if (!truth.is(Kind::Bool)) {
            failType(m, truth, "bool");
        }
        return truth.bits != 0;
    }
    return !specialMethod(m, value, special::len).isSet() || lengthOf(m, value) != 0;
}

} // namespace simcore::python
