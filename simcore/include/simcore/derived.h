#pragma once

#include <simcore/simulation.h>

#include <compare>

namespace simcore {

/// A quantity that the user defines, such as power = force * v.
struct Derivation {
    std::string name;
    std::string formula;
    std::string unit;

    auto operator<=>(const Derivation&) const = default;
};

/// A list of derived quantities. Each formula may use the time, the quantities, the parameters, the
/// quantities of one entity and the derived ones before it. The list never changes, is cheap to
/// copy, and may be shared between threads.
class DerivedQuantities {
public:
    static constexpr std::size_t most = 32;

    DerivedQuantities() = default;
    /// Throws BadInput if there are too many.
    explicit DerivedQuantities(std::vector<Derivation> derivations);

    [[nodiscard]] std::span<const Derivation> derivations() const;
    [[nodiscard]] std::span<const Quantity> quantities() const;
    [[nodiscard]] bool empty() const { return derivations().empty(); }

    /// Throws BadInput if the name of one of them is taken in a scenario, or its formula is faulty.
    void check(std::size_t index, const Scenario& scenario) const;
    /// Whether any formula reads a parameter or a quantity of this name.
    [[nodiscard]] bool reads(std::string_view name, const Scenario& scenario) const;
    /// NaN where a formula has no finite value, or names what this scenario doesn't have.
    [[nodiscard]] Values valuesIn(const Simulation& simulation, Entity entity) const;

    /// The names that a first formula can use.
    [[nodiscard]] static std::vector<std::string> namesIn(const Scenario& scenario);

    bool operator==(const DerivedQuantities& other) const { return std::is_eq(*this <=> other); }
    std::strong_ordering operator<=>(const DerivedQuantities& other) const;

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

} // namespace simcore
