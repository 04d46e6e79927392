#include "python/operations/mistakes.h"

#include "python/compiler/compiler.h"
#include "python/operations/attributes.h"
#include "python/operations/printing.h"

#include <algorithm>
#include <cmath>

namespace simcore::python {
namespace {

/// Adds a sentence of advice to one that states the fault.
Text withAdvice(const Text& fault, const Text& advice) {
    return symbols("%1 %2").with(fault, advice);
}

Text orNearest(const Text& fault, const std::string& name, const std::vector<std::string>& known,
               const Text& otherwise) {
    const std::string nearest = nearestName(name, known);
    return withAdvice(fault, nearest.empty() ? otherwise
                                             : TR("python", "Did you mean `%1`?").with(nearest));
}

Text adviceOnNone() {
    return TR("python", "`None` is what a function gives when it ends without `return`.");
}

/// The import that would define a name, or nothing.
std::string importFor(const Library& library, const std::string& name) {
    for (const Kind module : {Kind::PassoModule, Kind::MathModule, Kind::RandomModule}) {
        if (name == nameOf(module)) {
            return "import " + name;
        }
        if (library.find(module, name).isSet() && name.size() > 1) {
            return std::string("from ") + nameOf(module) + " import " +
                   (module == Kind::PassoModule ? "*" : name);
        }
    }
    return {};
}

} // namespace

std::string typeName(const Machine& m, Value value) {
    if (value.is(Kind::Instance)) {
        return m.heap.at(m[value].tag).text;
    }
    return value.isModule() ? "module" : nameOf(value.kind);
}

void failType(const Machine& m, Value value, std::string_view wanted, std::string words) {
    const Text fault = TR("python", "`%1` is of the type `%2`, but `%3` is needed here.")
                           .with(brief(m, value), typeName(m, value), std::string(wanted));
    if (value.is(Kind::None)) {
        fail(Error::TypeError, withAdvice(fault, adviceOnNone()), std::move(words));
    }
    if (value.is(Kind::Float) && wanted == "int") {
        fail(Error::TypeError,
             withAdvice(fault, TR("python", "Divide with `//`, or convert it with `int(…)`.")),
             std::move(words));
    }
    fail(Error::TypeError, fault, std::move(words));
}

void failValue(const Machine& m, std::string_view operation, Value value, std::string words) {
    fail(Error::ValueError,
         TR("python", "`%1` can't work with the value `%2`. Check where that value comes from.")
             .with(std::string(operation), brief(m, value)),
         std::move(words));
}

void failOperands(const Machine& m, const std::string& sign, Value left, Value right,
                  std::string words) {
    const Text fault =
        TR("python", "`%1` can't be computed: `%2` doesn't work between the types `%3` and `%4`.")
            .with(brief(m, left) + ' ' + sign + ' ' + brief(m, right), sign, typeName(m, left),
                  typeName(m, right));
    const auto either = [&](Kind kind) { return left.is(kind) || right.is(kind); };
    Text advice;
    if (either(Kind::None)) {
        advice = adviceOnNone();
    } else if (sign == "^") {
        advice = TR("python", "For a power, write `**`.");
    } else if (either(Kind::Function) || either(Kind::Method)) {
        advice = TR("python", "To call a function, put brackets after its name.");
    } else if (either(Kind::Str)) {
        advice = TR("python", "Convert one side with `str(…)` or `float(…)`.");
    }
    fail(Error::TypeError, advice.empty() ? fault : withAdvice(fault, advice), std::move(words));
}

double checkedAngle(double radians) {
    if (std::isfinite(radians) && std::abs(radians) > 1e9) {
        fail(Error::Refused, TR("python", "The angle %1 is too large to compute with. If it has "
                                          "blown up, try a smaller time step.")
                                 .with(radians));
    }
    return radians;
}

void failEmpty(Error error, std::string_view operation, std::string words) {
    fail(error,
         TR("python", "`%1` has nothing to take from. Check first that the collection isn't empty.")
             .with(std::string(operation)),
         std::move(words));
}

void failAbsent(const Machine& m, Value element, Value container, std::string words) {
    fail(Error::ValueError,
         TR("python", "`%1` isn't in `%2`. Test it first with `in`.")
             .with(brief(m, element), brief(m, container)),
         std::move(words));
}

void failKey(Machine& m, Value key) {
    Fault fault(Error::KeyError,
                TR("python", "There is no key `%1`. Test it first with `in`, or use `get`.")
                    .with(brief(m, key)));
    fault.object =
        makeInstance(m, {Kind::Class, static_cast<std::uint32_t>(Error::KeyError)}, {&key, 1})
            .index();
    throw Fault(std::move(fault));
}

void failAttribute(const Machine& m, Value object, NameId name,
                   const std::vector<std::string>& known) {
    const std::string& text = m.program.names[name];
    if (text.starts_with("__") && text.ends_with("__")) {
        refuse(text);
    }
    const Text fault = TR("python", "`%1` has no attribute `%2`.").with(brief(m, object), text);
    Text advice =
        TR("python", "Check the spelling, and that it gets a value before this line runs.");
    if (object.is(Kind::None)) {
        advice = adviceOnNone();
    }
    const bool isWorded =
        !object.isModule() && !object.is(Kind::Class) && !object.is(Kind::Builtin);
    fail(Error::AttributeError, orNearest(fault, text, known, advice),
         isWorded ? '\'' + typeName(m, object) + "' object has no attribute '" + text + '\'' : "");
}

void failUnbound(const Machine& m, const Frame& frame, Register variable) {
    const std::string& name = m.program.names[frame.code->variables[variable]];
    const bool isCaptured = std::ranges::count(frame.code->captures, variable,
                                               &std::pair<Register, Register>::second) > 0;
    const Value self =
        frame.code->isMethod && frame.code->positional > 0 ? frame.registers[0] : Value{};
    if (!isCaptured && self.is(Kind::Instance) &&
        std::ranges::count(attributeNames(m.state, self), name) > 0) {
        fail(Error::UnboundLocalError,
             withAdvice(TR("python", "`%1` has no value yet.").with(name),
                        TR("python", "Did you mean `%1`?").with("self." + name)));
    }
    if (!isCaptured && m.state.global(name).isSet()) {
        fail(Error::UnboundLocalError,
             TR("python",
                "`%2` assigns to `%1`, so there `%1` is a local variable, without a value "
                "yet. To change the global one, write `global %1` at the top of `%2`.")
                 .with(name, frame.code->name));
    }
    fail(isCaptured ? Error::NameError : Error::UnboundLocalError,
         TR("python", "`%1` has no value yet. Give it one before this line.").with(name));
}

void failRecursion(Error error) {
    fail(error, TR("python", "The calls or the data are nested too deeply. Look for a function "
                             "that calls itself without end."));
}

Value builtinOrFail(Machine& m, const Global& global) {
    if (global.builtin.isSet()) {
        return global.builtin;
    }
    m.spend(workOfAdvice(m));
    const std::string& name = m.program.names[global.name];
    const Code& code = *m.frames().back().code;
    std::vector<std::string> known = m.program.library->namesOf(Kind::BuiltinsModule);
    known.insert(known.begin(), {"True", "False", "None"});
    for (std::size_t i = 0; i < m.state.globals.size(); ++i) {
        if (m.state.globals[i].isSet()) {
            known.insert(known.begin(), m.program.names[m.program.globals[i].name]);
        }
    }
    for (const NameId local : code.variables) {
        known.insert(known.begin(), m.program.names[local]);
    }
    for (const std::string& module : m.program.starImports) {
        std::ranges::copy(m.program.library->namesOf(moduleNamed(module, {})),
                          std::back_inserter(known));
    }

    const Text fault = TR("python", "The name `%1` is unknown.").with(name);
    const Value self =
        code.isMethod && code.positional > 0 ? m.frames().back().registers[0] : Value{};
    const std::string statement = importFor(*m.program.library, name);
    Text message = orNearest(
        fault, name, known,
        TR("python", "Check the spelling, and that it gets a value before this line runs."));
    if (self.is(Kind::Instance) && std::ranges::count(attributeNames(m.state, self), name) > 0) {
        message = withAdvice(fault, TR("python", "Did you mean `%1`?").with("self." + name));
    } else if (!statement.empty()) {
        message = withAdvice(fault,
                             TR("python", "Write `%1` at the top of the program.").with(statement));
    }
    fail(Error::NameError, message, "name '" + name + "' is not defined");
}

std::int64_t wholeOf(const Machine& m, Value value) {
    if (!value.isWhole()) {
        failType(m, value, "int");
    }
    return value.bits;
}

const std::string& textOf(const Machine& m, Value value) {
    if (!value.is(Kind::Str)) {
        failType(m, value, "str");
    }
    return m[value].text;
}

} // namespace simcore::python
