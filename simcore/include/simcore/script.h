#pragma once

#include <simcore/catalog.h>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace simcore {

using Step = std::int64_t;
inline constexpr Step maxStep = 100'000'000;

struct SetParameter {
    std::string name;
    Value value;
};

/// One straight piece of a brush stroke.
struct Paint {
    Vec2 from;
    Vec2 to;
    double radius = 0;
    std::string brush; ///< One of the names in Scenario::brushes.

    bool operator==(const Paint&) const = default;
};

/// Puts a body's centre somewhere, and throws it if a velocity is given.
struct Drag {
    Entity entity = 0;
    Vec2 position;
    std::optional<Vec2> velocity;

    bool operator==(const Drag&) const = default;
};

/// Calls a program's on_press, on_drag or on_key.
struct Input {
    enum class Kind : std::uint8_t { press, drag, key };
    Kind kind = Kind::press;
    Vec2 at;
    std::string key;

    bool operator==(const Input&) const = default;
};

using Action = std::variant<SetParameter, Paint, Drag, Input>;

/// What the user did while the run stood at a step. The next step is the first to feel it.
struct Edit {
    Step step = 0;
    Action action;
};

/// Names a past: two runs with the same fingerprint have the same state at the same step.
using Fingerprint = std::uint64_t;

/// All that defines one run. Every state of it is recomputed from this, bit for bit.
class Script {
public:
    explicit Script(const Scenario& scenario) : Script(scenario, scenario.defaults(), 1) {}
    /// Throws BadInput for a seed that is too large.
    Script(const Scenario& scenario, Settings start, Seed seed);

    /// Adds an edit at or after the last one. Throws BadInput if the scenario can't take it.
    void append(const Edit& edit);
    /// Keeps only the first edits.
    void truncate(std::size_t count);

    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    [[nodiscard]] const Settings& start() const { return start_; }
    [[nodiscard]] Seed seed() const { return seed_; }
    [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }

    /// How many edits were made up to and including a step.
    [[nodiscard]] std::size_t editsThrough(Step step) const;
    [[nodiscard]] Settings settingsAt(Step step) const;

    /// The fingerprint of the start and the first edits.
    [[nodiscard]] Fingerprint fingerprint(std::size_t editCount) const {
        return fingerprints_[editCount];
    }
    [[nodiscard]] Fingerprint fingerprint() const { return fingerprints_.back(); }

private:
    const Scenario* scenario_;
    Settings start_;
    Seed seed_;
    std::vector<Edit> edits_;
    std::vector<Fingerprint> fingerprints_;
};

/// Throws BadInput unless the step is between 0 and maxStep.
void checkStep(Step step);

} // namespace simcore
