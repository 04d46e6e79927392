#include "fitting/alignment_values.h"

#include "storage/step_table.h"

namespace ui {

simcore::Parameter declarationOf(const std::string& name, const Measurement& measurement,
                                 const simcore::Scenario& scenario) {
    const std::array labels{TR("fit", "Zero at"), TR("fit", "Scale factor"),
                            TR("fit", "Starts at")};
    const std::array units{channelOf(measurement).in(scenario).unit, simcore::Text(),
                           timeIn(scenario).unit};
    for (std::size_t i = 0; i < alignmentValues.size(); ++i) {
        if (name == alignmentValues.at(i).name) {
            return {.name = name,
                    .defaultValue = Alignment().*alignmentValues.at(i).member,
                    .range = {-1e100, 1e100},
                    .unit = units.at(i),
                    .label = labels.at(i)};
        }
    }
    return scenario.defaults().parameter(name);
}

void realign(Run& run, std::size_t measurement, const Alignment& alignment) {
    if (std::abs(alignment.scale) < 1e-100) {
        throw simcore::BadInput(TR("fit", "The scale factor can't be 0."));
    }
    Measurement changed = *run.measurements.at(measurement);
    changed.alignment = alignment;
    changed.fit.reset();
    run.measurements[measurement] = std::make_shared<const Measurement>(std::move(changed));
}

} // namespace ui
