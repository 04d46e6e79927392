#include "python/operations/tables.h"

#include "python/operations/attributes.h"
#include "python/operations/comparing.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"

#include <array>
#include <bit>
#include <utility>

namespace simcore::python {
namespace {

/// Equal keys have equal hashes. None depends on a place on the heap.
std::uint64_t hashOfKey(Machine& m, Value key) {
    m.spend(6);
    std::uint64_t hash = 0;
    switch (key.kind) {
    case Kind::Float: {
        const double number = key.real();
        if (std::isnan(number)) {
            refuse("{nan}");
        }
        const bool isWhole = number == std::floor(number) && number >= -0x1p63 && number < 0x1p63;
        return scramble(isWhole ? static_cast<std::int64_t>(number) : key.bits);
    }
    case Kind::Str:
    case Kind::Class:
        m.spend(std::ssize(m[key].text));
        for (const char byte : m[key].text) {
            hash = hash * 1'000'003 + static_cast<unsigned char>(byte);
        }
        return scramble(hash);
    case Kind::Tuple:
    case Kind::Vec: {
        const Machine::Nesting nesting(m);
        for (const Value& element : m[key].items) {
            hash = scramble(hash + hashOfKey(m, element));
        }
        return hash;
    }
    case Kind::Instance:
        if (!specialMethod(m, key, special::equal).isSet()) {
            return scramble(m[key].count);
        }
        [[fallthrough]];
    case Kind::List:
    case Kind::Dict:
    case Kind::Set:
    case Kind::Keys:
    case Kind::Items:
    case Kind::Slice:
    case Kind::Grid:
        fail(
            Error::TypeError,
            TR("python",
               "`%1` can change, so it can't be a key or an element of a set. Use a tuple instead.")
                .with(brief(m, key)),
            "unhashable type: '" + typeName(m, key) + '\'');
    default:
        return key.isWhole() ? scramble(key.bits) : 0;
    }
}

std::size_t entryAt(const Object& table, std::size_t place) {
    return (table.lookup[place] - 1) * entrySize;
}

/// The place of a key, or the free one where it would go. A taken place sends us to the next.
std::size_t findPlace(Machine& m, const Object& table, Value key, std::uint64_t hash) {
    const std::size_t mask = table.lookup.size() - 1;
    std::size_t place = hash & mask;
    for (; table.lookup[place] != 0; place = (place + 1) & mask) {
        // In a large table, each look misses the processor's cache.
        m.spend(mask < 10'000 ? 2 : 30);
        const Value* entry = &table.items[entryAt(table, place)];
        if (entry[2].bits == static_cast<std::int64_t>(hash) && equal(m, entry[0], key)) {
            break;
        }
    }
    return place;
}

/// Drops the removed entries, and makes the table a quarter full at most.
void rebuild(Machine& m, Object& table) {
    std::vector<Value> kept;
    for (auto entry = table.items.begin(); entry != table.items.end(); entry += entrySize) {
        if (entry->isSet()) {
            kept.insert(kept.end(), entry, entry + entrySize);
        }
    }
    const std::size_t places = std::bit_ceil(static_cast<std::size_t>(4 * table.count + 4));
    m.reserveBytes(4 * static_cast<std::int64_t>(places));
    std::vector<std::uint32_t> lookup(places);
    for (std::size_t entry = 0; entry < kept.size(); entry += entrySize) {
        std::size_t place = kept[entry + 2].bits & (places - 1);
        for (; lookup[place] != 0; place = (place + 1) & (places - 1)) {
            m.spend(2);
        }
        lookup[place] = static_cast<std::uint32_t>(entry / entrySize + 1);
    }
    table.items = std::move(kept);
    table.lookup = std::move(lookup);
}

/// A free place ends a search, so the entries after it move up if they would no longer be found.
void freePlace(Machine& m, Object& table, std::size_t gap) {
    const std::size_t mask = table.lookup.size() - 1;
    for (std::size_t place = (gap + 1) & mask; table.lookup[place] != 0;
         place = (place + 1) & mask) {
        m.spend(4);
        const std::size_t home = table.items[entryAt(table, place) + 2].bits & mask;
        if (((place - home) & mask) >= ((place - gap) & mask)) {
            table.lookup[std::exchange(gap, place)] = table.lookup[place];
        }
    }
    table.lookup[gap] = 0;
}

} // namespace

Value lookUp(Machine& m, Value table, Value key) {
    const std::uint64_t hash = hashOfKey(m, key);
    const Object& object = m[table];
    if (object.count == 0) {
        return {};
    }
    const std::size_t place = findPlace(m, object, key, hash);
    return object.lookup[place] == 0 ? Value{} : object.items[entryAt(object, place) + 1];
}

void put(Machine& m, Value table, Value key, Value value) {
    const std::uint64_t hash = hashOfKey(m, key);
    Object& object = m[table];
    if (object.lookup.empty()) {
        rebuild(m, object);
    }
    const std::size_t place = findPlace(m, object, key, hash);
    if (object.lookup[place] != 0) {
        object.items[entryAt(object, place) + 1] = value;
        return;
    }
    m.reserveValues(entrySize);
    object.items.insert(object.items.end(),
                        {key, value, Value::ofInt(static_cast<std::int64_t>(hash))});
    object.lookup[place] = static_cast<std::uint32_t>(object.items.size() / entrySize);
    ++object.count;
    ++object.tag;
    if (2 * object.items.size() / entrySize > object.lookup.size()) {
        rebuild(m, object);
    }
}

Value removeKey(Machine& m, Value table, Value key) {
    const std::uint64_t hash = hashOfKey(m, key);
    Object& object = m[table];
    if (object.count == 0) {
        return {};
    }
    const std::size_t place = findPlace(m, object, key, hash);
    if (object.lookup[place] == 0) {
        return {};
    }
    const std::size_t entry = entryAt(object, place);
    object.items[entry] = {};
    const Value value = std::exchange(object.items[entry + 1], {});
    freePlace(m, object, place);
    --object.count;
    ++object.tag;
    while (!object.items.empty() && !object.items.end()[-static_cast<int>(entrySize)].isSet()) {
        object.items.resize(object.items.size() - entrySize);
    }
    return m.pin(value);
}

void clearTable(Machine& m, Value table) {
    Object& object = m[table];
    object.items.clear();
    object.lookup.clear();
    object.count = 0;
    ++object.tag;
}

Value copyTable(Machine& m, Value table) {
    m.reserveBytes(4 * std::ssize(m[table].lookup));
    const Value copy = m.make(table.kind, m[table].items);
    m[copy].lookup = m[table].lookup;
    m[copy].count = m[table].count;
    return copy;
}

void updateDict(Machine& m, Value dict, Value source) {
    forEach(m, source.is(Kind::Dict) ? m.make(Kind::Items, {source}) : source, [&](Value pair) {
        std::array<Value, 2> parts;
        unpack(m, pair, parts, -1);
        put(m, dict, parts[0], parts[1]);
    });
}

Value setOf(Machine& m, Value iterable) {
    const Value set = m.make(Kind::Set);
    forEach(m, iterable, [&](Value element) { put(m, set, element, Value::none()); });
    return set;
}

Value combineSets(Machine& m, Op op, Value set, Value other) {
    // The loop takes a list, because the two sets may be one.
    forEach(m, listOf(m, op == Op::BitAnd ? set : other), [&](Value element) {
        if (op == Op::BitAnd && lookUp(m, other, element).isSet()) {
            return;
        }
        const bool wasRemoved = op != Op::BitOr && removeKey(m, set, element).isSet();
        if (op == Op::BitOr || (op == Op::BitXor && !wasRemoved)) {
            put(m, set, element, Value::none());
        }
    });
    return set;
}

} // namespace simcore::python
