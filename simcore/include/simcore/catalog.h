#pragma once

#include <simcore/parameters.h>
#include <simcore/scene.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace simcore {

class Model;
using Seed = std::uint64_t;

/// Seeds stay below 2⁵³, so that a JSON number holds them exactly.
inline constexpr Seed maxSeed = (Seed{1} << 53U) - 1;

struct Quantity {
    std::string name;
    Text label;
    Text unit;

    /// Whether it comes from theory, and not from the simulation.
    [[nodiscard]] bool isTheory() const { return name.starts_with("exact"); }
};

/// A kind of arrow that the user can switch on and off.
struct VectorKind {
    Text label;
    Text unit;
    bool shownAtFirst = false;
};

/// Something to paint with.
struct Brush {
    enum class Kind : std::uint8_t {
        paint,
        erase,
        stamp, ///< Acts once, where it is pressed.
        hold,  ///< Has no size, and acts wherever it is for as long as it is pressed.
        input, ///< Hands the pointer and the keys to a program.
    };
    std::string name;
    Text label;
    Kind kind = Kind::paint;
    Colour colour = Colour::none;

    [[nodiscard]] bool hasSize() const { return kind == Kind::paint || kind == Kind::erase; }
};

/// A named departure from the defaults that makes a point.
struct Preset {
    Text label;
    Changes changes;
};

/// The Python text behind a scenario. See program.h.
struct ProgramText {
    std::string name; ///< That of its file, without ".py".
    std::string source;
    bool prints = false;
    bool takesKeys = false;
    bool isBuiltIn = false; ///< Whether it is one of the catalog's.
};

/// Everything that the workbench knows about a simulation before running it.
struct Scenario {
    std::string id;   ///< "chapter/name"
    int revision = 1; ///< Raised whenever results change on purpose.
    Text title;
    Text summary;
    std::vector<Parameter> parameters;
    std::vector<Preset> presets;
    std::vector<Quantity> quantities;

    Text entityName; ///< With %1 for its number.
    std::vector<Quantity> entityQuantities;
    std::vector<VectorKind> vectors;
    std::vector<Brush> brushes;
    bool draggable = false;
    bool usesChance = false; ///< Whether the seed makes a difference.

    /// The pace of normal playback where time counts steps; none where it is in seconds.
    std::optional<double> stepsPerSecond;
    std::vector<std::string> plot;       ///< The quantities that make its point.
    std::vector<std::string> energyBars; ///< The parts of the energy, then their sum.
    /// A quantity, of the whole and of each entity, that goes up at every bounce.
    std::string bounceCounter;
    int trail = 0;    ///< How many steps of trail it shows from the start.
    int strobe = 0;   ///< The steps between a strobe's flashes, if it shows one from the start.
    Text instability; ///< Why its numbers may grow beyond all bounds.

    /// Each version of a program is a scenario of its own, and all have the same id.
    std::optional<ProgramText> program;
    std::function<std::unique_ptr<Model>(const Settings&, Seed)> start;

    [[nodiscard]] std::string chapter() const { return id.substr(0, id.find('/')); }
    /// Whether it is a program of the user's or of a lesson's. Its text is then part of its run.
    [[nodiscard]] bool isEditable() const { return program && !program->isBuiltIn; }
    [[nodiscard]] Settings defaults() const { return Settings(parameters); }
    [[nodiscard]] Settings settingsFor(const Preset& preset) const;
};

struct Chapter {
    std::string id;
    Text title;
};

[[nodiscard]] std::span<const Chapter> chapters();
[[nodiscard]] std::span<const Scenario> catalog();

/// Throws BadInput for an unknown id.
[[nodiscard]] const Scenario& findScenario(std::string_view id);

/// The place of a name in a list of quantities. Throws BadInput if it isn't there.
[[nodiscard]] std::size_t findQuantity(std::span<const Quantity> quantities, std::string_view name);

/// The place of a name among the brushes. Throws BadInput if it isn't there.
[[nodiscard]] std::size_t findBrush(const Scenario& scenario, std::string_view name);

} // namespace simcore
