#include "engine/model.h"

namespace simcore {
namespace {

Values measure(const Bindings::Quantities& quantities, const Model& model, std::size_t entity) {
    Values values(quantities.count);
    for (const Bindings::Measurer& measurer : quantities.measurers) {
        measurer(model, entity, values);
    }
    return values;
}

} // namespace

void Model::bind(std::shared_ptr<const Bindings> bindings) {
    bindings_ = std::move(bindings);
    watches_.resize(bindings_->invariants.size());
}

void Model::assignParameters(const Settings& settings) {
    for (std::size_t i = 0; i < bindings_->parameters.size(); ++i) {
        bindings_->parameters[i].assign(*this, settings.values()[i]);
    }
}

void Model::noteEdit(std::size_t parameter) {
    if (bindings_->parameters[parameter].onEdit) {
        bindings_->parameters[parameter].onEdit(*this);
    }
}

Values Model::quantities() const { return measure(bindings_->quantities, *this, 0); }

Values Model::quantitiesOf(std::size_t entity) const {
    return measure(bindings_->entityQuantities, *this, entity);
}

void Model::restartWatches() {
    for (InvariantWatch& watch : watches_) {
        watch.restart();
    }
}

void Model::watchBeforeStep() {
    for (std::size_t i = 0; i < watches_.size(); ++i) {
        watches_[i].beforeStep(bindings_->invariants[i], *this);
    }
}

void Model::watchAfterStep() {
    for (std::size_t i = 0; i < watches_.size(); ++i) {
        watches_[i].afterStep(bindings_->invariants[i], *this);
    }
}

double Model::drift(std::size_t invariant) const {
    return watches_[invariant].drift(bindings_->invariants[invariant], *this);
}

Text Model::warning() const {
    if (Text reason = limitation(); !reason.empty()) {
        return reason;
    }
    for (std::size_t i = 0; i < watches_.size(); ++i) {
        const InvariantSpec<Model>& spec = bindings_->invariants[i].spec;
        if (const double share = drift(i); share > spec.tolerance) {
            return spec.warning.with(inPerCent(share));
        }
    }
    return {};
}

} // namespace simcore
