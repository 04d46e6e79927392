#pragma once

#include <cstdint>
#include <string_view>

namespace simcore::python {

/// The number of a value in the current call. Variables come first, from 0, and intermediate
/// results after them. Constants have negative numbers, so any operand can be one at no cost.
using Register = std::int16_t;

/// In the comments, a, b and c are the registers that an instruction names. A jump goes d
/// instructions onwards.
enum class Op : std::uint8_t {
    Move,          ///< a = b
    LoadGlobal,    ///< a = global number d
    StoreGlobal,   ///< global number d = a
    CheckBound,    ///< Fails if a, which has the name d, has no value.
    MakeCell,      ///< a = a cell that holds a
    LoadCell,      ///< a = what the cell b holds
    StoreCell,     ///< The cell b now holds a.
    LoadFromClass, ///< a = the attribute d of the class b, if it has one of its own
    // a = b + c and so on. If d is 1 it stands for +=, which may change b itself.
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Modulo,
    Power,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    // a = -b and so on.
    Negate,
    Plus,
    Invert,
    Not,
    Iter,
    // Jump if the truth of b < c, and so on, is the number a.
    IfLess,
    IfLessEqual,
    IfGreater,
    IfGreaterEqual,
    IfEqual,
    IfNotEqual,
    IfTrue,  ///< Jumps if the truth of b is the number a.
    Compare, ///< a = b compared with c by the Comparison d
    Jump,
    Loop,            ///< A jump backwards, which pays for the loop.
    StartFor,        ///< Prepares a and the next two registers for walking through b.
    NextFor,         ///< If that walk has another element, puts it into b and jumps backwards.
    GetItem,         ///< a = b[c]
    SetItem,         ///< b[c] = a
    GetPair,         ///< a = b[c, register d]
    SetPair,         ///< b[c, register d] = a
    DeleteItem,      ///< del b[c]
    GetAttribute,    ///< a = the attribute d of b
    SetAttribute,    ///< the attribute d of b = a
    DefineAttribute, ///< The same, in the body of the class b.
    DeleteAttribute, ///< del the attribute d of b
    Build,           ///< a = an object of the Kind d, from the c registers that start at b
    Append,          ///< Adds b to the list or set a.
    Extend,          ///< Adds the elements of b to the list or dict a.
    Convert,         ///< a = the list b as a tuple or a set, by the Kind d
    Unpack, ///< The c registers from a on = the elements of b. Number d, if not -1, has a star.
    Format, ///< a = b as a string, with the format c and the conversion d
    MakeFunction, ///< a = a function with the code d, and the c defaults that start at b
    MakeClass,    ///< a = a class with the base b and the name c
    FindMethod,   ///< a and the next register = the attribute d of b, and self if it needs that
    Call,         ///< a = b(…). After b come self or Unset, then c arguments with the CallShape d.
    Return,       ///< Gives a to the caller.
    Yield,        ///< Gives a to whoever walks through this generator.
    Raise,        ///< Raises a.
    Matches       ///< a = whether the exception b belongs to the class or classes c
};

/// In the order of Op::Add and those after it.
inline constexpr std::string_view binarySigns = "+ - * / // % ** & | ^ << >>";

enum class Comparison : std::uint8_t {
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Equal,
    NotEqual,
    In,
    NotIn,
    Is,
    IsNot
};
inline constexpr std::string_view comparisonSigns = "< <= > >= == != in not_in is is_not";

struct Instruction {
    Op op = Op::Move;
    Register a = 0;
    Register b = 0;
    Register c = 0;
    std::int32_t d = 0;
};

} // namespace simcore::python
