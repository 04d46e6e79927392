#include "python/compiler/scopes.h"

#include <algorithm>

namespace simcore::python {

void failMisplaced(const std::string& what, Span span) {
    failAt(span,
           TR("python",
              "`%1` can't be used at this place. Check the indentation, and the lines around it.")
               .with(what));
}

Scopes::Scopes(const Node& program) {
    inOrder_.push_back(&scopes_[&program]);
    visit(program, *inOrder_[0]);
    for (Scope* scope : inOrder_) {
        placeLocals(*scope);
    }
    for (Scope* scope : inOrder_) {
        for (const auto& [name, span] : scope->nonlocals) {
            if (!capture(*scope, name)) {
                failMisplaced("nonlocal " + name, span);
            }
        }
        for (const auto& [name, span] : scope->used) {
            allUsed_.insert(name);
            if (!scope->assigned.contains(name) && !scope->globals.contains(name)) {
                capture(*scope, name);
            }
        }
    }
}

void Scopes::visit(const Node& node, Scope& scope) {
    std::size_t firstTarget = node.children.size();
    std::size_t lastTarget = firstTarget;
    switch (node.kind) {
    case Syntax::Name:
        scope.used.try_emplace(node.text, node.span);
        if (node.text == "super") {
            scope.used.try_emplace("__class__", node.span);
        }
        break;
    case Syntax::Function:
        visitFunction(node, scope, false);
        return;
    case Syntax::Class:
        visit(node[0], scope);
        visitFunction(node[1], scope, true);
        return;
    case Syntax::Global:
    case Syntax::Nonlocal:
        declare(node, scope);
        return;
    case Syntax::ImportAll:
        if (scope.outer != nullptr) {
            failMisplaced("import *", node.span);
        }
        if (std::ranges::count(starImports_, node.text) == 0) {
            starImports_.push_back(node.text);
        }
        break;
    case Syntax::Assign:
        firstTarget = 1;
        break;
    case Syntax::Handler:
        firstTarget = lastTarget = 1;
        break;
    case Syntax::Update:
    case Syntax::For:
    case Syntax::Delete:
        firstTarget = lastTarget = 0;
        break;
    default:
        break;
    }
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        if (i >= firstTarget && i <= lastTarget) {
            visitTarget(node[i], scope,
                        node.kind == Syntax::Delete || node.kind == Syntax::Handler);
        } else {
            visit(node[i], scope);
        }
    }
}

void Scopes::visitFunction(const Node& function, Scope& outer, bool isClass) {
    Scope& scope = scopes_[&function];
    inOrder_.push_back(&scope);
    scope.outer = &outer;
    scope.isClass = isClass;
    for (const Syntax kind : {Syntax::Parameter, Syntax::Rest}) {
        for (const Node& parameter : function[0].children) {
            if (parameter.kind != kind || parameter.text.empty()) {
                continue;
            }
            visit(parameter[0], outer);
            if (!scope.assigned.insert(parameter.text).second) {
                failMisplaced(parameter.text, parameter.span);
            }
            scope.add(parameter.text);
        }
    }
    visit(function[1], scope);
}

void Scopes::visitTarget(const Node& target, Scope& scope, bool isDeleted) {
    if (target.kind == Syntax::Name) {
        scope.assigned.insert(target.text);
        scope.used.try_emplace(target.text, target.span);
        if (isDeleted) {
            scope.deleted.insert(target.text);
        }
    } else if (target.kind == Syntax::Attribute || target.kind == Syntax::Item) {
        visit(target, scope);
    } else {
        for (const Node& part : target.children) {
            visitTarget(part, scope, isDeleted);
        }
    }
}

void Scopes::declare(const Node& statement, Scope& scope) {
    const bool isGlobal = statement.kind == Syntax::Global;
    for (const Node& name : statement.children) {
        const bool isContradicted =
            isGlobal ? scope.nonlocals.contains(name.text) : scope.globals.contains(name.text);
        if (scope.used.contains(name.text) || scope.assigned.contains(name.text) ||
            isContradicted) {
            failAt(name.span, TR("python", "`%1` is already in use before this line. Move the "
                                           "declaration to the top of the function.")
                                  .with(name.text));
        }
        if (isGlobal) {
            scope.globals.insert(name.text);
        } else {
            scope.nonlocals.try_emplace(name.text, name.span);
        }
    }
}

void Scopes::placeLocals(Scope& scope) {
    std::erase_if(scope.assigned, [&](const std::string& name) {
        const bool isGlobal = scope.outer == nullptr || scope.globals.contains(name);
        if (isGlobal) {
            assignedGlobals_.insert(name);
        }
        return isGlobal || scope.nonlocals.contains(name);
    });
    if (scope.isClass) {
        return;
    }
    for (const std::string& name : scope.assigned) {
        scope.add(name).isDeleted = scope.deleted.contains(name);
    }
}

/// Looks for a variable in the functions around a scope, and passes it down through each of them.
bool Scopes::capture(Scope& scope, const std::string& name) {
    Scope* outer = scope.outer;
    if (outer == nullptr || (!outer->isClass && outer->globals.contains(name))) {
        return false;
    }
    if (!outer->variables.contains(name) && !capture(*outer, name)) {
        return false;
    }
    outer->variables.at(name).isShared = true;
    Variable& variable = scope.add(name);
    variable.isShared = true;
    variable.isCaptured = true;
    return true;
}

} // namespace simcore::python
