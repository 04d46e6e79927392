// Registers, constants and names.

#include "python/compiler/compiler.h"

#include "python/limits.h"

#include <algorithm>
#include <array>
#include <utility>

namespace simcore::python {
namespace {

constexpr std::array modules{Kind::MathModule, Kind::RandomModule, Kind::PassoModule};

/// In the order of special::Name.
std::vector<std::string> specialNames() {
    std::vector<std::string> names = wordsOf("x y z width height args");
    for (const std::string& word :
         wordsOf("name class init repr str bool len getitem setitem delitem contains iter next "
                 "call neg pos invert abs float int lt le gt ge eq ne")) {
        names.push_back("__" + word + "__");
    }
    for (const char* prefix : {"__", "__r", "__i"}) {
        for (const std::string& word :
             wordsOf("add sub mul truediv floordiv mod pow and or xor lshift rshift")) {
            names.push_back(prefix + word + "__");
        }
    }
    return names;
}

} // namespace

std::shared_ptr<const Program> compile(std::string_view source, const Library& library) {
    const Node tree = parse(source);
    const Scopes scopes(tree);
    auto program = std::make_shared<Program>();
    program->library = &library;
    if (!tree.children.empty() && tree[0].kind == Syntax::Expression &&
        tree[0][0].kind == Syntax::String) {
        program->docstring = tree[0][0].text;
    }
    program->starImports = scopes.starImports();
    ProgramBuilder builder{*program, scopes};
    for (const std::string& name : specialNames()) {
        builder.name(name);
    }
    Compiler(builder, scopes.of(tree)).compile("<module>", {}, tree);

    program->builtinsByName.resize(program->names.size());
    for (std::uint32_t i = 0; i < library.all().size(); ++i) {
        if (const auto found = builder.names.find(library.all()[i].name);
            found != builder.names.end()) {
            program->builtinsByName[found->second].push_back(i);
        }
    }
    return program;
}

std::optional<std::size_t> Program::findGlobal(std::string_view name) const {
    const auto found = globalsByName.find(name);
    return found == globalsByName.end() ? std::nullopt : std::optional(found->second);
}

Kind moduleNamed(const std::string& name, Span span) {
    for (const Kind module : modules) {
        if (name == nameOf(module)) {
            return module;
        }
    }
    failAt(span,
           TR("python", "Passo's Python has no module `%1`. Use `math`, `random`, lists, or `Vec` "
                        "and `Grid` from `passo`.")
               .with(name),
           Error::Refused);
}

NameId ProgramBuilder::name(const std::string& text) {
    const auto [entry, isNew] = names.try_emplace(text, static_cast<NameId>(names.size()));
    if (isNew) {
        program.names.push_back(text);
    }
    return entry->second;
}

int ProgramBuilder::global(const std::string& text) {
    const auto [entry, isNew] = program.globalsByName.try_emplace(text, program.globals.size());
    if (isNew) {
        program.globals.push_back({name(text), builtin(text)});
    }
    return static_cast<int>(entry->second);
}

Value ProgramBuilder::string(const std::string& text) {
    const auto [entry, isNew] =
        strings.try_emplace(text, static_cast<std::uint32_t>(strings.size()));
    if (isNew) {
        program.strings.push_back(text);
    }
    return {Kind::Str, catchableErrors + entry->second};
}

Value ProgramBuilder::builtin(const std::string& text) {
    for (std::uint32_t i = 0; i < catchableErrors; ++i) {
        if (text == nameOf(static_cast<Error>(i))) {
            return {Kind::Class, i};
        }
    }
    return text == "__name__" ? string("__main__")
                              : program.library->find(Kind::BuiltinsModule, text);
}

bool ProgramBuilder::isAssigned(const std::string& text) const {
    return scopes.isAssignedGlobal(text) || std::ranges::any_of(modules, [&](Kind module) {
               return std::ranges::count(scopes.starImports(), nameOf(module)) > 0 &&
                      program.library->find(module, text).isSet();
           });
}

void ProgramBuilder::count(Span span) {
    if (++size > limits::instructions) {
        refuseLargeSource(span);
    }
}

int Compiler::compile(const std::string& name, const Node& parameters, const Node& body) {
    const auto index = static_cast<int>(builder_.program.codes.size());
    builder_.program.codes.emplace_back();
    code_.name = name;
    code_.isMethod = scope_.outer != nullptr && scope_.outer->isClass;
    bool isAfterStar = false;
    for (const Node& parameter : parameters.children) {
        if (parameter.kind == Syntax::Rest) {
            isAfterStar = true;
            code_.hasRest = !parameter.text.empty();
        } else {
            ++code_.parameters;
            code_.positional += isAfterStar ? 0 : 1;
        }
    }
    temporaries(body, scope_.variables.size());
    code_.variables.resize(scope_.variables.size());
    for (const auto& [text, each] : scope_.variables) {
        const auto slot = static_cast<Register>(each.slot);
        code_.variables[slot] = builder_.name(text);
        if (each.isCaptured) {
            code_.captures.emplace_back(
                static_cast<Register>(scope_.outer->variables.at(text).slot), slot);
        } else if (each.isShared) {
            emit(body, Op::MakeCell, slot);
        } else if (slot < code_.parameters + (code_.hasRest ? 1 : 0)) {
            markBound(slot);
        }
    }
    statement(body);
    startingStatement_ = -1;
    emit(body, Op::Return, constant(body, Value::none()));

    code_.constants = static_cast<int>(constants_.size());
    code_.frame.assign(constants_.rbegin(), constants_.rend());
    code_.frame.resize(constants_.size() + registers_);
    builder_.program.codes[index] = std::move(code_);
    return index;
}

int Compiler::emit(const Node& node, Op op, int a, int b, int c, int d) {
    builder_.count(node.span);
    code_.instructions.push_back(
        {op, static_cast<Register>(a), static_cast<Register>(b), static_cast<Register>(c), d});
    code_.origins.push_back({node.span, std::exchange(startingStatement_, -1), handler_});
    return here() - 1;
}

void Compiler::aim(const Jumps& jumps, int target) {
    for (const int jump : jumps) {
        code_.instructions[jump].d = target - (jump + 1);
    }
}

/// Registers for intermediate results. They are handed out like a stack.
Register Compiler::temporaries(const Node& node, std::size_t count) {
    if (firstFree_ + count > limits::registers) {
        refuseLargeSource(node.span);
    }
    const auto first = static_cast<Register>(firstFree_);
    firstFree_ += static_cast<int>(count);
    registers_ = std::max(registers_, firstFree_);
    return first;
}

Register Compiler::constant(const Node& node, Value value) {
    if (constants_.size() > limits::registers) {
        refuseLargeSource(node.span);
    }
    const auto [entry, isNew] = constantRegisters_.try_emplace(
        {value.kind, value.bits}, static_cast<Register>(-1 - std::ssize(constants_)));
    if (isNew) {
        constants_.push_back(value);
    }
    return entry->second;
}

bool Compiler::isClassAttribute(const std::string& name) const {
    return scope_.isClass && scope_.assigned.contains(name);
}

const Variable* Compiler::variable(const std::string& name) const {
    const auto found = scope_.variables.find(name);
    return found == scope_.variables.end() || isClassAttribute(name) ||
                   scope_.globals.contains(name)
               ? nullptr
               : &found->second;
}

/// The register of a name, if that holds the value itself.
std::optional<Register> Compiler::plainLocal(const Node& node) const {
    const Variable* local = node.kind == Syntax::Name ? variable(node.text) : nullptr;
    if (local == nullptr || local->isShared) {
        return {};
    }
    return static_cast<Register>(local->slot);
}

void Compiler::markBound(Register local) {
    // Forgetting a variable only costs a check, and a short list keeps the compiler fast.
    if (bound_.size() < 200 && std::ranges::count(bound_, local) == 0) {
        bound_.push_back(local);
    }
}

Register Compiler::load(const Node& name, std::optional<Register> wanted) {
    const Variable* local = variable(name.text);
    if (const std::optional<Register> slot = plainLocal(name)) {
        if (local->isDeleted || std::ranges::count(bound_, *slot) == 0) {
            emit(name, Op::CheckBound, *slot, 0, 0, builder_.name(name.text));
        }
        if (!code_.statements.empty()) {
            code_.statements.back().localReads.emplace_back(name.span, *slot);
        }
        return *slot;
    }
    if (local == nullptr && !isClassAttribute(name.text) && !builder_.isAssigned(name.text)) {
        const Value builtin = builder_.builtin(name.text);
        if (builtin.is(Kind::Builtin) &&
            builder_.program.library->all()[builtin.index()].isMissing()) {
            refuse(name.text, name.span);
        }
        if (builtin.isSet()) {
            return constant(name, builtin);
        }
    }
    const Register result = wanted ? *wanted : temporaries(name);
    if (local != nullptr) {
        emit(name, Op::LoadCell, result, local->slot);
        return result;
    }
    // In a class's body, an attribute that isn't there yet means the global of that name.
    if (isClassAttribute(name.text)) {
        emit(name, Op::LoadFromClass, result, 0, 0, builder_.name(name.text));
    }
    emit(name, Op::LoadGlobal, result, 0, 0, builder_.global(name.text));
    return result;
}

void Compiler::store(const Node& name, Register value) {
    if (const std::optional<Register> slot = plainLocal(name)) {
        if (*slot != value) {
            emit(name, Op::Move, *slot, value);
        }
        markBound(*slot);
    } else if (const Variable* shared = variable(name.text)) {
        emit(name, Op::StoreCell, value, shared->slot);
    } else if (isClassAttribute(name.text)) {
        const NameId id = builder_.name(name.text);
        if (name.text.starts_with("__") && (id < special::init || id >= special::count)) {
            refuse(name.text, name.span);
        }
        emit(name, Op::DefineAttribute, value, 0, 0, id);
    } else {
        const int index = builder_.global(name.text);
        Global& global = builder_.program.globals[index];
        (scope_.outer == nullptr ? global.topLevelAssignments : global.assignmentsInFunctions)
            .push_back(name.span);
        emit(name, Op::StoreGlobal, value, 0, 0, index);
    }
}

} // namespace simcore::python
