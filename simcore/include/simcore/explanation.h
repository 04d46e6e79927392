#pragma once

#include <simcore/scene.h>
#include <simcore/text.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace simcore {

/// The function in which a phase happens, from the source that was compiled.
struct Listing {
    struct Line {
        int number = 0;
        std::string text;
        bool current = false; ///< Whether it ran in this phase.
    };
    std::string file; ///< Relative to the repository.
    std::vector<Line> lines;
};

/// Says which variable of a program is meant, in a way that holds from one step to the next.
struct VariableId {
    enum class Scope : std::uint8_t { global, local, attribute };
    Scope scope = Scope::global;
    std::int64_t owner = 0; ///< The number of the call in its step, or that of the object.
    int index = 0;

    bool operator==(const VariableId&) const = default;
};

struct Variable {
    VariableId id;
    std::string name;
    std::string value;
    bool changed = false; ///< Whether the line of this phase has changed it.
};

/// One part of a step, for one entity. In a program it is one line.
struct Phase {
    std::string name;
    Text title;
    Text formula;
    Text substituted; ///< The formula with this step's numbers.
    Text result;
    Listing source;
    Scene scene;                     ///< The picture after the phase.
    std::vector<double> values;      ///< The entity's quantities after the phase.
    std::vector<Variable> variables; ///< A program's, after the phase.
    /// What happened, such as "bounced". It picks the lines of a Python twin that would have run.
    std::vector<std::string> cases;
};

/// A program's step may run a million lines, so only some of them become phases.
struct LineQuery {
    std::size_t first = 0; ///< One past the end means the last line.
    std::size_t count = 200;
    bool withScenes = false;
    std::optional<VariableId> watched;

    bool operator==(const LineQuery&) const = default;
};

/// One run of a line of a program.
struct RanLine {
    int number = 0;
    std::int16_t depth = 0; ///< How many calls are in progress.
    bool changesWatched = false;
};

struct Explanation {
    Entity entity = 0;
    std::vector<Phase> phases;
    /// Where the order of the entities matters, the ones handled just before and after.
    /// The last phase then stands for all that come later.
    std::optional<Entity> previous;
    std::optional<Entity> next;

    /// In a program, the lines that ran, in order. With an entity, only those that touched it.
    std::vector<RanLine> ranLines;
    std::size_t firstLine = 0; ///< Which of them the first phase is.
    bool isCutShort = false;   ///< Whether more lines ran than are listed.
    bool isOfWhole = false;    ///< Whether it is about all entities, and not just the one.
};

} // namespace simcore
