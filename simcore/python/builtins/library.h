#pragma once

#include "python/values/value.h"

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace simcore::python {

class Machine;

/// What a function is called with. For a method, the first is the object itself.
struct Arguments {
    std::span<const Value> positional;
    std::span<const Value> named;
    const struct CallShape* shape = nullptr; ///< The keywords of the named ones.

    [[nodiscard]] std::size_t size() const { return positional.size(); }
    /// Unset if it was left out.
    Value operator[](std::size_t i) const { return i < size() ? positional[i] : Value{}; }
    [[nodiscard]] Value keyword(std::string_view name) const;
    /// An argument that may be given by position or by keyword.
    [[nodiscard]] Value either(std::size_t i, std::string_view name) const;
};

inline constexpr int anyNumber = INT32_MAX;

/// A function, method or constant that is written in C++.
struct Builtin {
    using Function = Value (*)(Machine&, const Arguments&);

    std::string name;
    int fewest = 0; ///< Positional arguments, without self.
    int most = 0;
    Function function = nullptr;
    std::string_view keywords; ///< With spaces between them, or "*" for any.
    int work = 4;              ///< What a call costs, besides what the function itself spends.
    Value constant;
    Kind owner = Kind::BuiltinsModule; ///< A module, or the type whose method this is.
    bool isStatic = false;             ///< For a method that takes no self.
    Kind makes = Kind::Unset;          ///< For a type such as int, the kind of its values.

    /// CPython has it and Passo doesn't. It is listed so that it can be refused by name.
    [[nodiscard]] bool isMissing() const { return function == nullptr && !constant.isSet(); }
    [[nodiscard]] bool isMethod() const {
        return owner != Kind::Unset && !Value{owner}.isModule() && !isStatic;
    }
    [[nodiscard]] std::string fullName() const;
};

/// All that a program can use without defining it. A host copies the standard one and adds to it.
class Library {
public:
    void add(Kind owner, std::initializer_list<Builtin> builtins);
    void addType(Kind owner, Kind makes, Builtin builtin);
    void addMissing(Kind owner, std::string_view names);

    [[nodiscard]] const std::vector<Builtin>& all() const { return builtins_; }
    /// The constant or the function, or Unset.
    [[nodiscard]] Value find(Kind owner, std::string_view name) const;
    [[nodiscard]] Value typeOf(Kind kind) const {
        return types_.at(static_cast<std::size_t>(kind));
    }
    [[nodiscard]] Value valueAt(std::uint32_t index) const;
    [[nodiscard]] std::vector<std::string> namesOf(Kind owner) const;

private:
    Value put(Kind owner, Builtin builtin);

    std::vector<Builtin> builtins_;
    std::array<Value, static_cast<std::size_t>(Kind::Grid) + 1> types_;
};

[[nodiscard]] const Library& standardLibrary();

// The parts of the standard library, each in a file of its own.
void addBasics(Library& library);
void addNumbers(Library& library);
void addIteration(Library& library);
void addLists(Library& library);
void addDictsAndSets(Library& library);
void addStrings(Library& library);
void addLetterCases(Library& library);
void addMath(Library& library);
void addRandom(Library& library);
void addVecAndGrid(Library& library);

} // namespace simcore::python
