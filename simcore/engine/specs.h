#pragma once

#include <simcore/catalog.h>

#include <algorithm>
#include <concepts>

// What a scenario says about each of its parameters and quantities. The type of the member
// decides which kind of parameter it is; ParameterSpec, at the end, makes that choice.
namespace simcore {

inline constexpr Timing live = Timing::live;
inline constexpr Timing setUp = Timing::setUp;

/// A symbol such as "m/s", or a translated word.
struct Unit {
    Unit() = default;
    Unit(const char* symbol) : text(symbols(symbol)) {}
    Unit(Text words) : text(std::move(words)) {}

    Text text;
};

/// For a member that is a real or a whole number.
struct NumberSpec {
    std::string name;
    Text label;
    Unit unit;
    Timing timing = setUp;
    double initial = 0;
    Range range;
    Range slider; ///< The part of the range that the slider covers, if not all of it.
    std::optional<double> inOlderFiles; ///< See Parameter::valueInOlderFiles.
    std::string atMost;                 ///< See Parameter::atMost.
    Text help;
};

/// For a member that is a bool.
struct SwitchSpec {
    std::string name;
    Text label;
    Timing timing = setUp;
    bool initial = false;
    std::optional<bool> inOlderFiles;
    Text help;
};

/// For a member that is a string: a formula or a rule, which the user types.
struct FormulaSpec {
    std::string name;
    Text label;
    Timing timing = setUp;
    std::string initial;
    void (*check)(const std::string&) = nullptr; ///< Throws BadInput for a faulty one.
    bool isBlockTable = false;
    std::optional<std::string> inOlderFiles;
    Text help;
};

/// For a member of any other type, usually an enum.
template <class T> struct ChoiceSpec {
    struct Option {
        T value;
        std::string name;
        Text label;
    };

    std::string name;
    Text label;
    Timing timing = setUp;
    T initial{};
    std::vector<Option> options;
    std::optional<T> inOlderFiles;
    Text help;

    [[nodiscard]] const std::string& nameOf(const T& value) const {
        return std::ranges::find(options, value, &Option::value)->name;
    }
};

struct QuantitySpec {
    std::string name;
    Text label; ///< Left out where the name, such as vx, is the label in every language.
    Unit unit;
    bool plotted = false;       ///< Whether the plot shows it from the start.
    bool energyBar = false;     ///< The parts of the energy come first, then their sum.
    bool countsBounces = false; ///< The entities then need a quantity of the same name.
};

template <class T>
using ParameterSpec =
    std::conditional_t<std::same_as<T, bool>, SwitchSpec,
                       std::conditional_t<std::is_arithmetic_v<T>, NumberSpec,
                                          std::conditional_t<std::same_as<T, std::string>,
                                                             FormulaSpec, ChoiceSpec<T>>>>;

[[nodiscard]] Parameter parameterFrom(const NumberSpec& spec, bool isWhole);
[[nodiscard]] Parameter parameterFrom(const SwitchSpec& spec);
[[nodiscard]] Parameter parameterFrom(const FormulaSpec& spec);

template <class T> [[nodiscard]] Parameter parameterFrom(const ChoiceSpec<T>& spec) {
    Parameter parameter{.name = spec.name,
                        .type = ParameterType::choice,
                        .timing = spec.timing,
                        .defaultValue = spec.nameOf(spec.initial),
                        .valueInOlderFiles = spec.nameOf(spec.inOlderFiles.value_or(spec.initial)),
                        .label = spec.label,
                        .help = spec.help};
    for (const auto& option : spec.options) {
        parameter.choices.push_back({option.name, option.label});
    }
    return parameter;
}

} // namespace simcore
