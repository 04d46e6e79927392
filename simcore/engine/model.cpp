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

} // namespace simcore
