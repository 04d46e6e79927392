#include "python/operations/attributes.h"

#include "python/operations/mistakes.h"

#include <algorithm>

namespace simcore::python {
namespace {

/// A function with its self, or any other value with Unset.
using Found = std::pair<Value, Value>;

bool derivesFrom(const Heap& heap, std::uint32_t type, std::uint32_t base) {
    while (type != noClass && type != base) {
        type = heap.at(type).tag;
    }
    return type == base;
}

/// Looks in a class, and then in its bases.
Value inheritedAttribute(Machine& m, std::uint32_t type, NameId name) {
    for (; type != noClass; type = m.heap.at(type).tag) {
        m.spend(2);
        if (const Value value = ownAttribute(m.heap.at(type), name); value.isSet()) {
            return value;
        }
    }
    return {};
}

/// What a class's attribute means when it is read from an instance, or else from the class.
Found boundTo(Machine& m, Value attribute, Value object) {
    const bool isInstance = object.is(Kind::Instance);
    if (attribute.is(Kind::Function) && isInstance) {
        return {attribute, object};
    }
    if (attribute.is(Kind::StaticMethod)) {
        return {m[attribute].items[0], {}};
    }
    if (attribute.is(Kind::ClassMethod)) {
        return {m[attribute].items[0], isInstance ? typeOf(m, object) : object};
    }
    if (attribute.is(Kind::Property) && isInstance) {
        return {m.call(m[attribute].items[0], {object}), {}};
    }
    return {attribute, {}};
}

Value inLibrary(const Machine& m, Kind owner, NameId name) {
    const Library& library = *m.program.library;
    for (const std::uint32_t index : m.program.builtinsByName[name]) {
        const Builtin& builtin = library.all()[index];
        if (builtin.owner != owner) {
            continue;
        }
        if (builtin.isMissing()) {
            refuse(builtin.fullName());
        }
        return library.valueAt(index);
    }
    return {};
}

Found findInClass(Machine& m, std::uint32_t type, Value object, NameId name) {
    if (const Value attribute = inheritedAttribute(m, type, name); attribute.isSet()) {
        return boundTo(m, attribute, object);
    }
    if (name == special::init) {
        return {inLibrary(m, Kind::Instance, name), object.is(Kind::Instance) ? object : Value{}};
    }
    return {};
}

Found findInInstance(Machine& m, Value instance, NameId name) {
    if (const Value* slot = slotOf(m.heap, instance, name); slot != nullptr && slot->isSet()) {
        return {*slot, {}};
    }
    if (name == special::args && errorOf(m.heap, m[instance].tag)) {
        fail(Error::Refused, TR("python", "Passo doesn't know Python's wording of this error. "
                                          "Print `type(error).__name__` instead."));
    }
    return findInClass(m, m[instance].tag, instance, name);
}

Found find(Machine& m, Value object, NameId name) {
    if (name == special::classOf) {
        return {typeOf(m, object), {}};
    }
    if (object.isModule()) {
        return {inLibrary(m, object.kind, name), {}};
    }
    switch (object.kind) {
    case Kind::Instance:
        return findInInstance(m, object, name);
    case Kind::Class:
        return name == special::name ? Found{m.string(m[object].text), {}}
                                     : findInClass(m, object.index(), object, name);
    case Kind::Super:
        return findInClass(m, m[m[object].items[0]].tag, m[object].items[1], name);
    case Kind::Function:
        return {name == special::name ? m.string(m.program.codes[m[object].tag].name) : Value{},
                {}};
    case Kind::Builtin: {
        const Builtin& builtin = m.program.library->all()[object.index()];
        if (name == special::name) {
            return {m.string(builtin.name), {}};
        }
        return {builtin.makes == Kind::Unset ? Value{} : inLibrary(m, builtin.makes, name), {}};
    }
    default:
        break;
    }
    if (object.is(Kind::Vec) && name <= special::z) {
        return {m[object].items[name], {}};
    }
    if (object.is(Kind::Grid) && (name == special::width || name == special::height)) {
        return {Value::ofInt(name == special::width ? m[object].tag : m[object].count), {}};
    }
    const Value method = inLibrary(m, object.is(Kind::Bool) ? Kind::Int : object.kind, name);
    return {method, method.isSet() && m.program.library->all()[method.index()].isMethod()
                        ? object
                        : Value{}};
}

void setOnInstance(Machine& m, Value instance, NameId name, Value value) {
    Object& object = m[instance];
    Object& type = m.heap.at(object.tag);
    if (const Value property = inheritedAttribute(m, object.tag, name);
        property.is(Kind::Property)) {
        if (!m[property].items[1].isGiven()) {
            fail(Error::AttributeError,
                 TR("python",
                    "The property `%1` can only be read. To assign to it, give it a setter.")
                     .with(m.program.names[name]));
        }
        m.call(m[property].items[1], {instance, value});
        return;
    }
    if (name >= std::ssize(type.lookup)) {
        m.reserveBytes(4 * (name + 1 - std::ssize(type.lookup)));
        type.lookup.resize(name + 1);
    }
    if (type.lookup[name] == 0) {
        type.lookup[name] = static_cast<std::uint32_t>(++type.count);
    }
    m.reserveValues(type.count - std::ssize(object.items));
    object.items.resize(type.count);
    object.items[type.lookup[name] - 1] = value;
}

} // namespace

Value makeClass(Machine& m, Value base, const std::string& name) {
    if (base == m.program.library->typeOf(Kind::Instance)) {
        base = {};
    }
    if (base.is(Kind::Builtin)) {
        refuse("class " + name + '(' + brief(m, base) + ')');
    }
    if (base.isSet() && !base.is(Kind::Class)) {
        failType(m, base, "class");
    }
    const Value type = m.make(Kind::Class);
    m.reserveBytes(std::ssize(name));
    m[type].text = name;
    m[type].tag = base.isSet() ? base.index() : noClass;
    int depth = 0;
    for (std::uint32_t each = type.index(); each != noClass; each = m.heap.at(each).tag) {
        if (++depth > limits::bases) {
            failRecursion(Error::Refused);
        }
    }
    return type;
}

Value classOfBody(const Machine& m, Value parameter) {
    return parameter.is(Kind::Cell) ? m[parameter].items[0] : parameter;
}

void defineAttribute(Machine& m, Value type, NameId name, Value value) {
    std::vector<Value>& attributes = m[type].items;
    if (name >= std::ssize(attributes)) {
        m.reserveValues(name + 1 - std::ssize(attributes));
        attributes.resize(name + 1);
    }
    attributes[name] = value;
}

Value makeInstance(Machine& m, Value type, std::span<const Value> arguments) {
    const Value instance = m.make(Kind::Instance);
    m[instance].tag = type.index();
    if (errorOf(m.heap, type.index())) {
        setAttribute(m, instance, special::args, m.make(Kind::Tuple, arguments));
    } else {
        m[instance].count = m.state.instancesMade++;
    }
    return instance;
}

std::optional<Error> errorOf(const Heap& heap, std::uint32_t type) {
    while (type != noClass && type >= catchableErrors) {
        type = heap.at(type).tag;
    }
    return type == noClass ? std::nullopt : std::optional(static_cast<Error>(type));
}

Value typeOf(const Machine& m, Value value) {
    if (value.is(Kind::Instance)) {
        return {Kind::Class, m[value].tag};
    }
    const bool isType =
        value.is(Kind::Builtin) && m.program.library->all()[value.index()].makes != Kind::Unset;
    const Value type = m.program.library->typeOf(isType ? Kind::Class : value.kind);
    if (!type.isSet()) {
        refuse("type(" + brief(m, value) + ')');
    }
    return type;
}

bool isInstance(Machine& m, Value value, Value types) {
    m.spend(5);
    if (types.is(Kind::Tuple)) {
        const Machine::Nesting nesting(m);
        return std::ranges::any_of(m[types].items,
                                   [&](Value type) { return isInstance(m, value, type); });
    }
    if (types.is(Kind::Class)) {
        return value.is(Kind::Instance) && derivesFrom(m.heap, m[value].tag, types.index());
    }
    const Kind kind =
        types.is(Kind::Builtin) ? m.program.library->all()[types.index()].makes : Kind::Unset;
    if (kind == Kind::Unset) {
        failType(m, types, "class");
    }
    if (kind == Kind::Class && value.is(Kind::Builtin)) {
        return typeOf(m, value) == types;
    }
    return value.is(kind) || kind == Kind::Instance || (kind == Kind::Int && value.is(Kind::Bool));
}

bool isOfSubclass(const Machine& m, Value derived, Value base) {
    return derived.is(Kind::Instance) && base.is(Kind::Instance) &&
           derivesFrom(m.heap, m.heap.at(m[derived].tag).tag, m[base].tag);
}

Value specialMethod(Machine& m, Value object, NameId name) {
    const Value method =
        object.is(Kind::Instance) ? inheritedAttribute(m, m[object].tag, name) : Value{};
    if (method.isSet() && !method.is(Kind::Function)) {
        refuse(m.program.names[name] + " = " + brief(m, method));
    }
    return method;
}

std::vector<std::string> attributeNames(const State& state, Value object) {
    std::vector<std::string> names;
    const std::uint32_t first = object.is(Kind::Class) ? object.index() : state.heap[object].tag;
    for (NameId name = 0; name < std::ssize(state.program->names); ++name) {
        const Value* slot = object.is(Kind::Instance) ? slotOf(state.heap, object, name) : nullptr;
        bool isKnown = slot != nullptr && slot->isSet();
        for (std::uint32_t type = first; type != noClass; type = state.heap.at(type).tag) {
            isKnown = isKnown || ownAttribute(state.heap.at(type), name).isSet();
        }
        if (isKnown) {
            names.push_back(state.program->names[name]);
        }
    }
    return names;
}

std::pair<Value, Value> findMethod(Machine& m, Value object, NameId name) {
    m.spend(4);
    // The commonest case: a method of the object's own class, which no attribute hides.
    if (object.is(Kind::Instance) && slotOf(m.heap, object, name) == nullptr) {
        if (const Value own = ownAttribute(m.heap.at(m[object].tag), name);
            own.is(Kind::Function)) {
            return {own, object};
        }
    }
    const Found found = find(m, object, name);
    if (!found.first.isSet()) {
        m.spend(workOfAdvice(m));
        std::vector<std::string> known = m.program.library->namesOf(object.kind);
        if (object.is(Kind::Instance) || object.is(Kind::Class)) {
            known = attributeNames(m.state, object);
        }
        failAttribute(m, object, name, known);
    }
    return found;
}

Value getAnyAttribute(Machine& m, Value object, NameId name) {
    const auto [value, self] = findMethod(m, object, name);
    return self.isSet() ? m.make(Kind::Method, {value, self}) : value;
}

void deleteAttribute(Machine& m, Value object, NameId name) {
    Value* slot = object.is(Kind::Instance) ? slotOf(m.heap, object, name) : nullptr;
    if (slot == nullptr || !slot->isSet()) {
        refuse("del " + brief(m, object) + '.' + m.program.names[name]);
    }
    *slot = {};
}

void setAnyAttribute(Machine& m, Value object, NameId name, Value value) {
    m.spend(8);
    const std::string& text = m.program.names[name];
    const bool isOwnClass = object.is(Kind::Class) && object.index() >= catchableErrors;
    if (text.starts_with("__") && text.ends_with("__")) {
        refuse("x." + text + " = …");
    }
    if (object.is(Kind::Instance)) {
        setOnInstance(m, object, name, value);
    }
    // The slots of instances that exist already would hide a new property.
    else if (isOwnClass && !value.is(Kind::Property)) {
        defineAttribute(m, object, name, value);
    } else if (object.is(Kind::Class) || object.is(Kind::Function) || object.is(Kind::Builtin) ||
               object.isModule()) {
        refuse(brief(m, object) + '.' + text + " = …");
    } else if (object.is(Kind::Vec)) {
        fail(Error::AttributeError,
             TR("python", "A `Vec` can't be changed. Make a new one, as in `v = Vec(-v.x, v.y)`."));
    } else {
        fail(Error::AttributeError,
             TR("python",
                "`%1` can't be given an attribute. Only the objects of your own classes can.")
                 .with(brief(m, object)));
    }
}

} // namespace simcore::python
