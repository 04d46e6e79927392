// Memory, and the limits on it and on work.

#include "python/machine/machine.h"

#include "python/operations/mistakes.h"
#include "python/syntax/characters.h"

#include <array>
#include <mutex>
#include <tuple>

namespace simcore::python {
namespace {

/// Each step has a machine of its own. Allocating its buffers would take longer than a short step.
/// They aren't kept for each thread, because MinGW frees a thread_local before it destroys it.
class SpareBuffers {
public:
    using Buffers = std::tuple<std::vector<Value>, std::vector<Frame>, std::vector<Value>>;

    Buffers take() {
        const std::scoped_lock lock(mutex_);
        return count_ > 0 ? std::move(spares_.at(--count_)) : Buffers();
    }

    void giveBack(Buffers buffers) {
        const std::scoped_lock lock(mutex_);
        if (count_ < spares_.size()) {
            spares_[count_++] = std::move(buffers);
        }
    }

private:
    std::mutex mutex_;
    std::array<Buffers, 64> spares_;
    std::size_t count_ = 0;
};

SpareBuffers& spareBuffers() {
    static SpareBuffers all;
    return all;
}

} // namespace

Machine::Machine(State& worksOn, Random dice, Host* owner)
    : state(worksOn), program(*worksOn.program), heap(worksOn.heap), random(dice), host(owner) {
    std::tie(stack_, frames_, pinned_) = spareBuffers().take();
    stack_.resize(limits::stackValues);
    frames_.reserve(limits::calls);
    top_ = stack_.data();
}

Machine::~Machine() {
    frames_.clear();
    pinned_.clear();
    spareBuffers().giveBack({std::move(stack_), std::move(frames_), std::move(pinned_)});
}

void Machine::refuseWork() {
    fail(Error::Refused, TR("python", "The program was stopped here, because it ran for too long. "
                                      "Look for a loop that never ends."));
}

void Machine::reserveValues(std::int64_t count) {
    if (count > limits::memoryBytes) {
        refuseMemory();
    }
    heap.grow(count * valueBytes);
    spend(2 * count);
}

void Machine::reserveBytes(std::int64_t count) {
    heap.grow(count);
    spend(count / 2);
}

Value Machine::make(Kind kind, std::span<const Value> items) {
    spend(12);
    reserveValues(std::ssize(items));
    const Value made = pin(heap.make(kind));
    heap[made].items.assign(items.begin(), items.end());
    return made;
}

Value Machine::string(std::string text) {
    reserveBytes(std::ssize(text));
    const Value made = make(Kind::Str);
    heap[made].count = static_cast<std::int64_t>(countCharacters(text));
    heap[made].text = std::move(text);
    return made;
}

void Machine::append(Value list, Value element) {
    reserveValues(1);
    heap[list].items.push_back(element);
}

Machine::Nesting::Nesting(Machine& machine) : machine_(machine) {
    if (machine.nesting_ >= limits::nesting) {
        failRecursion(Error::Refused);
    }
    ++machine.nesting_;
}

void Machine::collect() {
    std::vector<Value> roots = state.roots();
    roots.insert(roots.end(), stack_.data(), top_);
    roots.insert(roots.end(), pinned_.begin(), pinned_.end());
    for (const Frame& frame : frames_) {
        roots.push_back(frame.constructs);
    }
    for (const Fault& fault : caught_) {
        roots.emplace_back(Kind::Instance, *fault.object);
    }
    heap.collect(roots);
    spend(std::ssize(roots));
    if (heap.bytes() > limits::memoryBytes) {
        refuseMemory();
    }
}

} // namespace simcore::python
