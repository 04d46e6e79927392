#include "programs/viewing.h"

#include "engine/model.h"
#include "python/operations/attributes.h"
#include "python/operations/digits.h"
#include "python/operations/mistakes.h"
#include "python/operations/tables.h"

#include <algorithm>

namespace simcore {
namespace {

using python::Kind;

class JsonWriter {
public:
    explicit JsonWriter(const python::State& state) : state_(state) {}

    std::string operator()(python::Value value) {
        text_.clear();
        write(value);
        room_ -= std::ssize(text_);
        return text_;
    }

private:
    void write(python::Value value) {
        constexpr std::size_t deepest = 50;
        // Data that contains itself, or goes beyond the limits, becomes null.
        const bool fits = std::ssize(text_) < room_ && open_.size() < deepest &&
                          std::ranges::count(open_, value) == 0;
        if (value.is(Kind::Bool)) {
            text_ += value.bits != 0 ? "true" : "false";
        } else if (value.is(Kind::Int)) {
            text_ += std::to_string(value.bits);
        } else if (value.is(Kind::Float) && std::isfinite(value.real())) {
            text_ += python::floatText(value.real());
        } else if (!fits || !value.isObject() || !isData(value)) {
            text_ += "null";
        } else {
            open_.push_back(value);
            writeObject(value, state_.heap[value]);
            open_.pop_back();
        }
    }

    void writeObject(python::Value value, const python::Object& object) {
        if (value.isListOrTuple() || value.is(Kind::Vec)) {
            writeEach("[]", object.items.size(), [&](std::size_t i) { write(object.items[i]); });
        } else if (value.is(Kind::Dict) || value.is(Kind::Set)) {
            writeTable(object);
        } else if (value.is(Kind::Grid)) {
            writeEach("[]", object.count, [&](std::size_t y) {
                writeEach("[]", object.tag, [&](std::size_t x) {
                    text_ +=
                        std::to_string(static_cast<unsigned char>(object.text[y * object.tag + x]));
                });
            });
        } else if (value.is(Kind::Instance)) {
            const auto members = attributesOf(state_, value);
            writeEach("{}", members.size(), [&](std::size_t i) {
                writeMember(state_.program->names[members[i].first], members[i].second);
            });
        } else {
            writeString(value.is(Kind::Str) ? object.text : brief(state_, value));
        }
    }

    /// JSON's keys are strings, so a dict with other keys becomes a list of pairs.
    void writeTable(const python::Object& table) {
        std::vector<const python::Value*> entries;
        for (std::size_t i = 0; i < table.items.size(); i += python::entrySize) {
            if (table.items[i].isSet()) {
                entries.push_back(&table.items[i]);
            }
        }
        const bool hasNames = table.kind == Kind::Dict &&
                              std::ranges::all_of(entries, [](const python::Value* entry) {
                                  return entry->is(Kind::Str);
                              });
        writeEach(hasNames ? "{}" : "[]", entries.size(), [&](std::size_t i) {
            if (hasNames) {
                writeMember(state_.heap[entries[i][0]].text, entries[i][1]);
            } else if (table.kind == Kind::Set) {
                write(entries[i][0]);
            } else {
                writeEach("[]", 2, [&](std::size_t part) { write(entries[i][part]); });
            }
        });
    }

    void writeEach(std::string_view brackets, std::size_t count,
                   const std::function<void(std::size_t)>& writeOne) {
        text_ += brackets[0];
        for (std::size_t i = 0; i < count; ++i) {
            text_ += i > 0 ? "," : "";
            writeOne(i);
        }
        text_ += brackets[1];
    }

    void writeMember(const std::string& name, python::Value value) {
        writeString(name);
        text_ += ':';
        write(value);
    }

    void writeString(const std::string& string) {
        text_ += '"';
        for (const char c : string) {
            const bool isPlain = static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\';
            text_ += isPlain ? std::string(1, c)
                             : (c < 16 ? "\\u000" : "\\u00") + python::digitsOf(c, 16);
        }
        text_ += '"';
    }

    const python::State& state_;
    std::string text_;
    std::vector<python::Value> open_;
    std::int64_t room_ = 64'000'000;
};

} // namespace

void callIfDefined(python::Machine& machine, std::string_view name,
                   std::initializer_list<python::Value> arguments) {
    const python::Value function = machine.state.global(name);
    if (!function.isSet()) {
        return;
    }
    try {
        machine.call(function, arguments);
    } catch (python::Fault& fault) {
        // No line makes this call, so a fault of the call itself belongs to the definition.
        if (fault.span.from.line == 0) {
            fault.span =
                machine.program.globals[*machine.program.findGlobal(name)].firstAssignment();
        }
        throw;
    }
}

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

std::vector<StatePart> globalsAsJson(const python::State& state) {
    std::vector<StatePart> parts;
    JsonWriter jsonOf(state);
    for (std::size_t i = 0; i < state.globals.size(); ++i) {
        if (isData(state.globals[i])) {
            parts.push_back({state.program->names[state.program->globals[i].name],
                             JsonText{jsonOf(state.globals[i])}});
        }
    }
    return parts;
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
