// What a set-up declares: slider(), switch(), choice(), quantity(), preset() and tool().

#include "programs/host.h"
#include "programs/words.h"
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
    return words.empty() ? Text() : programWords(words, hostOf(m).definition->isBuiltIn);
}

bool isSettingUp(const Machine& m) { return m.frames().size() == 1 && hostOf(m).valueFor; }

/// The global that the next instruction of the set-up assigns this call's result to.
std::optional<std::size_t> assignedGlobal(const Machine& m) {
    if (!isSettingUp(m)) {
        return {};
    }
    const python::Frame& frame = m.frames().back();
    const python::Instruction& call = frame.next[-1];
    const bool isAssigned = call.op == python::Op::Call &&
                            frame.next->op == python::Op::StoreGlobal && frame.next->a == call.a;
    return isAssigned ? std::optional<std::size_t>(frame.next->d) : std::nullopt;
}

[[noreturn]] void failOutsideSetUp(const char* example) {
    fail(python::Error::TypeError,
         TR("python", "Write this outside all functions, on a line of its own, as in `%1`.")
             .with(std::string(example)));
}

/// Names a parameter after the global that the next instruction assigns to, and gives its value.
python::Value declare(Machine& m, const Arguments& a, Parameter parameter) {
    const std::optional<std::size_t> global = assignedGlobal(m);
    if (!global) {
        fail(python::Error::TypeError,
             TR("python", "A parameter is declared outside all functions, on a line of its own, as "
                          "in `k = slider(5, 0, 10)`."));
    }
    parameter.name = m.program.names[m.program.globals[*global].name];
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
    return m.pin(
        pythonValueOf(hostOf(m).valueFor({parameter, *global, m.frames().back().origin().span}),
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
    const python::Value captions = a.keyword("captions");
    if (captions.isGiven() && (!captions.isListOrTuple() || m[captions].items.size() != a.size())) {
        failValue(m, "captions", captions);
    }
    for (const python::Value& word : a.positional) {
        if (textOf(m, word).empty() ||
            std::ranges::count(parameter.choices, m[word].text, &Choice::name) > 0) {
            failValue(m, "choice", word);
        }
        const python::Value caption =
            captions.isGiven() ? m[captions].items[parameter.choices.size()] : word;
        parameter.choices.push_back({m[word].text, wordsIn(m, caption, m[word].text)});
    }
    return declare(m, a, parameter);
}

python::Value quantity(Machine& m, const Arguments& a) {
    const std::optional<std::size_t> global = assignedGlobal(m);
    if (!global) {
        failOutsideSetUp("x = quantity(0, unit=\"m\")");
    }
    if (a[0].isGiven() && !a[0].isNumber()) {
        failType(m, a[0], "float");
    }
    const std::string& name = m.program.names[m.program.globals[*global].name];
    const python::Value plot = a.keyword("plot");
    m.spend(100'000); // So that the limit on work also limits their number.
    hostOf(m).declared.quantities.push_back(
        {{name, wordsIn(m, a.keyword("label"), name), wordsIn(m, a.keyword("unit"))},
         *global,
         plot.isSet() && wholeOf(m, plot) != 0});
    return a[0];
}

python::Value preset(Machine& m, const Arguments& a) {
    constexpr std::size_t mostPresets = 20;
    if (!isSettingUp(m)) {
        failOutsideSetUp("preset(\"Moon\", g=1.62)");
    }
    const python::Span span = m.frames().back().origin().span;
    if (hostOf(m).declared.presets.size() == mostPresets) {
        fail(python::Error::Refused,
             TR("python", "A program may have at most %1 presets.").with(mostPresets));
    }
    if (textOf(m, a[0]).empty()) {
        failValue(m, "preset", a[0]);
    }
    Preset declared{wordsIn(m, a[0])};
    for (std::size_t i = 0; i < a.named.size(); ++i) {
        const python::Value given = a.named[i];
        Value& value = declared.changes.emplace_back(a.shape->keywords[i], Value()).second;
        if (given.is(python::Kind::Bool)) {
            value = given.bits != 0;
        } else if (given.is(python::Kind::Str)) {
            value = m[given].text;
        } else {
            value = realOf(m, given) + 0.0;
        }
    }
    hostOf(m).declared.presets.emplace_back(std::move(declared), span);
    return python::Value::none();
}

python::Value tool(Machine& m, const Arguments& a) {
    if (!isSettingUp(m)) {
        failOutsideSetUp("tool(\"Pour sand\")");
    }
    hostOf(m).declared.tool = wordsIn(m, a[0]);
    return python::Value::none();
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

void addDeclarations(python::Library& library) {
    library.add(python::Kind::PassoModule,
                {
                    {"slider", 3, 3, slider, "unit label help whole"},
                    {"switch", 1, 1, onOffSwitch, "label help"},
                    {"choice", 1, 50, choiceOfWords, "label help captions"},
                    {"quantity", 1, 1, quantity, "unit label plot"},
                    {"preset", 1, 1, preset, "*", 1000},
                    {"tool", 1, 1, tool, "", 1000},
                });
}

} // namespace simcore
