#pragma once

#include "python/machine/machine.h"

// Square brackets: indices, slices, keys and the cells of a Grid.
namespace simcore::python {

[[nodiscard]] std::int64_t lengthOf(Machine& m, Value container);

[[nodiscard]] Value getAnyItem(Machine& m, Value container, Value index);
void setAnyItem(Machine& m, Value container, Value index, Value value);
void deleteItem(Machine& m, Value container, Value index);

/// The place that an index means, counted from the start. Fails if there is none.
[[nodiscard]] std::size_t placeOfIndex(Machine& m, Value sequence, Value index);
/// The place between elements that an end of a slice means. It is never out of range.
[[nodiscard]] std::int64_t boundOf(Machine& m, Value bound, std::int64_t length,
                                   std::int64_t otherwise);

[[nodiscard]] Value makeRange(Machine& m, std::int64_t start, std::int64_t stop, std::int64_t step);
[[nodiscard]] bool isInRange(const Object& range, std::int64_t number);
/// Like std::string::find, but it pays for its work.
[[nodiscard]] std::size_t findText(Machine& m, std::string_view text, std::string_view part,
                                   std::size_t from);

/// Null unless it is a list or a tuple with an index from 0 on, which is the commonest case.
[[nodiscard]] inline Value* plainItem(Machine& m, Value container, Value index) {
    if (!container.isListOrTuple() || !index.is(Kind::Int)) {
        return nullptr;
    }
    std::vector<Value>& items = m[container].items;
    return static_cast<std::uint64_t>(index.bits) < items.size() ? &items[index.bits] : nullptr;
}

[[nodiscard]] inline Value getItem(Machine& m, Value container, Value index) {
    const Value* item = plainItem(m, container, index);
    return item != nullptr ? *item : getAnyItem(m, container, index);
}

inline void setItem(Machine& m, Value container, Value index, Value value) {
    if (Value* item = plainItem(m, container, index); item != nullptr && container.is(Kind::List)) {
        *item = value;
    } else {
        setAnyItem(m, container, index, value);
    }
}

/// Null unless it is a cell inside a Grid.
[[nodiscard]] inline char* cellAt(Machine& m, Value grid, Value x, Value y) {
    if (!grid.is(Kind::Grid) || !x.isWhole() || !y.isWhole()) {
        return nullptr;
    }
    Object& object = m[grid];
    const bool isInside =
        x.bits >= 0 && x.bits < object.tag && y.bits >= 0 && y.bits < object.count;
    return isInside ? &object.text[y.bits * object.tag + x.bits] : nullptr;
}

/// For container[x, y].
[[nodiscard]] inline Value getPair(Machine& m, Value container, Value x, Value y) {
    const char* cell = cellAt(m, container, x, y);
    return cell != nullptr ? Value::ofInt(static_cast<unsigned char>(*cell))
                           : getAnyItem(m, container, m.make(Kind::Tuple, {x, y}));
}

inline void setPair(Machine& m, Value container, Value x, Value y, Value value) {
    if (char* cell = cellAt(m, container, x, y);
        cell != nullptr && value.isWhole() && value.bits >= 0 && value.bits < 256) {
        *cell = static_cast<char>(value.bits);
    } else {
        setAnyItem(m, container, m.make(Kind::Tuple, {x, y}), value);
    }
}

} // namespace simcore::python
