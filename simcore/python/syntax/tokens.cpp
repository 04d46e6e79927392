#include "python/syntax/tokens.h"

#include "engine/lower_case.h"
#include "python/limits.h"
#include "python/syntax/characters.h"

namespace simcore::python {
namespace {

constexpr std::string_view keywords =
    "False None True and as assert async await break class continue def del elif else except "
    "finally for from global if import in is lambda nonlocal not or pass raise return try while "
    "with yield";
constexpr std::string_view signs = "( ) [ ] { } , : . ; = + - * / % < > & | ^ ~ @ ** // << >> <= "
                                   ">= == != += -= *= /= %= &= |= ^= -> := **= //= <<= >>= ...";

/// A character that can't be seen, such as a no-break space from a web page, is shown by its
/// number.
std::string visibleFormOf(char32_t c) {
    if (c >= ' ' && !isSpace(c) && (c < 0x200B || c > 0x200F) && c != 0xFEFF) {
        return encode(c);
    }
    std::string number = "U+";
    for (const unsigned shift : {12U, 8U, 4U, 0U}) {
        number += "0123456789ABCDEF"[(c >> shift) & 15U];
    }
    return number;
}

class Tokenizer {
public:
    Tokenizer(std::u32string text, Place start, bool isField)
        : text_(std::move(text)), place_(start), isField_(isField) {}

    std::vector<Token> run() {
        while (at_ < text_.size()) {
            if (startsLine_ && !isField_) {
                readIndentation();
            } else {
                readToken();
            }
        }
        if (!brackets_.empty()) {
            failUnmatched(brackets_.back());
        }
        start_ = place_;
        endLine();
        for (; indents_.size() > 1; indents_.pop_back()) {
            add(TokenKind::Dedent);
        }
        add(TokenKind::End);
        return std::move(tokens_);
    }

private:
    [[nodiscard]] char32_t peek(std::size_t ahead = 0) const {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : 0;
    }

    char32_t take() {
        const char32_t c = peek();
        if (c == 0) {
            failStrange(c);
        }
        ++at_;
        place_ = c == '\n' ? Place{place_.line + 1, 1} : Place{place_.line, place_.column + 1};
        return c;
    }

    Token& add(TokenKind kind, std::string text = {}) {
        return tokens_.emplace_back(Token{kind, {start_, place_}, std::move(text)});
    }

    void endLine() {
        if (!isField_ && !tokens_.empty() && tokens_.back().kind != TokenKind::Newline) {
            add(TokenKind::Newline);
        }
    }

    [[noreturn]] static void failUnmatched(const Token& bracket) {
        failAt(bracket.span,
               TR("python",
                  "The bracket `%1` has no partner. Check that each bracket is opened and closed.")
                   .with(bracket.text));
    }

    [[noreturn]] void failStrange(char32_t c) const {
        const Span span{place_, {place_.line, place_.column + 1}};
        if (c == 0x3000 || (c >= 0xFF01 && c <= 0xFF5E)) {
            failAt(span, TR("python",
                            "`%1` is a full-width character. Replace it with the ordinary `%2`.")
                             .with(encode(c), encode(c == 0x3000 ? U' ' : c - 0xFEE0)));
        }
        failAt(span, TR("python", "The character `%1` can't stand here. Remove it, or type it "
                                  "again as a plain character.")
                         .with(visibleFormOf(c)));
    }

    void readIndentation() {
        std::string indent;
        start_ = place_;
        while (peek() == ' ' || peek() == '\t') {
            indent += static_cast<char>(take());
        }
        startsLine_ = false;
        if (peek() == '\n' || peek() == '#' || peek() == 0) {
            return;
        }
        if (peek() >= 0x80 && !isNameCharacter(peek())) {
            failStrange(peek());
        }
        // Of two indentations one must begin with the other, or the width of a tab would matter.
        if (!indent.starts_with(indents_.back()) && !indents_.back().starts_with(indent)) {
            failAt({start_, place_},
                   TR("python",
                      "The indentation mixes tabs and spaces. Use four spaces for each level."),
                   Error::TabError);
        }
        if (indent.size() > indents_.back().size()) {
            indents_.push_back(indent);
            add(TokenKind::Indent);
        }
        for (; indent.size() < indents_.back().size(); indents_.pop_back()) {
            add(TokenKind::Dedent);
        }
        if (indent != indents_.back()) {
            add(TokenKind::Indent); // Between two levels. The parser rejects this.
        }
    }

    void readToken() {
        start_ = place_;
        const char32_t c = peek();
        if (c == ' ' || c == '\t' || c == '\f') {
            take();
        } else if (c == '#') {
            while (peek() != '\n' && at_ < text_.size()) {
                take();
            }
        } else if (c == '\\' && peek(1) == '\n') {
            take();
            take();
        } else if (c == '\n') {
            startsLine_ = brackets_.empty();
            if (startsLine_) {
                endLine();
            }
            take();
        } else if (isDigit(c) || (c == '.' && isDigit(peek(1)))) {
            readNumber();
        } else if (c == '"' || c == '\'') {
            readString("");
        } else if (isNameCharacter(c)) {
            readWord();
        } else {
            readSign();
        }
    }

    /// Takes letters too, so that the parser can reject "2x" as a whole.
    void readNumber() {
        std::string text;
        const auto signOfExponent = [&] {
            return (peek() == '+' || peek() == '-') && text.ends_with('e') &&
                   !text.starts_with("0x");
        };
        while (isNameCharacter(peek()) || peek() == '.' || signOfExponent()) {
            text += lowerCase(encode(take()));
        }
        add(TokenKind::Number, text);
    }

    void readWord() {
        std::string word;
        while (isNameCharacter(peek())) {
            const char32_t c = take();
            word +=
                encode(c == 0xB5 ? U'\u03BC' : c); // To Python, the micro sign is the letter mu.
        }
        if ((peek() == '"' || peek() == '\'') && isAmong(lowerCase(word), "r f u b rf fr rb br")) {
            readString(lowerCase(word));
        } else {
            add(isAmong(word, keywords) ? TokenKind::Sign : TokenKind::Name, word);
        }
    }

    void readString(std::string_view prefix) {
        if (prefix.find('b') != std::string_view::npos) {
            refuse("bytes", {start_, place_});
        }
        const std::u32string quotes(peek(1) == peek() && peek(2) == peek() ? 3 : 1, peek());
        const auto takeQuotes = [&] {
            for (std::size_t i = 0; i < quotes.size(); ++i) {
                take();
            }
        };
        takeQuotes();
        const Place content = place_;
        std::string text;
        while (text_.compare(at_, quotes.size(), quotes) != 0) {
            if (at_ == text_.size() || (peek() == '\n' && quotes.size() == 1)) {
                failAt(
                    {start_, content},
                    TR("python", "This string never ends. Close it with the same quotation mark."));
            }
            if (peek() == '\\' && peek(1) != 0) {
                text += encode(take());
            }
            text += encode(take());
        }
        takeQuotes();
        Token& token = add(TokenKind::String, text);
        token.content = content;
        token.isRaw = prefix.find('r') != std::string_view::npos;
        token.isFormatted = prefix.find('f') != std::string_view::npos;
    }

    void readSign() {
        std::u32string sign = text_.substr(at_, 3);
        while (!sign.empty() && !isAmong(encode(sign), signs)) {
            sign.pop_back();
        }
        if (sign.empty()) {
            failStrange(peek());
        }
        for (std::size_t i = 0; i < sign.size(); ++i) {
            take();
        }
        const Token& token = add(TokenKind::Sign, encode(sign));
        if (isAmong(token.text, "( [ {")) {
            brackets_.push_back(token);
        } else if (isAmong(token.text, ") ] }")) {
            if (brackets_.empty() || !isAmong(brackets_.back().text + token.text, "() [] {}")) {
                failUnmatched(token);
            }
            brackets_.pop_back();
        }
    }

    std::u32string text_;
    std::size_t at_ = 0;
    Place place_;
    Place start_; ///< Of the token being read.
    bool isField_;
    bool startsLine_ = true;
    std::vector<std::string> indents_{""};
    std::vector<Token> brackets_;
    std::vector<Token> tokens_;
};

} // namespace

std::vector<Token> tokenize(std::string_view source) {
    if (source.size() > limits::sourceBytes) {
        refuseLargeSource({{1, 1}, {1, 1}});
    }
    // Drop the byte order mark, and end every line with a plain line feed.
    std::u32string text;
    char32_t previous = 0;
    for (const char32_t c : decode(source)) {
        if ((c != 0xFEFF || !text.empty()) && (c != '\n' || previous != '\r')) {
            text += c == '\r' ? U'\n' : c;
        }
        previous = c;
    }
    return Tokenizer(std::move(text), {1, 1}, false).run();
}

std::vector<Token> tokenizeField(std::u32string_view field, Place start) {
    return Tokenizer(U'(' + std::u32string(field) + U')', {start.line, start.column - 1}, true)
        .run();
}

} // namespace simcore::python
