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
        bool current = false; ///< Whether it belongs to the phase itself.
    };
    std::string file; ///< Relative to the repository.
    std::vector<Line> lines;
};

/// One part of a step, for one entity.
struct Phase {
    std::string name;
    Text title;
    Text formula;
    Text substituted; ///< The formula with this step's numbers.
    Text result;
    Listing source;
    Scene scene;                ///< The picture after the phase.
    std::vector<double> values; ///< The entity's quantities after the phase.
};

struct Explanation {
    Entity entity = 0;
    std::vector<Phase> phases;
    /// Where the order of the entities matters, the ones handled just before and after.
    /// The last phase then stands for all that come later.
    std::optional<Entity> previous;
    std::optional<Entity> next;
};

} // namespace simcore
