// The methods of lists and tuples, and sorting.

#include "python/operations/comparing.h"
#include "python/operations/items.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"

#include <algorithm>
#include <cmath>

namespace simcore::python {
namespace lists {
namespace {

struct Keyed {
    Value key;
    Value element;
};

/// Merge sort. Unlike the standard library's, it makes the same comparisons on every system, and
/// is safe with a __lt__ that contradicts itself.
void mergeSort(Machine& m, std::span<Keyed> all) {
    if (all.size() < 2) {
        return;
    }
    m.spend(20 + 2 * std::ssize(all));
    const std::size_t half = all.size() / 2;
    mergeSort(m, all.first(half));
    mergeSort(m, all.subspan(half));
    const std::vector<Keyed> left(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(half));
    std::size_t right = half;
    for (std::size_t taken = 0, out = 0; taken < half; ++out) {
        const Machine::Unpinner unpinner(m);
        const bool rightComesFirst =
            right < all.size() &&
            isTrue(m, compare(m, Comparison::Less, all[right].key, left[taken].key));
        all[out] = rightComesFirst ? all[right++] : left[taken++];
    }
}

void sortList(Machine& m, Value list, const Arguments& a) {
    const Value key = a.keyword("key");
    const bool isReversed = a.keyword("reverse").isSet() && wholeOf(m, a.keyword("reverse")) != 0;
    const std::vector<Value>& before = m[listOf(m, list)].items;
    std::vector<Keyed> all;
    for (const Value& element : before) {
        all.push_back({key.isGiven() ? m.call(key, {element}) : element, element});
        // These have no complete order, so the result would depend on the method of sorting.
        const Value each = all.back().key;
        if (each.is(Kind::Set) || (each.is(Kind::Float) && std::isnan(each.real()))) {
            refuse("sorted([" + brief(m, each) + ", …])");
        }
    }
    // Reversing twice keeps equal elements in their order.
    if (isReversed) {
        std::ranges::reverse(all);
    }
    mergeSort(m, all);
    if (isReversed) {
        std::ranges::reverse(all);
    }
    if (m[list].items != before) {
        refuse("list.append(…) in list.sort()");
    }
    std::ranges::transform(all, m[list].items.begin(), &Keyed::element);
}

std::int64_t indexOf(Machine& m, const Arguments& a, std::string words = {}) {
    const std::vector<Value>& items = m[a[0]].items;
    const std::int64_t end = boundOf(m, a[3], std::ssize(items), INT64_MAX);
    for (std::int64_t i = boundOf(m, a[2], std::ssize(items), 0);
         i < std::min(end, std::ssize(items)); ++i) {
        if (equal(m, items[i], a[1])) {
            return i;
        }
    }
    failAbsent(m, a[1], a[0], std::move(words));
}

Value count(Machine& m, const Arguments& a) {
    std::int64_t found = 0;
    forEach(m, a[0], [&](Value element) { found += equal(m, element, a[1]) ? 1 : 0; });
    return Value::ofInt(found);
}

Value insert(Machine& m, const Arguments& a) {
    std::vector<Value>& items = m[a[0]].items;
    const std::int64_t place = boundOf(m, Value::ofInt(wholeOf(m, a[1])), std::ssize(items), 0);
    m.reserveValues(1);
    m.spend((std::ssize(items) - place) / 4);
    items.insert(items.begin() + place, a[2]);
    return Value::none();
}

Value pop(Machine& m, const Arguments& a) {
    const Value index = Value::ofInt(a[1].isSet() ? wholeOf(m, a[1]) : -1);
    if (m[a[0]].items.empty()) {
        failEmpty(Error::IndexError, "pop", "pop from empty list");
    }
    const Value element = getItem(m, a[0], index);
    deleteItem(m, a[0], index);
    return element;
}

Value remove(Machine& m, const Arguments& a) {
    deleteItem(m, a[0], Value::ofInt(indexOf(m, a, "list.remove(x): x not in list")));
    return Value::none();
}

Value reverse(Machine& m, const Arguments& a) {
    m.spend(std::ssize(m[a[0]].items));
    std::ranges::reverse(m[a[0]].items);
    return Value::none();
}

Value sorted(Machine& m, const Arguments& a) {
    const Value list = listOf(m, a[0]);
    sortList(m, list, a);
    return list;
}

Value toList(Machine& m, const Arguments& a) {
    return a[0].isSet() ? listOf(m, a[0]) : m.make(Kind::List);
}

} // namespace
} // namespace lists

void addLists(Library& library) {
    library.addType(Kind::BuiltinsModule, Kind::List, {"list", 0, 1, lists::toList});
    library.addType(Kind::BuiltinsModule, Kind::Tuple,
                    {"tuple", 0, 1, [](Machine& m, const Arguments& a) {
                         return m.make(Kind::Tuple, m[lists::toList(m, a)].items);
                     }});
    library.add(Kind::BuiltinsModule, {{"sorted", 1, 1, lists::sorted, "key reverse"}});
    for (const Kind kind : {Kind::List, Kind::Tuple}) {
        library.add(kind, {{"count", 1, 1, lists::count},
                           {"index", 1, 3, [](Machine& m, const Arguments& a) {
                                return Value::ofInt(lists::indexOf(m, a));
                            }}});
    }
    library.add(Kind::List, {
                                {"append", 1, 1,
                                 [](Machine& m, const Arguments& a) {
                                     m.append(a[0], a[1]);
                                     return Value::none();
                                 }},
                                {"extend", 1, 1,
                                 [](Machine& m, const Arguments& a) {
                                     extend(m, a[0], a[1]);
                                     return Value::none();
                                 }},
                                {"clear", 0, 0,
                                 [](Machine& m, const Arguments& a) {
                                     m[a[0]].items.clear();
                                     return Value::none();
                                 }},
                                {"sort", 0, 0,
                                 [](Machine& m, const Arguments& a) {
                                     lists::sortList(m, a[0], a);
                                     return Value::none();
                                 },
                                 "key reverse"},
                                {"copy", 0, 0, lists::toList},
                                {"insert", 2, 2, lists::insert},
                                {"pop", 0, 1, lists::pop},
                                {"remove", 1, 1, lists::remove},
                                {"reverse", 0, 0, lists::reverse},
                            });
}

} // namespace simcore::python
