#pragma once

#include <bit>
#include <cstdint>

namespace simcore::python {

/// It has four bytes because the processor reads that many, and waits if fewer were just written.
enum class Kind : std::uint32_t { // NOLINT(performance-enum-size)
    Unset, ///< A variable that has no value yet. A program never gets hold of this.
    None,
    NotImplemented,
    Bool,
    Int,
    Float,
    Builtin, ///< An index into the Library.
    BuiltinsModule,
    MathModule,
    RandomModule,
    PassoModule,
    // From here on, the value is an index into the Heap. The comments say what its Object holds.
    Str,       ///< text: UTF-8. count: its characters.
    List,      ///< items
    Tuple,     ///< items
    Dict,      ///< See tables.h.
    Set,       ///< A dict whose values aren't used.
    Keys,      ///< items: the dict.
    Values,    ///< items: the dict.
    Items,     ///< items: the dict.
    Range,     ///< items: start, stop, step, length.
    Slice,     ///< items: start, stop, step.
    Iterator,  ///< tag: a Walk. See iterators.h.
    Generator, ///< tag: its code. items: its registers. count: its next instruction.
    Function,  ///< tag: its code. items: a default for each parameter, then the captured cells.
    Cell,      ///< items: a variable that an inner function shares.
    Method,    ///< items: function, self.
    Class,     ///< text: name. tag: base. items: attributes by name. lookup: slots by name. count:
               ///< slots.
    Instance,  ///< tag: class. items: attributes by slot. count: its serial number.
    Property,  ///< items: getter, setter.
    StaticMethod, ///< items: function.
    ClassMethod,  ///< items: function.
    Super,        ///< items: class, self.
    Vec,          ///< items: x, y, z.
    Grid          ///< text: the cells, row by row. tag: width. count: height.
};

/// What a variable holds: a small value itself, or the index of an object. It has no pointer,
/// so it means the same in a copy of the heap.
struct Value {
    Kind kind = Kind::Unset;
    std::int64_t bits = 0;

    constexpr Value() = default;
    constexpr Value(Kind itsKind, std::int64_t itsBits = 0) : kind(itsKind), bits(itsBits) {}
    constexpr Value(const Value&) = default;
    /// Member by member. Reading all 16 bytes at once, just after they were written in two parts,
    /// makes the processor wait.
    constexpr Value& operator=(const Value& other) { // NOLINT(modernize-use-equals-default)
        kind = other.kind;
        bits = other.bits;
        return *this;
    }

    static constexpr Value none() { return {Kind::None, 0}; }
    static constexpr Value ofBool(bool truth) { return {Kind::Bool, truth ? 1 : 0}; }
    static constexpr Value ofInt(std::int64_t number) { return {Kind::Int, number}; }
    static constexpr Value ofSize(std::size_t size) {
        return ofInt(static_cast<std::int64_t>(size));
    }
    static constexpr Value ofFloat(double number) {
        return {Kind::Float, std::bit_cast<std::int64_t>(number)};
    }

    [[nodiscard]] constexpr bool is(Kind other) const { return kind == other; }
    [[nodiscard]] constexpr bool isSet() const { return kind != Kind::Unset; }
    /// For an optional argument: neither left out nor None.
    [[nodiscard]] constexpr bool isGiven() const { return kind > Kind::None; }
    [[nodiscard]] constexpr bool isWhole() const { return kind == Kind::Int || kind == Kind::Bool; }
    [[nodiscard]] constexpr bool isNumber() const { return isWhole() || kind == Kind::Float; }
    /// Whether it is a number that real() doesn't round.
    [[nodiscard]] constexpr bool isExactAsFloat() const {
        return kind == Kind::Float || (isWhole() && bits >= -(1LL << 53) && bits <= 1LL << 53);
    }
    [[nodiscard]] constexpr bool isListOrTuple() const {
        return kind == Kind::List || kind == Kind::Tuple;
    }
    [[nodiscard]] constexpr bool isModule() const {
        return kind >= Kind::BuiltinsModule && kind <= Kind::PassoModule;
    }
    [[nodiscard]] constexpr bool isObject() const { return kind >= Kind::Str; }

    [[nodiscard]] constexpr std::uint32_t index() const { return static_cast<std::uint32_t>(bits); }
    /// Any number, as a float.
    [[nodiscard]] constexpr double real() const {
        return kind == Kind::Float ? std::bit_cast<double>(bits) : static_cast<double>(bits);
    }

    /// The same object or the same bits. Python's == is equal() in comparing.h.
    bool operator==(const Value&) const = default;
};

/// Whether it is worth showing as a variable, unlike a function, a class or a module.
[[nodiscard]] constexpr bool isData(Value value) {
    using enum Kind;
    const Kind kind = value.kind;
    return (kind >= None && kind <= Float) || (kind >= Str && kind <= Range) || kind == Instance ||
           kind == Vec || kind == Grid;
}

/// Python's name for a built-in type.
[[nodiscard]] const char* nameOf(Kind kind);

} // namespace simcore::python
