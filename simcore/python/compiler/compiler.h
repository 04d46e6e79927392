#pragma once

#include "python/compiler/program.h"
#include "python/compiler/scopes.h"

// The fourth stage: from the tree to instructions.
namespace simcore::python {

/// What the functions of a program share while they are compiled.
struct ProgramBuilder {
    Program& program;
    const Scopes& scopes;
    std::map<std::string, NameId> names;
    std::map<std::string, std::uint32_t> strings;
    std::int64_t size = 0;

    NameId name(const std::string& text);
    int global(const std::string& text);
    Value string(const std::string& text);
    /// What a name means if the program gives it no value, or Unset.
    Value builtin(const std::string& text);
    /// Whether any statement can give a value to this global.
    [[nodiscard]] bool isAssigned(const std::string& text) const;
    /// Counts one more instruction or statement against the limit.
    void count(Span span);
};

/// Compiles one function.
class Compiler {
public:
    Compiler(ProgramBuilder& builder, const Scope& scope) : builder_(builder), scope_(scope) {}
    /// Adds the code to the program, and gives its index.
    int compile(const std::string& name, const Node& parameters, const Node& body);

private:
    /// Jumps that wait to learn their target.
    using Jumps = std::vector<int>;

    /// A statement that break, continue or return must leave in good order.
    struct Enclosure {
        bool isLoop = false;
        Jumps breaks;
        Jumps continues;
        const Node* cleanUp = nullptr; ///< A finally block, or the name of a caught exception.
        int outerHandler = -1;
        std::optional<Register> exception; ///< What a bare raise raises.
    };

    // compiler.cpp
    int emit(const Node& node, Op op, int a = 0, int b = 0, int c = 0, int d = 0);
    [[nodiscard]] int here() const { return static_cast<int>(code_.instructions.size()); }
    void aim(const Jumps& jumps, int target);
    void land(const Jumps& jumps) { aim(jumps, here()); }
    Register temporaries(const Node& node, std::size_t count = 1);
    Register constant(const Node& node, Value value);
    [[nodiscard]] bool isClassAttribute(const std::string& name) const;
    [[nodiscard]] const Variable* variable(const std::string& name) const;
    [[nodiscard]] std::optional<Register> plainLocal(const Node& node) const;
    Register load(const Node& name, std::optional<Register> wanted);
    void store(const Node& name, Register value);
    void markBound(Register local);

    // compile_expressions.cpp
    /// Gives the register of the result. That is the wanted one only if it costs nothing.
    Register evaluate(const Node& node, std::optional<Register> wanted = {});
    void evaluateInto(const Node& node, Register result);
    void compute(const Node& node, Register result);
    Register evaluateInRow(std::span<const Node> nodes);
    void build(const Node& node, std::span<const Node> elements, Kind kind, Register result);
    void buildMergedDict(const Node& node, Register result);
    void logical(const Node& node, Register result);
    void compare(const Node& node, Register result);
    /// Jumps if the truth of the node is as given, and otherwise goes on.
    void branch(const Node& node, bool truth, Jumps& jumps);
    void branchOnComparison(const Node& node, bool truth, Jumps& jumps);
    /// For an Item or an Attribute: evaluates its parts, and gives the instruction that reads it.
    Instruction access(const Node& node);
    void call(const Node& node, Register result);
    void function(const Node& node, Register result);

    // compile_statements.cpp
    void statement(const Node& node);
    void begin(Statement::Form form, Span span, Span expression);
    /// Notes that the expression of the newest statement has been computed, and passes it on.
    Register computed(Register value);
    /// A part that may be skipped, so that what it assigns can't be relied on afterwards.
    void optionalBlock(const Node& node);
    void assignment(const Node& node);
    void assign(const Node& target, Register value);
    void write(const Node& target, Instruction read, Register value);
    void update(const Node& node);
    void remove(const Node& target);
    void condition(const Node& node, Jumps& ifFalse);
    void ifStatement(const Node& node);
    void loop(const Node& node);
    void leave(const Node& node);
    void raise(const Node& node);
    void assertion(const Node& node);
    void importAll(const Node& node);
    int newHandler(const Node& node);
    void guarded(const Node& body, const Node& cleanUp, std::optional<Register> exception,
                 void (Compiler::*compileBody)(const Node&));
    void cleanUp(const Node& node);
    void tryExcept(const Node& node);

    ProgramBuilder& builder_;
    const Scope& scope_;
    Code code_;
    std::vector<Value> constants_;
    std::map<std::pair<Kind, std::int64_t>, Register> constantRegisters_;
    int firstFree_ = 0;
    int registers_ = 0;
    std::vector<Register> bound_; ///< The locals that certainly have a value at this point.
    std::vector<Enclosure> enclosures_;
    int handler_ = -1;
    int startingStatement_ = -1; ///< The one that the next instruction is the first of.
};

/// The module that an import names. Refuses those that Passo doesn't have.
[[nodiscard]] Kind moduleNamed(const std::string& name, Span span);
/// The instruction for a sign such as "+".
[[nodiscard]] Op binaryOp(const std::string& sign);

} // namespace simcore::python
