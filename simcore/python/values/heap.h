#pragma once

#include "python/values/value.h"

#include <span>
#include <string>
#include <vector>

namespace simcore::python {

/// The tag of a class without a base.
inline constexpr std::uint32_t noClass = UINT32_MAX;

/// Every object has the same members, and Kind says how it uses them. So copying and
/// collecting need to know hardly anything about the types.
struct Object {
    std::vector<Value> items;
    std::uint32_t tag = 0;
    Kind kind = Kind::Unset; ///< Unset while the place is free.
    std::int64_t count = 0;
    std::vector<std::uint32_t> lookup;
    std::string text;
    bool isMarked = false;

    /// Whether the tag is the index of a class.
    [[nodiscard]] bool hasClass() const {
        return (kind == Kind::Instance || kind == Kind::Class) && tag != noClass;
    }
};

/// Sizes for the memory limit. They are fixed, because sizeof differs between systems.
inline constexpr std::int64_t objectBytes = 112;
inline constexpr std::int64_t valueBytes = 16;

/// All the objects of a program. A reference to one stays valid while others are made.
class Heap {
public:
    Object& at(std::uint32_t index) { return pages_[index / pageSize][index % pageSize]; }
    [[nodiscard]] const Object& at(std::uint32_t index) const {
        return pages_[index / pageSize][index % pageSize];
    }
    Object& operator[](Value value) { return at(value.index()); }
    const Object& operator[](Value value) const { return at(value.index()); }

    [[nodiscard]] std::uint32_t size() const { return size_; }

    /// An empty object.
    Value make(Kind kind);
    /// To be called before an object grows. Throws if that would be far over the limit.
    void grow(std::int64_t bytes);

    /// What the last collection left, plus all that was made since.
    [[nodiscard]] std::int64_t bytes() const { return bytes_; }
    [[nodiscard]] bool wantsCollection() const { return bytes_ > nextCollection_; }
    /// Frees all that can't be reached from the roots.
    void collect(std::span<const Value> roots);

    /// The counters that decide when to collect. A copy without the garbage takes them over, so
    /// that it meets the memory limit at the same instruction as the original.
    static void fields(auto& self, auto& visit) {
        visit(self.bytes_, self.mostBytes_, self.nextCollection_);
    }

private:
    static constexpr std::uint32_t pageSize = 128;
    static constexpr std::int64_t leastGrowth = 256'000;

    void mark(std::span<const Value> roots);
    void sweep();

    std::vector<std::vector<Object>> pages_;
    std::vector<std::uint32_t> free_;
    std::uint32_t size_ = 0;
    std::int64_t bytes_ = 0;
    std::int64_t mostBytes_ = 0;
    std::int64_t nextCollection_ = leastGrowth;
};

[[noreturn]] void refuseMemory();

} // namespace simcore::python
