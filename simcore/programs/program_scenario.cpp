// From a program's text to a Scenario.
//
// Python declares no types, so the only way to learn what a program has is to run it. Its set-up
// shows the parameters, and a short trial shows which variables hold numbers.

#include "programs/built_in.h"
#include "programs/program_model.h"
#include "programs/viewing.h"
#include "programs/words.h"
#include "python/syntax/characters.h"

#include <simcore/program.h>

#include <algorithm>
#include <bit>
#include <map>
#include <mutex>
#include <set>

namespace simcore {
namespace {

constexpr std::size_t mostParameters = 100;
constexpr std::size_t mostQuantities = 300;

/// What the trial has seen in a global, or in an attribute of any object.
struct Seen {
    bool number = false;
    bool vec = false;
    bool other = false; ///< Anything else but None.

    void note(python::Value value) {
        number = number || value.isNumber();
        vec = vec || value.is(python::Kind::Vec);
        other = other || (value.isGiven() && !value.isNumber() && !value.is(python::Kind::Vec));
    }
};

class Declarer {
public:
    /// Takes a scenario that has only its id, its revision and its text.
    Declarer(const Scenario& start, const std::string& file)
        : definition_{.program = python::compile(start.program->source, passoLibrary()),
                      .file = file,
                      .isBuiltIn = start.program->isBuiltIn},
          program_(*definition_.program), state_(definition_.program), host_(definition_, 1),
          globals_(program_.globals.size()), scenario_(start) {
        definition_.lines.emplace_back();
        for (const char32_t c : python::decode(start.program->source)) {
            if (c == '\n') {
                definition_.lines.emplace_back();
            } else {
                definition_.lines.back() += c;
            }
        }
    }

    Scenario declare() && {
        runSetUp();
        declarePresets();
        const python::State start = state_;
        runTrial();
        addDeclaredQuantities();
        if (!definition_.isBuiltIn) {
            addFoundQuantities();
        }
        if (scenario_.plot.empty()) {
            choosePlot(start);
        }
        declareEntities();
        declareTheRest();
        bind();
        return std::move(scenario_);
    }

private:
    [[nodiscard]] const std::string& nameOf(std::size_t global) const {
        return program_.names[program_.globals[global].name];
    }
    [[nodiscard]] bool mentions(std::string_view name) const {
        return scenario_.program->source.find(name) != std::string::npos;
    }

    void addParameter(const DeclaredParameter& declared) {
        const python::Global& global = program_.globals[declared.global];
        const bool isRepeated =
            std::ranges::count(definition_.parameterGlobals, declared.global) > 0;
        if (isRepeated ||
            global.topLevelAssignments.size() + global.assignmentsInFunctions.size() > 1) {
            python::failAt(global.assignmentsInFunctions.empty()
                               ? global.topLevelAssignments.back()
                               : global.assignmentsInFunctions.front(),
                           TR("python", "`%1` is a parameter, so only the form may change it. Copy "
                                        "it into a variable with another name.")
                               .with(declared.parameter.name));
        }
        if (scenario_.parameters.size() == mostParameters) {
            python::refuseLargeSource(declared.span);
        }
        definition_.parameterGlobals.push_back(declared.global);
        scenario_.parameters.push_back(declared.parameter);
    }

    void runSetUp() {
        std::set<const python::Code*> entered;
        host_.valueFor = [this](const DeclaredParameter& declared) {
            addParameter(declared);
            return declared.parameter.defaultValue;
        };
        python::Machine machine(state_, Dice(1, 0).forEntity(0), &host_);
        machine.tracer = [&](const python::Frame& frame, const python::Instruction&) {
            entered.insert(frame.code);
        };
        try {
            machine.runTopLevel();
            std::ignore = timeStepOf(state_);
        } catch (const python::Fault& fault) {
            throw BadProgram(definition_.file, reportOf(fault, machine.output));
        }
        host_.valueFor = nullptr;
        // Lines that were skipped count too, because under other settings they may run.
        std::vector<bool> isRead(program_.globals.size());
        for (const python::Code* code : entered) {
            for (const python::Instruction& each : code->instructions) {
                if (each.op == python::Op::LoadGlobal) {
                    isRead[each.d] = true;
                }
            }
        }
        if (const std::optional<std::size_t> dt = program_.findGlobal("dt")) {
            isRead[*dt] = true; // Time is the number of steps times dt, so all steps must be equal.
            if (const auto& changes = program_.globals[*dt].assignmentsInFunctions;
                !changes.empty()) {
                python::failAt(changes.front(),
                               TR("python", "`dt` is the length of every step, so a function can't "
                                            "change it. Use a variable with another name."));
            }
        }
        for (std::size_t i = 0; i < scenario_.parameters.size(); ++i) {
            scenario_.parameters[i].timing =
                isRead[definition_.parameterGlobals[i]] ? Timing::setUp : Timing::live;
        }
        definition_.parameters = scenario_.parameters;
    }

    void declarePresets() {
        for (const auto& [preset, span] : host_.declared.presets) {
            try {
                std::ignore = scenario_.settingsFor(preset);
            } catch (const BadInput& error) {
                python::failAt(span, error.message(), python::Error::ValueError);
            }
            scenario_.presets.push_back(preset);
        }
    }

    void look(Step step) {
        for (std::size_t i = 0; i < globals_.size(); ++i) {
            globals_[i].note(state_.globals[i]);
        }
        std::set<std::uint32_t> classes; // A few of each class are enough.
        std::size_t count = 0;
        for (const python::Value& instance : state_.instances()) {
            if (!classes.insert(state_.heap[instance].tag).second && ++count > 100) {
                continue;
            }
            for (const auto& [name, value] : attributesOf(state_, instance)) {
                auto known =
                    std::ranges::find(attributes_, name, &std::pair<python::NameId, Seen>::first);
                (known != attributes_.end() ? *known : attributes_.emplace_back(name, Seen()))
                    .second.note(value);
            }
        }
        if (!definition_.grid && mentions("cells")) {
            const std::optional<python::Value> drawn =
                sketchOf(definition_, state_, 1, step, trialWork).grid;
            const auto global = std::ranges::find(state_.globals, drawn);
            if (global != state_.globals.end()) {
                definition_.grid = global - state_.globals.begin();
            }
        }
    }

    void runTrial() {
        // The catalog is made at every start of Passo, and its programs declare their quantities.
        const Step steps = definition_.isBuiltIn ? 1 : 64;
        look(0);
        std::int64_t work = trialWork;
        for (Step step = 1; step <= steps; ++step) {
            python::Machine machine(state_, Dice(1, step).forEntity(0), &host_);
            machine.lowerWorkLimit(work);
            try {
                callIfDefined(machine, "step");
            } catch (const python::Fault&) {
                look(step); // A real run will meet the same fault, and report it then.
                return;
            }
            work = machine.workLeft();
            if (std::has_single_bit(static_cast<std::uint64_t>(step))) {
                look(step);
            }
        }
    }

    /// Adds a quantity for a number, or one for each coordinate of a Vec.
    void add(const std::string& name, const NumberSource& source, const Seen& seen,
             std::vector<Quantity>& quantities, std::vector<NumberSource>& sources) const {
        const auto addOne = [&](const std::string& whole, std::optional<std::size_t> coordinate) {
            if (quantities.size() < mostQuantities) {
                quantities.push_back({whole, symbols("%1").with(whole), {}});
                sources.push_back({source.index, source.attribute, coordinate});
            }
        };
        if (seen.number) {
            addOne(name, {});
        }
        const std::size_t axes = definition_.isBuiltIn ? 2 : 3; // Those all stay in the plane.
        for (std::size_t axis = 0; axis < axes && seen.vec; ++axis) {
            addOne(name + '.' + "xyz"[axis], axis);
        }
    }

    [[nodiscard]] bool isListed(std::size_t global) const {
        return std::ranges::count(definition_.parameterGlobals, global) > 0 ||
               std::ranges::count(definition_.quantities, global, &NumberSource::index) > 0;
    }

    void addDeclaredQuantities() {
        for (const auto& [quantity, global, isPlotted] : host_.declared.quantities) {
            if (isListed(global) || scenario_.quantities.size() == mostQuantities) {
                continue;
            }
            scenario_.quantities.push_back(quantity);
            definition_.quantities.push_back({global});
            if (isPlotted) {
                scenario_.plot.push_back(quantity.name);
            }
        }
    }

    void addFoundQuantities() {
        for (std::size_t i = 0; i < globals_.size(); ++i) {
            const python::Global& global = program_.globals[i];
            Seen& seen = globals_[i];
            // One that has no value yet may get a number later, such as the time of an impact.
            seen.number =
                seen.number || (!seen.vec && !seen.other && !global.assignmentsInFunctions.empty());
            const bool isOwn = global.firstAssignment().from.line > 0 && nameOf(i) != "dt" &&
                               nameOf(i) != "steps_per_second" && !isListed(i);
            if (isOwn) {
                add(nameOf(i), {i}, seen, scenario_.quantities, definition_.quantities);
            }
        }
        for (std::size_t i = 0; i < globals_.size(); ++i) {
            if (!state_.globals[i].is(python::Kind::Instance)) {
                continue;
            }
            for (const auto& [attribute, value] : attributesOf(state_, state_.globals[i])) {
                Seen seen;
                seen.note(value);
                add(nameOf(i) + '.' + program_.names[attribute], {i, attribute}, seen,
                    scenario_.quantities, definition_.quantities);
            }
        }
        if (scenario_.quantities.empty()) {
            scenario_.quantities = {
                {"objects", TR("python", "Objects"), {}}}; // A plot needs something to show.
        }
    }

    /// The plot starts with the first two quantities that change, or else with the first
    /// that may change later.
    void choosePlot(const python::State& start) {
        for (std::size_t i = 0; i < definition_.quantities.size() && scenario_.plot.size() < 2;
             ++i) {
            const NumberSource& source = definition_.quantities[i];
            const double after = numberIn(state_, state_.globals[source.index], source);
            if (!std::isnan(after) &&
                after != numberIn(start, start.globals[source.index], source)) {
                scenario_.plot.push_back(scenario_.quantities[i].name);
            }
        }
        for (std::size_t i = 0; i < definition_.quantities.size() && scenario_.plot.empty(); ++i) {
            const NumberSource& source = definition_.quantities[i];
            if (source.attribute || source.coordinate ||
                !program_.globals[source.index].assignmentsInFunctions.empty()) {
                scenario_.plot = {scenario_.quantities[i].name};
            }
        }
        if (definition_.quantities.empty()) {
            scenario_.plot = {scenario_.quantities.front().name};
        }
    }

    void declareEntities() {
        if (definition_.grid) {
            scenario_.entityQuantities = {{"cell.column", TR("python", "Column"), {}},
                                          {"cell.row", TR("python", "Row"), {}},
                                          {"cell.value", TR("python", "Value"), {}}};
        }
        for (const auto& [name, seen] : attributes_) {
            add(program_.names[name], {static_cast<std::size_t>(name)}, seen,
                scenario_.entityQuantities, definition_.attributes);
        }
        scenario_.entityName = definition_.grid && definition_.attributes.empty()
                                   ? TR("python", "Cell %1")
                                   : TR("python", "Object %1");
    }

    [[noreturn]] void refusePace(const Text& reason) const {
        python::failAt(program_.globals[*program_.findGlobal("steps_per_second")].firstAssignment(),
                       reason, python::Error::ValueError);
    }

    [[nodiscard]] double pace() const {
        const python::Value given = state_.global("steps_per_second");
        if (!given.isSet()) {
            return 60;
        }
        if (const bool fits = given.isNumber() && given.real() >= 0.1 && given.real() <= 10'000;
            !fits) {
            refusePace(TR("python", "`steps_per_second` must be a number from 0.1 to 10000."));
        }
        return given.real();
    }

    void declareTheRest() {
        const auto trimmed = [](std::string text) {
            return text.erase(text.find_last_not_of(" \t\n") + 1)
                .erase(0, text.find_first_not_of(" \t\n"));
        };
        const auto shortened = [this](const std::string& text, std::size_t most) {
            return programWords(python::encode(python::decode(text).substr(0, most)),
                                definition_.isBuiltIn);
        };
        const std::string docstring = trimmed(program_.docstring);
        const std::size_t lineEnd = std::min(docstring.find('\n'), docstring.size());
        scenario_.title = shortened(docstring.empty() ? scenario_.program->name
                                                      : trimmed(docstring.substr(0, lineEnd)),
                                    100);
        scenario_.summary = lineEnd < docstring.size()
                                ? shortened(trimmed(docstring.substr(lineEnd)), 1000)
                                : TR("python", "A program in Python.");

        const auto defines = [this](const char* name) { return state_.global(name).isSet(); };
        scenario_.usesChance = mentions("random") || mentions("noise");
        if (!defines("dt")) {
            scenario_.stepsPerSecond = pace();
        } else if (defines("steps_per_second")) {
            refusePace(TR("python", "With `dt`, a run plays in real time, so `steps_per_second` "
                                    "has no effect. Remove one of them."));
        }
        if (defines("on_press") || defines("on_drag") || defines("on_key")) {
            const Text& tool = host_.declared.tool;
            scenario_.brushes = {{"input",
                                  tool.empty() ? TR("python", "Control the program") : tool,
                                  Brush::Kind::input}};
        }
        scenario_.draggable = defines("on_move");
        scenario_.program->takesKeys = defines("on_key");
        scenario_.program->prints = mentions("print");
    }

    void bind() {
        auto bindings = std::make_shared<Bindings>();
        for (std::size_t i = 0; i < scenario_.parameters.size(); ++i) {
            bindings->parameters.push_back(
                {[i, type = scenario_.parameters[i].type](Model& model, const Value& value) {
                     static_cast<ProgramModel&>(model).setParameter(i, type, value);
                 },
                 [](Model& model) { static_cast<ProgramModel&>(model).announceChange(); }});
        }
        bindings->quantities = {scenario_.quantities.size(),
                                {[](const Model& model, std::size_t, Values& values) {
                                    static_cast<const ProgramModel&>(model).measure(values);
                                }}};
        bindings->entityQuantities = {scenario_.entityQuantities.size(),
                                      {[](const Model& model, std::size_t entity, Values& values) {
                                          static_cast<const ProgramModel&>(model).measure(entity,
                                                                                          values);
                                      }}};
        scenario_.start = [bindings, definition = std::make_shared<const Definition>(definition_)](
                              const Settings& settings, Seed seed) {
            auto model = std::make_unique<ProgramModel>(definition, settings, seed);
            model->bind(bindings);
            return model;
        };
    }

    static constexpr std::int64_t trialWork = 20'000'000;

    Definition definition_;
    const python::Program& program_;
    python::State state_;
    ProgramHost host_;
    std::vector<Seen> globals_;
    std::vector<std::pair<python::NameId, Seen>> attributes_;
    Scenario scenario_;
};

} // namespace

std::string normalisedSource(std::string_view source) {
    std::string text;
    char previous = 0;
    for (const char c : source.substr(source.starts_with("\xEF\xBB\xBF") ? 3 : 0)) {
        if (c != '\n' || previous != '\r') {
            text += c == '\r' ? '\n' : c;
        }
        previous = c;
    }
    return text;
}

Scenario builtInProgram(const std::string& id, int revision) {
    const ProgramText text{.name = id.substr(id.find('/') + 1),
                           .source = normalisedSource(builtInSource(id)),
                           .isBuiltIn = true};
    return Declarer({.id = id, .revision = revision, .program = text}, "simcore/" + id + ".py")
        .declare();
}

const Scenario& programScenario(const std::string& name, std::string_view source) {
    static std::mutex guard;
    static std::map<std::pair<std::string, std::string>, const Scenario> known;
    const std::pair key(name, normalisedSource(source));
    if (const std::scoped_lock lock(guard); known.contains(key)) {
        return known.at(key);
    }
    try {
        const Scenario scenario = Declarer({.id = "program/" + name,
                                            .revision = languageVersion,
                                            .program = ProgramText{name, key.second}},
                                           name + ".py")
                                      .declare();
        const std::scoped_lock lock(guard);
        return known.try_emplace(key, scenario).first->second;
    } catch (const python::Fault& fault) {
        throw BadProgram(name + ".py", reportOf(fault));
    }
}

} // namespace simcore
