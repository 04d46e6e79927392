#pragma once

#include "python/syntax/syntax_tree.h"

#include <map>
#include <set>

// The third stage: deciding which variable each name means. A name that a function assigns to
// is local to it. Any other is looked for in the functions around it, and then among the globals.
namespace simcore::python {

struct Variable {
    int slot = 0;            ///< Its register.
    bool isShared = false;   ///< An inner function uses it too, so it lives in a cell.
    bool isCaptured = false; ///< It belongs to an outer function.
    bool isDeleted = false;  ///< It can lose its value again.
};

struct Scope {
    Scope* outer = nullptr; ///< Null at the top level.
    bool isClass = false;
    std::map<std::string, Variable> variables;
    std::set<std::string> assigned; ///< In a class, these are its attributes.
    std::set<std::string> deleted;
    std::set<std::string> globals; ///< Those that it declares.
    std::map<std::string, Span> nonlocals;
    std::map<std::string, Span> used;

    Variable& add(const std::string& name) {
        return variables.try_emplace(name, Variable{static_cast<int>(variables.size())})
            .first->second;
    }
};

class Scopes {
public:
    explicit Scopes(const Node& program);

    /// For a Function node, or the program itself.
    [[nodiscard]] const Scope& of(const Node& node) const { return scopes_.at(&node); }
    [[nodiscard]] bool isAssignedGlobal(const std::string& name) const {
        return assignedGlobals_.contains(name);
    }
    [[nodiscard]] bool isUsed(const std::string& name) const { return allUsed_.contains(name); }
    [[nodiscard]] const std::vector<std::string>& starImports() const { return starImports_; }

private:
    void visit(const Node& node, Scope& scope);
    void visitFunction(const Node& function, Scope& outer, bool isClass);
    void visitTarget(const Node& target, Scope& scope, bool isDeleted = false);
    static void declare(const Node& statement, Scope& scope);
    void placeLocals(Scope& scope);
    static bool capture(Scope& scope, const std::string& name);

    std::map<const Node*, Scope> scopes_;
    std::vector<Scope*> inOrder_;
    std::set<std::string> assignedGlobals_;
    std::set<std::string> allUsed_;
    std::vector<std::string> starImports_;
};

/// For a statement or a sign that is correct in itself, but not where it stands.
[[noreturn]] void failMisplaced(const std::string& what, Span span);

} // namespace simcore::python
