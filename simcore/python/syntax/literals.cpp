// Numbers, strings and f-strings.

#include "python/syntax/characters.h"
#include "python/syntax/parser.h"

#include <charconv>

namespace simcore::python {

Node Parser::number() {
    const Token& token = take();
    Node node = makeNode(Syntax::Integer, token.span);
    const std::string& text = token.text;
    int base = 10;
    for (const auto& [prefix, itsBase] : {std::pair{"0x", 16}, {"0o", 8}, {"0b", 2}}) {
        base = text.starts_with(prefix) ? itsBase : base;
    }
    const std::string digits = withoutUnderscores(base == 10 ? text : text.substr(2), base);
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, node.integer, base);
    if (!digits.empty() && stop == end) {
        if (error != std::errc()) {
            refuseLargeInteger(token.span);
        }
        if (base != 10 || digits[0] != '0' || node.integer == 0) {
            return node;
        }
    } else if (const std::optional<double> real = readFloat(text)) {
        return {.kind = Syntax::Float, .span = token.span, .real = *real};
    }
    if (text.ends_with('j')) {
        refuse("complex", token.span);
    }
    failAt(
        token.span,
        TR("python", "`%1` isn't a number. Write numbers like 7 or 0.5, and products like 2 * x.")
            .with(text));
}

/// Walks through the inside of one string.
struct Parser::Cursor {
    const Token& token;
    std::u32string text;
    Place place;
    std::size_t at = 0;

    [[nodiscard]] bool atEnd() const { return at >= text.size(); }
    [[nodiscard]] char32_t peek(std::size_t ahead = 0) const {
        return at + ahead < text.size() ? text[at + ahead] : 0;
    }

    [[noreturn]] void failHere() const {
        failAt(
            {place, place},
            TR("python",
               "This string has a faulty `{…}` or `\\`. To get the sign itself, write it twice."));
    }

    char32_t take() {
        if (atEnd()) {
            failHere();
        }
        place = peek() == '\n' ? Place{place.line + 1, 1} : Place{place.line, place.column + 1};
        return text[at++];
    }

    char32_t code(int base, int fewest, int most) {
        char32_t c = 0;
        int count = 0;
        for (; count < most && digitValue(peek()) < base; ++count) {
            c = c * base + digitValue(take());
        }
        if (count < fewest || !isCharacter(c)) {
            failHere();
        }
        return c;
    }

    /// What the characters after a backslash stand for.
    std::string escape() {
        constexpr std::u32string_view letters = U"ntr\\'\"abfv";
        constexpr std::string_view meanings = "\n\t\r\\'\"\a\b\f\v";
        if (letters.find(peek()) != std::u32string_view::npos) {
            return {meanings[letters.find(take())]};
        }
        if (digitValue(peek()) < 8) {
            return encode(code(8, 1, 3));
        }
        for (const auto& [letter, digits] : {std::pair{U'x', 2}, {U'u', 4}, {U'U', 8}}) {
            if (peek() == letter) {
                take();
                return encode(code(16, digits, digits));
            }
        }
        if (peek() == 'N') {
            refuse("\\N{…}", token.span);
        }
        if (peek() == '\n') {
            take();
            return {};
        }
        return "\\";
    }

    /// The expression of a field. It ends at a sign that is outside its brackets and quotes.
    std::u32string expression() {
        std::u32string result;
        char32_t quote = 0;
        int depth = 0;
        const auto seesOneOf = [&](std::u32string_view signs) {
            return signs.find(peek()) != std::u32string_view::npos;
        };
        while (true) {
            if (quote != 0) {
                quote = peek() == quote ? 0 : quote;
            } else if (seesOneOf(U"'\"")) {
                quote = peek();
            } else if (seesOneOf(U"=!<>") && peek(1) == '=') {
                result += take();
            } else if (depth == 0 && seesOneOf(U"}:!=")) {
                return result;
            } else if (seesOneOf(U"([{")) {
                ++depth;
            } else if (seesOneOf(U")]}")) {
                --depth;
            }
            result += take();
        }
    }
};

/// Strings that follow each other are one string.
Node Parser::strings() {
    Node joined = makeNode(Syntax::Joined, peek().span);
    joined.add(makeNode(Syntax::String, peek().span));
    while (peek().kind == TokenKind::String) {
        const Token& token = take();
        Cursor cursor{token, decode(token.text), token.content};
        stringParts(cursor, joined, false);
    }
    return finished(std::move(joined.children.size() == 1 ? joined.children[0] : joined));
}

/// Continues a Joined node, whose last child is always a String.
void Parser::stringParts(Cursor& cursor, Node& joined, bool isFormat) {
    while (!cursor.atEnd() && (!isFormat || cursor.peek() != '}')) {
        const char32_t c = cursor.take();
        std::string& text = joined.children.back().text;
        if (c == '\\' && !cursor.token.isRaw) {
            text += cursor.escape();
        } else if (!cursor.token.isFormatted || (c != '{' && c != '}')) {
            text += encode(c);
        } else if (cursor.peek() == c && !isFormat) {
            text += encode(cursor.take());
        } else if (c == '{') {
            field(cursor, joined);
        } else {
            cursor.failHere();
        }
    }
}

void Parser::field(Cursor& cursor, Node& joined) {
    const Level level(*this);
    const Place start = cursor.place;
    const std::u32string source = cursor.expression();
    if (source.find_first_not_of(U' ') == std::u32string::npos) {
        cursor.failHere();
    }
    Parser inner(tokenizeField(source, start));
    inner.depth_ = depth_;
    inner.className_ = className_;
    Node node = makeNode(Syntax::Field, {start, cursor.place}, {}, inner.atom());
    if (cursor.peek() == '=') { // f"{x=}" shows the expression too.
        std::string& text = joined.children.back().text;
        text += encode(source + cursor.take());
        while (cursor.peek() == ' ') {
            text += encode(cursor.take());
        }
        node.text = cursor.peek() == ':' ? "" : "r";
    }
    if (cursor.peek() == '!') {
        cursor.take();
        node.text = encode(cursor.take());
        if (!isAmong(node.text, "r s")) {
            refuse('!' + node.text, node.span);
        }
    }
    Node format = makeNode(Syntax::Joined, node.span, {}, makeNode(Syntax::String, node.span));
    if (cursor.peek() == ':') {
        cursor.take();
        stringParts(cursor, format, true);
    }
    if (cursor.take() != '}') {
        cursor.failHere();
    }
    node.add(std::move(format.children.size() == 1 ? format.children[0] : format));
    joined.add(std::move(node));
    joined.add(makeNode(Syntax::String, joined.span));
}

} // namespace simcore::python
