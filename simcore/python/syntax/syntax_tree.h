#pragma once

#include "python/fault.h"

// The second stage: from tokens to a tree that shows what belongs to what.
namespace simcore::python {

/// The comments name a node's children in order. Absent stands in for one that is left out.
enum class Syntax : std::uint8_t {
    Absent,
    // Expressions
    Constant, ///< None, True or False, as its text.
    Integer,
    Float,
    String,
    Name,
    Joined, ///< The strings and fields of an f-string.
    Field,  ///< Value, format. The text is the conversion: r, s or nothing.
    List,
    Tuple,
    Set,
    Dict,    ///< Key, value, key, value, … For **other, a Starred and Absent.
    Starred, ///< What follows the star.
    Unary,   ///< Operand. The text is the operator.
    Binary,  ///< Left, right. The text is the operator.
    Not,
    And,
    Or,
    Comparison,  ///< First operand, then a Link for each further one.
    Link,        ///< Operand. The text is the operator before it.
    Conditional, ///< Condition, value if true, value if false.
    Attribute,   ///< Object. The text is the name.
    Item,        ///< Container, index.
    Slice,       ///< Start, stop, step.
    Call,        ///< Function, arguments.
    Keyword,     ///< Value. The text is the name of this argument.
    Function,    ///< Parameters, body. A lambda and a comprehension are functions too.
    Parameter,   ///< Default. The text is the name.
    Rest,        ///< The star among parameters. The text is its name, if it has one.
    Class,       ///< Base, and a Function that fills the class.
    // Statements
    Block,
    Expression,
    Assign, ///< Value, targets. A def, a class and an import are assignments too.
    Update, ///< Target, value. The text is the operator of +=, -= and so on.
    If,     ///< Condition, block, condition, block, …, else.
    While,  ///< Condition, body, else.
    For,    ///< Target, iterable, body, else.
    Break,
    Continue,
    Return,
    Raise,
    Assert,  ///< Condition, message.
    Try,     ///< Body, else, finally, handlers.
    Handler, ///< Class, name, body.
    Delete,
    Global,
    Nonlocal,
    Module,    ///< The value of an import. The text is the module's name.
    ImportAll, ///< The text is the module's name.
    Collect,   ///< In a comprehension: container, element, and a dict's value.
    Yield      ///< In a generator expression: element.
};

struct Node {
    Syntax kind = Syntax::Absent;
    Span span;
    std::string text;
    std::vector<Node> children;
    std::int64_t integer = 0;
    double real = 0;
    int height = 0; ///< Of the tree below. It is limited, since every stage recurses through it.

    [[nodiscard]] const Node& operator[](std::size_t i) const { return children[i]; }
    [[nodiscard]] bool isAbsent() const { return kind == Syntax::Absent; }
    /// Adds a child, and widens the span to its end.
    void add(Node child);
};

/// The Block of a whole program. Throws a Fault.
[[nodiscard]] Node parse(std::string_view source);

} // namespace simcore::python
