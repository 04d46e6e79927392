#include "programs/viewing.h"

#include "engine/model.h"
#include "python/operations/attributes.h"
#include "python/operations/mistakes.h"

#include <algorithm>

namespace simcore {

using python::Kind;

Sketch sketchOf(const Definition& definition, python::State state, Seed seed, Step step,
                std::int64_t work) {
    Sketch sketch{.scene = {.bounds = Box::around({}, 10), .yUp = true},
                  .firstObject = cellCountOf(definition, state)};
    ProgramHost host(definition, seed);
    host.sketch = &sketch;
    python::Machine machine(state, Dice(seed, step).forEntity(1), &host);
    machine.lowerWorkLimit(work);
    Scene& scene = sketch.scene;
    try {
        callIfDefined(machine, "draw");
    } catch (const python::Fault& fault) {
        scene.fault = reportOf(fault, machine.output);
    }
    if (scene.cells) {
        // Row 0 is at the top, as in the chapter on sand.
        const Box whole{
            {},
            {static_cast<double>(scene.cells->width), static_cast<double>(scene.cells->height)}};
        scene.bounds = sketch.hasView ? scene.bounds : whole;
        scene.yUp = false;
        scene.camera.reset();
        scene.lines.push_back(
            {{whole.low, {whole.high.x, 0}, whole.high, {0, whole.high.y}, whole.low}});
    }
    if (!scene.camera && sketch.hasAxes) {
        scene.world = scene.bounds;
    }
    if (!state.global("draw").isSet()) {
        scene.remark = TR("python", "Define `draw()` to see a picture here.");
    }
    return sketch;
}

Scene withSelection(Scene scene, Entity selected) {
    if (scene.cells && selected != noEntity && selected < std::ssize(scene.cells->cells)) {
        const int row = selected / scene.cells->width;
        const Vec2 corner{static_cast<double>(selected % scene.cells->width),
                          static_cast<double>(row)};
        scene.lines.push_back(
            {{corner, corner + Vec2{1, 0}, corner + Vec2{1, 1}, corner + Vec2{0, 1}, corner},
             Colour::force});
        scene.closeUp = Box::around(corner + Vec2{0.5, 0.5}, 3.5);
    }
    return scene;
}

Entity cellCountOf(const Definition& definition, const python::State& state) {
    const python::Value grid = definition.grid ? state.globals[*definition.grid] : python::Value{};
    return grid.is(Kind::Grid) ? static_cast<Entity>(state.heap[grid].text.size()) : 0;
}

python::Value partOf(const python::State& state, python::Value value, const NumberSource& source) {
    if (source.attribute) {
        const python::Value* slot =
            value.is(Kind::Instance) ? slotOf(state.heap, value, *source.attribute) : nullptr;
        value = slot != nullptr ? *slot : python::Value{};
    }
    if (source.coordinate) {
        value = value.is(Kind::Vec) ? state.heap[value].items[*source.coordinate] : python::Value{};
    }
    return value;
}

double numberIn(const python::State& state, python::Value value, const NumberSource& source) {
    const python::Value part = partOf(state, value, source);
    return part.isNumber() && isBounded(part.real()) ? part.real() : noValue;
}

Values entityValues(const Definition& definition, const python::State& state, Entity entity) {
    const std::size_t first = definition.grid ? cellQuantities : 0;
    Values values(first + definition.attributes.size(), noValue);
    const Entity cells = cellCountOf(definition, state);
    if (entity < cells) {
        const python::Object& grid = state.heap[state.globals[*definition.grid]];
        const auto width = static_cast<Entity>(grid.tag);
        const Entity row = entity / width;
        values[0] = entity % width;
        values[1] = row;
        values[2] = static_cast<unsigned char>(grid.text[entity]);
        return values;
    }
    for (const python::Value& instance : state.instances()) {
        for (std::size_t i = 0;
             i < definition.attributes.size() && state.heap[instance].count == entity - cells;
             ++i) {
            const NumberSource& source = definition.attributes[i];
            const python::Value* slot =
                slotOf(state.heap, instance, static_cast<python::NameId>(source.index));
            values[first + i] = slot != nullptr ? numberIn(state, *slot, source) : noValue;
        }
    }
    return values;
}

std::vector<std::pair<python::NameId, python::Value>> attributesOf(const python::State& state,
                                                                   python::Value instance) {
    std::vector<std::pair<python::NameId, python::Value>> members;
    const std::vector<std::uint32_t>& slots = state.heap.at(state.heap[instance].tag).lookup;
    for (python::NameId name = 0; name < std::ssize(slots); ++name) {
        if (const python::Value* slot = slotOf(state.heap, instance, name);
            slot != nullptr && slot->isSet()) {
            members.emplace_back(name, *slot);
        }
    }
    std::ranges::sort(members, {}, [&](const auto& member) { return slots[member.first]; });
    return members;
}

} // namespace simcore
