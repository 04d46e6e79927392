#pragma once

#include "python/builtins/library.h"
#include "python/compiler/instructions.h"
#include "python/fault.h"

#include <map>
#include <memory>

namespace simcore::python {

/// An index into Program::names. The machine compares these and never the names themselves.
using NameId = std::int32_t;

/// Names that the machine itself looks for. They have the same number in every program.
namespace special {
enum Name : std::uint8_t {
    x,
    y,
    z,
    width,
    height,
    args,
    name,
    classOf,
    init,
    repr,
    str,
    truth,
    len,
    getItem,
    setItem,
    deleteItem,
    contains,
    iter,
    next,
    call,
    negate,
    plus,
    invert,
    abs,
    toFloat,
    toInt,
    less, ///< The first of six, in the order of Comparison.
    lessEqual,
    greater,
    greaterEqual,
    equal,
    notEqual,
    add ///< The first of twelve, in the order of Op.
};
inline constexpr NameId reflectedAdd = add + 12;
inline constexpr NameId inPlaceAdd = reflectedAdd + 12;
inline constexpr NameId count = inPlaceAdd + 12;
} // namespace special

/// What the step view needs to know about a statement, or about the head of a block.
struct Statement {
    enum class Form : std::uint8_t { plain, returning, condition, forLoop };

    Form form = Form::plain;
    Span span;
    Span expression; ///< The part that is computed: in an assignment, its right side.
    /// The instruction before which a register holds the expression's value. Reaching it shows that
    /// a condition was true.
    std::optional<int> computedAt;
    Register value = 0;
    /// Reading a local variable takes no instruction, so those reads are listed here.
    std::vector<std::pair<Span, Register>> localReads;
};

/// What is known about an instruction, besides what it does.
struct Origin {
    Span span;
    int statement = -1; ///< If it is the first of a statement, an index into Code::statements.
    int handler = -1;   ///< An index into Code::handlers, if a try surrounds it.
};

struct Handler {
    int start = 0;          ///< Its first instruction.
    Register exception = 0; ///< Where it expects the exception.
};

/// One compiled function, or the top level.
struct Code {
    std::string name;
    std::vector<Instruction> instructions;
    std::vector<Origin> origins; ///< One for each instruction.
    std::vector<Handler> handlers;
    std::vector<Statement> statements; ///< None in a lambda or a comprehension.
    /// The first registers: positional parameters, keyword-only ones, *args, and all others.
    std::vector<NameId> variables;
    int positional = 0;
    int parameters = 0; ///< Positional and keyword-only.
    bool hasRest = false;
    bool isGenerator = false;
    bool isMethod = false; ///< Whether it is defined in a class.
    /// For each shared variable, the register of its cell in the outer function and in this one.
    std::vector<std::pair<Register, Register>> captures;
    /// What a call starts with: the constants, last first, and then Unset for each register.
    std::vector<Value> frame;
    int constants = 0;
};

/// How a call passes its arguments. Those with keywords come last.
struct CallShape {
    std::vector<std::string> keywords;
    std::vector<NameId> names; ///< The same keywords.
    bool isSpread = false;     ///< The positional ones are in one list, as for f(*xs).
};

struct Global {
    NameId name = 0;
    Value builtin; ///< What the name means while the program hasn't given it a value.
    /// Where the program assigns to it. An import with a star doesn't count.
    std::vector<Span> topLevelAssignments;
    std::vector<Span> assignmentsInFunctions;

    [[nodiscard]] Span firstAssignment() const {
        const std::vector<Span>& all =
            topLevelAssignments.empty() ? assignmentsInFunctions : topLevelAssignments;
        return all.empty() ? Span{} : all.front();
    }
};

/// The result of compiling. It never changes, so any number of states can share it.
struct Program {
    const Library* library = nullptr;
    std::vector<Code> codes; ///< The first is the top level.
    std::vector<std::string> names;
    std::vector<std::vector<std::uint32_t>>
        builtinsByName; ///< For each name, indices into the library.
    std::vector<Global> globals;
    std::map<std::string, std::size_t, std::less<>> globalsByName;
    std::vector<CallShape> shapes{1}; ///< The first is that of a plain call.
    /// A heap begins with the exception classes, and then these.
    std::vector<std::string> strings;
    std::string docstring;
    std::vector<std::string> starImports; ///< The modules of which it imports everything.

    [[nodiscard]] std::optional<std::size_t> findGlobal(std::string_view name) const;
};

/// Throws a Fault. The library must outlive the program.
[[nodiscard]] std::shared_ptr<const Program> compile(std::string_view source,
                                                     const Library& library = standardLibrary());

} // namespace simcore::python
