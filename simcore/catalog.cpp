#include "programs/built_in.h"
#include "scenarios.h"

#include <algorithm>

namespace simcore {

namespace {

template <class Thing>
std::size_t indexOf(std::span<const Thing> things, std::string Thing::* key, std::string_view name,
                    const Text& complaint) {
    std::vector<std::string> known;
    for (const Thing& thing : things) {
        if (thing.*key == name) {
            return known.size();
        }
        known.push_back(thing.*key);
    }
    throw unknownName(complaint, name, known);
}

} // namespace

Settings Scenario::settingsFor(const Preset& preset) const {
    Settings settings = defaults();
    for (const auto& [name, value] : preset.changes) {
        settings.set(name, value);
    }
    return settings;
}

std::span<const Chapter> chapters() {
    static const std::vector<Chapter> all{
        {"sand", TR("chapters", "Sand automata")},
        {"forces", TR("chapters", "Movers and forces")},
        {"snow", TR("chapters", "Snow particles")},
        {"bodies", TR("chapters", "Bouncing bodies")},
        {"waves", TR("chapters", "Waves")},
        {"growth", TR("chapters", "Growth and learning")},
    };
    return all;
}

std::span<const Scenario> catalog() {
    static const std::vector<Scenario> all{
#define SCENARIO(chapter, name) chapter::name(),
#define PROGRAM(chapter, name, revision) builtInProgram(#chapter "/" #name, revision),
#include "scenarios.inc"
#undef PROGRAM
#undef SCENARIO
    };
    return all;
}

const Scenario& findScenario(std::string_view id) {
    return catalog()[indexOf(catalog(), &Scenario::id, id,
                             TR("errors", "There is no scenario “%1”."))];
}

std::size_t findQuantity(std::span<const Quantity> quantities, std::string_view name) {
    return indexOf(quantities, &Quantity::name, name, TR("errors", "There is no quantity “%1”."));
}

std::size_t findBrush(const Scenario& scenario, std::string_view name) {
    return indexOf(std::span(scenario.brushes), &Brush::name, name,
                   TR("errors", "There is no brush “%1”."));
}

} // namespace simcore
