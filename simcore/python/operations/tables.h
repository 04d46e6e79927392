#pragma once

#include "python/machine/machine.h"

// Dicts and sets are hash tables that remember the order of insertion. Their Object holds:
//   items   key, value, hash for each entry, oldest first. A removed entry's key is Unset.
//   lookup  for each place of the table, 0 if it is free, or else 1 + the number of an entry
//   count   how many entries there are
//   tag     how often an entry was added or removed, so that a loop notices it
namespace simcore::python {

inline constexpr std::size_t entrySize = 3;

/// The value for a key, or Unset.
[[nodiscard]] Value lookUp(Machine& m, Value table, Value key);
void put(Machine& m, Value table, Value key, Value value);
/// Gives the value that the key had, or Unset.
Value removeKey(Machine& m, Value table, Value key);
void clearTable(Machine& m, Value table);
[[nodiscard]] Value copyTable(Machine& m, Value table);

/// Adds the entries of a dict, or a sequence of pairs.
void updateDict(Machine& m, Value dict, Value source);
[[nodiscard]] Value setOf(Machine& m, Value iterable);
/// Changes a set by | & - or ^ with another, and gives it back.
Value combineSets(Machine& m, Op op, Value set, Value other);

} // namespace simcore::python
