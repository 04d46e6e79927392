#pragma once

#include "python/machine/machine.h"

// Classes, their instances, and the dot between an object and a name.
//
// An instance doesn't store names. Its class gives each name a slot the first time that any
// instance uses it, so finding an attribute takes two array accesses and no search.
namespace simcore::python {

[[nodiscard]] Value makeClass(Machine& m, Value base, const std::string& name);
/// The class that a body is filling. It is the body's parameter, and may lie in a cell.
[[nodiscard]] Value classOfBody(const Machine& m, Value parameter);
void defineAttribute(Machine& m, Value type, NameId name, Value value);
/// Without calling __init__. An exception remembers the arguments.
[[nodiscard]] Value makeInstance(Machine& m, Value type, std::span<const Value> arguments);

/// The nearest built-in exception among a class and its bases.
[[nodiscard]] std::optional<Error> errorOf(const Heap& heap, std::uint32_t type);
[[nodiscard]] Value typeOf(const Machine& m, Value value);
/// Python's isinstance().
[[nodiscard]] bool isInstance(Machine& m, Value value, Value types);
/// Whether both are instances, and the first one's class derives from the second one's.
[[nodiscard]] bool isOfSubclass(const Machine& m, Value derived, Value base);

/// An attribute of a class itself, or Unset.
[[nodiscard]] inline Value ownAttribute(const Object& type, NameId name) {
    return name < std::ssize(type.items) ? type.items[name] : Value{};
}
/// The function that an instance's class has for a name such as __add__, or Unset.
[[nodiscard]] Value specialMethod(Machine& m, Value object, NameId name);
/// The names that an instance or a class has values for, its bases' included.
[[nodiscard]] std::vector<std::string> attributeNames(const State& state, Value object);

/// Where an instance keeps an attribute, or null if it has no room for it yet.
template <class AnyHeap>
[[nodiscard]] inline auto* slotOf(AnyHeap& heap, Value instance, NameId name) {
    auto& object = heap[instance];
    const std::vector<std::uint32_t>& slots = heap.at(object.tag).lookup;
    const std::uint32_t slot = name < std::ssize(slots) ? slots[name] : 0;
    return slot != 0 && slot <= object.items.size() ? &object.items[slot - 1] : nullptr;
}

/// What object.name(…) calls, and its self or Unset.
[[nodiscard]] std::pair<Value, Value> findMethod(Machine& m, Value object, NameId name);
[[nodiscard]] Value getAnyAttribute(Machine& m, Value object, NameId name);
void setAnyAttribute(Machine& m, Value object, NameId name, Value value);
void deleteAttribute(Machine& m, Value object, NameId name);

[[nodiscard]] inline Value getAttribute(Machine& m, Value object, NameId name) {
    if (object.is(Kind::Instance)) {
        if (const Value* slot = slotOf(m.heap, object, name); slot != nullptr && slot->isSet()) {
            return *slot;
        }
    } else if (object.is(Kind::Vec) && name <= special::z) {
        return m[object].items[name];
    }
    return getAnyAttribute(m, object, name);
}

inline void setAttribute(Machine& m, Value object, NameId name, Value value) {
    if (Value* slot = object.is(Kind::Instance) ? slotOf(m.heap, object, name) : nullptr) {
        *slot = value;
    } else {
        setAnyAttribute(m, object, name, value);
    }
}

} // namespace simcore::python
