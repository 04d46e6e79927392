// slider(), switch() and choice().

#include "programs/host.h"
#include "python/operations/mistakes.h"
#include "python/syntax/characters.h"

#include <algorithm>
#include <cmath>

namespace simcore {
namespace {

using python::Arguments;
using python::Machine;

Text wordsIn(Machine& m, python::Value string, const std::string& otherwise = {}) {
    constexpr std::size_t longest = 400;
    const std::string words = string.isGiven() ? textOf(m, string) : otherwise;
    if (words.size() > longest) {
        failValue(m, "label", string);
    }
    return words.empty() ? Text() : symbols("%1").with(words);
}

/// Names a parameter after the global that the next instruction assigns to, and gives its value.
python::Value declare(Machine& m, const Arguments& a, Parameter parameter) {
    const python::Frame& frame = m.frames().back();
    const python::Instruction& call = frame.next[-1];
    const bool isAssigned = call.op == python::Op::Call &&
                            frame.next->op == python::Op::StoreGlobal && frame.next->a == call.a;
    if (m.frames().size() > 1 || !isAssigned || !hostOf(m).valueFor) {
        fail(python::Error::TypeError,
             TR("python", "A parameter is declared outside all functions, on a line of its own, as "
                          "in `k = slider(5, 0, 10)`."));
    }
    const auto global = static_cast<std::size_t>(frame.next->d);
    parameter.name = m.program.names[m.program.globals[global].name];
    if (parameter.name == "seed") {
        fail(python::Error::ValueError,
             TR("python", "Every run has a parameter `seed` already. Choose another name."));
    }
    parameter.label = wordsIn(m, a.keyword("label"), parameter.name);
    parameter.help = wordsIn(m, a.keyword("help"));
    if (parameter.help.empty()) {
        parameter.help = TR("python", "The program's variable “%1”.").with(parameter.name);
    }
    parameter.valueInOlderFiles = parameter.defaultValue;
    m.spend(1000);
    return m.pin(pythonValueOf(hostOf(m).valueFor({parameter, global, frame.origin().span}),
                               parameter.type, m.heap));
}

python::Value slider(Machine& m, const Arguments& a) {
    const python::Value whole = a.keyword("whole");
    const bool isWhole = whole.isSet() && wholeOf(m, whole) != 0;
    const auto number = [&](std::size_t i) {
        return isWhole ? static_cast<double>(wholeOf(m, a[i])) : realOf(m, a[i]);
    };
    const double value = number(0) + 0.0;
    const Range range{number(1), number(2)};
    constexpr double reach = 1e100;
    const double most = isWhole ? 1e15 : reach;
    if (const bool fits =
            -most <= range.min && range.min <= value && value <= range.max && range.max <= most;
        !fits || range.min == range.max) {
        fail(python::Error::ValueError,
             TR("python", "A slider is written `slider(value, low, high)`, and its value must lie "
                          "between the other two."));
    }
    return declare(m, a,
                   {.type = isWhole ? ParameterType::integer : ParameterType::real,
                    .defaultValue = value,
                    .range = range,
                    .unit = wordsIn(m, a.keyword("unit"))});
}

python::Value onOffSwitch(Machine& m, const Arguments& a) {
    if (!a[0].is(python::Kind::Bool)) {
        failType(m, a[0], "bool");
    }
    return declare(m, a, {.type = ParameterType::boolean, .defaultValue = a[0].bits != 0});
}

python::Value choiceOfWords(Machine& m, const Arguments& a) {
    if (a[0].isListOrTuple()) {
        fail(python::Error::TypeError,
             TR("python", "This `choice` declares a parameter, as in `choice(\"a\", \"b\")`. To "
                          "pick at random, write `random.choice`."));
    }
    Parameter parameter{.type = ParameterType::choice, .defaultValue = textOf(m, a[0])};
    for (const python::Value& word : a.positional) {
        if (textOf(m, word).empty() ||
            std::ranges::count(parameter.choices, m[word].text, &Choice::name) > 0) {
            failValue(m, "choice", word);
        }
        parameter.choices.push_back({m[word].text, wordsIn(m, word)});
    }
    return declare(m, a, parameter);
}

} // namespace

python::Value pythonValueOf(const Value& value, ParameterType type, python::Heap& heap) {
    if (const auto* number = std::get_if<double>(&value)) {
        return type == ParameterType::integer ? python::Value::ofInt(std::llround(*number))
                                              : python::Value::ofFloat(*number);
    }
    if (const auto* isOn = std::get_if<bool>(&value)) {
        return python::Value::ofBool(*isOn);
    }
    const python::Value string = heap.make(python::Kind::Str);
    heap[string].text = std::get<std::string>(value);
    heap[string].count = static_cast<std::int64_t>(python::countCharacters(heap[string].text));
    return string;
}

void addParameters(python::Library& library) {
    library.add(python::Kind::PassoModule, {
                                               {"slider", 3, 3, slider, "unit label help whole"},
                                               {"switch", 1, 1, onOffSwitch, "label help"},
                                               {"choice", 1, 50, choiceOfWords, "label help"},
                                           });
}

} // namespace simcore
