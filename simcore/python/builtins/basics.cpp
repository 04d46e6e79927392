// print, len, str and the functions that deal with classes.

#include "python/operations/attributes.h"
#include "python/operations/comparing.h"
#include "python/operations/formatting.h"
#include "python/operations/items.h"
#include "python/operations/mistakes.h"
#include "python/operations/printing.h"
#include "python/syntax/characters.h"

#include <algorithm>

namespace simcore::python {
namespace basics {
namespace {

Value print(Machine& m, const Arguments& a) {
    const auto option = [&](const char* name, std::string_view otherwise) {
        return a.keyword(name).isGiven() ? std::string_view(textOf(m, a.keyword(name))) : otherwise;
    };
    const auto write = [&](std::string_view text) {
        m.spend(5 + std::ssize(text));
        if (std::ssize(m.output) + std::ssize(text) > limits::outputBytes) {
            fail(Error::Refused, TR("python", "The program prints more than %1 MB at once. Look "
                                              "for a `print` in a loop that never ends.")
                                     .with(limits::outputBytes / 1'000'000));
        }
        m.output += text;
    };
    const std::string_view separator = option("sep", " ");
    const std::string_view end = option("end", "\n");
    for (std::size_t i = 0; i < a.size(); ++i) {
        write(i > 0 ? separator : "");
        write(str(m, a[i]));
    }
    write(end);
    return Value::none();
}

Value ord(Machine& m, const Arguments& a) {
    const std::string& text = textOf(m, a[0]);
    if (m[a[0]].count != 1) {
        fail(Error::TypeError,
             TR("python", "A single character is needed here, not `%1`.").with(brief(m, a[0])));
    }
    return Value::ofInt(decode(text)[0]);
}

Value chr(Machine& m, const Arguments& a) {
    const std::int64_t code = wholeOf(m, a[0]);
    if (code < 0 || code > 0x10FFFF) {
        failValue(m, "chr", a[0]);
    }
    return m.string(formatNumber(m, a[0], {.type = 'c'}));
}

Value super(Machine& m, const Arguments& a) {
    if (!a[0].is(Kind::Class) || !a[1].is(Kind::Instance) || !isInstance(m, a[1], a[0])) {
        refuse("super(…)");
    }
    return m.make(Kind::Super, a.positional);
}

/// The __init__ that every class inherits.
Value initialise(Machine& m, const Arguments& a) {
    if (errorOf(m.heap, m[a[0]].tag)) {
        setAttribute(m, a[0], special::args, m.make(Kind::Tuple, a.positional.subspan(1)));
    } else if (a.size() > 1) {
        fail(Error::TypeError,
             TR("python", "Too many arguments for `%1`: it gets %2 and takes at most %3.")
                 .with(std::string("object.__init__"), a.size() - 1, 0));
    }
    return Value::none();
}

Value hasAttribute(Machine& m, const Arguments& a) {
    const std::string& name = textOf(m, a[1]);
    const auto known = std::ranges::find(m.program.names, name);
    m.spend(4 * std::ssize(m.program.names));
    if (!a[0].is(Kind::Instance) || name.starts_with("__")) {
        refuse("hasattr(" + brief(m, a[0]) + ", " + brief(m, a[1]) + ')');
    }
    try {
        return Value::ofBool(
            known != m.program.names.end() &&
            findMethod(m, a[0], static_cast<NameId>(known - m.program.names.begin()))
                .first.isSet());
    } catch (const Fault& fault) {
        if (fault.error != Error::AttributeError) {
            throw;
        }
        return Value::ofBool(false);
    }
}

template <Kind kind> Value wrap(Machine& m, const Arguments& a) {
    return m.make(kind, {a[0], a[1].isSet() ? a[1] : Value::none()});
}

} // namespace
} // namespace basics

void addBasics(Library& library) {
    using namespace basics;
    constexpr Kind global = Kind::BuiltinsModule;
    library.add(
        global,
        {
            {"print", 0, anyNumber, print, "sep end flush"},
            {"len", 1, 1,
             [](Machine& m, const Arguments& a) { return Value::ofInt(lengthOf(m, a[0])); }},
            {"repr", 1, 1, [](Machine& m, const Arguments& a) { return m.string(repr(m, a[0])); }},
            {"format", 1, 2,
             [](Machine& m, const Arguments& a) {
                 return m.string(formatField(m, a[0], a[1].isSet() ? textOf(m, a[1]) : ""));
             }},
            {"ord", 1, 1, ord},
            {"chr", 1, 1, chr},
            {"isinstance", 2, 2,
             [](Machine& m, const Arguments& a) {
                 return Value::ofBool(isInstance(m, a[0], a[1]));
             }},
            {"hasattr", 2, 2, hasAttribute},
            {"super", 0, 2, super},
            {.name = "NotImplemented", .constant = {Kind::NotImplemented}},
        });
    library.addType(global, Kind::Str, {"str", 0, 1, [](Machine& m, const Arguments& a) {
                                            return m.string(a[0].isSet() ? str(m, a[0]) : "");
                                        }});
    library.addType(global, Kind::Bool, {"bool", 0, 1, [](Machine& m, const Arguments& a) {
                                             return Value::ofBool(a[0].isSet() && isTrue(m, a[0]));
                                         }});
    library.addType(global, Kind::Class,
                    {"type", 1, 1, [](Machine& m, const Arguments& a) { return typeOf(m, a[0]); }});
    library.addType(
        global, Kind::Instance,
        {"object", 0, 0, [](Machine&, const Arguments&) -> Value { refuse("object()"); }});
    library.addType(global, Kind::Property, {"property", 1, 2, wrap<Kind::Property>});
    library.addType(global, Kind::StaticMethod, {"staticmethod", 1, 1, wrap<Kind::StaticMethod>});
    library.addType(global, Kind::ClassMethod, {"classmethod", 1, 1, wrap<Kind::ClassMethod>});
    // These types have no name that a program could use, but type() gives them.
    for (const Kind kind : {Kind::None, Kind::Function, Kind::Generator, Kind::Method}) {
        library.addType(Kind::Unset, kind, {nameOf(kind)});
    }

    library.add(Kind::Instance, {{"__init__", 0, anyNumber, initialise}});
    library.add(Kind::Property, {{"setter", 1, 1, [](Machine& m, const Arguments& a) {
                                      return m.make(Kind::Property, {m[a[0]].items[0], a[1]});
                                  }}});
    library.addMissing(Kind::Property, "getter deleter fget fset fdel");
    library.addMissing(Kind::Generator, "send throw close");
    library.addMissing(Kind::Slice, "start stop step indices");
    library.addMissing(
        global,
        "open input eval exec compile globals locals vars dir help exit quit id hash getattr "
        "setattr delattr callable issubclass ascii bytes bytearray memoryview complex frozenset "
        "slice breakpoint aiter anext __import__ __file__ __doc__ Ellipsis SyntaxError "
        "IndentationError ImportError ModuleNotFoundError OSError IOError FileNotFoundError "
        "EOFError MemoryError FloatingPointError SystemExit Warning");
}

} // namespace simcore::python
