#pragma once

#include "python/fault.h"

// The first stage: from characters to words, numbers and signs.
namespace simcore::python {

enum class TokenKind : std::uint8_t {
    Name,
    Sign, ///< A keyword, an operator or a bracket.
    Number,
    String,
    Newline,
    Indent,
    Dedent,
    End
};

struct Token {
    TokenKind kind = TokenKind::End;
    Span span;
    std::string text; ///< For a string, what stands between its quotes, as it was typed.
    Place content;    ///< Where that begins.
    bool isRaw = false;
    bool isFormatted = false;
};

[[nodiscard]] std::vector<Token> tokenize(std::string_view source);
/// For an expression inside an f-string, which begins at a place of the whole source.
[[nodiscard]] std::vector<Token> tokenizeField(std::u32string_view field, Place start);

} // namespace simcore::python
