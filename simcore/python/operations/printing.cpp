#include "python/operations/printing.h"

#include "python/operations/attributes.h"
#include "python/operations/digits.h"
#include "python/operations/mistakes.h"
#include "python/operations/tables.h"
#include "python/syntax/characters.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace simcore::python {
namespace {

bool isPrintable(char32_t c) {
    const bool isControl = c < 0x20 || (c >= 0x7F && c <= 0x9F) || c == 0xAD ||
                           (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) ||
                           (c >= 0x2060 && c <= 0x206F) || c == 0xFEFF;
    const bool isPrivate = (c >= 0xE000 && c <= 0xF8FF) || c >= 0xF0000 || (c & 0xFFFEU) == 0xFFFE;
    return c == ' ' || (!isControl && !isPrivate && !isSpace(c));
}

std::string quoted(std::string_view text) {
    const auto has = [&](char c) { return text.find(c) != std::string_view::npos; };
    const char quote = has('\'') && !has('"') ? '"' : '\'';
    std::string result{quote};
    for (const char32_t c : decode(text)) {
        if (c == '\\' || c == static_cast<char32_t>(quote)) {
            result += '\\' + encode(c);
        } else if (const std::size_t i = std::u32string_view(U"\n\r\t").find(c);
                   i != std::u32string_view::npos) {
            result += {'\\', "nrt"[i]};
        } else if (isPrintable(c)) {
            result += encode(c);
        } else {
            const std::string digits = digitsOf(c, 16);
            const std::size_t width = std::bit_ceil(std::max<std::size_t>(digits.size(), 2));
            result += std::string{'\\', "xuU"[width / 4]} +
                      std::string(width - digits.size(), '0') + digits;
        }
    }
    return result + quote;
}

/// Writes a value as Python's repr() does. Without a machine it writes a short form, for messages.
class Printer {
public:
    Printer(const State& state, Machine* machine) : state_(state), machine_(machine) {}

    std::string print(Value value) && {
        write(value);
        return std::move(text_);
    }

private:
    static constexpr std::size_t briefLength = 40;

    void add(std::string_view part) {
        if (machine_ != nullptr) {
            machine_->spend(4 + std::ssize(part));
        }
        if (std::ssize(text_) > limits::memoryBytes) {
            refuseMemory();
        }
        text_ += part;
    }

    void write(Value value) {
        if (!value.isObject()) {
            writeSimple(value);
            return;
        }
        const Object& object = state_.heap[value];
        switch (value.kind) {
        case Kind::Str:
            writeString(object.text);
            break;
        case Kind::List:
            writeElements("[", value, "]");
            break;
        case Kind::Tuple:
            writeElements("(", value, object.items.size() == 1 ? ",)" : ")");
            break;
        case Kind::Dict:
            writeElements("{", value, "}");
            break;
        case Kind::Set:
            object.count == 0 ? add("set()") : writeElements("{", value, "}");
            break;
        case Kind::Keys:
        case Kind::Values:
        case Kind::Items:
            writeElements(nameOf(value.kind) + std::string("(["), value, "])");
            break;
        case Kind::Slice:
            writeElements("slice(", value, ")");
            break;
        case Kind::Range:
            writeCall("range", std::span(object.items).first(object.items[2].bits == 1 ? 2 : 3));
            break;
        case Kind::Vec:
            writeCall("Vec", std::span(object.items).first(object.items[2].real() == 0 ? 2 : 3));
            break;
        case Kind::Grid:
            writeCall("Grid", std::array{Value::ofInt(object.tag), Value::ofInt(object.count)});
            break;
        case Kind::Class:
            add(machine_ == nullptr
                    ? object.text
                    : (value.index() < catchableErrors ? "<class '" : "<class '__main__.") +
                          object.text + "'>");
            break;
        case Kind::Instance:
            writeInstance(value);
            break;
        case Kind::Function:
            add("<function " + state_.program->codes[object.tag].name + '>');
            break;
        default:
            add(std::string("<") + nameOf(value.kind) + " object>");
        }
    }

    void writeSimple(Value value) {
        if (value.is(Kind::Int)) {
            add(std::to_string(value.bits));
        } else if (value.is(Kind::Float)) {
            add(machine_ == nullptr ? shortFloat(value.real()) : floatText(value.real()));
        } else if (value.is(Kind::Bool)) {
            add(value.bits != 0 ? "True" : "False");
        } else if (value.isModule()) {
            add(machine_ == nullptr ? nameOf(value.kind)
                                    : std::string("<module '") + nameOf(value.kind) + "'>");
        } else if (value.is(Kind::Builtin)) {
            const Builtin& builtin = state_.program->library->all()[value.index()];
            if (machine_ == nullptr) {
                add(builtin.fullName());
            } else {
                add(builtin.makes == Kind::Unset ? "<built-in function " + builtin.name + '>'
                                                 : "<class '" + builtin.name + "'>");
            }
        } else {
            add(value.is(Kind::None) ? "None" : "NotImplemented");
        }
        if (machine_ != nullptr && value.is(Kind::Float)) {
            machine_->spend(workOfDigits);
        }
    }

    void writeString(std::string_view text) {
        if (machine_ != nullptr) {
            machine_->spend(10 * std::ssize(text));
        }
        std::size_t end = machine_ == nullptr ? std::min(text.size(), briefLength) : text.size();
        while (end < text.size() && !startsCharacter(text[end])) {
            ++end;
        }
        add(quoted(std::string(text.substr(0, end)) + (end < text.size() ? "…" : "")));
    }

    void writeCall(const std::string& name, std::span<const Value> arguments) {
        add(name + '(');
        for (const Value& argument : arguments) {
            add(&argument == arguments.data() ? "" : ", ");
            write(argument);
        }
        add(")");
    }

    void writeInstance(Value instance) {
        const std::uint32_t type = state_.heap[instance].tag;
        const std::string& name = state_.heap.at(type).text;
        if (machine_ != nullptr) {
            if (const Value method = specialMethod(*machine_, instance, special::repr);
                method.isSet()) {
                add(textOf(*machine_, machine_->call(method, {instance})));
                return;
            }
        }
        if (!errorOf(state_.heap, type)) {
            // CPython shows an address, which differs from run to run. We show the serial number.
            const std::string serial = std::to_string(state_.heap[instance].count + 1);
            add(machine_ == nullptr ? name + " #" + serial
                                    : "<__main__." + name + " object #" + serial + '>');
            return;
        }
        const Value* slot = slotOf(state_.heap, instance, special::args);
        const Value stored = slot != nullptr ? *slot : Value{}; // A class may make it a property.
        const Value arguments =
            machine_ != nullptr ? getAttribute(*machine_, instance, special::args) : stored;
        arguments.is(Kind::Tuple) ? writeElements(name + '(', arguments, ")") : add(name);
    }

    void writeElements(const std::string& opener, Value container, std::string_view closer) {
        add(opener);
        if (std::ranges::count(open_, container) > 0) {
            add("...");
            add(closer.substr(closer.starts_with(',') ? 1 : 0));
            return;
        }
        std::optional<Machine::Nesting> nesting;
        if (machine_ != nullptr) {
            nesting.emplace(*machine_);
            machine_->pin(container);
        }
        open_.push_back(container);
        const bool isView = container.kind >= Kind::Keys && container.kind <= Kind::Items;
        const Object& object = state_.heap[isView ? state_.heap[container].items[0] : container];
        const std::size_t stride =
            object.kind == Kind::Dict || object.kind == Kind::Set ? entrySize : 1;
        const char* separator = "";
        // A __repr__ may change the container meanwhile, so its size is read each time.
        for (std::size_t i = 0; i < object.items.size(); i += stride) {
            if (machine_ != nullptr) {
                machine_->spend(1);
            }
            if (!object.items[i].isSet()) {
                continue;
            }
            add(std::exchange(separator, ", "));
            if (machine_ == nullptr && text_.size() > briefLength) {
                add("…");
                break;
            }
            writeElement(container.kind, object.items[i],
                         stride == 1 ? Value{} : object.items[i + 1]);
        }
        open_.pop_back();
        add(closer);
    }

    void writeElement(Kind container, Value key, Value value) {
        if (container != Kind::Dict && container != Kind::Items) {
            write(container == Kind::Values ? value : key);
            return;
        }
        if (machine_ != nullptr) {
            machine_->pin(value);
        }
        add(container == Kind::Items ? "(" : "");
        write(key);
        add(container == Kind::Items ? ", " : ": ");
        write(value);
        add(container == Kind::Items ? ")" : "");
    }

    const State& state_;
    Machine* machine_;
    std::string text_;
    std::vector<Value> open_; ///< The containers being written, since one may contain itself.
};

} // namespace

std::string brief(const State& state, Value value) { return Printer(state, nullptr).print(value); }

std::string repr(Machine& m, Value value) {
    const Machine::Unpinner unpinner(m);
    return Printer(m.state, &m).print(m.pin(value));
}

std::string str(Machine& m, Value value) {
    if (value.is(Kind::Str)) {
        m.spend(4 + std::ssize(m[value].text) / 4);
        return m[value].text;
    }
    if (const Value method = specialMethod(m, value, special::str); method.isSet()) {
        const std::string& text = textOf(m, m.call(method, {value}));
        m.spend(std::ssize(text) / 4);
        return text;
    }
    const std::optional<Error> error =
        value.is(Kind::Instance) ? errorOf(m.heap, m[value].tag) : std::nullopt;
    if (!error) {
        return repr(m, value);
    }

    const Machine::Nesting nesting(m);
    const Value arguments = getAttribute(m, value, special::args);
    if (!arguments.is(Kind::Tuple)) {
        refuse("error.args = …");
    }
    const std::vector<Value>& parts = m[arguments].items;
    if (parts.size() != 1) {
        return parts.empty() ? "" : repr(m, arguments);
    }
    return error == Error::KeyError ? repr(m, parts[0]) : str(m, parts[0]);
}

Value joinStrings(Machine& m, std::span<const Value> strings, std::string_view separator) {
    std::string text;
    for (const Value& each : strings) {
        m.spend(4);
        if (&each != strings.data()) {
            text += separator;
        }
        text += textOf(m, each);
        if (std::ssize(text) > limits::memoryBytes) {
            refuseMemory();
        }
    }
    return m.string(std::move(text));
}

} // namespace simcore::python
