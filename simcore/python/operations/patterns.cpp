// Filling a pattern with values, in its two older styles: "%d" % n and "{}".format(n).

#include "python/operations/arithmetic.h"
#include "python/operations/formatting.h"
#include "python/operations/items.h"
#include "python/operations/mistakes.h"
#include "python/operations/printing.h"
#include "python/syntax/characters.h"

#include <algorithm>

namespace simcore::python {
namespace {

void addPiece(Machine& m, std::string& text, std::string_view piece) {
    m.spend(10 + std::ssize(piece));
    text += piece;
    if (std::ssize(text) > limits::memoryBytes) {
        refuseMemory();
    }
}

/// Removes the start of a text, up to one of some signs, and gives it.
std::string_view takeUntil(std::string_view& text, std::string_view signs) {
    const std::string_view taken = text.substr(0, text.find_first_of(signs));
    text.remove_prefix(taken.size());
    return taken;
}

bool skip(std::string_view& text, std::string_view start) {
    const bool found = text.starts_with(start);
    text.remove_prefix(found ? start.size() : 0);
    return found;
}

/// Reads what follows a percent sign. The type stays 0 if the pattern ends first.
Format takePercentFormat(std::string_view& rest) {
    const std::string_view flags = rest.substr(0, rest.find_first_not_of("-+ #0"));
    rest.remove_prefix(flags.size());
    const auto has = [&](char flag) { return flags.find(flag) != std::string_view::npos; };
    Format format{.align = '>',
                  .sign = has(' ') ? ' ' : '-',
                  .isAlternate = has('#'),
                  .width = takeWidth(rest)};
    if (has('+')) {
        format.sign = '+';
    }
    if (skip(rest, ".")) {
        format.precision = takeWidth(rest);
    }
    if (rest.find_first_of("*hlLa") == 0) {
        refuse('%' + std::string(1, rest[0]));
    }
    if (!rest.empty()) {
        format.type = rest[0];
        rest.remove_prefix(1);
    }
    if (has('-')) {
        format.align = '<';
    } else if (has('0') && !isAmong({&format.type, 1}, "s r c")) {
        format.fill = '0';
        format.align = '=';
    }
    return format;
}

std::string percentField(Machine& m, Format format, Value value, std::string_view pattern) {
    const auto isType = [&](std::string_view types) { return isAmong({&format.type, 1}, types); };
    if (isType("s r")) {
        return formatText(m, format.type == 's' ? str(m, value) : repr(m, value), format);
    }
    if (format.type == 'c' && value.is(Kind::Str) && m[value].count == 1) {
        return formatText(m, m[value].text, {.align = format.align, .width = format.width});
    }
    if (value.is(Kind::Instance)) {
        refuse('%' + std::string(1, format.type) + " % " + brief(m, value));
    }
    if (isType("d i u") && value.is(Kind::Float)) {
        value = Value::ofInt(truncated(value.real()));
    }
    if (!isType("d i u o x X c e E f F g G")) {
        failFormat(m, pattern, value);
    }
    if (isType("e E f F g G") ? !value.isNumber() : !value.isWhole()) {
        failFormat(m, pattern, value, Error::TypeError);
    }
    return formatNumber(m, value, format);
}

class BraceFiller {
public:
    BraceFiller(Machine& m, const Arguments& arguments) : m_(m), arguments_(arguments) {}

    /// Inside the format of a field, it stops at the brace that closes the field.
    std::string fill(std::string_view& rest, bool isFormat) {
        const Machine::Nesting nesting(m_);
        std::string text;
        while (true) {
            addPiece(m_, text, takeUntil(rest, "{}"));
            if (rest.empty() || (isFormat && rest[0] == '}')) {
                return text;
            }
            if (const char brace = rest[0]; !isFormat && skip(rest, std::string(2, brace))) {
                text += brace;
            } else if (skip(rest, "{")) {
                addPiece(m_, text, field(rest));
            } else {
                failPattern(Error::ValueError);
            }
        }
    }

private:
    [[noreturn]] void failPattern(Error error) const {
        failFormat(m_, m_[arguments_[0]].text,
                   m_.make(Kind::Tuple, arguments_.positional.subspan(1)), error);
    }

    std::string field(std::string_view& rest) {
        const Value value = valueOf(takeUntil(rest, "!:}"));
        char conversion = skip(rest, "!r") ? 'r' : '\0';
        if (conversion == 0 && skip(rest, "!s")) {
            conversion = 's';
        }
        if (rest.starts_with("!a")) {
            refuse("!a");
        }
        const std::string format = skip(rest, ":") ? fill(rest, true) : "";
        if (!skip(rest, "}")) {
            failPattern(Error::ValueError);
        }
        return formatField(m_, value, format, conversion);
    }

    Value valueOf(std::string_view name) {
        m_.spend(std::ssize(name) + 4 * std::ssize(arguments_.named));
        if (name.find_first_of(".[") != std::string_view::npos) {
            refuse("\"{x.name}\".format(…)");
        }
        if (!std::ranges::all_of(name, isDigit)) {
            const Value value = arguments_.keyword(name);
            if (!value.isSet()) {
                failKey(m_, m_.string(std::string(name)));
            }
            return value;
        }
        isNumbered_ = isNumbered_ || !name.empty();
        const std::size_t place = name.empty() ? counted_++ : takeWidth(name);
        if (isNumbered_ && counted_ > 0) {
            failPattern(Error::ValueError);
        }
        if (place + 1 >= arguments_.size()) {
            failPattern(Error::IndexError);
        }
        return arguments_[place + 1];
    }

    Machine& m_;
    const Arguments& arguments_;
    std::size_t counted_ = 0;
    bool isNumbered_ = false;
};

} // namespace

std::string formatWithPercent(Machine& m, std::string_view pattern, Value values) {
    std::span<const Value> waiting = values.is(Kind::Tuple)
                                         ? std::span<const Value>(m[values].items)
                                         : std::span<const Value>(&values, 1);
    std::string text;
    for (std::string_view rest = pattern; !rest.empty();) {
        addPiece(m, text, takeUntil(rest, "%"));
        if (skip(rest, "%%")) {
            text += '%';
            continue;
        }
        if (!skip(rest, "%")) {
            break;
        }
        Value value;
        if (skip(rest, "(")) {
            if (!values.is(Kind::Dict)) {
                failType(m, values, "dict");
            }
            value = getItem(m, values, m.string(std::string(takeUntil(rest, ")"))));
            skip(rest, ")");
            waiting = {};
        }
        const std::size_t before = rest.size();
        const Format format = takePercentFormat(rest);
        m.spend(static_cast<std::int64_t>(before - rest.size()));
        if (format.type == 0) {
            failFormat(m, pattern, values);
        }
        if (!value.isSet()) {
            if (waiting.empty()) {
                failFormat(m, pattern, values, Error::TypeError);
            }
            value = waiting[0];
            waiting = waiting.subspan(1);
        }
        addPiece(m, text, percentField(m, format, value, pattern));
    }
    // Whatever has keys or indices may be meant for named fields, and so may go unused.
    const bool mayGoUnused =
        values.is(Kind::Dict) || values.is(Kind::List) || values.is(Kind::Range);
    if (!waiting.empty() && !mayGoUnused) {
        failFormat(m, pattern, values, Error::TypeError);
    }
    return text;
}

std::string formatWithBraces(Machine& m, const Arguments& arguments) {
    std::string_view pattern = m[arguments[0]].text;
    return BraceFiller(m, arguments).fill(pattern, false);
}

} // namespace simcore::python
