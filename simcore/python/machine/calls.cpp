// Calls: from arguments to parameters, and from one frame to the next.

#include "python/machine/machine.h"
#include "python/operations/attributes.h"
#include "python/operations/mistakes.h"

#include <algorithm>
#include <utility>

namespace simcore::python {
namespace {

[[noreturn]] void failKeyword(const std::string& function, const std::string& keyword) {
    fail(Error::TypeError,
         TR("python",
            "`%1` has no parameter `%2`, or gets it twice. Check the call against the definition.")
             .with(function, keyword));
}

[[noreturn]] void failCount(const std::string& function, std::size_t given, int fewest, int most) {
    if (std::cmp_less(given, fewest)) {
        fail(Error::TypeError, TR("python", "Too few arguments for `%1`: it gets %2 and needs %3.")
                                   .with(function, given, fewest));
    }
    fail(Error::TypeError,
         TR("python", "Too many arguments for `%1`: it gets %2 and takes at most %3.")
             .with(function, given, most));
}

/// The general case of giving the parameters their values: with keywords, defaults or *args.
void bind(Machine& m, const Code& code, const Object& function, const Arguments& arguments,
          Value* parameters) {
    const std::size_t given = std::min<std::size_t>(arguments.size(), code.positional);
    std::copy_n(arguments.positional.begin(), given, parameters);
    if (code.hasRest) {
        parameters[code.parameters] = m.make(Kind::Tuple, arguments.positional.subspan(given));
    } else if (given < arguments.size()) {
        if (code.isMethod && given + 1 == arguments.size() &&
            (given == 0 || m.program.names[code.variables[0]] != "self")) {
            fail(Error::TypeError,
                 TR("python",
                    "The method `%1` needs `self` as its first parameter. Add it to the `def`.")
                     .with(code.name));
        }
        failCount(code.name, arguments.size(), 0, code.positional);
    }
    const auto names = std::span(code.variables).first(code.parameters);
    for (std::size_t i = 0; i < arguments.named.size(); ++i) {
        m.spend(code.parameters);
        const auto place = std::ranges::find(names, arguments.shape->names[i]) - names.begin();
        if (place == code.parameters || parameters[place].isSet()) {
            failKeyword(code.name, arguments.shape->keywords[i]);
        }
        parameters[place] = arguments.named[i];
    }
    for (int i = 0; i < code.parameters; ++i) {
        if (!parameters[i].isSet()) {
            parameters[i] = function.items[i];
        }
        if (!parameters[i].isSet()) {
            fail(Error::TypeError,
                 TR("python", "`%1` gets no value for its parameter `%2`. Add one to the call.")
                     .with(code.name, m.program.names[names[i]]));
        }
    }
}

Value callBuiltin(Machine& m, const Builtin& builtin, const Arguments& arguments) {
    if (builtin.isMissing()) {
        refuse(builtin.fullName());
    }
    const std::size_t self = builtin.isMethod() ? 1 : 0;
    if (arguments.size() < self) {
        failCount(builtin.fullName(), 0, 1, 1);
    }
    if (builtin.isMethod() && !arguments[0].is(builtin.owner)) {
        failType(m, arguments[0], nameOf(builtin.owner));
    }
    const std::size_t given = arguments.size() - self;
    if (std::cmp_less(given, builtin.fewest) || std::cmp_greater(given, builtin.most)) {
        failCount(builtin.fullName(), given, builtin.fewest, builtin.most);
    }
    for (std::size_t i = 0; i < arguments.named.size(); ++i) {
        const std::string& keyword = arguments.shape->keywords[i];
        m.spend(20);
        if (builtin.keywords != "*" && !isAmong(keyword, builtin.keywords)) {
            refuse(builtin.fullName() + '(' + keyword + "=…)");
        }
    }
    m.spend(builtin.work);
    return builtin.function(m, arguments);
}

} // namespace

void Machine::runTopLevel() {
    pushFrame(program.codes[0], program.codes[0].frame);
    run();
}

Value Machine::call(Value callee, const Arguments& arguments) {
    const Nesting nesting(*this);
    spend(20);
    Value result;
    {
        const Unpinner unpinner(*this);
        pin(callee);
        for (const Value& argument : arguments.positional) {
            pin(argument);
        }
        result = beginCall(callee, arguments);
        if (!result.isSet()) {
            result = run();
        }
    }
    return pin(result);
}

Value Machine::beginCall(const Instruction& instruction, Value* registers) {
    Value* const callee = registers + instruction.b;
    const std::size_t self = callee[1].isSet() ? 1 : 0;
    const std::span<const Value> all(callee + 2 - self, instruction.c + self);
    if (instruction.d == 0) {
        if (callee->is(Kind::Builtin)) {
            return callBuiltin(*this, program.library->all()[callee->index()], {all});
        }
        return callee->is(Kind::Function) ? beginFunction(*callee, {all})
                                          : beginCall(*callee, {all});
    }

    const CallShape& shape = program.shapes[instruction.d];
    Arguments arguments{all.first(all.size() - shape.names.size()), all.last(shape.names.size()),
                        &shape};
    if (shape.isSpread) {
        std::vector<Value>& spread = heap[callee[2]].items;
        spread.insert(spread.begin(), self, callee[1]);
        arguments.positional = spread;
    }
    return beginCall(*callee, arguments);
}

Value Machine::beginCall(Value callee, const Arguments& arguments) {
    switch (callee.kind) {
    case Kind::Function:
        return beginFunction(callee, arguments);
    case Kind::Builtin:
        return callBuiltin(*this, program.library->all()[callee.index()], arguments);
    case Kind::Method:
        return beginWithSelf(heap[callee].items[0], heap[callee].items[1], arguments);
    case Kind::Class:
        return construct(callee, arguments);
    default:
        break;
    }
    if (const Value method = specialMethod(*this, callee, special::call); method.isSet()) {
        return beginWithSelf(method, callee, arguments);
    }
    fail(Error::TypeError,
         TR("python", "`%1` is not a function, so it can't be called. Is an operator such as `*` "
                      "missing before the bracket?")
             .with(brief(*this, callee)),
         '\'' + typeName(*this, callee) + "' object is not callable");
}

Value Machine::beginWithSelf(Value method, Value self, const Arguments& arguments) {
    const Nesting nesting(*this);
    spend(15 + std::ssize(arguments.positional));
    std::vector<Value> all(arguments.size() + 1, pin(self));
    std::ranges::copy(arguments.positional, all.begin() + 1);
    return beginCall(method, {all, arguments.named, arguments.shape});
}

Value Machine::beginFunction(Value function, const Arguments& arguments) {
    const Object& object = heap[function];
    const Code& code = program.codes[object.tag];
    // A call pays for each instruction once. Loops pay for their own rounds.
    spend(std::ssize(code.instructions));
    Value* const registers = pushFrame(code, code.frame);
    if (std::cmp_equal(arguments.size(), code.parameters) && code.positional == code.parameters &&
        arguments.named.empty() && !code.hasRest) {
        for (int i = 0; i < code.parameters; ++i) {
            registers[i] = arguments.positional[i];
        }
    } else {
        try {
            bind(*this, code, object, arguments, registers);
        } catch (const Fault&) {
            popFrame(); // The fault belongs to the line of the call.
            throw;
        }
    }
    for (std::size_t i = 0; i < code.captures.size(); ++i) {
        registers[code.captures[i].second] = object.items[code.parameters + i];
    }
    if (!code.isGenerator) {
        return {};
    }

    const std::vector<Value> start(registers - code.constants, top_);
    popFrame();
    const Value generator = make(Kind::Generator, start);
    heap[generator].tag = object.tag;
    return generator;
}

Value Machine::construct(Value type, const Arguments& arguments) {
    const Value instance = makeInstance(*this, type, arguments.positional);
    const Value init = specialMethod(*this, instance, special::init);
    if (init.isSet()) {
        beginWithSelf(init, instance, arguments);
        frames_.back().constructs = instance;
        return {};
    }
    if (!arguments.named.empty() || (arguments.size() > 0 && !errorOf(heap, type.index()))) {
        fail(Error::TypeError,
             TR("python", "The class `%1` has no `__init__`, so it takes no arguments. Check the "
                          "spelling, with two underscores on each side.")
                 .with(heap[type].text));
    }
    return instance;
}

Value* Machine::pushFrame(const Code& code, std::span<const Value> values) {
    if (frames_.size() >= limits::calls) {
        failRecursion(Error::RecursionError);
    }
    if (top_ - stack_.data() + std::ssize(values) > limits::stackValues) {
        failRecursion(Error::Refused);
    }
    spend(std::ssize(values) / 4);
    Value* const registers = top_ + code.constants;
    top_ = std::ranges::copy(values, top_).out;
    Frame& frame = frames_.emplace_back();
    frame.code = &code;
    frame.next = code.instructions.data();
    frame.registers = registers;
    frame.number = callsMade_++;
    return registers;
}

void Machine::popFrame() {
    top_ -= frames_.back().code->frame.size();
    frames_.pop_back();
}

Value Machine::finishCall(Value result) {
    const Value constructed = frames_.back().constructs;
    popFrame();
    if (!constructed.isSet()) {
        return result;
    }
    if (result.isGiven()) {
        failType(*this, result, "None");
    }
    return constructed;
}

Value Machine::resume(Value generator) {
    constexpr std::int64_t running = -1;
    Object& object = heap[generator];
    if (object.count == running) {
        refuse("next(generator) in generator");
    }
    if (object.items.empty()) {
        return {};
    }
    const Nesting nesting(*this);
    const Code& code = program.codes[object.tag];
    const std::size_t depth = frames_.size();
    spend(15);
    pushFrame(code, object.items);
    frames_.back().next += std::exchange(object.count, running);
    object.items.clear(); // It stays so if the generator ends, or fails.

    Value element;
    try {
        element = run();
    } catch (const Fault& fault) {
        object.count = 0;
        if (fault.error == Error::StopIteration) {
            refuse("StopIteration in generator", fault.span);
        }
        throw;
    }
    object.count = 0;
    if (frames_.size() == depth) {
        return {};
    }
    object.count = frames_.back().next - code.instructions.data();
    object.items.assign(top_ - code.frame.size(), top_);
    popFrame();
    return pin(element);
}

} // namespace simcore::python
