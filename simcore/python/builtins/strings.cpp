// The methods of strings that search, cut and join. UTF-8 lets most of them work on bytes, because
// no character's bytes occur inside another's.

#include "python/operations/formatting.h"
#include "python/operations/items.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"
#include "python/operations/printing.h"
#include "python/syntax/characters.h"

#include <algorithm>

namespace simcore::python {
namespace strings {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::u32string charactersOf(Machine& m, Value string) {
    m.spend(20 + 4 * std::ssize(textOf(m, string)));
    return decode(m[string].text);
}

/// The part of a string between the optional start and end of a method such as find.
struct Window {
    std::string_view text;
    std::int64_t start = 0; ///< In characters.
    bool exists = true;     ///< If it starts after its end, even "" isn't in it.
};

Window windowOf(Machine& m, const Arguments& a) {
    const Object& string = m[a[0]];
    if (!a[2].isGiven() && !a[3].isGiven()) {
        return {string.text};
    }
    const std::int64_t start = boundOf(m, a[2], string.count, 0);
    const bool exists = start <= boundOf(m, a[3], string.count, string.count) &&
                        (!a[2].isGiven() || a[2].bits <= string.count);
    return {m[getItem(m, a[0], m.make(Kind::Slice, {a[2], a[3], Value::none()}))].text, start,
            exists};
}

std::size_t findLast(Machine& m, std::string_view text, std::string_view part) {
    std::size_t last = nowhere;
    for (std::size_t at = findText(m, text, part, 0); at != nowhere;
         at = findText(m, text, part, at + 1)) {
        last = at;
    }
    return last;
}

template <bool fromRight, bool mustExist> Value find(Machine& m, const Arguments& a) {
    const std::string& part = textOf(m, a[1]);
    const Window window = windowOf(m, a);
    const std::size_t at =
        fromRight ? findLast(m, window.text, part) : findText(m, window.text, part, 0);
    if (window.exists && at != nowhere) {
        return Value::ofSize(window.start + countCharacters(window.text.substr(0, at)));
    }
    if (mustExist) {
        failAbsent(m, a[1], a[0], "substring not found");
    }
    return Value::ofInt(-1);
}

Value count(Machine& m, const Arguments& a) {
    const std::string& part = textOf(m, a[1]);
    const Window window = windowOf(m, a);
    m.spend(std::ssize(window.text));
    if (part.empty()) {
        return Value::ofSize(window.exists ? countCharacters(window.text) + 1 : 0);
    }
    std::int64_t found = 0;
    for (std::size_t at = findText(m, window.text, part, 0); at != nowhere;
         at = findText(m, window.text, part, at + part.size())) {
        ++found;
    }
    return Value::ofInt(found);
}

template <bool atEnd> Value hasEnd(Machine& m, const Arguments& a) {
    const Window window = windowOf(m, a);
    const std::span<const Value> candidates =
        a[1].is(Kind::Tuple) ? std::span<const Value>(m[a[1]].items) : a.positional.subspan(1, 1);
    return Value::ofBool(std::ranges::any_of(candidates, [&](Value candidate) {
        const std::string& part = textOf(m, candidate);
        m.spend(4 + std::ssize(part) / 16);
        return window.exists &&
               (atEnd ? window.text.ends_with(part) : window.text.starts_with(part));
    }));
}

template <bool atEnd> Value removeEnd(Machine& m, const Arguments& a) {
    const std::size_t cut = textOf(m, a[1]).size();
    const std::string& text = m[a[0]].text;
    return hasEnd<atEnd>(m, a).bits == 0
               ? a[0]
               : m.string(text.substr(atEnd ? 0 : cut, text.size() - cut));
}

template <bool left, bool right> Value strip(Machine& m, const Arguments& a) {
    const std::u32string text = charactersOf(m, a[0]);
    const std::u32string unwanted = a[1].isGiven() ? charactersOf(m, a[1]) : U"";
    const auto goes = [&](char32_t c) {
        m.spend(std::ssize(unwanted));
        return a[1].isGiven() ? unwanted.find(c) != nowhere : isSpace(c);
    };
    std::u32string_view kept = text;
    while (left && !kept.empty() && goes(kept.front())) {
        kept.remove_prefix(1);
    }
    while (right && !kept.empty() && goes(kept.back())) {
        kept.remove_suffix(1);
    }
    return m.string(encode(kept));
}

Value replace(Machine& m, const Arguments& a) {
    const std::string_view text = m[a[0]].text;
    const std::string& old = textOf(m, a[1]);
    const std::string& replacement = textOf(m, a[2]);
    std::int64_t allowed = a[3].isSet() ? wholeOf(m, a[3]) : -1;
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = findText(m, text, old, 0); at != nowhere && allowed != 0;
         at = findText(m, text, old, at + std::max<std::size_t>(old.size(), 1))) {
        if (at < text.size() && !startsCharacter(text[at])) {
            continue; // "" is found between bytes too.
        }
        result.append(text.substr(copied, at - copied)).append(replacement);
        m.spend(4);
        if (std::ssize(result) > limits::memoryBytes) {
            refuseMemory();
        }
        copied = at + old.size();
        allowed -= allowed > 0 ? 1 : 0;
    }
    return m.string(result.append(text.substr(copied)));
}

/// Splits at a separator, or at runs of spaces if that is empty. A negative limit is none.
void splitText(Machine& m, std::u32string_view text, std::u32string_view separator,
               std::int64_t limit, const auto& addPart) {
    const auto placeOf = [&](auto test) {
        return static_cast<std::size_t>(std::ranges::find_if(text, test) - text.begin());
    };
    m.spend(std::ssize(text) * (1 + std::ssize(separator) / 4));
    while (true) {
        if (separator.empty()) {
            text.remove_prefix(placeOf(std::not_fn(isSpace)));
        }
        if (separator.empty() && text.empty()) {
            return;
        }
        std::size_t end = separator.empty() ? placeOf(isSpace) : text.find(separator);
        if (limit == 0) {
            end = nowhere;
        }
        limit -= limit > 0 ? 1 : 0;
        addPart(std::u32string(text.substr(0, end)));
        if (end == nowhere) {
            return;
        }
        text.remove_prefix(end + separator.size());
    }
}

/// Splitting from the right is splitting the mirror image.
template <bool fromRight> Value split(Machine& m, const Arguments& a) {
    const auto turned = [](std::u32string text) {
        if (fromRight) {
            std::ranges::reverse(text);
        }
        return text;
    };
    const Value separator = a.either(1, "sep");
    const Value limit = a.either(2, "maxsplit");
    if (separator.isGiven() && textOf(m, separator).empty()) {
        failValue(m, "split", separator, "empty separator");
    }
    const Value parts = m.make(Kind::List);
    splitText(m, turned(charactersOf(m, a[0])),
              separator.isGiven() ? turned(charactersOf(m, separator)) : U"",
              limit.isSet() ? wholeOf(m, limit) : -1, [&](std::u32string part) {
                  m.spend(10);
                  m.append(parts, m.string(encode(turned(std::move(part)))));
              });
    if (fromRight) {
        std::ranges::reverse(m[parts].items);
    }
    return parts;
}

Value splitLines(Machine& m, const Arguments& a) {
    const Value keep = a.either(1, "keepends");
    const bool keepsEnds = keep.isSet() && wholeOf(m, keep) != 0;
    const std::u32string text = charactersOf(m, a[0]);
    const Value lines = m.make(Kind::List);
    for (std::u32string_view rest = text; !rest.empty();) {
        const std::size_t end =
            std::min(rest.find_first_of(U"\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"), rest.size());
        const std::size_t after =
            std::min(end + (rest.substr(end).starts_with(U"\r\n") ? 2 : 1), rest.size());
        m.spend(4 * static_cast<std::int64_t>(after));
        m.append(lines, m.string(encode(rest.substr(0, keepsEnds ? after : end))));
        rest.remove_prefix(after);
    }
    return lines;
}

template <bool fromRight> Value partition(Machine& m, const Arguments& a) {
    const std::string& text = m[a[0]].text;
    const std::string& separator = textOf(m, a[1]);
    if (separator.empty()) {
        failValue(m, "partition", a[1], "empty separator");
    }
    const std::size_t at =
        fromRight ? findLast(m, text, separator) : findText(m, text, separator, 0);
    const Value empty = m.string("");
    if (at == nowhere) {
        return m.make(Kind::Tuple, {fromRight ? empty : a[0], empty, fromRight ? a[0] : empty});
    }
    return m.make(Kind::Tuple, {m.string(text.substr(0, at)), a[1],
                                m.string(text.substr(at + separator.size()))});
}

std::int64_t missingWidth(Machine& m, const Arguments& a) {
    if (wholeOf(m, a[1]) > limits::memoryBytes / 16) {
        refuseMemory();
    }
    return std::max(a[1].bits, m[a[0]].count) - m[a[0]].count;
}

template <char align> Value justify(Machine& m, const Arguments& a) {
    const std::int64_t missing = missingWidth(m, a);
    const std::u32string fill = a[2].isSet() ? charactersOf(m, a[2]) : U" ";
    if (fill.size() != 1) {
        fail(Error::TypeError,
             TR("python", "A single character is needed here, not `%1`.").with(brief(m, a[2])));
    }
    std::int64_t before = align == '>' ? missing : 0;
    if (align == '^') {
        before = missing / 2 + (missing % 2 == 1 && a[1].bits % 2 == 1 ? 1 : 0);
    }
    m.spend(4 * missing);
    return m.string(encode(std::u32string(before, fill[0])) + m[a[0]].text +
                    encode(std::u32string(missing - before, fill[0])));
}

Value zeroFill(Machine& m, const Arguments& a) {
    std::string text = m[a[0]].text;
    return m.string(text.insert(text.starts_with('+') || text.starts_with('-') ? 1 : 0,
                                missingWidth(m, a), '0'));
}

} // namespace
} // namespace strings

void addStrings(Library& library) {
    library.add(
        Kind::Str,
        {
            {"find", 1, 3, strings::find<false, false>},
            {"rfind", 1, 3, strings::find<true, false>},
            {"index", 1, 3, strings::find<false, true>},
            {"rindex", 1, 3, strings::find<true, true>},
            {"count", 1, 3, strings::count},
            {"startswith", 1, 3, strings::hasEnd<false>},
            {"endswith", 1, 3, strings::hasEnd<true>},
            {"removeprefix", 1, 1, strings::removeEnd<false>},
            {"removesuffix", 1, 1, strings::removeEnd<true>},
            {"strip", 0, 1, strings::strip<true, true>},
            {"lstrip", 0, 1, strings::strip<true, false>},
            {"rstrip", 0, 1, strings::strip<false, true>},
            {"replace", 2, 3, strings::replace},
            {"split", 0, 2, strings::split<false>, "sep maxsplit"},
            {"rsplit", 0, 2, strings::split<true>, "sep maxsplit"},
            {"splitlines", 0, 1, strings::splitLines, "keepends"},
            {"partition", 1, 1, strings::partition<false>},
            {"rpartition", 1, 1, strings::partition<true>},
            {"ljust", 1, 2, strings::justify<'<'>},
            {"rjust", 1, 2, strings::justify<'>'>},
            {"center", 1, 2, strings::justify<'^'>},
            {"zfill", 1, 1, strings::zeroFill},
            {"join", 1, 1,
             [](Machine& m, const Arguments& a) {
                 return joinStrings(m, m[listOf(m, a[1])].items, m[a[0]].text);
             }},
            {"format", 0, anyNumber,
             [](Machine& m, const Arguments& a) { return m.string(formatWithBraces(m, a)); }, "*"},
        });
    library.addMissing(Kind::Str, "encode casefold expandtabs format_map maketrans translate "
                                  "isascii isidentifier isnumeric isprintable istitle");
}

} // namespace simcore::python
