#include "storage/recording_parts.h"
#include "storage/sealed_value.h"

#include "text/plain_text.h"

#include <algorithm>

namespace ui {
namespace {

using simcore::Branch;
using simcore::Script;

constexpr qsizetype mostBranches = 10'000;
/// Over all branches, counting shared ones again for each, as memory does.
constexpr std::int64_t mostEdits = 2'000'000;

QJsonArray jsonOfPoint(simcore::Vec2 point) { return {point.x, point.y}; }

/// Version 1 of recordings, and the courses written for it, give a brush by its place in the list.
std::string readBrush(const JsonField& field, const simcore::Scenario& scenario) {
    if (field.value().isString() || scenario.brushes.empty()) {
        return field.value().toString().toStdString();
    }
    return scenario
        .brushes[static_cast<std::size_t>(field.whole(0, std::ssize(scenario.brushes) - 1))]
        .name;
}

simcore::Action readAction(const JsonField& edit, const simcore::Scenario& scenario) {
    constexpr int mostIndex = std::numeric_limits<int>::max();
    if (edit["brush"].isGiven()) {
        return simcore::Paint{edit["from"].point().flat(), edit["to"].point().flat(),
                              edit["radius"].number(0, 1e9), readBrush(edit["brush"], scenario)};
    }
    if (edit["key"].isGiven()) {
        return simcore::Input{simcore::Input::Kind::key, {}, edit["key"].text().toStdString()};
    }
    if (edit["press"].isGiven()) {
        return simcore::Input{simcore::Input::Kind::press, edit["press"].point().flat()};
    }
    if (edit["pointer"].isGiven()) {
        return simcore::Input{simcore::Input::Kind::drag, edit["pointer"].point().flat()};
    }
    if (edit["drag"].isGiven()) {
        const JsonField velocity = edit["velocity"];
        return simcore::Drag{
            static_cast<Entity>(edit["drag"].whole(0, mostIndex)), edit["to"].point().flat(),
            velocity.isGiven() ? std::optional(velocity.point().flat()) : std::nullopt};
    }
    return simcore::SetParameter{edit["set"].text().toStdString(),
                                 readValueFor(scenario, unsealed(edit["value"]))};
}

std::string readHidden(const JsonField& field, const simcore::Scenario& scenario) {
    std::string name = field.text().toStdString();
    if (!name.empty()) {
        field.withPathInErrors([&] { std::ignore = scenario.defaults().parameter(name); });
    }
    return name;
}

Script readStart(const JsonField& branch, const simcore::Scenario& scenario) {
    simcore::Settings settings = scenario.defaults();
    // A parameter that the file lacks is newer than the file.
    for (const simcore::Parameter& parameter : scenario.parameters) {
        settings.set(parameter.name, parameter.valueInOlderFiles);
    }
    for (const QString& name : branch["parameters"].keys()) {
        const JsonField field = unsealed(branch["parameters"][name]);
        const simcore::Value value = readValueFor(scenario, field);
        field.withPathInErrors([&] { settings.set(name.toStdString(), value); });
    }
    return {scenario, settings,
            static_cast<simcore::Seed>(branch["seed"].whole(0, simcore::maxSeed))};
}

} // namespace

simcore::Value readValueFor(const simcore::Scenario& scenario, const JsonField& field) {
    return scenario.program && field.value().isString() ? field.text().toStdString()
                                                        : readParameterValue(field);
}

QJsonObject jsonOf(const simcore::Edit& edit) {
    QJsonObject json{{"step", qint64{edit.step}}};
    if (const auto* change = std::get_if<simcore::SetParameter>(&edit.action)) {
        json.insert("set", change->name.c_str());
        json.insert("value", jsonOf(change->value));
    } else if (const auto* stroke = std::get_if<simcore::Paint>(&edit.action)) {
        json.insert("brush", stroke->brush.c_str());
        json.insert("from", jsonOfPoint(stroke->from));
        json.insert("to", jsonOfPoint(stroke->to));
        json.insert("radius", stroke->radius);
    } else if (const auto* input = std::get_if<simcore::Input>(&edit.action)) {
        if (input->kind == simcore::Input::Kind::key) {
            json.insert("key", QString::fromStdString(input->key));
        } else {
            json.insert(input->kind == simcore::Input::Kind::press ? "press" : "pointer",
                        jsonOfPoint(input->at));
        }
    } else {
        const auto& drag = std::get<simcore::Drag>(edit.action);
        json.insert("drag", drag.entity);
        json.insert("to", jsonOfPoint(drag.position));
        json.insert("velocity",
                    drag.velocity ? QJsonValue(jsonOfPoint(*drag.velocity)) : QJsonValue());
    }
    return json;
}

simcore::Value readParameterValue(const JsonField& field) {
    if (field.value().isBool()) {
        return field.isOn(false);
    }
    return field.value().isString() ? simcore::Value(PlainFormula(field.text()).text())
                                    : simcore::Value(field.number());
}

simcore::Edit readEdit(const JsonField& field, const simcore::Scenario& scenario) {
    return {field["step"].whole(0, simcore::maxStep), readAction(field, scenario)};
}

QJsonValue jsonOf(const simcore::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return QString::fromStdString(*text);
    }
    return std::holds_alternative<bool>(value) ? QJsonValue(std::get<bool>(value))
                                               : QJsonValue(std::get<double>(value));
}

QJsonArray jsonOfBranches(const simcore::Recording& recording) {
    const Versions versions = versionsIn(recording);
    QJsonArray branches;
    for (const Branch& branch : recording.branches()) {
        const Script& script = *branch.script;
        QJsonObject parameters;
        for (const simcore::Parameter& parameter : script.scenario().parameters) {
            const QJsonValue value = jsonOf(script.start().value(parameter.name));
            parameters.insert(parameter.name.c_str(),
                              parameter.name == branch.hidden ? sealed(value) : value);
        }
        const std::size_t inherited =
            branch.parent ? sharedEdits(script, *recording.find(*branch.parent)->script) : 0;
        QJsonArray edits;
        for (const simcore::Edit& edit : std::span(script.edits()).subspan(inherited)) {
            QJsonObject json = jsonOf(edit);
            if (json.value("set") == branch.hidden.c_str()) {
                json.insert("value", sealed(json.value("value")));
            }
            edits.append(json);
        }
        QJsonObject json{{"id", branch.id},
                         {"parent", branch.parent ? QJsonValue(*branch.parent) : QJsonValue()},
                         {"name", QString::fromStdString(branch.name)},
                         {"fork", qint64{branch.fork}},
                         {"length", qint64{branch.length}},
                         {"seed", static_cast<qint64>(script.seed())},
                         {"parameters", parameters},
                         {"inherits", static_cast<qint64>(inherited)},
                         {"edits", edits}};
        if (!branch.hidden.empty()) {
            json.insert("hidden", branch.hidden.c_str());
        }
        if (script.scenario().isEditable()) {
            json.insert("program",
                        static_cast<qint64>(std::ranges::find(versions, &script.scenario()) -
                                            versions.begin()));
        }
        branches.append(json);
    }
    return branches;
}

simcore::BranchId readBranchId(const JsonField& field, std::span<const Branch> branches) {
    const auto id = static_cast<simcore::BranchId>(field.whole(0, 1'000'000));
    if (!std::ranges::binary_search(branches, id, {}, &Branch::id)) {
        throw field.fault(TR("errors", "There is no branch %1.").with(id));
    }
    return id;
}

std::vector<Branch> readBranches(const JsonField& field, const JsonField& hiddenInAll,
                                 const Versions& versions) {
    std::vector<Branch> branches;
    std::int64_t editsLeft = mostEdits;
    for (const JsonField& entry : field.items(mostBranches)) {
        Branch branch{.id = static_cast<simcore::BranchId>(entry["id"].whole(
                          branches.empty() ? 0 : branches.back().id + 1, 1'000'000)),
                      .fork = entry["fork"].whole(0, simcore::maxStep),
                      .name = entry["name"].text().toStdString()};
        const simcore::Scenario& scenario =
            *versions[entry["program"].isGiven()
                          ? entry["program"].whole(0, std::ssize(versions) - 1)
                          : 0];
        branch.hidden =
            readHidden(entry["hidden"].isGiven() ? entry["hidden"] : hiddenInAll, scenario);
        Script script = readStart(entry, scenario);
        std::span<const simcore::Edit> inherited;
        if (entry["parent"].isGiven()) {
            branch.parent = readBranchId(entry["parent"], branches);
            inherited = std::ranges::lower_bound(branches, *branch.parent, {}, &Branch::id)
                            ->script->edits();
        }
        const std::int64_t count =
            entry["inherits"].isGiven()
                ? entry["inherits"].whole(0, std::min(std::ssize(inherited), editsLeft))
                : 0;
        for (const simcore::Edit& edit : inherited.first(static_cast<std::size_t>(count))) {
            entry["inherits"].withPathInErrors([&] { script.append(edit); });
        }
        for (const JsonField& each : entry["edits"].items(editsLeft - count)) {
            const simcore::Edit edit = readEdit(each, scenario);
            each.withPathInErrors([&] { script.append(edit); });
        }
        editsLeft -= std::ssize(script.edits());
        // A hand that adds an edit shouldn't have to lengthen the branch too.
        branch.length = std::max({entry["length"].whole(0, simcore::maxStep), branch.fork,
                                  script.edits().empty() ? 0 : script.edits().back().step});
        branch.script = std::make_shared<const Script>(std::move(script));
        branches.push_back(std::move(branch));
    }
    return branches;
}

} // namespace ui
