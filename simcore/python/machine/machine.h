#pragma once

#include "engine/random.h"
#include "python/limits.h"
#include "python/machine/state.h"

#include <algorithm>
#include <functional>

// The last stage: carrying out the instructions.
namespace simcore::python {

/// One call in progress.
struct Frame {
    const Code* code = nullptr;
    const Instruction* next = nullptr;
    Value* registers = nullptr;
    std::int64_t number = 0; ///< How many calls this machine has made before it.
    Value* result = nullptr; ///< The caller's register for what it returns.
    Value constructs;        ///< In __init__, the new object, which is returned instead.

    /// Of the instruction that is being carried out.
    [[nodiscard]] const Origin& origin() const {
        return code->origins[next - 1 - code->instructions.data()];
    }
};

/// What the functions that a host has added to the library work on.
class Host {
public:
    virtual ~Host() = default;
};

/// Runs a program on a state, for one call by the host. The limits apply to each machine afresh.
class Machine {
public:
    Machine(State& worksOn, Random dice, Host* owner = nullptr);
    ~Machine();
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    /// Both throw a Fault.
    void runTopLevel();
    Value call(Value callee, const Arguments& arguments);
    Value call(Value callee, std::initializer_list<Value> arguments) {
        return call(callee, Arguments{arguments});
    }
    /// The next element of a generator, or Unset at its end.
    Value resume(Value generator);

    State& state;
    const Program& program;
    Heap& heap;
    Random random;
    Host* host;
    std::string output;
    /// If set, it is called before each instruction.
    std::function<void(const Frame&, const Instruction&)> tracer;
    /// Collects garbage at every opportunity, for a test of what must survive.
    bool collectsEagerly = false;

    [[nodiscard]] std::span<const Frame> frames() const { return frames_; }

    [[nodiscard]] std::int64_t workLeft() const { return workLeft_; }
    void lowerWorkLimit(std::int64_t work) { workLeft_ = std::min(workLeft_, work); }

    // For the operations and the built-ins.
    Object& operator[](Value value) { return heap[value]; }
    const Object& operator[](Value value) const { return heap[value]; }

    /// Counts work against the limit, in simple instructions.
    void spend(std::int64_t work) {
        workLeft_ -= work;
        if (workLeft_ < 0) {
            refuseWork();
        }
    }
    /// To be called before an object gains so many values, or bytes.
    void reserveValues(std::int64_t count);
    void reserveBytes(std::int64_t count);

    /// A new object is pinned.
    Value make(Kind kind, std::span<const Value> items = {});
    Value make(Kind kind, std::initializer_list<Value> items) {
        return make(kind, std::span(items));
    }
    Value string(std::string text);
    void append(Value list, Value element);

    /// Keeps an object alive while C++ holds it and calls back into the program. That lasts until
    /// the present instruction ends, or the Unpinner around it.
    Value pin(Value value) {
        if (value.isObject()) {
            pinned_.push_back(value);
        }
        return value;
    }

    /// Releases what was pinned during its life.
    class Unpinner {
    public:
        explicit Unpinner(Machine& machine) : machine_(machine), size_(machine.pinned_.size()) {}
        ~Unpinner() { machine_.pinned_.resize(size_); }

    private:
        Machine& machine_;
        std::size_t size_;
    };

    /// Counts one level of recursion in C++ for as long as it lives.
    class Nesting {
    public:
        explicit Nesting(Machine& machine);
        ~Nesting() { --machine_.nesting_; }

    private:
        Machine& machine_;
    };

    /// Collects garbage if enough has been made. All that is in use must be reachable or pinned.
    void collectIfDue() {
        if (heap.wantsCollection() || collectsEagerly) {
            collect();
        }
    }

private:
    // machine.cpp
    [[noreturn]] static void refuseWork();
    void collect();

    // run.cpp
    /// Runs the newest frame until it returns, or yields.
    Value run();
    template <bool tracing> Value execute(std::size_t floor);
    /// Between two instructions, where nothing that this run has pinned is still needed.
    void checkpoint(std::int64_t work, std::size_t pins);

    // calls.cpp
    /// Gives the result of a call, or else Unset after adding a frame for it.
    Value beginCall(Value callee, const Arguments& arguments);
    Value beginCall(const Instruction& instruction, Value* registers);
    Value beginWithSelf(Value method, Value self, const Arguments& arguments);
    Value beginFunction(Value function, const Arguments& arguments);
    Value construct(Value type, const Arguments& arguments);
    Value* pushFrame(const Code& code, std::span<const Value> values);
    void popFrame();
    Value finishCall(Value result);

    // exceptions.cpp
    /// Goes to the nearest handler. Without one, it removes the frames from the floor on.
    bool handle(Fault& fault, std::size_t floor);
    [[noreturn]] void raise(Value exception);

    /// The registers of all frames, up to the top. It never grows, so pointers into it stay valid.
    std::vector<Value> stack_;
    Value* top_ = nullptr;
    std::vector<Frame> frames_;
    std::vector<Value> pinned_;
    /// The latest faults that were caught, so that raising one again keeps its place and advice.
    std::vector<Fault> caught_;
    std::int64_t workLeft_ = limits::work;
    std::int64_t callsMade_ = 0;
    int nesting_ = 0;
};

} // namespace simcore::python
