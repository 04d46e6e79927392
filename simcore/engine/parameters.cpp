#include <simcore/parameters.h>

#include "engine/archive.h"
#include "engine/edit_distance.h"

#include <algorithm>
#include <cmath>

namespace simcore {
namespace {

template <class Named> std::vector<std::string> namesOf(const Named& things) {
    std::vector<std::string> names;
    names.reserve(things.size());
    for (const auto& thing : things) {
        names.push_back(thing.name);
    }
    return names;
}

void checkNumber(const Parameter& parameter, double number) {
    const auto [min, max] = parameter.range;
    // Written so that NaN fails too: every comparison with NaN is false.
    const bool inRange = number >= min && number <= max;
    if (parameter.type == ParameterType::integer && (!inRange || number != std::floor(number))) {
        throw BadInput(
            TR("errors", "%1 must be a whole number from %2 to %3, not %4.")
                .with(parameter.name, std::llround(min), std::llround(max), Exact{number}));
    }
    if (!inRange) {
        throw BadInput(TR("errors", "%1 must be a number from %2 to %3, not %4.")
                           .with(parameter.name, Exact{min}, Exact{max}, Exact{number}));
    }
}

} // namespace

BadInput unknownName(const Text& complaint, std::string_view name,
                     std::span<const std::string> known) {
    constexpr std::size_t longestWorthShowing = 60;
    const std::string shown(name.substr(0, longestWorthShowing));
    std::string all;
    for (const std::string& candidate : known) {
        all += (all.empty() ? "" : ", ") + candidate;
    }
    const auto nearest = std::ranges::min_element(known, {}, [&](const std::string& candidate) {
        return std::pair(editDistance(shown, candidate), !shown.starts_with(candidate));
    });
    const bool isClose =
        nearest != known.end() &&
        (editDistance(shown, *nearest) <= std::max<std::size_t>(2, shown.size() / 3) ||
         (!shown.empty() && nearest->find(shown) != std::string::npos));
    if (isClose) {
        return BadInput(TR("errors", "%1 Did you mean “%2”? Allowed: %3.")
                            .with(complaint.with(shown), *nearest, all));
    }
    return BadInput(TR("errors", "%1 Allowed: %2.").with(complaint.with(shown), all));
}

void Parameter::check(const Value& value) const {
    if (value.index() != defaultValue.index()) {
        throw BadInput(TR("errors", "The value for %1 is of the wrong type.").with(name));
    }
    if (const auto* number = std::get_if<double>(&value)) {
        checkNumber(*this, *number);
    } else if (type == ParameterType::formula) {
        checkFormula(std::get<std::string>(value));
    } else if (const auto* chosen = std::get_if<std::string>(&value)) {
        if (std::ranges::find(choices, *chosen, &Choice::name) == choices.end()) {
            throw unknownName(TR("errors", "%1 has no choice “%2”.").with(name), *chosen,
                              namesOf(choices));
        }
    }
}

Settings::Settings(std::span<const Parameter> parameters) : parameters_(parameters) {
    for (const Parameter& parameter : parameters) {
        values_.push_back(parameter.defaultValue);
    }
}

void Settings::set(std::string_view name, const Value& value) {
    const std::size_t index = indexOf(name);
    parameters_[index].check(value);
    // Adding zero turns −0 into 0, so that equal settings have equal bits.
    const auto* number = std::get_if<double>(&value);
    values_[index] = number != nullptr ? Value(*number + 0.0) : value;
}

const Parameter& Settings::parameter(std::string_view name) const {
    return parameters_[indexOf(name)];
}

const Value& Settings::value(std::string_view name) const { return values_[indexOf(name)]; }

std::size_t Settings::indexOf(std::string_view name) const {
    const auto found = std::ranges::find(parameters_, name, &Parameter::name);
    if (found == parameters_.end()) {
        throw unknownName(TR("errors", "There is no parameter “%1”."), name, namesOf(parameters_));
    }
    return static_cast<std::size_t>(found - parameters_.begin());
}

std::uint64_t Settings::hash() const {
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < values_.size(); ++i) {
        if (values_[i] != parameters_[i].valueInOlderFiles) {
            sum += hashOf(parameters_[i].name, values_[i]);
        }
    }
    return sum;
}

} // namespace simcore
