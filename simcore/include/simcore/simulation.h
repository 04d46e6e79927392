#pragma once

#include <simcore/explanation.h>
#include <simcore/script.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace simcore {

/// Quantities in their declared order. NaN stands for "no value yet".
using Values = std::vector<double>;

/// One record an entity, as a table stored row by row.
struct Records {
    struct Column {
        std::string name;
        bool isSwitch = false;
    };
    std::vector<Column> columns;
    std::vector<double> values;
};

/// Data that has no fixed form.
struct JsonText {
    std::string text;
};

/// What a program printed in one step.
struct Printout {
    Step step = 0;
    std::string text;
};

/// A named part of the state, for other programs to read.
struct StatePart {
    std::string name;
    std::variant<std::vector<std::string>, std::vector<double>, Records, JsonText> content;
};

/// A scenario at one step. It is a value: a copy goes on by itself.
class Simulation {
public:
    /// Step 0, before any edit.
    explicit Simulation(const Script& script);
    Simulation(const Simulation& other);
    Simulation& operator=(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    void advance();
    /// Takes the same step as advance(), and tells what it did to an entity.
    /// Without one, the scenario picks. Throws BadInput for one that doesn't exist.
    Explanation advanceExplained(std::optional<Entity> entity, const LineQuery& lines = {});
    /// Takes an action that a Script has accepted.
    void apply(const Action& action);

    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] Step step() const { return step_; }
    [[nodiscard]] double timeStep() const;
    [[nodiscard]] double time() const { return static_cast<double>(step_) * timeStep(); }
    /// False once the numbers have grown beyond all bounds, or a program has a fault.
    [[nodiscard]] bool isFinite() const;
    /// Empty, or a sentence that says why this state is no longer physics.
    [[nodiscard]] Text warning() const;
    /// Covers the parameters and the state, but nothing that is kept only for the picture.
    [[nodiscard]] std::uint64_t hash() const;
    /// Whether the step, the parameters, the state and the picture all agree, bit for bit.
    bool operator==(const Simulation& other) const { return unpacked() == other.unpacked(); }

    [[nodiscard]] Values quantities() const;
    [[nodiscard]] Entity entityCount() const;
    [[nodiscard]] Values quantitiesOf(Entity entity) const;
    /// Where a trail should pass; nothing for an entity that has no place just now.
    [[nodiscard]] std::optional<Vec3> positionOf(Entity entity) const;
    /// The state as a single curve, where that says more than trails do.
    [[nodiscard]] std::vector<Vec3> outline() const;
    [[nodiscard]] Scene scene(Entity selected = noEntity) const;
    [[nodiscard]] std::vector<StatePart> state() const;
    /// The state as a line of text, if the scenario has such a form.
    [[nodiscard]] std::optional<std::string> textLine() const;

    [[nodiscard]] std::optional<ProgramFault> fault() const;
    /// What a program has printed: all of the present step, and the latest of what came before.
    [[nodiscard]] std::vector<Printout> output() const;
    /// The work of a program since its first line, in simple instructions. 0 for a scenario
    /// written in C++.
    [[nodiscard]] std::int64_t workDone() const;
    /// Calls a function of a program, without arguments, and discards whatever it changes.
    [[nodiscard]] std::optional<ProgramFault> tryFunction(std::string_view name) const;

    /// For those who know the engine, such as its tests.
    [[nodiscard]] const Model& model() const { return *model_; }

    /// The step, the parameters and the state, compressed.
    [[nodiscard]] std::vector<std::byte> save() const;
    /// Reads what save() gave for the same set-up. Throws BadInput if it is damaged or extreme,
    /// and for any program, whose state is only ever trusted if it was computed here.
    void load(std::span<const std::byte> bytes);

private:
    // Keyframes never leave memory, so they are compressed less and checked less.
    friend class Keyframes;
    enum class Source : std::uint8_t { file, memory };
    [[nodiscard]] std::vector<std::byte> unpacked(std::vector<std::byte> buffer = {}) const;
    void read(std::span<const std::byte> plain, Source source);

    const Scenario* scenario_;
    Settings settings_;
    Seed seed_;
    Step step_ = 0;
    std::unique_ptr<Model> model_;
};

} // namespace simcore
