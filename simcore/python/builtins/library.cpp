#include "python/builtins/library.h"

#include "python/compiler/program.h"

#include <algorithm>

namespace simcore::python {

Value Arguments::keyword(std::string_view name) const {
    for (std::size_t i = 0; i < named.size(); ++i) {
        if (shape->keywords[i] == name) {
            return named[i];
        }
    }
    return {};
}

Value Arguments::either(std::size_t i, std::string_view name) const {
    const Value byKeyword = keyword(name);
    if (i < size() && byKeyword.isSet()) {
        fail(Error::TypeError, TR("python", "The argument `%1` is given twice. Remove one of them.")
                                   .with(std::string(name)));
    }
    return i < size() ? positional[i] : byKeyword;
}

std::string Builtin::fullName() const {
    const bool standsAlone =
        owner == Kind::BuiltinsModule || owner == Kind::PassoModule || owner == Kind::Unset;
    return standsAlone ? name : nameOf(owner) + ('.' + name);
}

Value Library::put(Kind owner, Builtin builtin) {
    builtin.owner = owner;
    builtins_.push_back(std::move(builtin));
    return valueAt(static_cast<std::uint32_t>(builtins_.size() - 1));
}

void Library::add(Kind owner, std::initializer_list<Builtin> builtins) {
    for (const Builtin& builtin : builtins) {
        put(owner, builtin);
    }
}

void Library::addType(Kind owner, Kind makes, Builtin builtin) {
    builtin.makes = makes;
    types_.at(static_cast<std::size_t>(makes)) = put(owner, std::move(builtin));
}

void Library::addMissing(Kind owner, std::string_view names) {
    for (std::string& name : wordsOf(names)) {
        put(owner, {std::move(name)});
    }
}

Value Library::find(Kind owner, std::string_view name) const {
    const auto found = std::ranges::find_if(
        builtins_, [&](const Builtin& each) { return each.owner == owner && each.name == name; });
    return found == builtins_.end()
               ? Value{}
               : valueAt(static_cast<std::uint32_t>(found - builtins_.begin()));
}

Value Library::valueAt(std::uint32_t index) const {
    return builtins_[index].constant.isSet() ? builtins_[index].constant
                                             : Value{Kind::Builtin, index};
}

std::vector<std::string> Library::namesOf(Kind owner) const {
    std::vector<std::string> names;
    for (const Builtin& builtin : builtins_) {
        if (builtin.owner == owner && !builtin.isMissing()) {
            names.push_back(builtin.name);
        }
    }
    return names;
}

const Library& standardLibrary() {
    static const Library standard = [] {
        Library library;
        for (const auto add : {addBasics, addNumbers, addIteration, addLists, addDictsAndSets,
                               addStrings, addLetterCases, addMath, addRandom, addVecAndGrid}) {
            add(library);
        }
        return library;
    }();
    return standard;
}

} // namespace simcore::python
