#pragma once

#include <simcore/text.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace simcore {

enum class ParameterType : std::uint8_t { real, integer, boolean, choice, formula };

/// A live parameter acts from the current step on; a set-up one starts the run again.
enum class Timing : std::uint8_t { setUp, live };

/// A real or whole number, a switch, the name of a choice, or a formula as it was typed.
using Value = std::variant<double, bool, std::string>;
/// Values for parameters, by name.
using Changes = std::vector<std::pair<std::string, Value>>;

struct Choice {
    std::string name;
    Text label;
};

struct Range {
    double min = 0;
    double max = 0;
};

/// The one declaration that the form, validation and the command line all read.
struct Parameter {
    std::string name;
    ParameterType type = ParameterType::real;
    Timing timing = Timing::setUp;
    Value defaultValue;
    /// The value that gives the results of a Passo that didn't have this parameter yet. A file
    /// that lacks the parameter gets it, and the hash leaves it out. It must never change, so a
    /// scenario that changes a default states the old one here.
    Value valueInOlderFiles;
    Range range;
    /// The part of the range worth sliding through, where the whole is too wide.
    std::optional<Range> slider;
    /// If this is a lower limit, the name of the parameter that is the upper one.
    std::string atMost;
    std::vector<Choice> choices;
    Text unit;
    Text label;
    Text help;
    void (*checkFormula)(const std::string&) = nullptr;
    bool isBlockTable = false; ///< Whether the formula is 16 hex digits, one for each 2 × 2 block.

    /// Throws BadInput, naming what is allowed, unless the value fits.
    void check(const Value& value) const;
};

/// A valid value for each parameter of a scenario.
class Settings {
public:
    /// Starts from the defaults. The declarations must outlive the settings.
    explicit Settings(std::span<const Parameter> parameters);

    /// Throws BadInput for an unknown name or a value that doesn't fit.
    void set(std::string_view name, const Value& value);

    [[nodiscard]] const Parameter& parameter(std::string_view name) const;
    [[nodiscard]] std::span<const Parameter> parameters() const { return parameters_; }
    [[nodiscard]] const std::vector<Value>& values() const { return values_; }
    [[nodiscard]] const Value& value(std::string_view name) const;

    [[nodiscard]] double real(std::string_view name) const { return std::get<double>(value(name)); }

    [[nodiscard]] const std::string& text(std::string_view name) const {
        return std::get<std::string>(value(name));
    }

    /// Throws BadInput for an unknown name.
    [[nodiscard]] std::size_t indexOf(std::string_view name) const;

    /// Covers names and values, in no particular order, and leaves out each parameter that has
    /// its valueInOlderFiles. So a scenario can gain parameters, and keep its hashes.
    [[nodiscard]] std::uint64_t hash() const;
    bool operator==(const Settings& other) const { return values_ == other.values_; }

private:
    std::span<const Parameter> parameters_;
    std::vector<Value> values_;
};

/// The error for a name that isn't one of the known ones. It offers the nearest.
[[nodiscard]] BadInput unknownName(const Text& complaint, std::string_view name,
                                   std::span<const std::string> known);

} // namespace simcore
