#include "python/values/heap.h"

#include "python/fault.h"
#include "python/limits.h"

#include <algorithm>
#include <array>

namespace simcore::python {

const char* nameOf(Kind kind) {
    static constexpr std::array names{"?",
                                      "NoneType",
                                      "NotImplementedType",
                                      "bool",
                                      "int",
                                      "float",
                                      "builtin_function_or_method",
                                      "builtins",
                                      "math",
                                      "random",
                                      "passo",
                                      "str",
                                      "list",
                                      "tuple",
                                      "dict",
                                      "set",
                                      "dict_keys",
                                      "dict_values",
                                      "dict_items",
                                      "range",
                                      "slice",
                                      "iterator",
                                      "generator",
                                      "function",
                                      "cell",
                                      "method",
                                      "type",
                                      "object",
                                      "property",
                                      "staticmethod",
                                      "classmethod",
                                      "super",
                                      "Vec",
                                      "Grid"};
    static_assert(names.size() == static_cast<std::size_t>(Kind::Grid) + 1);
    return names.at(static_cast<std::size_t>(kind));
}

void refuseMemory() {
    fail(Error::Refused, TR("python", "The program needs more than %1 MB of memory. Look for a "
                                      "list or a string that is huge or keeps growing.")
                             .with(limits::memoryBytes / 1'000'000));
}

Value Heap::make(Kind kind) {
    grow(objectBytes);
    std::uint32_t index = size_;
    if (free_.empty()) {
        if (size_++ % pageSize == 0) {
            pages_.emplace_back(pageSize);
        }
    } else {
        index = free_.back();
        free_.pop_back();
    }
    at(index).kind = kind;
    return {kind, index};
}

void Heap::grow(std::int64_t bytes) {
    // Garbage counts here too, hence the margin. The limit itself is checked after a collection.
    if (bytes > limits::memoryBytes || bytes_ + bytes > 2 * limits::memoryBytes) {
        refuseMemory();
    }
    bytes_ += bytes;
}

void Heap::collect(std::span<const Value> roots) {
    mostBytes_ = std::max(mostBytes_, bytes_);
    mark(roots);
    sweep();
    // Waiting in proportion to the heap keeps the cost of collecting in proportion to the work.
    nextCollection_ = bytes_ + std::max({leastGrowth, bytes_ / 2, mostBytes_ / 4});
}

void Heap::mark(std::span<const Value> roots) {
    std::vector<std::uint32_t> waiting; // In place of recursion, since data may nest to any depth.
    const auto reach = [&](std::uint32_t index) {
        if (Object& object = at(index); !object.isMarked) {
            object.isMarked = true;
            waiting.push_back(index);
        }
    };
    const auto reachAll = [&](std::span<const Value> values) {
        for (const Value& value : values) {
            if (value.isObject()) {
                reach(value.index());
            }
        }
    };
    reachAll(roots);
    while (!waiting.empty()) {
        const Object& object = at(waiting.back());
        waiting.pop_back();
        reachAll(object.items);
        if (object.hasClass()) {
            reach(object.tag);
        }
    }
}

void Heap::sweep() {
    bytes_ = 0;
    for (std::uint32_t index = size_; index-- > 0;) {
        Object& object = at(index);
        if (object.isMarked) {
            object.isMarked = false;
            bytes_ += objectBytes + valueBytes * std::ssize(object.items) +
                      std::ssize(object.text) + 4 * std::ssize(object.lookup);
            if (object.items.capacity() > 4 * object.items.size() + 8) {
                object.items.shrink_to_fit();
            }
        } else if (object.kind != Kind::Unset) {
            // A small buffer stays, so that the next Vec or tuple needs no allocation.
            if (object.items.capacity() > 8) {
                object.items = std::vector<Value>();
            }
            object.items.clear();
            object.lookup = std::vector<std::uint32_t>();
            if (!object.text.empty()) {
                std::string().swap(object.text);
            }
            object.kind = Kind::Unset;
            object.tag = 0;
            object.count = 0;
            free_.push_back(index);
        }
    }
}

} // namespace simcore::python
