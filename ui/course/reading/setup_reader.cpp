#include "reading/setup_reader.h"

#include "storage/recording_parts.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace ui {

namespace {

Step stepIn(const JsonField& field, Step otherwise) {
    return field.isGiven() ? field.whole(0, furthestInLesson) : otherwise;
}

Entity entityIn(const JsonField& field, const simcore::Script& script) {
    return field.isGiven()
               ? static_cast<Entity>(field.whole(0, simcore::Simulation(script).entityCount() - 1))
               : simcore::noEntity;
}

} // namespace

QString checkedName(const QString& name, const JsonField& blamed) {
    static const QRegularExpression allowed(R"(\A[\p{L}][\p{L}\p{N}_-]{0,39}\z)");
    if (!name.contains(allowed)) {
        throw blamed.fault(TR("course", "A name starts with a letter, and has at most 40 letters, "
                                        "digits, hyphens and underscores."));
    }
    return name;
}

SetupReader::SetupReader(const TomlFile& file, const simcore::Scenario& scenario)
    : file_(&file), scenario_(&scenario), derived_(readDerived(file.root()["derived"], scenario)) {
    const JsonField root = file.root();
    std::size_t index = 0;
    for (const JsonField& each : root["derived"].items(simcore::DerivedQuantities::most)) {
        each.allowOnly({"name", "formula", "unit"});
        each["formula"].withPathInErrors([&] { derived_.check(index++, scenario); });
    }
    const auto add = [this](const QString& name, const JsonField& table) {
        if (name == "label" || !tables_.emplace(checkedName(name, table), table).second) {
            throw table.fault(TR("course", "The name “%1” is taken.").with(name.toStdString()));
        }
    };
    add("start", root["start"]);
    root["start"].allowOnly(keys());
    for (const QString& name : root["do"].keys()) {
        add(name, root["do"][name]);
        root["do"][name].allowOnly(keys());
    }
    for (const JsonField& exercise : root["exercise"].items(100)) {
        add(exercise["name"].text(), exercise);
    }
    std::erase_if(tables_,
                  [](const auto& table) { return table.second["kind"].value() == "code"; });
}

const QStringList& SetupReader::keys() {
    static const QStringList all{"from", "set",     "seed",   "edits", "step",    "compare",
                                 "plot", "against", "select", "phase", "play_to", "pace"};
    return all;
}

const QStringList& SetupReader::readingKeys() {
    static const QStringList all{"quantity", "entity", "step",      "since",
                                 "take",     "time",   "since_time"};
    return all;
}

QStringList SetupReader::names() const {
    QStringList all;
    for (const auto& [name, table] : tables_) {
        all << name;
    }
    return all;
}

simcore::Changes SetupReader::changes(const JsonField& field) const {
    simcore::Changes all;
    for (const QString& name : field.keys()) {
        const simcore::Value value = readParameterValue(field[name]);
        field[name].withPathInErrors([&] { scenario_->defaults().set(name.toStdString(), value); });
        all.emplace_back(name.toStdString(), value);
    }
    return all;
}

ScriptPtr SetupReader::scriptOf(const JsonField& field, const simcore::Script& base) const {
    simcore::Settings settings = base.start();
    for (const auto& [name, value] : changes(field["set"])) {
        settings.set(name, value);
    }
    const JsonField seed = field["seed"];
    simcore::Script script(
        *scenario_, settings,
        seed.isGiven() ? static_cast<simcore::Seed>(seed.whole(0, simcore::maxSeed)) : base.seed());
    for (const simcore::Edit& edit : base.edits()) {
        script.append(edit);
    }
    for (const JsonField& each : field["edits"].items(100'000)) {
        const simcore::Edit edit = readEdit(each, *scenario_);
        each.withPathInErrors([&] { script.append(edit); });
    }
    return std::make_shared<const simcore::Script>(std::move(script));
}

Channel SetupReader::channelOf(const JsonField& field, bool ofEntity) const {
    if (const std::optional<Channel> derived = findDerived(derived_, field.text().toStdString())) {
        return *derived;
    }
    return {ofEntity,
            readQuantity(field, ofEntity ? scenario_->entityQuantities : scenario_->quantities)};
}

Setup SetupReader::setupNamedBy(const JsonField& field, int depth) const {
    if (depth > 8) {
        throw field.fault(TR("course", "These set-ups refer to each other in a circle."));
    }
    return setup(field.isGiven() ? names()[field.oneOf(names())] : "start", depth + 1);
}

Setup SetupReader::setup(const QString& name, int depth) const {
    const JsonField& field = tables_.at(name);
    const ScriptPtr base = name == "start" ? std::make_shared<const simcore::Script>(*scenario_)
                                           : setupNamedBy(field["from"], depth).script;
    const auto isGiven = [&field](const char* key) { return field[key].isGiven(); };
    Setup setup{
        .script = scriptOf(field, *base),
        .changesRun =
            name == "start" || field["name"].isGiven() ||
            std::ranges::any_of(
                std::array{"from", "set", "seed", "edits", "step", "compare", "play_to"}, isGiven),
        .step = stepIn(field["step"], 0),
        .derived = derived_,
        .phase = isGiven("phase") ? static_cast<std::size_t>(field["phase"].whole(1, 99)) : 0,
        .line = file_->lineOf(field.path())};
    setup.selected = entityIn(field["select"], *setup.script);
    // Only a top-level set-up reads "compare". The compared set-up may be based on this one, which
    // would otherwise recurse for ever.
    if (isGiven("compare") && depth == 0) {
        setup.compared = setupNamedBy(field["compare"], depth).script;
    }
    if (isGiven("play_to")) {
        setup.playTo = field["play_to"].whole(setup.step + 1, furthestInLesson);
    }
    if (isGiven("pace")) {
        setup.pace = static_cast<double>(field["pace"].whole(1, 10'000));
    }
    // If an entity is selected, its quantities take precedence over the scenario's of that name.
    const auto plotted = [&](const JsonField& quantity) {
        return channelOf(quantity, setup.selected != simcore::noEntity &&
                                       std::ranges::count(scenario_->entityQuantities,
                                                          quantity.text().toStdString(),
                                                          &simcore::Quantity::name) > 0);
    };
    if (isGiven("plot")) {
        setup.plot = {.against = isGiven("against") ? std::optional(plotted(field["against"]))
                                                    : std::nullopt};
        for (const JsonField& curve : field["plot"].items(12)) {
            setup.plot->curves.push_back(plotted(curve));
        }
    } else if (isGiven("against")) {
        setup.plot = {.curves = Run(*scenario_).viewState.plot.curves,
                      .against = plotted(field["against"])};
    }
    return setup;
}

Reading SetupReader::reading(const JsonField& field, const Setup& run) const {
    const Entity entity = entityIn(field["entity"], *run.script);
    const Step step = stepIn(field["step"], run.playTo.value_or(run.step));
    Reading reading{
        .channel = channelOf(field["quantity"], entity != simcore::noEntity),
        .entity = entity,
        .take = static_cast<Reading::Statistic>(
            field["take"].isGiven() ? field["take"].oneOf({"last", "max", "min", "mean"}) : 0)};
    if (!field["time"].isGiven() && !field["since_time"].isGiven()) {
        reading.steps = {field["since"].isGiven() ? field["since"].whole(0, step) : 0, step};
        return reading;
    }
    if (field["step"].isGiven() || field["since"].isGiven() || scenario_->stepsPerSecond) {
        throw field.fault(
            TR("course",
               "Give either steps or times, and times only where the scenario counts seconds."));
    }
    const double time = field["time"].number(0);
    reading.times = {field["since_time"].isGiven() ? field["since_time"].number(0, time) : 0, time};
    reading.steps = field["time"].withPathInErrors([&] { return reading.stepsIn(*run.script); });
    return reading;
}

} // namespace ui
