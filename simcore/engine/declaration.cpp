#include "engine/declaration.h"

namespace simcore {

Parameter parameterFrom(const NumberSpec& spec, bool isWhole) {
    return {.name = spec.name,
            .type = isWhole ? ParameterType::integer : ParameterType::real,
            .timing = spec.timing,
            .defaultValue = spec.initial,
            .valueInOlderFiles = spec.inOlderFiles.value_or(spec.initial),
            .range = spec.range,
            .slider = spec.slider.min < spec.slider.max ? std::optional(spec.slider) : std::nullopt,
            .atMost = spec.atMost,
            .unit = spec.unit.text,
            .label = spec.label,
            .help = spec.help};
}

Parameter parameterFrom(const SwitchSpec& spec) {
    return {.name = spec.name,
            .type = ParameterType::boolean,
            .timing = spec.timing,
            .defaultValue = spec.initial,
            .valueInOlderFiles = spec.inOlderFiles.value_or(spec.initial),
            .label = spec.label,
            .help = spec.help};
}

Parameter parameterFrom(const FormulaSpec& spec) {
    return {.name = spec.name,
            .type = ParameterType::formula,
            .timing = spec.timing,
            .defaultValue = spec.initial,
            .valueInOlderFiles = spec.inOlderFiles.value_or(spec.initial),
            .label = spec.label,
            .help = spec.help,
            .checkFormula = spec.check,
            .isBlockTable = spec.isBlockTable};
}

void DeclarationBase::addParameter(Parameter parameter, Bindings::Parameter binding) {
    scenario_.parameters.push_back(std::move(parameter));
    bindings_.parameters.push_back(std::move(binding));
}

std::size_t DeclarationBase::addQuantity(Owner owner, const QuantitySpec& spec) {
    const Quantity quantity{
        spec.name, spec.label.empty() ? symbols("%1").with(spec.name) : spec.label, spec.unit.text};
    if (owner == Owner::entity) {
        scenario_.entityQuantities.push_back(quantity);
        return bindings_.entityQuantities.count++;
    }
    scenario_.quantities.push_back(quantity);
    if (spec.plotted) {
        scenario_.plot.push_back(spec.name);
    }
    if (spec.energyBar) {
        scenario_.energyBars.push_back(spec.name);
    }
    if (spec.countsBounces) {
        scenario_.bounceCounter = spec.name;
    }
    return bindings_.quantities.count++;
}

void DeclarationBase::addMeasurer(Owner owner, Bindings::Measurer measurer) {
    (owner == Owner::entity ? bindings_.entityQuantities : bindings_.quantities)
        .measurers.push_back(std::move(measurer));
}

void DeclarationBase::addInvariant(Invariant invariant) {
    InvariantSpec<Model>& spec = invariant.spec;
    if (!spec.holds) {
        spec.holds = [](const Model&) { return true; };
    }
    if (!spec.scale && invariant.constraint == Constraint::staysZero) {
        spec.scale = [](const Model&) { return 1.0; };
    } else if (!spec.scale) {
        spec.scale = invariant.value;
    }
    bindings_.invariants.push_back(std::move(invariant));
}

Scenario DeclarationBase::finish(std::shared_ptr<const Model> prototype) const {
    Scenario scenario = scenario_;
    const auto bindings = std::make_shared<Bindings>(bindings_);
    if (scenario.entityName.empty()) {
        scenario.entityName = scenario.title;
        scenario.entityQuantities = scenario.quantities;
        bindings->entityQuantities = bindings->quantities;
    }
    scenario.start = [prototype = std::move(prototype), bindings](const Settings& settings,
                                                                  Seed seed) {
        std::unique_ptr<Model> model = prototype->clone();
        model->bind(bindings);
        model->assignParameters(settings);
        model->start(Dice(seed, 0));
        model->applyParameters();
        return model;
    };
    return scenario;
}

} // namespace simcore
