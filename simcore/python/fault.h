#pragma once

#include <simcore/text.h>

#include <compare>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace simcore::python {

/// A place in the source. Both numbers start at 1, and columns count characters.
struct Place {
    int line = 0;
    int column = 0;

    auto operator<=>(const Place&) const = default;
};

/// From a first character to just after a last one.
struct Span {
    Place from;
    Place to;
};

/// Python's exceptions, under their own names. A program can catch those before SyntaxError.
enum class Error : std::uint8_t {
    BaseException,
    Exception,
    ArithmeticError,
    ZeroDivisionError,
    OverflowError,
    LookupError,
    IndexError,
    KeyError,
    NameError,
    UnboundLocalError,
    TypeError,
    ValueError,
    AttributeError,
    AssertionError,
    RuntimeError,
    NotImplementedError,
    RecursionError,
    StopIteration,
    KeyboardInterrupt,
    SyntaxError,
    IndentationError,
    TabError,
    Refused ///< Python that Passo doesn't have, or a limit.
};
inline constexpr auto catchableErrors = static_cast<std::uint32_t>(Error::SyntaxError);

[[nodiscard]] const char* nameOf(Error error);
/// The class that an exception derives from.
[[nodiscard]] Error baseOf(Error error);

/// Whatever stops a program, while it is compiled or while it runs.
struct Fault : std::exception {
    Fault(Error kind, Text advice, Span where = {})
        : error(kind), type(nameOf(kind)), message(std::move(advice)), span(where) {}
    [[nodiscard]] const char* what() const noexcept override { return nameOf(error); }

    Error error;
    std::string type; ///< The exception's class, which may be one of the program's.
    Text message;
    Span span; ///< Line 0 until the machine has placed it.
    /// CPython's message, for a program that prints the exception. Empty if we don't know it.
    std::string words;
    /// The variables on the line of the fault, each with its value in brief.
    std::vector<std::pair<std::string, std::string>> variables;
    /// Where the exception is on the heap, if it has been made. For the machine only.
    std::optional<std::uint32_t> object;
};

[[noreturn]] void fail(Error error, const Text& message, std::string words = {});
[[noreturn]] void failAt(Span span, const Text& message, Error error = Error::SyntaxError);
/// For Python that Passo doesn't have. The feature is written as code, so it needs no translation.
[[noreturn]] void refuse(std::string_view feature, Span span = {});
[[noreturn]] void refuseLargeSource(Span span);
[[noreturn]] void refuseLargeInteger(Span span = {});

/// The candidate that a misspelt name most probably means, or nothing.
[[nodiscard]] std::string nearestName(std::string_view name,
                                      const std::vector<std::string>& candidates);

/// The parts of a list that is written with spaces between them.
[[nodiscard]] std::vector<std::string> wordsOf(std::string_view list);
[[nodiscard]] bool isAmong(std::string_view word, std::string_view list);

} // namespace simcore::python
