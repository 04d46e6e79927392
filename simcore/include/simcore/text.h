#pragma once

#include <simcore/geometry.h>

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace simcore {

enum class Colour : std::uint8_t; // See scene.h.

/// A number to be shown with all its digits. A plain double is rounded for reading.
struct Exact {
    double value = 0;
};

/// Words for the user, not yet in any language: an English source with the
/// placeholders %1 to %9, and their arguments. The interface translates it.
class Text {
public:
    using Nested = std::shared_ptr<const Text>;
    using Argument = std::variant<double, Exact, std::int64_t, Vec2, Vec3, std::string, Nested>;

    Text() = default;
    /// Both strings must outlive the text; they are meant to be literals.
    Text(const char* context, const char* source) : context_(context), source_(source) {}

    /// This text with its placeholders filled, in order.
    template <class... Arguments> [[nodiscard]] Text with(const Arguments&... arguments) const {
        Text filled = *this;
        (filled.arguments_.push_back(argumentFrom(arguments)), ...);
        return filled;
    }

    /// This text as a term of a formula, which the step view sets in a colour.
    [[nodiscard]] Text in(Colour colour) const {
        Text coloured = *this;
        coloured.colour_ = colour;
        return coloured;
    }

    /// The translators' context; empty for symbols that every language shares.
    [[nodiscard]] const char* context() const { return context_; }
    [[nodiscard]] const char* source() const { return source_; }
    [[nodiscard]] const std::vector<Argument>& arguments() const { return arguments_; }
    [[nodiscard]] Colour colour() const { return colour_; }
    [[nodiscard]] bool empty() const { return *source_ == '\0'; }
    [[nodiscard]] std::string english() const;

private:
    template <class T> static Argument argumentFrom(const T& value) {
        if constexpr (std::same_as<T, Text>) {
            return std::make_shared<const Text>(value);
        } else if constexpr (std::integral<T>) {
            return static_cast<std::int64_t>(value);
        } else {
            return value;
        }
    }

    const char* context_ = "";
    const char* source_ = "";
    std::vector<Argument> arguments_;
    Colour colour_{};
};

/// A formula, a unit symbol or a name from the code: the same in every language.
inline Text symbols(const char* source) { return {"", source}; }

/// Thrown for input that cannot be accepted. Whatever threw it has changed nothing.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(const Text& message, std::optional<std::size_t> place = {})
        : std::runtime_error(message.english()), message_(std::make_shared<const Text>(message)),
          place_(place) {}
    [[nodiscard]] const Text& message() const { return *message_; }
    /// In typed text, how many characters come before the fault.
    [[nodiscard]] std::optional<std::size_t> place() const { return place_; }

private:
    Text::Nested message_; // Shared, so that copying the exception cannot throw.
    std::optional<std::size_t> place_;
};

} // namespace simcore

/// Marks a text for lupdate, which collects it for the translators.
#define TR(context, source) ::simcore::Text(context, source)
