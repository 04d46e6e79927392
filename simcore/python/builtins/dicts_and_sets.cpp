#include "python/operations/comparing.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"
#include "python/operations/tables.h"

namespace simcore::python {
namespace tables {
namespace {

Value orNone(Value value) { return value.isSet() ? value : Value::none(); }

void addEntries(Machine& m, Value dict, Value source, const Arguments& a) {
    if (source.isSet()) {
        updateDict(m, dict, source);
    }
    for (std::size_t i = 0; i < a.named.size(); ++i) {
        put(m, dict, m.string(a.shape->keywords[i]), a.named[i]);
    }
}

Value toDict(Machine& m, const Arguments& a) {
    const Value dict = m.make(Kind::Dict);
    addEntries(m, dict, a[0], a);
    return dict;
}

Value fromKeys(Machine& m, const Arguments& a) {
    const Value dict = m.make(Kind::Dict);
    forEach(m, a[0], [&](Value key) { put(m, dict, key, orNone(a[1])); });
    return dict;
}

Value get(Machine& m, const Arguments& a) {
    const Value value = lookUp(m, a[0], a[1]);
    return value.isSet() ? value : orNone(a[2]);
}

Value setDefault(Machine& m, const Arguments& a) {
    const Value value = get(m, a);
    put(m, a[0], a[1], value);
    return value;
}

Value popKey(Machine& m, const Arguments& a) {
    const Value value = removeKey(m, a[0], a[1]);
    if (!value.isSet() && !a[2].isSet()) {
        failKey(m, a[1]);
    }
    return value.isSet() ? value : a[2];
}

/// A dict gives a key with its value, and a set only the element.
Value popNewest(Machine& m, const Arguments& a) {
    const std::vector<Value>& entries = m[a[0]].items;
    if (entries.empty()) {
        failEmpty(Error::KeyError, a[0].is(Kind::Set) ? "pop" : "popitem");
    }
    const Value key = entries[entries.size() - entrySize];
    const Value value = removeKey(m, a[0], key);
    return a[0].is(Kind::Set) ? key : m.make(Kind::Tuple, {key, value});
}

template <Kind view> Value viewOf(Machine& m, const Arguments& a) { return m.make(view, {a[0]}); }

template <Op op, bool inPlace> Value combined(Machine& m, const Arguments& a) {
    const Value result = inPlace ? a[0] : copyTable(m, a[0]);
    for (const Value& other : a.positional.subspan(1)) {
        combineSets(m, op, result, setOf(m, other));
    }
    return inPlace ? Value::none() : result;
}

template <Comparison comparison> Value compared(Machine& m, const Arguments& a) {
    return compare(m, comparison, a[0], setOf(m, a[1]));
}

} // namespace
} // namespace tables

void addDictsAndSets(Library& library) {
    using namespace tables;
    library.addType(Kind::BuiltinsModule, Kind::Dict, {"dict", 0, 1, toDict, "*"});
    library.addType(Kind::BuiltinsModule, Kind::Set,
                    {"set", 0, 1, [](Machine& m, const Arguments& a) {
                         return a[0].isSet() ? setOf(m, a[0]) : m.make(Kind::Set);
                     }});
    for (const Kind kind : {Kind::Dict, Kind::Set}) {
        library.add(kind, {
                              {"copy", 0, 0,
                               [](Machine& m, const Arguments& a) { return copyTable(m, a[0]); }},
                              {"clear", 0, 0,
                               [](Machine& m, const Arguments& a) {
                                   clearTable(m, a[0]);
                                   return Value::none();
                               }},
                          });
    }
    library.add(
        Kind::Dict,
        {
            {"get", 1, 2, get},
            {"setdefault", 1, 2, setDefault},
            {"pop", 1, 2, popKey},
            {"popitem", 0, 0, popNewest},
            {"update", 0, 1,
             [](Machine& m, const Arguments& a) {
                 addEntries(m, a[0], a[1], a);
                 return Value::none();
             },
             "*"},
            {"keys", 0, 0, viewOf<Kind::Keys>},
            {"values", 0, 0, viewOf<Kind::Values>},
            {"items", 0, 0, viewOf<Kind::Items>},
            {.name = "fromkeys", .fewest = 1, .most = 2, .function = fromKeys, .isStatic = true},
        });
    library.add(Kind::Set,
                {
                    {"add", 1, 1,
                     [](Machine& m, const Arguments& a) {
                         put(m, a[0], a[1], Value::none());
                         return Value::none();
                     }},
                    {"discard", 1, 1,
                     [](Machine& m, const Arguments& a) {
                         removeKey(m, a[0], a[1]);
                         return Value::none();
                     }},
                    {"remove", 1, 1, popKey},
                    {"pop", 0, 0, popNewest},
                    {"union", 0, anyNumber, combined<Op::BitOr, false>},
                    {"intersection", 0, anyNumber, combined<Op::BitAnd, false>},
                    {"difference", 0, anyNumber, combined<Op::Subtract, false>},
                    {"symmetric_difference", 1, 1, combined<Op::BitXor, false>},
                    {"update", 0, anyNumber, combined<Op::BitOr, true>},
                    {"intersection_update", 0, anyNumber, combined<Op::BitAnd, true>},
                    {"difference_update", 0, anyNumber, combined<Op::Subtract, true>},
                    {"symmetric_difference_update", 1, 1, combined<Op::BitXor, true>},
                    {"issubset", 1, 1, compared<Comparison::LessEqual>},
                    {"issuperset", 1, 1, compared<Comparison::GreaterEqual>},
                    {"isdisjoint", 1, 1,
                     [](Machine& m, const Arguments& a) {
                         return Value::ofBool(!isTrue(m, combined<Op::BitAnd, false>(m, a)));
                     }},
                });
    for (const Kind view : {Kind::Keys, Kind::Values, Kind::Items}) {
        library.addMissing(view, "isdisjoint mapping");
    }
}

} // namespace simcore::python
