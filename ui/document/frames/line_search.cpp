#include "frames/line_search.h"

namespace ui {

std::optional<FoundLine> searchLines(const Request& request, simcore::Playhead& playhead,
                                     const simcore::Playhead::Watcher& watcher) {
    const LineSearch& search = *request.search;
    const auto* variable = std::get_if<simcore::VariableId>(&search.sought);
    const auto isSought = [&](const simcore::RanLine& line) {
        return variable != nullptr ? line.changesWatched
                                   : line.number == std::get<int>(search.sought);
    };
    const auto entity =
        request.selected == simcore::noEntity ? std::nullopt : std::optional(request.selected);
    // A local variable lives for one call, and so within one step.
    const bool staysInStep =
        variable != nullptr && variable->scope == simcore::VariableId::Scope::local;
    const Step start = std::max<Step>(request.step, search.direction > 0 ? 1 : 0);
    for (Step step = start; step >= 1 && step <= search.lastStep && (step == start || !staysInStep);
         step += search.direction) {
        if (playhead.seek(*request.script, step - 1, watcher) != simcore::Arrival::arrived ||
            !watcher(playhead.simulation())) {
            break;
        }
        simcore::Simulation simulation = playhead.simulation();
        const std::vector<simcore::RanLine> lines =
            simulation
                .advanceExplained(entity, {.count = 0,
                                           .watched = variable != nullptr ? std::optional(*variable)
                                                                          : std::nullopt})
                .ranLines;
        for (std::size_t passed = 0; passed < lines.size() && simulation.isFinite(); ++passed) {
            const std::size_t place = search.direction > 0 ? passed : lines.size() - 1 - passed;
            const bool isBeyond =
                step != request.step ||
                (search.direction > 0 ? place > search.from : place < search.from);
            if (isBeyond && isSought(lines[place])) {
                return FoundLine{step, place};
            }
        }
    }
    return {};
}

} // namespace ui
