#pragma once

#include "engine/archive.h"
#include "python/compiler/program.h"
#include "python/values/heap.h"

namespace simcore::python {

/// All that a program remembers between two calls. It holds indices and no pointers, so a plain
/// copy is a snapshot.
struct State {
    /// As it is before the program's first line.
    explicit State(std::shared_ptr<const Program> compiled);

    /// The exception classes, the strings of the source and the globals.
    [[nodiscard]] std::vector<Value> roots() const;
    /// Unset if the program has given no value to that name.
    [[nodiscard]] Value global(std::string_view name) const;

    /// The instances that the program can still reach, but for exceptions, oldest first.
    [[nodiscard]] std::vector<Value> instances() const;

    /// Writes what the program can see, by name, for hashing. Neither garbage nor the places of
    /// objects on the heap make a difference.
    void describe(Writer& writer) const;
    /// Writes the state without its garbage.
    void save(Writer& writer) const;
    /// Trusts its bytes, so they must come from save() and never from a file.
    void load(Reader& reader);

    std::shared_ptr<const Program> program;
    Heap heap;
    std::vector<Value> globals;
    std::int64_t instancesMade = 0;
};

} // namespace simcore::python
