#pragma once

#include "programs/line_story.h"

#include <simcore/script.h>

namespace simcore {

/// Follows one step of a program, line by line. It sees the step twice: first it lists the lines,
/// and then it makes phases of the few that are asked for.
class LineTracer {
public:
    LineTracer(const Definition& definition, Seed seed, Step step, std::optional<Entity> entity,
               const LineQuery& query)
        : definition_(definition), seed_(seed), step_(step), entity_(entity), query_(query) {}

    void follow(python::Machine& machine, const std::function<void()>& run);
    /// Comes between the two runs.
    void chooseLines();
    [[nodiscard]] Explanation explanation(const python::State& atEnd) &&;

private:
    struct Line {
        RanLine ran;
        bool touchesEntity = false;
    };

    /// A call in progress, and the statement that it has got to.
    struct Call {
        std::int64_t number = 0;
        const python::Statement* statement = nullptr;
        std::size_t line = 0;
        python::Op lastOp = python::Op::Move;
        python::Value watchedLocal;
        std::optional<LineStory> story;
        std::size_t phase = 0;
    };

    /// A phase whose picture and variables are taken when the next line starts.
    struct Unfinished {
        std::size_t phase = 0;
        std::int64_t call = 0;
        std::vector<std::pair<VariableId, python::Value>> before;
        std::vector<Variable> lastSeen; ///< As they were when the call ended, if it has.
        std::set<std::uint32_t> changedObjects;
    };

    void see(const python::Frame& frame, const python::Instruction& instruction);
    [[nodiscard]] bool hasSeenEnough() const;
    Call& callOf(const python::Frame& frame);
    void beginLine(Call& call, const python::Frame& frame, const python::Statement& statement);
    void endLine(Call& call, const python::Frame* frame);
    void finishPhase();
    [[nodiscard]] bool touchesEntity(const python::Frame& frame,
                                     const python::Instruction& instruction) const;
    [[nodiscard]] bool changesWatched(const python::Frame& frame,
                                      const python::Instruction& instruction,
                                      const Call& call) const;
    [[nodiscard]] Line* lineOfNearestStatement();
    void forEachVariable(
        const python::Frame* frame,
        const std::function<void(VariableId, const std::string&, python::Value)>& visit) const;
    [[nodiscard]] std::vector<Variable> variablesNow(const python::Frame* frame) const;
    void addPicture(Phase& phase, const python::State& state) const;

    const Definition& definition_;
    Seed seed_;
    Step step_;
    std::optional<Entity> entity_;
    LineQuery query_;

    python::Machine* machine_ = nullptr;
    std::vector<Call> calls_;
    std::size_t linesSeen_ = 0;
    int openStories_ = 0;
    bool isListing_ = true;
    std::vector<Line> lines_;
    std::vector<std::size_t> chosen_; ///< Places among all the lines.
    std::optional<Unfinished> unfinished_;
    Explanation explanation_;
};

} // namespace simcore
