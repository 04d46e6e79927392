#include <simcore/derived.h>

#include "engine/formula.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <mutex>

namespace simcore {
namespace derivation {

constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

/// A number that a formula can name.
struct Operand {
    enum class Source : std::uint8_t { quantity, parameter, entity, time, step };
    std::string name;
    std::string ownName; ///< Without the prefix that it gets if its name is taken.
    Source source = Source::time;
    std::size_t index = 0;
};

namespace {

std::vector<Operand> operandsOf(const Scenario& scenario, std::span<const Derivation> derivations) {
    std::vector<Operand> all;
    const auto add = [&](const std::string& name, const char* prefix, Operand::Source source,
                         std::size_t index) {
        const bool isTaken = std::ranges::count(all, name, &Operand::name) > 0 ||
                             (source == Operand::Source::entity &&
                              std::ranges::count(derivations, name, &Derivation::name) > 0);
        all.push_back({isTaken ? prefix + name : name, name, source, index});
    };
    for (std::size_t i = 0; i < scenario.quantities.size(); ++i) {
        add(scenario.quantities[i].name, "", Operand::Source::quantity, i);
    }
    for (std::size_t i = 0; i < scenario.parameters.size(); ++i) {
        if (!std::holds_alternative<std::string>(scenario.parameters[i].defaultValue)) {
            add(scenario.parameters[i].name, "parameter_", Operand::Source::parameter, i);
        }
    }
    add("t", "run_", Operand::Source::time, 0);
    add("time", "run_", Operand::Source::time, 0);
    add("step", "run_", Operand::Source::step, 0);
    for (std::size_t i = 0; i < scenario.entityQuantities.size(); ++i) {
        add(scenario.entityQuantities[i].name, "selected_", Operand::Source::entity, i);
    }
    return all;
}

double numberOf(const Value& value) {
    const auto* on = std::get_if<bool>(&value);
    return on != nullptr ? static_cast<double>(*on) : std::get<double>(value);
}

} // namespace

/// The formulas, with their names looked up in one scenario.
class BoundFormulas {
public:
    BoundFormulas(std::span<const Derivation> derivations, const Scenario& scenario)
        : operands_(operandsOf(scenario, derivations)) {
        for (const Operand& operand : operands_) {
            names_.push_back(operand.name.c_str());
        }
        for (const Derivation& derivation : derivations) {
            names_.push_back(derivation.name.c_str());
        }
        for (const Derivation& derivation : derivations) {
            try {
                formulas_.emplace_back(Formula(
                    derivation.formula, std::span(names_).first(visibleTo(formulas_.size()))));
            } catch (const BadInput& fault) {
                formulas_.emplace_back(fault);
            }
        }
    }

    void check(std::size_t index) const {
        const std::string name = names_[visibleTo(index)];
        if (std::ranges::count(std::span(names_).first(visibleTo(index)), name) > 0) {
            throw BadInput(TR("course", "The name “%1” is taken.").with(name));
        }
        if (const auto* fault = std::get_if<BadInput>(&formulas_[index])) {
            throw *fault;
        }
    }

    [[nodiscard]] bool reads(std::string_view name) const {
        for (std::size_t i = 0; i < operands_.size(); ++i) {
            if (operands_[i].ownName == name && isUsed(i)) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] Values valuesIn(const Simulation& simulation, Entity entity) const {
        Values values = operandValues(simulation, entity);
        for (const auto& each : formulas_) {
            const auto* formula = std::get_if<Formula>(&each);
            const double value = formula != nullptr ? (*formula)(values) : undefined;
            values.push_back(std::isfinite(value) ? value : undefined);
        }
        return {values.begin() + std::ssize(operands_), values.end()};
    }

private:
    [[nodiscard]] std::size_t visibleTo(std::size_t formula) const {
        return operands_.size() + formula;
    }

    [[nodiscard]] bool isUsed(std::size_t operand) const {
        return std::ranges::any_of(formulas_, [operand](const auto& each) {
            const auto* formula = std::get_if<Formula>(&each);
            return formula != nullptr && formula->uses(operand);
        });
    }

    [[nodiscard]] Values operandValues(const Simulation& simulation, Entity entity) const {
        const Values whole = simulation.quantities();
        const Values own = entity >= 0 && entity < simulation.entityCount()
                               ? simulation.quantitiesOf(entity)
                               : Values(simulation.scenario().entityQuantities.size(), undefined);
        Values values;
        values.reserve(names_.size());
        for (const Operand& operand : operands_) {
            switch (operand.source) {
            case Operand::Source::quantity:
                values.push_back(whole[operand.index]);
                break;
            case Operand::Source::parameter:
                values.push_back(numberOf(simulation.settings().values()[operand.index]));
                break;
            case Operand::Source::entity:
                values.push_back(own[operand.index]);
                break;
            case Operand::Source::time:
                values.push_back(simulation.time());
                break;
            case Operand::Source::step:
                values.push_back(static_cast<double>(simulation.step()));
                break;
            }
        }
        return values;
    }

    std::vector<Operand> operands_;
    std::vector<const char*> names_; ///< Those of the operands, then those of the formulas.
    std::vector<std::variant<Formula, BadInput>> formulas_;
};

} // namespace derivation

struct DerivedQuantities::Shared {
    std::vector<Derivation> derivations;
    std::vector<Quantity> quantities;
    std::mutex inUse; ///< A formula computes for one thread at a time.
    /// The branches of a program may each have another version of it.
    std::map<const Scenario*, derivation::BoundFormulas> bound;

    const derivation::BoundFormulas& boundTo(const Scenario& scenario) {
        return bound.try_emplace(&scenario, derivations, scenario).first->second;
    }
};

DerivedQuantities::DerivedQuantities(std::vector<Derivation> derivations)
    : shared_(std::make_shared<Shared>()) {
    if (derivations.size() > most) {
        throw BadInput(TR("errors", "A run can have at most %1 derived quantities.").with(most));
    }
    for (const auto& [name, formula, unit] : derivations) {
        shared_->quantities.push_back(
            {name, symbols("%1").with(name), unit.empty() ? Text() : symbols("%1").with(unit)});
    }
    shared_->derivations = std::move(derivations);
}

std::span<const Derivation> DerivedQuantities::derivations() const {
    return shared_ ? shared_->derivations : std::span<const Derivation>();
}

std::span<const Quantity> DerivedQuantities::quantities() const {
    return shared_ ? shared_->quantities : std::span<const Quantity>();
}

void DerivedQuantities::check(std::size_t index, const Scenario& scenario) const {
    const std::scoped_lock lock(shared_->inUse);
    shared_->boundTo(scenario).check(index);
}

bool DerivedQuantities::reads(std::string_view name, const Scenario& scenario) const {
    if (empty()) {
        return false;
    }
    const std::scoped_lock lock(shared_->inUse);
    return shared_->boundTo(scenario).reads(name);
}

Values DerivedQuantities::valuesIn(const Simulation& simulation, Entity entity) const {
    if (empty()) {
        return {};
    }
    const std::scoped_lock lock(shared_->inUse);
    return shared_->boundTo(simulation.scenario()).valuesIn(simulation, entity);
}

std::vector<std::string> DerivedQuantities::namesIn(const Scenario& scenario) {
    std::vector<std::string> names;
    std::ranges::transform(derivation::operandsOf(scenario, {}), std::back_inserter(names),
                           &derivation::Operand::name);
    return names;
}

std::strong_ordering DerivedQuantities::operator<=>(const DerivedQuantities& other) const {
    if (shared_ == other.shared_) {
        return std::strong_ordering::equal;
    }
    const std::span<const Derivation> mine = derivations();
    const std::span<const Derivation> theirs = other.derivations();
    return std::lexicographical_compare_three_way(mine.begin(), mine.end(), theirs.begin(),
                                                  theirs.end());
}

} // namespace simcore
