#pragma once

#include "programs/definition.h"
#include "python/machine/machine.h"

#include <simcore/explanation.h>

#include <set>

namespace simcore {

/// Watches one run of one statement, and tells it with its values written in.
class LineStory {
public:
    LineStory(const Definition& definition, const python::State& state, const python::Frame& frame,
              const python::Statement& statement);

    /// Sees each instruction of the statement before it is carried out, and then the one after
    /// them.
    void noteEffects(const python::Frame& frame);
    void noteIntent(const python::Frame& frame, const python::Instruction& instruction);

    /// The lines of a function that it calls have begun.
    void noteCall() { callsFunction_ = true; }

    /// Fills in the words of a phase. The frame is null if the call has ended.
    void tell(Phase& phase, const python::Frame* frame) const;

private:
    void noteRead(python::Span span, python::Value value);
    [[nodiscard]] std::string withValues(python::Span span) const;
    [[nodiscard]] Text outcome(const python::Frame* frame) const;
    [[nodiscard]] std::string shown(python::Value value) const;

    const Definition* definition_;
    const python::State* state_;
    const python::Statement* statement_;
    const python::Code* code_;

    /// By where they start: where each ends, and the value.
    std::map<python::Place, std::pair<python::Place, std::string>> reads_;
    std::optional<std::pair<python::Span, python::Register>> awaitedRead_;
    std::optional<std::string> value_;
    std::vector<std::string> assignments_;
    std::vector<python::Value> localsBefore_;
    std::string changedContainer_; ///< What it changes by del, or by a method such as append.
    bool hasRaised_ = false;
    bool hasYielded_ = false;
    bool callsFunction_ = false;
};

/// The object that an instruction is about to change, or Unset.
[[nodiscard]] python::Value objectChangedBy(const python::State& state, const python::Frame& frame,
                                            const python::Instruction& instruction);
/// Whether a variable has kept its value. Two Vecs with the same coordinates count as one.
[[nodiscard]] bool isSameValue(const python::State& state, python::Value before,
                               python::Value after);
/// The value of a local variable, which may lie in a cell.
[[nodiscard]] python::Value localIn(const python::State& state, const python::Frame& frame,
                                    std::size_t index);

} // namespace simcore
